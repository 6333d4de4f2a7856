import { sumOf } from './whole.ts';

/** Coefficients from the constant term up. None is negative. */
type Polynomial = readonly bigint[];

export const zeros = (length: number): bigint[] => new Array<bigint>(length).fill(0n);

/** Lays the coefficients side by side in one number, each in a slot of so many hex digits. */
export function pack(polynomial: Polynomial, digits: number): bigint {
  let text = '0x0';
  for (let at = polynomial.length - 1; at >= 0; at--) {
    text += (polynomial[at] as bigint).toString(16).padStart(digits, '0');
  }
  return BigInt(text);
}

export function unpack(packed: bigint, digits: number, length: number): bigint[] {
  const text = packed.toString(16).padStart(digits * length, '0');
  const polynomial: bigint[] = [];
  for (let end = text.length; end > 0; end -= digits) polynomial.push(BigInt(`0x${text.slice(end - digits, end)}`));
  return polynomial;
}

/** Adds `factor` times `part`, moved up by `offset`, into `sum`. */
function addInto(sum: bigint[], part: Polynomial, offset: number, factor: bigint): void {
  for (let at = 0; at < part.length; at++) {
    sum[offset + at] = (sum[offset + at] as bigint) + (part[at] as bigint) * factor;
  }
}

// Below this many terms, going in and out of hex costs more than it saves.
const WORTH_PACKING = 10;

export function multiply(one: Polynomial, other: Polynomial): bigint[] {
  if (one.length > other.length) return multiply(other, one);
  const length = one.length + other.length - 1;
  if (one.length < WORTH_PACKING) {
    const product = zeros(length);
    one.forEach((factor, offset) => {
      if (factor !== 0n) addInto(product, other, offset, factor);
    });
    return product;
  }
  // Kronecker substitution: no coefficient can outgrow the product of the two sums, so slots never carry.
  const digits = ((sumOf(one) || 1n) * (sumOf(other) || 1n)).toString(16).length;
  return unpack(pack(one, digits) * pack(other, digits), digits, length);
}

export function packedPower(base: Polynomial, exponent: number): bigint[] {
  const digits = (sumOf(base) ** BigInt(exponent)).toString(16).length;
  return unpack(pack(base, digits) ** BigInt(exponent), digits, exponent * (base.length - 1) + 1);
}

/** J. C. P. Miller's recurrence, for a base with few terms. Its constant term must not be zero. */
export function powerByRecurrence(base: Polynomial, exponent: number, tick: (done: number) => void): bigint[] {
  const first = base[0] as bigint;
  const terms = [...base.keys()].filter((at) => at > 0 && base[at] !== 0n);
  const degree = exponent * (base.length - 1);
  const power = [first ** BigInt(exponent)];
  for (let k = 1; k <= degree; k++) {
    let sum = 0n;
    for (let term = 0; term < terms.length; term++) {
      const j = terms[term] as number;
      if (j > k) break;
      sum += BigInt((exponent + 1) * j - k) * (base[j] as bigint) * (power[k - j] as bigint);
    }
    power.push(sum / (BigInt(k) * first));
    if (k % 256 === 0) tick(k / degree);
  }
  return power;
}
