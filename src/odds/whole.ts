/** Arithmetic on whole numbers of any size. */

export const abs = (value: bigint) => (value < 0n ? -value : value);

export function gcd(one: bigint, other: bigint): bigint {
  let a = abs(one);
  let b = abs(other);
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export const lcm = (one: bigint, other: bigint) => (one === other ? one : (one / gcd(one, other)) * other);

export function sumOf(values: Iterable<bigint>): bigint {
  let sum = 0n;
  for (const value of values) sum += value;
  return sum;
}

/** The length in bits, rounded up to a multiple of four. */
export const bitsOf = (value: bigint) => abs(value).toString(16).length * 4;

/** Exact enough for estimates, at any size. */
export const log2 = (value: bigint) => Math.min(Math.log2(Number(value)), bitsOf(value));

/** A row of Pascal's triangle: the ways to choose 0, 1, … `upTo` things out of `count`. */
export function binomials(count: number, upTo = count): bigint[] {
  let ways = 1n;
  const row = [ways];
  for (let chosen = 0; chosen < upTo; chosen++) {
    ways = (ways * BigInt(count - chosen)) / BigInt(chosen + 1);
    row.push(ways);
  }
  return row;
}

/** `base` to the powers 0, 1, … `upTo`. */
export function powers(base: bigint, upTo: number): bigint[] {
  let power = 1n;
  const row = [power];
  while (row.length <= upTo) {
    power *= base;
    row.push(power);
  }
  return row;
}
