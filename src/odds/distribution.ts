import { multiply, zeros } from './polynomial.ts';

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
  const dice = BigInt(count);
  const near = BigInt(sides - 1 + count * sides);
  const far = BigInt(span + sides);
  let ways = 1n;
  weights[0] = weights[span] = ways;
  // The coefficients of ((1 − x^sides) / (1 − x))^count obey a three-term recurrence, and are symmetric.
  for (let at = 0, k = 0n; 2 * (at + 1) <= span; at++) {
    ways *= k + dice;
    if (at >= sides - 1) ways -= (near - k) * (weights[at - sides + 1] as bigint);
    if (at >= sides) ways += (far - k) * (weights[at - sides] as bigint);
    k += 1n;
    ways /= k;
    weights[at + 1] = weights[span - at - 1] = ways;
  }
  return { lowest: count, weights, denominator: BigInt(sides) ** dice };
}

/** How many of `count` dice show one of `good` faces out of `sides`. */
export function countOfDice(count: number, good: number | bigint, sides: number | bigint): Distribution {
  const hit = BigInt(good);
  const miss = BigInt(sides) - hit;
  const denominator = BigInt(sides) ** BigInt(count);
  const weights = zeros(count + 1);
  if (miss === 0n) weights[count] = denominator;
  else {
    weights[0] = miss ** BigInt(count);
    for (let hits = 0; hits < count; hits++) {
      weights[hits + 1] = ((weights[hits] as bigint) * (hit * BigInt(count - hits))) / (miss * BigInt(hits + 1));
    }
  }
  return { lowest: 0, weights, denominator };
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
