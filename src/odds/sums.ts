// Plans for sums and mixtures. Each picks the kernel that suits the shape of what it is given.
import { sumOfDice } from './distribution.ts';
import { approximate, type Exact, plus, times } from './exact.ts';
import { multiply, packedPower, powerByRecurrence } from './polynomial.ts';
import {
  certain,
  combine,
  commonStep,
  denseWeights,
  fromDense,
  highestOf,
  lowestOf,
  mapValues,
  type Spread,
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
  return work.plan(shape, shape.size * 4 * stepCost(shape.bits), () => {
    const { weights, denominator } = sumOfDice(count, sides);
    return fromDense(count + offset, 1, weights, denominator);
  });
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
  if (one.values.length === 1 && other.values.length > 1) return addSpreads(other, one, bits, byPairs, tick);
  if (other.values.length === 1) {
    const moved = mapValues(one, (value) => plus(value, lowestOf(other)));
    const ways = other.weights[0] as bigint;
    const weights = ways === 1n ? one.weights : one.weights.map((weight) => weight * ways);
    return { values: moved.values, weights, denominator: one.denominator * other.denominator };
  }
  if (byPairs === 0) return combine(one, other, plus, tick);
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

/** The total of `count` throws of any die. */
export function planRepeated(work: Work, die: Spread, count: number): Plan {
  if (count === 0 || die.values.length === 1) return solvedPlan(certain(times(lowestOf(die), count)));
  if (count === 1) return solvedPlan(die);
  const step = commonStep([die.values]);
  const faces = die.values.length;
  const width = slotsOf(die, step);
  const slots = count * (width - 1) + 1;
  if (slots > 20 * count * selections(faces, count)) return planOneByOne(work, die, count);
  const even = width === faces && die.weights.every((ways) => ways === die.weights[0]);
  const bits = count * (even ? Math.log2(faces) : log2(die.denominator));
  const lowest = times(lowestOf(die), count);
  const whole = typeof step === 'number' && typeof lowest === 'number';
  const shape = shapeOf(slots, bits, approximate(lowest), approximate(highestOf(die)) * count, whole);
  const byRecurrence = slots * (even ? 2 : faces + 2) * (stepCost(bits) + productCost(bits, even ? 0 : bits / count));
  const byPacking = even
    ? Infinity
    : 1.5 * productCost((slots * bits) / 2, (slots * bits) / 2) + packingCost(slots, bits);
  return work.plan(shape, Math.min(byRecurrence, byPacking), (tick) => {
    if (even) {
      const { weights, denominator } = sumOfDice(count, faces);
      return fromDense(lowest, step, weights, denominator);
    }
    const dense = denseWeights(die, step);
    const weights = byPacking < byRecurrence ? packedPower(dense, count) : powerByRecurrence(dense, count, tick);
    return fromDense(lowest, step, weights, die.denominator ** BigInt(count));
  });
}

export interface Branch {
  plan: Plan;
  ways: bigint;
  denominator: bigint;
}

/** One of several plans, each with its chance. */
export function planMixture(work: Work, branches: readonly Branch[]): Plan {
  const [first] = branches;
  if (first && branches.length === 1) return first.plan;
  let [size, bits, low, high, whole] = [0, 0, Infinity, -Infinity, true];
  for (const { plan, denominator } of branches) {
    size += plan.size;
    bits = Math.max(bits, plan.bits + bitsOf(denominator));
    low = Math.min(low, plan.low);
    high = Math.max(high, plan.high);
    whole &&= plan.whole;
  }
  const cost = size * (tallyCost({ bits, whole }) + 2 * productCost(bits / 2, bits / 2)) + branches.length * bits * 20;
  return work.plan(shapeOf(size, bits, low, high, whole), cost, () => {
    // Merged as they come, so that only the answer and a few branches are in memory at once.
    let parts: Spread[] = [];
    let held = 0;
    for (const { plan, ways, denominator } of branches) {
      parts.push(weighted(plan.solve(), ways, denominator));
      held += plan.size;
      if (held > 1e5 + 4 * (parts[0] as Spread).values.length) [parts, held] = [[union(parts)], 0];
    }
    return union(parts);
  });
}
