// Plans for sums and mixtures. Each picks the kernel that suits the shape of what it is given.
import { countOfDice, sumOfDice } from './distribution.ts';
import { approximate, type Exact, plus, times } from './exact.ts';
import { multiply, packedPower, powerByRecurrence } from './polynomial.ts';
import {
  certain,
  combine,
  commonStep,
  denseWeights,
  fromDense,
  fromGapless,
  highestOf,
  lowestOf,
  type Spread,
  shifted,
  stepsBetween,
  union,
  weighted,
} from './spread.ts';
import { bitsOf, log2 } from './whole.ts';
import {
  fitsInMemory,
  type Plan,
  packingCost,
  productCost,
  type Shape,
  shapeOf,
  shapeOfAny,
  solvedPlan,
  stepCost,
  type Tick,
  tallyCost,
  type Work,
} from './work.ts';

const slotsOf = (spread: Spread, step: Exact) =>
  approximate(stepsBetween(lowestOf(spread), highestOf(spread), step)) + 1;

/** The total of `count` dice with faces 1 to `sides`, plus `offset`. */
export function planDice(work: Work, count: number, sides: number, offset = 0): Plan {
  const shape = shapeOf(Infinity, count * Math.log2(sides), count + offset, count * sides + offset, true);
  return work.plan(shape, shape.size * 4 * stepCost(shape.bits), () => fromGapless(shape.low, sumOfDice(count, sides)));
}

/** How many of such dice show one of `good` faces. */
export function planCount(work: Work, count: number, good: number, sides: number): Plan {
  if (good === 0 || good === sides) return solvedPlan(certain(good && count));
  const shape = shapeOf(Infinity, count * Math.log2(sides), 0, count, true);
  return work.plan(shape, shape.size * 4 * stepCost(shape.bits), () => fromGapless(0, countOfDice(count, good, sides)));
}

export const pairsCost = (one: Shape, other: Shape) =>
  one.size *
  other.size *
  (productCost(one.bits, other.bits) + tallyCost({ bits: one.bits + other.bits, whole: one.whole && other.whole }));

function packedSumCost(one: number, other: number, bits: number): number {
  if (!fitsInMemory(one + other, bits)) return Infinity;
  return productCost(one * bits, other * bits) + 2 * packingCost(one + other, bits);
}

function addSpreads(one: Spread, other: Spread, bits: number, byPairs: number, tick: Tick): Spread {
  if (one.values.length === 1) return shifted(other, one);
  if (other.values.length === 1) return shifted(one, other);
  const step = commonStep([one.values, other.values]);
  if (byPairs < packedSumCost(slotsOf(one, step), slotsOf(other, step), bits)) return combine(one, other, plus, tick);
  const weights = multiply(denseWeights(one, step), denseWeights(other, step));
  return fromDense(plus(lowestOf(one), lowestOf(other)), step, weights, one.denominator * other.denominator);
}

function slotsOfBoth(one: Plan, other: Plan): [number, number] {
  if (one.solved && other.solved && one.size > 1 && other.size > 1) {
    const step = commonStep([one.solved.values, other.solved.values]);
    return [slotsOf(one.solved, step), slotsOf(other.solved, step)];
  }
  return one.whole && other.whole ? [one.high - one.low + 1, other.high - other.low + 1] : [Infinity, Infinity];
}

export function planSum(work: Work, one: Plan, other: Plan): Plan {
  const bits = one.bits + other.bits;
  const slots = slotsOfBoth(one, other);
  const size = Math.min(one.size * other.size, slots[0] + slots[1]);
  const shape = shapeOf(size, bits, one.low + other.low, one.high + other.high, one.whole && other.whole);
  const byPairs = pairsCost(one, other);
  const cost = Math.min(byPairs, packedSumCost(slots[0], slots[1], bits));
  return work.plan(shape, cost, (tick) => addSpreads(one.solve(), other.solve(), bits, byPairs, tick));
}

