import { multiply, zeros } from './polynomial.ts';
import { binomials, powers } from './whole.ts';

/**
 * Odds of whole numbers: `weights[i]` ways in `denominator` for the value `lowest + i`.
 * A weight may be zero, and the weights may add up to less than the denominator.
 */
export interface Distribution {
  lowest: number;
  weights: readonly bigint[];
  denominator: bigint;
}

/** The total of `count` dice with faces 1 to `sides`. */
export function sumOfDice(count: number, sides: number): Distribution {
  const span = count * (sides - 1);
  const weights = zeros(span + 1);
  let ways = 1n;
  weights[0] = weights[span] = ways;
  // The coefficients of ((1 − x^sides) / (1 − x))^count obey a three-term recurrence, and are symmetric.
  for (let k = 0; 2 * (k + 1) <= span; k++) {
    ways *= BigInt(k + count);
    if (k >= sides - 1) ways += BigInt(k - sides + 1 - count * sides) * (weights[k - sides + 1] as bigint);
    if (k >= sides) ways += BigInt(span - k + sides) * (weights[k - sides] as bigint);
    ways /= BigInt(k + 1);
    weights[k + 1] = weights[span - k - 1] = ways;
  }
  return { lowest: count, weights, denominator: BigInt(sides) ** BigInt(count) };
}

/** How many of `count` dice show one of `good` faces out of `sides`. */
export function countOfDice(count: number, good: number | bigint, sides: number | bigint): Distribution {
  const hits = powers(BigInt(good), count);
  const misses = powers(BigInt(sides) - BigInt(good), count);
  const weights = binomials(count).map((ways, hit) => ways * (hits[hit] as bigint) * (misses[count - hit] as bigint));
  return { lowest: 0, weights, denominator: BigInt(sides) ** BigInt(count) };
}

/** The sum of two independent values. */
export const add = (one: Distribution, other: Distribution): Distribution => ({
  lowest: one.lowest + other.lowest,
  weights: multiply(one.weights, other.weights),
  denominator: one.denominator * other.denominator,
});

export const negate = ({ lowest, weights, denominator }: Distribution): Distribution => ({
  lowest: 1 - lowest - weights.length,
  weights: weights.toReversed(),
  denominator,
});
