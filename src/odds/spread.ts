import type { Distribution } from './distribution.ts';
import { asFraction, asTotal, compare, type Exact, exact, minus, over, plus, type Total, times } from './exact.ts';
import { zeros } from './polynomial.ts';
import { gcd, lcm, sumOf } from './whole.ts';

/**
 * Odds of any exact values, in rising order, each with a weight above zero. A part of some odds is a spread too:
 * its weights add up to less than the denominator.
 */
export interface Spread {
  values: readonly Exact[];
  weights: readonly bigint[];
  denominator: bigint;
}

export const certain = (value: Exact): Spread => ({
  values: [value],
  weights: [1n],
  denominator: 1n,
});

export const lowestOf = ({ values }: Spread) => values[0] as Exact;
export const highestOf = ({ values }: Spread) => values[values.length - 1] as Exact;

/** Adds up the weights of equal values, as they come and in any order. */
export class Tally {
  private readonly integers = new Map<number, bigint>();
  private readonly others = new Map<Total, { value: Exact; ways: bigint }>();

  get size(): number {
    return this.integers.size + this.others.size;
  }

  add(value: Exact, ways: bigint): void {
    if (typeof value === 'number') this.integers.set(value, (this.integers.get(value) ?? 0n) + ways);
    else this.others.set(asTotal(value), { value, ways: this.waysOf(value) + ways });
  }

  spread(denominator: bigint): Spread {
    const values: Exact[] = Array.from(new Float64Array(this.integers.keys()).sort());
    for (const { value } of this.others.values()) values.push(value);
    if (this.others.size > 0) values.sort(compare);
    return { values, weights: values.map(this.waysOf, this), denominator };
  }

  private waysOf(value: Exact): bigint {
    return (typeof value === 'number' ? this.integers.get(value) : this.others.get(asTotal(value))?.ways) ?? 0n;
  }
}

export function mapValues(spread: Spread, change: (value: Exact) => Exact): Spread {
  const values = spread.values.map((value) => change(value));
  if (values.every((value, at) => at === 0 || compare(values[at - 1] as Exact, value) < 0))
    return { ...spread, values };
  const tally = new Tally();
  for (let at = 0; at < values.length; at++) tally.add(values[at] as Exact, spread.weights[at] as bigint);
  return tally.spread(spread.denominator);
}

/** The sum of some odds and others that have a single value. */
export function shifted({ values, weights, denominator }: Spread, single: Spread): Spread {
  const by = lowestOf(single);
  const ways = single.weights[0] as bigint;
  return {
    values: values.map((value) => plus(value, by)),
    weights: ways === 1n ? weights : weights.map((weight) => weight * ways),
    denominator: denominator * single.denominator,
  };
}

/** The odds of a function of two independent values, pair by pair. */
export function combine(
  one: Spread,
  other: Spread,
  join: (a: Exact, b: Exact) => Exact,
  tick: (done: number) => void,
): Spread {
  const tally = new Tally();
  const { values, weights } = other;
  one.values.forEach((value, row) => {
    const ways = one.weights[row] as bigint;
    for (let at = 0; at < values.length; at++)
      tally.add(join(value, values[at] as Exact), ways * (weights[at] as bigint));
    tick(row / one.values.length);
  });
  return tally.spread(one.denominator * other.denominator);
}

/** The product of two whole values that lies between `low` and `high`. A slot for each result spares a lookup for each pair. */
export function denseProduct(one: Spread, other: Spread, low: number, high: number): Spread {
  const dense = zeros(high - low + 1);
  const { values, weights } = other;
  for (let row = 0; row < one.values.length; row++) {
    const value = one.values[row] as number;
    const ways = one.weights[row] as bigint;
    for (let at = 0; at < values.length; at++) {
      (dense[value * (values[at] as number) - low] as bigint) += ways * (weights[at] as bigint);
    }
  }
  return fromDense(low, 1, dense, one.denominator * other.denominator);
}

/** The part whose values pass a test, and the rest. */
export function split(spread: Spread, test: (value: Exact) => boolean): [Spread, Spread] {
  const { denominator } = spread;
  const passed = { values: [] as Exact[], weights: [] as bigint[], denominator };
  const rest = { values: [] as Exact[], weights: [] as bigint[], denominator };
  spread.values.forEach((value, at) => {
    const part = test(value) ? passed : rest;
    part.values.push(value);
    part.weights.push(spread.weights[at] as bigint);
  });
  return [passed, rest];
}

/** A part as odds of its own: what happens, given that it is within that part. */
export const given = (part: Spread): Spread => ({
  ...part,
  denominator: sumOf(part.weights),
});

/** Odds that come about with a chance of so many ways in a denominator. */
export function weighted(spread: Spread, ways: bigint, denominator: bigint): Spread {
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
export function union(parts: readonly Spread[]): Spread {
  let denominator = 1n;
  for (const part of parts) if (part.values.length > 0) denominator = lcm(part.denominator, denominator);
  const tally = new Tally();
  for (const { values, weights, denominator: own } of parts) {
    const factor = denominator / own;
    for (let at = 0; at < values.length; at++) tally.add(values[at] as Exact, (weights[at] as bigint) * factor);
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

/** For odds in which every value can come up. */
export function fromGapless(lowest: number, { weights, denominator }: Omit<Distribution, 'lowest'>): Spread {
  const values = new Array<number>(weights.length);
  for (let at = 0; at < weights.length; at++) values[at] = lowest + at;
  return { values, weights, denominator };
}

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
