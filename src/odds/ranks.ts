// Odds that depend on the order of the dice come from walking the faces, not the dice: the state is only how many
// dice of each batch have been placed, and the branches are weighted by binomials.
import { compare, type Exact } from './exact.ts';
import type { Spread } from './spread.ts';
import { selections } from './sums.ts';
import { log2 } from './whole.ts';
import type { Tick } from './work.ts';

/** So many dice with the same odds. */
export interface Batch {
  count: number;
  faces: Spread;
}

/** Places among dice in rising order: from `from` up to, but not including, `to`. */
export interface Places {
  from: number;
  to: number;
}

/** One face of one batch. */
export interface Step {
  batch: number;
  value: Exact;
  weight: bigint;
  /** Other batches whose dice are, from this face on, just like this one's. */
  joining?: number[];
}

export interface Walk {
  batches: readonly Batch[];
  steps: readonly Step[];
  /** Whether it starts from the highest face. */
  falling: boolean;
  /** Whether all the steps are of one batch, which the others join. */
  joined?: boolean;
  /** The kept places, counted from where it starts. */
  from: number;
  to: number;
}

/** What is known of the dice kept so far, with its weights. */
export interface Gatherer<State> {
  start: State;
  /** After `kept` more dice are kept at a step, in so many ways, added to whatever is there already. */
  place(state: State, step: number, kept: number, ways: bigint, into: State | undefined): State;
}

export function diceIn(batches: readonly Batch[]): number {
  let dice = 0;
  for (const { count } of batches) dice += count;
  return dice;
}

/** Starts from the end nearer to the kept places. Of equal faces, that of the later batch ranks higher. */
export function walkOver(batches: readonly Batch[], { from, to }: Places): Walk {
  const steps: Step[] = [];
  batches.forEach(({ faces: { values, weights } }, batch) => {
    for (let at = 0; at < values.length; at++)
      steps.push({ batch, value: values[at] as Exact, weight: weights[at] as bigint });
  });
  if (batches.length > 1) steps.sort((one, other) => compare(one.value, other.value));
  const dice = diceIn(batches);
  if (dice - from >= to) return { batches, steps, falling: false, from, to };
  return { batches, steps: steps.reverse(), falling: true, from: dice - to, to: dice - from };
}

/**
 * A shorter walk, where there is one, for when it does not matter which die shows a face. Below 7 a d8 is a d6, so
 * coming down the faces each batch can join the largest, and a state is just how many dice are placed.
 */
export function joinedWalk(route: Walk): Walk {
  const { batches, falling, from, to } = route;
  const longest = batches.reduce((one, other) => (other.faces.values.length > one.faces.values.length ? other : one));
  const { values, weights } = longest.faces;
  const isLowerPart = ({ faces }: Batch) =>
    faces.values.every((value, at) => value === values[at] && faces.weights[at] === weights[at]);
  if (batches.length === 1 || !batches.every(isLowerPart)) return route;
  const batch = batches.indexOf(longest);
  const steps = values.map((value, at) => ({ batch, value, weight: weights[at] as bigint, joining: [] as number[] }));
  batches.forEach(({ faces }, own) => {
    if (own !== batch) steps[faces.values.length - 1]?.joining.push(own);
  });
  const dice = diceIn(batches);
  const places = falling ? { from, to } : { from: dice - to, to: dice - from };
  const joined = { batches, steps: steps.reverse(), falling: true, joined: true, ...places };
  return sizeOfWalk(joined).branches < sizeOfWalk(route).branches ? joined : route;
}

export function denominatorOf(batches: readonly Batch[]): bigint {
  let denominator = 1n;
  for (const { count, faces } of batches) denominator *= faces.denominator ** BigInt(count);
  return denominator;
}

/** Bounds on a walk: the states that it holds at once, its branches in all, and the length of its weights. */
export function sizeOfWalk({ batches, steps, to, joined }: Walk) {
  // A batch with one face is placed all at once.
  const open = joined ? [{ count: diceIn(batches) }] : batches.filter(({ faces }) => faces.values.length > 1);
  let [states, most, bits, keys] = [1, 0, 0, 1];
  for (const { count } of open) {
    states *= Math.min(count + 1, to);
    most = Math.max(most, Math.min(count, to));
  }
  for (const { count, faces } of batches) {
    bits += count * log2(faces.denominator);
    if (!joined) keys *= Math.min(count + 1, to);
  }
  states = keys > Number.MAX_SAFE_INTEGER ? Infinity : Math.min(states, selections(open.length + 1, to - 1));
  return { states, branches: steps.length * states * (most / 2 + 1.5), bits };
}

