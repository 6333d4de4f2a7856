import type { Distribution } from './distribution.ts';
import { asFraction, compare, type Exact, exact, minus, over, plus, times } from './exact.ts';
import { zeros } from './polynomial.ts';
import { gcd, lcm, sumOf } from './whole.ts';

/**
 * Odds of any exact values, in rising order, each with a weight above zero. A part of some odds is a spread too:
 * its weights add up to less than the denominator.
 */
export interface Spread<Value extends Exact = Exact> {
  values: readonly Value[];
  weights: readonly bigint[];
  denominator: bigint;
}

export const certain = <Value extends Exact>(value: Value): Spread<Value> => ({
  values: [value],
  weights: [1n],
  denominator: 1n,
});

export const lowestOf = <Value extends Exact>({ values }: Spread<Value>) => values[0] as Value;
export const highestOf = <Value extends Exact>({ values }: Spread<Value>) => values[values.length - 1] as Value;

/** Adds up the weights of equal values, as they come and in any order. */
export class Tally<Value extends Exact = Exact> {
  private readonly entries = new Map<number | string, { value: Value; ways: bigint }>();

  get size(): number {
    return this.entries.size;
  }

  add(value: Value, ways: bigint): void {
    const key = typeof value === 'number' ? value : `${value.top}/${value.bottom}`;
    const entry = this.entries.get(key);
    if (entry) entry.ways += ways;
    else this.entries.set(key, { value, ways });
  }

  spread(denominator: bigint): Spread<Value> {
    const entries = [...this.entries.values()].sort((one, other) => compare(one.value, other.value));
    return { values: entries.map(({ value }) => value), weights: entries.map(({ ways }) => ways), denominator };
  }
}

export function mapValues<From extends Exact, To extends Exact>(
  spread: Spread<From>,
  change: (value: From) => To,
): Spread<To> {
  const values = spread.values.map((value) => change(value));
  if (values.every((value, at) => at === 0 || compare(values[at - 1] as To, value) < 0)) return { ...spread, values };
  const tally = new Tally<To>();
  for (let at = 0; at < values.length; at++) tally.add(values[at] as To, spread.weights[at] as bigint);
  return tally.spread(spread.denominator);
}

/** The odds of a function of two independent values, pair by pair. */
export function combine(
  one: Spread,
  other: Spread,
  join: (a: Exact, b: Exact) => Exact,
  tick: (done: number) => void,
): Spread {
  const tally = new Tally();
  one.values.forEach((value, row) => {
    const ways = one.weights[row] as bigint;
    for (let at = 0; at < other.values.length; at++) {
      tally.add(join(value, other.values[at] as Exact), ways * (other.weights[at] as bigint));
    }
    tick(row / one.values.length);
  });
  return tally.spread(one.denominator * other.denominator);
}

/** The part whose values pass a test, and the rest. */
export function split<Value extends Exact>(
  spread: Spread<Value>,
  test: (value: Value) => boolean,
): [Spread<Value>, Spread<Value>] {
  const { denominator } = spread;
  const passed = { values: [] as Value[], weights: [] as bigint[], denominator };
  const rest = { values: [] as Value[], weights: [] as bigint[], denominator };
  spread.values.forEach((value, at) => {
    const part = test(value) ? passed : rest;
    part.values.push(value);
    part.weights.push(spread.weights[at] as bigint);
  });
  return [passed, rest];
}

/** A part as odds of its own: what happens, given that it is within that part. */
export const given = <Value extends Exact>(part: Spread<Value>): Spread<Value> => ({
  ...part,
  denominator: sumOf(part.weights),
});

/** Odds that come about with a chance of so many ways in a denominator. */
export function weighted<Value extends Exact>(spread: Spread<Value>, ways: bigint, denominator: bigint): Spread<Value> {
  const common = gcd(ways, spread.denominator);
  const factor = ways / common;
  const weights = factor === 1n ? spread.weights : spread.weights.map((weight) => weight * factor);
  return {
    values: factor === 0n ? [] : spread.values,
    weights: factor === 0n ? [] : weights,
    denominator: (spread.denominator / common) * denominator,
  };
}

/** Parts that exclude each other, put together. */
export function union<Value extends Exact>(parts: readonly Spread<Value>[]): Spread<Value> {
  let denominator = 1n;
  for (const part of parts) if (part.values.length > 0) denominator = lcm(denominator, part.denominator);
  const tally = new Tally<Value>();
  for (const { values, weights, denominator: own } of parts) {
    const factor = denominator / own;
    for (let at = 0; at < values.length; at++) tally.add(values[at] as Value, (weights[at] as bigint) * factor);
  }
  return tally.spread(denominator);
}

/** The longest step that lands on each value of every list, starting from that list's first. */
export function commonStep(lists: readonly (readonly Exact[])[]): Exact {
  let top = 0n;
  let bottom = 1n;
  for (const values of lists) {
    for (let at = 1; at < values.length; at++) {
      const gap = minus(values[at] as Exact, values[at - 1] as Exact);
      if (top === 1n && typeof gap === 'number') continue;
      const fraction = asFraction(gap);
      top = gcd(top, fraction.top);
      bottom = lcm(bottom, fraction.bottom);
    }
  }
  return top === 0n ? 1 : exact(top, bottom);
}

/** How many steps from one value to another. */
export const stepsBetween = (from: Exact, to: Exact, step: Exact) => over(minus(to, from), step);

/** The weights at each step from the lowest value, gaps included. */
export function denseWeights(spread: Spread, step: Exact): readonly bigint[] {
  const lowest = lowestOf(spread);
  const length = (stepsBetween(lowest, highestOf(spread), step) as number) + 1;
  if (length === spread.weights.length) return spread.weights;
  const weights = zeros(length);
  spread.values.forEach((value, at) => {
    weights[stepsBetween(lowest, value, step) as number] = spread.weights[at] as bigint;
  });
  return weights;
}

export function fromDense(lowest: Exact, step: Exact, dense: readonly bigint[], denominator: bigint): Spread {
  const values: Exact[] = [];
  const weights: bigint[] = [];
  const plain = step === 1 && typeof lowest === 'number' && Number.isSafeInteger(lowest + dense.length);
  for (let at = 0; at < dense.length; at++) {
    const ways = dense[at] as bigint;
    if (ways === 0n) continue;
    values.push(plain ? lowest + at : plus(lowest, times(step, at)));
    weights.push(ways);
  }
  return { values, weights, denominator };
}

export const fromDistribution = ({ lowest, weights, denominator }: Distribution) =>
  fromDense(lowest, 1, weights, denominator);

/** The ways in which the first value is below, equal to and above the second, in one pass over both. */
export function compareSpreads(one: Spread, other: Spread): [below: bigint, equal: bigint, above: bigint] {
  let [equal, above, passed, next] = [0n, 0n, 0n, 0];
  one.values.forEach((value, at) => {
    const ways = one.weights[at] as bigint;
    const order = () => (next < other.values.length ? compare(other.values[next] as Exact, value) : 1);
    while (order() < 0) passed += other.weights[next++] as bigint;
    above += ways * passed;
    if (order() === 0) equal += ways * (other.weights[next] as bigint);
  });
  return [one.denominator * other.denominator - equal - above, equal, above];
}
