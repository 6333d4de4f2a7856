import { multiply, zeros } from './polynomial.ts';
import { binomials } from './whole.ts';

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

/**
 * The total of the highest `kept` of `count` dice with faces 1 to `sides`. Given the lowest kept face, the dice above
 * it are a plain sum, ((1 − x^t) / (1 − x))^above: a few terms, and divisions by 1 − x that all faces share.
 */
export function highestOfDice(count: number, sides: number, kept: number, tick: (done: number) => void): Distribution {
  const dropped = BigInt(count - kept);
  const weights = zeros(kept * (sides - 1) + 1);
  const chosen = binomials(count, kept);
  /** By face: the ways for the dice that are not above it to have no more than the dropped ones below it. */
  const notAbove: bigint[] = [];
  const allBelow: bigint[] = [];
  for (let below = 0; below < sides; below++) {
    notAbove.push(BigInt(below + 1) ** dropped);
    allBelow.push(BigInt(below) ** (dropped + 1n));
  }
  let places = 1n;
  for (let above = kept - 1; above >= 0; above--) {
    const terms = binomials(above);
    for (let below = 0; below < sides; below++) {
      notAbove[below] = (notAbove[below] as bigint) * BigInt(below + 1) - places * (allBelow[below] as bigint);
      let ways = (notAbove[below] as bigint) * (chosen[above] as bigint);
      let at = kept * below + above;
      for (let term = 0; term <= above && at < weights.length; term++) {
        (weights[at] as bigint) += ways * (terms[term] as bigint);
        ways = -ways;
        at += sides - below - 1;
      }
    }
    tick(1 - (above / kept) ** 2);
    places = (places * BigInt(count - above)) / BigInt(kept - above);
    if (above > 0) for (let at = above; at < weights.length; at++) (weights[at] as bigint) += weights[at - 1] as bigint;
  }
  return { lowest: kept, weights, denominator: BigInt(sides) ** BigInt(count) };
}