/** Neighbours in size go together, which keeps the long multiplications few. */
export function planSumOfAll(work: Work, plans: readonly Plan[]): Plan {
  const left = [...plans];
  while (left.length > 1) {
    left.sort((one, other) => other.size - one.size);
    left.push(planSum(work, left.pop() as Plan, left.pop() as Plan));
  }
  return left[0] ?? solvedPlan(certain(0));
}

/** How many ways there are to pick `count` things of so many kinds, order aside. */
export function selections(kinds: number, count: number): number {
  let ways = 1;
  for (let picked = 1; picked <= Math.min(kinds - 1, count) && ways < Infinity; picked++)
    ways *= (kinds + count - picked) / picked;
  return Math.round(ways);
}

/** For a few faces far apart, where most totals in between cannot come up. */
function planOneByOne(work: Work, die: Spread, count: number): Plan {
  const bounded = (plan: Plan, dice: number) => ({
    ...plan,
    size: Math.min(plan.size, selections(die.values.length, dice)),
  });
  let sum = solvedPlan(die);
  for (let dice = 2; dice <= count; dice++) sum = bounded(planSum(work, sum, solvedPlan(die)), dice);
  return sum;
}

function planUneven(work: Work, shape: Shape, die: Spread, step: Exact, count: number): Plan {
  const { size, bits } = shape;
  const byRecurrence = size * (die.values.length + 2) * (stepCost(bits) + productCost(bits, bits / count));
  const byPacking = 1.5 * productCost((size * bits) / 2, (size * bits) / 2) + packingCost(size, bits);
  return work.plan(shape, Math.min(byRecurrence, byPacking), (tick) => {
    const dense = denseWeights(die, step);
    const weights = byPacking < byRecurrence ? packedPower(dense, count) : powerByRecurrence(dense, count, tick);
    return fromDense(times(lowestOf(die), count), step, weights, die.denominator ** BigInt(count));
  });
}

/** The total of `count` throws of any die. */
export function planRepeated(work: Work, die: Spread, count: number): Plan {
  const faces = die.values.length;
  if (count === 0 || faces === 1) return solvedPlan(certain(times(lowestOf(die), count)));
  if (count === 1) return solvedPlan(die);
  const step = commonStep([die.values]);
  const width = slotsOf(die, step);
  const slots = count * (width - 1) + 1;
  if (width > faces && slots > 20 * count * selections(faces, count)) return planOneByOne(work, die, count);
  const even = width === faces && die.weights.every((ways) => ways === die.weights[0]);
  const bits = count * (even ? Math.log2(faces) : log2(die.denominator));
  const lowest = times(lowestOf(die), count);
  const whole = typeof step === 'number' && typeof lowest === 'number';
  const shape = shapeOf(slots, bits, approximate(lowest), approximate(highestOf(die)) * count, whole);
  if (!even && faces > 2) return planUneven(work, shape, die, step, count);
  return work.plan(shape, slots * 4 * productCost(bits, bits / count), () => {
    const { weights, denominator } = even
      ? sumOfDice(count, faces)
      : countOfDice(count, die.weights[1] as bigint, die.denominator);
    return fromDense(lowest, step, weights, denominator);
  });
}

interface Branch {
  plan: Plan;
  ways: bigint;
  denominator: bigint;
}

/** One of several plans, each with its chance. */
export function planMixture(work: Work, branches: readonly Branch[]): Plan {
  const shape = shapeOfAny(
    branches.map(({ plan, denominator }) => ({ ...plan, bits: plan.bits + bitsOf(denominator) })),
  );
  const { bits } = shape;
  const size = branches.reduce((sum, { plan }) => sum + plan.size, 0);
  const cost = size * (tallyCost(shape) + productCost(bits / 2, bits / 2)) + branches.length * bits * 20;
  return work.plan(shape, cost, () => {
    // Merged as they come, so that only the answer and a few branches are in memory at once.
    let parts: Spread[] = [];
    let held = 0;
    for (const { plan, ways, denominator } of branches) {
      parts.push(weighted(plan.solve(), ways, denominator));
      held += plan.size;
      if (held < 1e5 + 4 * (parts[0] as Spread).values.length) continue;
      parts = [union(parts)];
      held = 0;
    }
    return union(parts);
  });
}
