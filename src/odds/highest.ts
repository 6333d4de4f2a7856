// The total of the highest few among numbered dice. Given the lowest kept face, the dice above it are a plain sum,
// a product of (1 − x^t) / (1 − x): a few terms, and divisions by 1 − x that all the faces share.
import type { Distribution } from './distribution.ts';
import { zeros } from './polynomial.ts';
import { fromGapless } from './spread.ts';
import { binomials } from './whole.ts';
import { type Plan, productCost, shapeOf, stepCost, type Tick, type Work } from './work.ts';

/** So many dice with faces 1 to `sides`. */
export interface PlainDice {
  count: number;
  sides: number;
}

/** The ways to pick so many dice, whose sides add up to so much. */
interface Pick {
  dice: number;
  sides: number;
  ways: bigint;
}

function withPicksOf(picks: readonly Pick[], { count, sides }: PlainDice, most: number): Pick[] {
  const row = binomials(count, Math.min(count, most));
  const all = new Map<number, Pick>();
  for (let at = 0; at < picks.length; at++) {
    const pick = picks[at] as Pick;
    for (let dice = pick.dice; dice < pick.dice + row.length && dice <= most; dice++) {
      const sum = pick.sides + (dice - pick.dice) * sides;
      const key = sum * (most + 1) + dice;
      all.set(key, {
        dice,
        sides: sum,
        ways: pick.ways * (row[dice - pick.dice] as bigint) + (all.get(key)?.ways ?? 0n),
      });
    }
  }
  return Array.from(all.values());
}

/** The faces above `from`, up to `to`, which the same dice have. */
interface Stretch {
  from: number;
  to: number;
  dice: number;
  picks: readonly Pick[];
  /** By face: the ways for the dice that are not above it to leave it the lowest kept face. */
  lowest: bigint[];
  /** By face: the ways for one die more than those dropped to be below it. */
  tooLow: bigint[];
  /** The ways to choose the dropped dice among those that are not above. */
  places: bigint;
}

/** `smaller` is the ways for the dice that do not have these faces. */
function stretchOf(
  from: number,
  to: number,
  dice: number,
  picks: readonly Pick[],
  kept: number,
  smaller: bigint,
): Stretch {
  const dropped = BigInt(dice - kept);
  const lowest: bigint[] = [];
  const tooLow: bigint[] = [];
  for (let below = from; below < to; below++) {
    lowest.push(smaller * BigInt(below + 1) ** dropped);
    tooLow.push(smaller * BigInt(below) ** (dropped + 1n));
  }
  return { from, to, dice, picks, lowest, tooLow, places: 1n };
}

/** Adds the terms for so many dice above the lowest kept face. It is called with one die fewer each time. */
function addTerms(weights: bigint[], stretch: Stretch, kept: number, above: number): void {
  const { from, to, dice, picks, lowest, tooLow, places } = stretch;
  for (let face = 0; face < to - from; face++) {
    lowest[face] = (lowest[face] as bigint) * BigInt(from + face + 1) - places * (tooLow[face] as bigint);
  }
  stretch.places = (places * BigInt(dice - above)) / BigInt(kept - above);
  // By how many are picked: the ways to choose the rest of the dice that are above.
  const rest = [1n];
  for (let more = 1; more <= above; more++)
    rest.push(((rest[more - 1] as bigint) * BigInt(dice - above + more)) / BigInt(more));
  for (let next = 0; next < picks.length; next++) {
    const pick = picks[next] as Pick;
    if (pick.dice > above) continue;
    const ways = (pick.dice % 2 === 0 ? pick.ways : -pick.ways) * (rest[above - pick.dice] as bigint);
    let at = (kept - pick.dice) * from + above + pick.sides - pick.dice;
    for (let face = 0; face < to - from && at < weights.length; face++) {
      (weights[at] as bigint) += ways * (lowest[face] as bigint);
      at += kept - pick.dice;
    }
  }
}

/** The dice come with the most sides first. */
function highestOfDice(all: readonly PlainDice[], kept: number, highest: number, tick: Tick): Distribution {
  const ways = all.map(({ count, sides }) => BigInt(sides) ** BigInt(count));
  const denominator = ways.reduce((product, own) => product * own);
  const weights = zeros(highest - kept + 1);
  const stretches: Stretch[] = [];
  let picks = [{ dice: 0, sides: 0, ways: 1n }];
  let dice = 0;
  let smaller = denominator;
  for (let at = 0; at < all.length; at++) {
    const own = all[at] as PlainDice;
    picks = withPicksOf(picks, own, kept - 1);
    dice += own.count;
    smaller /= ways[at] as bigint;
    if (dice >= kept) stretches.push(stretchOf(all[at + 1]?.sides ?? 0, own.sides, dice, picks, kept, smaller));
  }
  for (let above = kept - 1; above >= 0; above--) {
    for (let at = 0; at < stretches.length; at++) addTerms(weights, stretches[at] as Stretch, kept, above);
    if (above > 0) for (let at = above; at < weights.length; at++) (weights[at] as bigint) += weights[at - 1] as bigint;
    tick(1 - (above / kept) ** 2);
  }
  return { lowest: kept, weights, denominator };
}

/** At least one die is kept. `mirrored` gives the lowest instead, for dice that are all alike. */
export function planHighest(work: Work, dice: readonly PlainDice[], kept: number, mirrored = false): Plan {
  const all = dice.length > 1 ? dice.toSorted((one, other) => other.sides - one.sides) : dice;
  let bits = 0;
  let picks = 1;
  let highest = 0;
  let left = kept;
  for (const { count, sides } of all) {
    bits += count * Math.log2(sides);
    picks *= Math.min(count + 1, kept);
    highest += Math.min(count, left) * sides;
    left = Math.max(0, left - count);
  }
  if (all.length > 1) picks = Math.min(picks, (kept * highest) / 2);
  const term = 2 * stepCost(bits) + productCost(bits / 2, 2 * kept);
  const eachFace = kept * ((picks / 2 + 2) * term + kept * stepCost(bits)) + 2 * productCost(bits / 2, bits / 2);
  const cost = (all[0] as PlainDice).sides * eachFace + all.length * picks * kept * 100;
  return work.plan(shapeOf(Infinity, bits, kept, highest, true), cost, (tick) => {
    const { weights, denominator } = highestOfDice(all, kept, highest, tick);
    return fromGapless(kept, { weights: mirrored ? weights.toReversed() : weights, denominator });
  });
}
