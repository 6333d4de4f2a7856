import { ratio } from './fraction.ts';
import { gcd } from './whole.ts';

export interface Fraction {
  top: bigint;
  /** Always positive. */
  bottom: bigint;
}

/** A rational number. A safe integer is always a `number`; anything else is a fraction in lowest terms. */
export type Exact = number | Fraction;

/** An exact number as results give it: a safe integer, or text such as `9/4` or a very large integer. */
export type Total = number | string;

export const asFraction = (value: Exact): Fraction =>
  typeof value === 'number' ? { top: BigInt(value), bottom: 1n } : value;

export function exact(numerator: bigint, denominator: bigint): Exact {
  const common = denominator < 0n ? -gcd(numerator, denominator) : gcd(numerator, denominator);
  const top = numerator / common;
  const bottom = denominator / common;
  return bottom === 1n && Number.isSafeInteger(Number(top)) ? Number(top) : { top, bottom };
}

const sumOfFractions = (a: Fraction, b: Fraction) => exact(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);

export function plus(one: Exact, other: Exact): Exact {
  if (typeof one === 'number' && typeof other === 'number' && Number.isSafeInteger(one + other)) return one + other;
  return sumOfFractions(asFraction(one), asFraction(other));
}

export const opposite = (value: Exact): Exact =>
  typeof value === 'number' ? 0 - value : { top: -value.top, bottom: value.bottom };

export const minus = (one: Exact, other: Exact) => plus(one, opposite(other));

export function times(one: Exact, other: Exact): Exact {
  // Adding 0 turns −0 into 0.
  if (typeof one === 'number' && typeof other === 'number' && Number.isSafeInteger(one * other)) return one * other + 0;
  const a = asFraction(one);
  const b = asFraction(other);
  return exact(a.top * b.top, a.bottom * b.bottom);
}

/** The divisor must not be zero. */
export function over(one: Exact, other: Exact): Exact {
  if (typeof one === 'number' && typeof other === 'number' && one % other === 0) return one / other + 0;
  const a = asFraction(one);
  const b = asFraction(other);
  return exact(a.top * b.bottom, a.bottom * b.top);
}

export function floor(value: Exact): Exact {
  if (typeof value === 'number') return value;
  const { top, bottom } = value;
  return exact(top / bottom - (top % bottom < 0n ? 1n : 0n), 1n);
}

/** The divisor must not be zero. */
export function floorOver(one: Exact, other: Exact): Exact {
  if (typeof one !== 'number' || typeof other !== 'number') return floor(over(one, other));
  const rest = one % other;
  return (one - rest) / other - Number(rest * other < 0) + 0;
}

/** Negative, zero or positive as the first is less than, equal to or greater than the second. */
export function compare(one: Exact, other: Exact): number {
  if (typeof one === 'number' && typeof other === 'number') return one - other;
  const a = asFraction(one);
  const b = asFraction(other);
  return Math.sign(Number(a.top * b.bottom - b.top * a.bottom));
}

export const approximate = (value: Exact) => (typeof value === 'number' ? value : ratio(value.top, value.bottom));

export function asTotal(value: Exact): Total {
  if (typeof value === 'number') return value;
  return value.bottom === 1n ? `${value.top}` : `${value.top}/${value.bottom}`;
}

/** Reads a total, or any finite number by its decimal digits, so that 0.1 is 1/10. */
export function fromTotal(total: Total): Exact {
  if (Number.isSafeInteger(total)) return (total as number) + 0;
  const [dividend = '', divisor = '1'] = `${total}`.split('/');
  const [digits = '', exponent = '0'] = dividend.split('e');
  const [whole = '', decimals = ''] = digits.split('.');
  const shift = BigInt(exponent) - BigInt(decimals.length);
  const top = BigInt(whole + decimals);
  return shift < 0n ? exact(top, BigInt(divisor) * 10n ** -shift) : exact(top * 10n ** shift, BigInt(divisor));
}
