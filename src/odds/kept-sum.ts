import { approximate, compare, type Exact, minus, plus, times } from './exact.ts';
import { pack, unpack } from './polynomial.ts';
import { denominatorOf, type Gatherer, sizeOfWalk, type Walk, walk } from './ranks.ts';
import { commonStep, denseWeights, fromDense, highestOf, lowestOf, type Spread, stepsBetween } from './spread.ts';
import { selections } from './sums.ts';
import { lcm, log2 } from './whole.ts';
import { type Plan, packingCost, productCost, shapeOf, stepCost, type Work } from './work.ts';

/** What a die kept at each step of a walk adds: mostly one value, but odds of its own if it is thrown again. */
type Scores = readonly Spread[];

/** The grid that all the scores lie on. */
interface Grid {
  lowest: Exact;
  highest: Exact;
  step: Exact;
  denominator: bigint;
}

function gridOf(scores: Scores): Grid {
  const firsts = scores.map(lowestOf);
  let lowest = firsts[0] as Exact;
  let highest = lowest;
  let denominator = 1n;
  for (const score of scores) {
    if (compare(lowestOf(score), lowest) < 0) lowest = lowestOf(score);
    if (compare(highestOf(score), highest) > 0) highest = highestOf(score);
    denominator = lcm(denominator, score.denominator);
  }
  return { lowest, highest, step: commonStep([firsts, ...scores.map(({ values }) => values)]), denominator };
}

/**
 * Holds the kept sum as a polynomial packed in one number, so that a branch is a multiplication and a shift.
 * It is counted from the end where the walk starts, which keeps the numbers short for longest.
 */
function packedSums(scores: Scores, grid: Grid, falling: boolean, digits: number): Gatherer<bigint> {
  const shifts = scores.map((score) => {
    const gap = falling ? minus(grid.highest, highestOf(score)) : minus(lowestOf(score), grid.lowest);
    return 4 * digits * (stepsBetween(0, gap, grid.step) as number);
  });
  const packedScore = (score: Spread) => {
    const weights = denseWeights(score, grid.step);
    return pack(falling ? weights.toReversed() : weights, digits) * (grid.denominator / score.denominator);
  };
  let [current, scorePowers] = [-1, [1n]];
  function scorePower(step: number, kept: number): bigint {
    if (step !== current) [current, scorePowers] = [step, [1n, packedScore(scores[step] as Spread)]];
    while (scorePowers.length <= kept) scorePowers.push((scorePowers.at(-1) as bigint) * (scorePowers[1] as bigint));
    return scorePowers[kept] as bigint;
  }
  return {
    start: 1n,
    place(state, step, kept, ways, into) {
      const factor = grid.denominator === 1n ? ways : ways * scorePower(step, kept);
      let sums = factor === 1n ? state : state * factor;
      if (kept > 0) sums <<= BigInt(kept * (shifts[step] as number));
      return into === undefined ? sums : into + sums;
    },
  };
}

/** The total score of the kept dice, or nothing if the scores lie too far apart to be packed. */
export function planKeptSum(work: Work, route: Walk, scores: Scores): Plan | undefined {
  const grid = gridOf(scores);
  const kept = route.to - route.from;
  const slots = kept * approximate(stepsBetween(grid.lowest, grid.highest, grid.step)) + 1;
  let [widest, values] = [0, 0];
  for (const score of scores) {
    values += score.values.length;
    if (score.values.length > 1)
      widest = Math.max(widest, approximate(stepsBetween(lowestOf(score), highestOf(score), grid.step)));
  }
  if (slots > 100 * selections(values, kept)) return undefined;

  const { states, branches, bits: walkBits } = sizeOfWalk(route);
  const bits = walkBits + kept * log2(grid.denominator);
  const length = slots * bits;
  // An average state has kept a third of the dice, and has gone half way through the faces.
  const usual = (length / 6) * (kept / route.to);
  const branch =
    300 +
    3 * stepCost(usual) +
    productCost(usual, (bits * (route.to / route.batches.reduce((dice, { count }) => dice + count, 0))) / 3);
  const filling = scores.length * states * (productCost(usual, bits) + 2 * stepCost(length));
  const thrownAgain = scores.filter((score) => score.values.length > 1).length / scores.length;
  const cost =
    branches * (branch + thrownAgain * productCost(usual, (kept * widest * bits) / 3)) +
    filling +
    packingCost(slots, bits);
  const lowest = times(grid.lowest, kept);
  const whole = typeof lowest === 'number' && typeof grid.step === 'number';
  const shape = shapeOf(
    slots,
    bits,
    approximate(lowest),
    approximate(plus(lowest, times(minus(grid.highest, grid.lowest), kept))),
    whole,
  );

  return work.plan(shape, states * usual > 2e9 ? Infinity : cost, (tick) => {
    const denominator = denominatorOf(route.batches) * grid.denominator ** BigInt(kept);
    const digits = denominator.toString(16).length;
    const weights = unpack(walk(route, packedSums(scores, grid, route.falling, digits), tick), digits, slots);
    return fromDense(lowest, grid.step, route.falling ? weights.reverse() : weights, denominator);
  });
}
