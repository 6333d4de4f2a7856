import { add, countOfDice, type Distribution, negate, sumOfDice } from '../odds/distribution.ts';
import { zeros } from '../odds/polynomial.ts';
import { binomials, bitsOf, sumOf } from '../odds/whole.ts';
import type { Contest } from './dice.ts';
import { checkPool } from './play.ts';
import type { Spend } from './work.ts';

/** Everything that one call on the dice may give. No weight is zero. */
export interface Branches<Value = unknown> {
  values: readonly Value[];
  ways: readonly bigint[];
  denominator: bigint;
  /** The denominator's length in machine words, which is what work on its weights costs. */
  words: number;
}

export const wordsOf = (weight: bigint) => bitsOf(weight) / 64;

export const branches = <Value>(values: Value[], ways: bigint[], denominator: bigint): Branches<Value> => ({
  values,
  ways,
  denominator,
  words: wordsOf(denominator),
});

function fromDistribution({ lowest, weights, denominator }: Distribution) {
  const values: number[] = [];
  const ways = weights.filter((weight, at) => weight !== 0n && values.push(lowest + at));
  return branches(values, ways, denominator);
}

function spendOnPool(spend: Spend, count: number, sides: number, outcomes: number) {
  checkPool(count);
  spend(outcomes * (20 + (count * Math.log2(sides)) / 8));
}

export function sums(spend: Spend, count: number, sides: number): Branches<number> {
  spendOnPool(spend, count, sides, count * (sides - 1) + 1);
  return fromDistribution(sumOfDice(count, sides));
}

export function counts(spend: Spend, count: number, sides: number, atLeast: number): Branches<number> {
  spendOnPool(spend, count, sides, 4 * count);
  const good = Math.min(sides, Math.max(0, sides + 1 - Math.ceil(atLeast)));
  return fromDistribution(countOfDice(count, good, sides));
}

export function picks(faces: readonly number[]): Branches<number> {
  const ways = new Map<number, bigint>();
  for (const face of faces) ways.set(face, (ways.get(face) ?? 0n) + 1n);
  return branches([...ways.keys()], [...ways.values()], BigInt(faces.length));
}

/** Each different set of faces, lowest first, weighed by the orders that it can fall in. */
export function hands(spend: Spend, count: number, sides: number): Branches<number[]> {
  let different = 1;
  for (let dice = 1; dice <= count && different < Infinity; dice++) different *= (sides - 1 + dice) / dice;
  spendOnPool(spend, count, sides, different * (1 + count / 10));
  const values: number[][] = [];
  const ways: bigint[] = [];
  const choose: bigint[][] = [];
  function deal(hand: number[], lowest: number, orders: bigint) {
    const left = count - hand.length;
    if (left === 0) {
      values.push(hand);
      ways.push(orders);
      return;
    }
    choose[left] ??= binomials(left);
    for (let face = lowest; face <= sides; face++) {
      for (let copies = left; copies >= (face === sides ? left : 1); copies--) {
        deal(hand.concat(new Array(copies).fill(face)), face + 1, orders * (choose[left][copies] as bigint));
      }
    }
  }
  deal([], 1, 1n);
  return branches(values, ways, BigInt(sides) ** BigInt(count));
}

type Scores = Map<number, bigint>;

/** The weight of each score, and of not scoring. */
function scoresOf<Outcome>({ values, ways }: Branches<Outcome>, score: (outcome: Outcome) => number | null) {
  const scores: Scores = new Map();
  let none = 0n;
  values.forEach((outcome, at) => {
    const scored = score(outcome);
    if (scored === null) none += ways[at] as bigint;
    else scores.set(scored, (scores.get(scored) ?? 0n) + (ways[at] as bigint));
  });
  return { scores, none };
}

/** Scores as a distribution, unless they are fractions or so far apart that most of it would be empty. */
function asDistribution(scores: Scores): Distribution | undefined {
  const scored = Float64Array.from(scores.keys()).sort();
  const lowest = scored[0] ?? 0;
  const length = (scored.at(-1) ?? 0) - lowest + 1;
  if (length > 16 * scored.length || !scored.every(Number.isInteger)) return undefined;
  const weights = zeros(length);
  scores.forEach((ways, score) => {
    weights[score - lowest] = ways;
  });
  return { lowest, weights, denominator: sumOf(weights) };
}

function gapsBetween(first: Scores, second: Scores, words: number, spend: Spend): Scores {
  const [one, other] = [asDistribution(first), asDistribution(second)];
  if (one && other) {
    spend((one.weights.length + other.weights.length) * (20 + 12 * words));
    const { values, ways } = fromDistribution(add(one, negate(other)));
    return new Map(values.map((gap, at) => [gap, ways[at] as bigint]));
  }
  spend(first.size * second.size * (20 + words * words));
  const gaps: Scores = new Map();
  for (const [score, ways] of first) {
    for (const [against, its] of second) gaps.set(score - against, (gaps.get(score - against) ?? 0n) + ways * its);
  }
  return gaps;
}

export function contests<Outcome>(
  firstSide: Branches<Outcome>,
  secondSide: Branches<Outcome>,
  score: (outcome: Outcome) => number | null,
  spend: Spend,
): Branches<Contest> {
  const [one, other] = [scoresOf(firstSide, score), scoresOf(secondSide, score)];
  const values: Contest[] = [];
  const weights: bigint[] = [];
  function note(first: boolean, second: boolean, gap: number, ways: bigint) {
    if (ways === 0n) return;
    values.push({ first, second, gap });
    weights.push(ways);
  }
  const words = firstSide.words + secondSide.words;
  for (const [gap, ways] of gapsBetween(one.scores, other.scores, words, spend)) note(true, true, gap, ways);
  for (const [scored, ways] of one.scores) note(true, false, scored, ways * other.none);
  for (const [scored, ways] of other.scores) note(false, true, 0 - scored, ways * one.none);
  note(false, false, 0, one.none * other.none);
  return branches(values, weights, firstSide.denominator * secondSide.denominator);
}
