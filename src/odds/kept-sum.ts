import { approximate, compare, type Exact, minus, times } from './exact.ts';
import { pack, unpack, zeros } from './polynomial.ts';
import { denominatorOf, diceIn, type Gatherer, sizeOfWalk, type Walk, walk } from './ranks.ts';
import {
  commonStep,
  denseWeights,
  fromDense,
  highestOf,
  lowestOf,
  type Spread,
  stepsBetween,
  union,
  weighted,
} from './spread.ts';
import { selections } from './sums.ts';
import { lcm, log2, sumOf } from './whole.ts';
import {
  type Plan,
  packingCost,
  productCost,
  shapeOf,
  shapeOfAny,
  solvedPlan,
  stepCost,
  type Tick,
  type Work,
} from './work.ts';

/** What a die kept at each step of a walk adds: mostly one value, but odds of its own if it is thrown again. */
type Scores = readonly Spread[];

/** Bits, over all the states of a walk. */
const MOST_HELD = 2e9;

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

/** A way to the packed sums, counted from the highest if `falling`. */
interface Method {
  cost: number;
  falling: boolean;
  run(digits: number, tick: Tick): bigint;
}

const widthOf = (low: Exact, high: Exact, { step }: Grid) => approximate(stepsBetween(low, high, step));

function throughKept(route: Walk, scores: Scores, grid: Grid, slots: number, bits: number): Method {
  const { states, branches } = sizeOfWalk(route);
  const kept = route.to - route.from;
  // An average state has kept a third of the dice, and has gone half way through the faces.
  const usual = ((slots * bits) / 6) * (kept / route.to);
  const branch = 300 + 2 * stepCost(usual) + productCost(usual, (bits * route.to) / diceIn(route.batches) / 6);
  let cost = branches * branch + scores.length * states * (productCost(usual, bits) + stepCost(slots * bits));
  for (const score of scores) {
    if (score.values.length === 1) continue;
    cost +=
      (branches / scores.length) *
      productCost(usual, (kept * widthOf(lowestOf(score), highestOf(score), grid) * bits) / 3);
  }
  return {
    cost: states * usual > MOST_HELD ? Infinity : cost,
    falling: route.falling,
    run: (digits, tick) => walk(route, packedSums(scores, grid, route.falling, digits), tick),
  };
}

/**
 * When only a few dice at one end are dropped, walks those instead. Each face weighs its score as a packed
 * polynomial, so the one weight of all the other dice is their sum; the scores of the dropped are shifted back out.
 */
function throughDropped(route: Walk, scores: Scores, grid: Grid, slots: number, bits: number): Method {
  const back = { ...route, steps: route.steps.toReversed(), to: diceIn(route.batches) - route.to };
  const half = (slots * bits) / 2;
  const cost =
    scores.length *
    (sizeOfWalk(back).states * route.batches.length + 1) *
    (1 + back.to / 4) *
    1.5 *
    productCost(half, half);
  function run(digits: number, tick: Tick) {
    const shifts = scores.toReversed().map((score) => BigInt(4 * digits * widthOf(grid.lowest, lowestOf(score), grid)));
    const steps = back.steps.map((step, at) => ({ ...step, weight: step.weight << (shifts[at] as bigint) }));
    const batches = back.batches.map(({ count, faces }, own) => {
      const denominator = sumOf(steps.flatMap(({ batch, weight }) => (batch === own ? weight : [])));
      return { count, faces: { ...faces, denominator } };
    });
    const place: Gatherer<bigint>['place'] = (state, step, dropped, ways, into = 0n) =>
      into + state * (ways >> (BigInt(dropped) * (shifts[step] as bigint)));
    return walk({ ...back, batches, steps }, { start: 1n, place }, tick);
  }
  return { cost, falling: false, run };
}

/** With one die kept there is nothing to add up: each face has a weight, however wide the dice are. */
function planOneKept(work: Work, route: Walk, scores: Scores): Plan {
  const { states, branches, bits } = sizeOfWalk(route);
  const parts = scores.map((score) => solvedPlan(score));
  const shape = shapeOfAny(parts.map((part) => ({ ...part, bits: part.bits + bits })));
  const cost =
    branches * (500 + 2 * productCost(bits / 4, bits / 4)) +
    scores.length * states * (2000 + 2 * productCost(bits / 2, bits / 2));
  return work.plan(shape, cost, (tick) => {
    const weights = zeros(scores.length);
    const place: Gatherer<bigint>['place'] = (state, step, kept, ways, into = 0n) => {
      if (kept === 0) return into + state * ways;
      (weights[step] as bigint) += state * ways;
      return 0n;
    };
    walk(route, { start: 1n, place }, tick);
    const denominator = denominatorOf(route.batches);
    return union(scores.map((score, step) => weighted(score, weights[step] as bigint, denominator)));
  });
}

/** The total score of the kept dice, or nothing if the scores lie too far apart to be packed. */
export function planKeptSum(work: Work, route: Walk, scores: Scores): Plan | undefined {
  const kept = route.to - route.from;
  if (kept === 1) return planOneKept(work, route, scores);
  const grid = gridOf(scores);
  const slots = kept * widthOf(grid.lowest, grid.highest, grid) + 1;
  const values = scores.reduce((sum, score) => sum + score.values.length, 0);
  if (slots > 100 * selections(values, kept)) return undefined;

  const bits = sizeOfWalk(route).bits + kept * log2(grid.denominator);
  let method = throughKept(route, scores, grid, slots, bits);
  const dropped = diceIn(route.batches) - kept;
  if (!route.joined && route.from === 0 && dropped > 0 && dropped < kept && grid.denominator === 1n) {
    const other = throughDropped(route, scores, grid, slots, bits);
    if (other.cost < method.cost) method = other;
  }
  const lowest = times(grid.lowest, kept);
  const whole = typeof lowest === 'number' && typeof grid.step === 'number';
  const shape = shapeOf(slots, bits, approximate(lowest), approximate(grid.highest) * kept, whole);
  return work.plan(shape, method.cost + packingCost(slots, bits), (tick) => {
    const denominator = denominatorOf(route.batches) * grid.denominator ** BigInt(kept);
    const digits = denominator.toString(16).length;
    const weights = unpack(method.run(digits, tick), digits, slots);
    return fromDense(lowest, grid.step, method.falling ? weights.reverse() : weights, denominator);
  });
}
