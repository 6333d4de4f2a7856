import { bitsOf, gcd } from './whole.ts';

/** A fraction in lowest terms, as `9/4`, or as `3` when it is whole. The denominator is positive. */
export function fractionText(numerator: bigint, denominator: bigint): string {
  const common = gcd(numerator, denominator);
  return common === denominator ? `${numerator / common}` : `${numerator / common}/${denominator / common}`;
}

/** A fraction as a double, right even when its terms are too large to be doubles themselves. */
export function ratio(numerator: bigint, denominator: bigint): number {
  const top = Number(numerator);
  const bottom = Number(denominator);
  if (Number.isFinite(top) && Number.isFinite(bottom)) return top / bottom;
  const scale = 72 + bitsOf(denominator) - bitsOf(numerator);
  const quotient = Number((numerator << BigInt(scale)) / denominator);
  // In two steps, since 2^-scale alone may be out of range when the result is not.
  const half = Math.trunc(scale / 2);
  return quotient * 2 ** -half * 2 ** (half - scale);
}