interface Placing<State> {
  key: number;
  /** How many dice of each batch are still to be placed. */
  left: readonly number[];
  placed: number;
  state: State;
}

/** The ways for so many of a batch's dice to show one face. */
interface Branching {
  /** By how many show it, for as long as that leaves a kept place open. */
  ways: bigint[];
  /** By how many show it at least, with the others showing faces that are still to come. */
  atLeast: bigint[];
}

function branching(dice: number, most: number, weight: bigint, after: bigint): Branching {
  const ways = [1n];
  const atLeast = [(weight + after) ** BigInt(dice)];
  let others = after ** BigInt(dice - most);
  const exactly: bigint[] = [];
  for (let here = 1; here <= most; here++) {
    ways[here] = ((ways[here - 1] as bigint) * weight * BigInt(dice - here + 1)) / BigInt(here);
  }
  for (let here = most; here >= 0; here--) {
    exactly.push((ways[here] as bigint) * others);
    if (here > 0) others *= after;
  }
  for (let here = 0; here <= most; here++)
    atLeast[here + 1] = (atLeast[here] as bigint) - (exactly[most - here] as bigint);
  return { ways, atLeast };
}

export function walk<State>(route: Walk, gatherer: Gatherer<State>, tick: Tick): State {
  const { batches, steps, from, to, joined } = route;
  const counts = batches.map(({ count }) => count);
  /** The weight of each batch's faces that are still to come. */
  const ahead = batches.map(({ faces }) => faces.denominator);
  const strides = [1];
  for (const { count } of batches) strides.push((strides.at(-1) as number) * Math.min(count + 1, to));
  let placings: Placing<State>[] = [{ key: 0, left: [...counts], placed: 0, state: gatherer.start }];
  let finished: State | undefined;

  for (let step = 0; step < steps.length; step++) {
    const { batch, weight, joining = [] } = steps[step] as Step;
    for (const other of joining) {
      const dice = counts[other] as number;
      (counts[batch] as number) += dice;
      for (const each of placings)
        each.left = each.left.with(batch, (each.left[batch] as number) + dice).with(other, 0);
    }
    const after = (ahead[batch] as bigint) - weight;
    const count = counts[batch] as number;
    const stride = joined ? 1 : (strides[batch] as number);
    const branchings: Branching[] = [];
    const reached = new Map<number, Placing<State>>();
    ahead[batch] = after;

    for (let at = 0; at < placings.length; at++) {
      const { key, left, placed, state } = placings[at] as Placing<State>;
      const own = left[batch] as number;
      const skipped = Math.max(placed, from);
      branchings[count - own] ??= branching(own, Math.min(own, to - 1 - count + own), weight, after);
      const { ways, atLeast } = branchings[count - own] as Branching;
      // A batch's last face takes all the dice that it has left.
      for (let here = after === 0n ? own : 0; here <= own && placed + here < to; here++) {
        const next = key + here * stride;
        const there = reached.get(next);
        const kept = placed + here > skipped ? placed + here - skipped : 0;
        const gathered = gatherer.place(state, step, kept, ways[here] as bigint, there?.state);
        if (there) there.state = gathered;
        else
          reached.set(next, {
            key: next,
            left: here === 0 ? left : left.with(batch, own - here),
            placed: placed + here,
            state: gathered,
          });
      }
      if (placed + own < to) continue;
      // Once the last kept place is filled, the rest of the dice are one weight.
      let filling = atLeast[to - placed] as bigint;
      for (let other = 0; other < left.length; other++) {
        if (other !== batch) filling *= (ahead[other] as bigint) ** BigInt(left[other] as number);
      }
      finished = gatherer.place(state, step, to - skipped, filling, finished);
    }
    placings = Array.from(reached.values());
    tick(step / steps.length);
  }
  return finished as State;
}

/** Gathers weights by a key that sums up the kept dice. */
export function byKey<Key>(
  start: Key,
  advance: (key: Key, step: number, kept: number) => Key,
): Gatherer<Map<Key, bigint>> {
  return {
    start: new Map([[start, 1n]]),
    place(state, step, kept, ways, into = new Map()) {
      state.forEach((weight, key) => {
        const next = advance(key, step, kept);
        into.set(next, (into.get(next) ?? 0n) + weight * ways);
      });
      return into;
    },
  };
}
