// Odds that depend on the order of the dice come from walking the faces, not the dice: the state is only how many
// dice of each batch have been placed, and the branches are weighted by binomials.
import { compare, type Exact } from './exact.ts';
import type { Spread } from './spread.ts';
import { selections } from './sums.ts';
import { log2, powers } from './whole.ts';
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
}

export interface Walk {
  batches: readonly Batch[];
  steps: readonly Step[];
  /** Whether it starts from the highest face. */
  falling: boolean;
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

export function denominatorOf(batches: readonly Batch[]): bigint {
  let denominator = 1n;
  for (const { count, faces } of batches) denominator *= faces.denominator ** BigInt(count);
  return denominator;
}

/** Bounds on a walk: the states that it holds at once, its branches in all, and the length of its weights. */
export function sizeOfWalk({ batches, steps, to }: Walk) {
  // A batch with one face is placed all at once.
  const open = batches.filter(({ faces }) => faces.values.length > 1);
  let [states, most, bits, keys] = [1, 0, 0, 1];
  for (const { count } of open) {
    states *= Math.min(count + 1, to);
    most = Math.max(most, Math.min(count, to));
  }
  for (const { count, faces } of batches) {
    bits += count * log2(faces.denominator);
    keys *= Math.min(count + 1, to);
  }
  states = keys > Number.MAX_SAFE_INTEGER ? Infinity : Math.min(states, selections(open.length + 1, to - 1));
  return { states, branches: steps.length * states * (most / 2 + 1.5), bits };
}

interface Placing<State> {
  /** How many dice of each batch are still to be placed. */
  left: readonly number[];
  placed: number;
  state: State;
}

export function walk<State>({ batches, steps, from, to }: Walk, gatherer: Gatherer<State>, tick: Tick): State {
  /** The weight of each batch's faces that are still to come. */
  const ahead = batches.map(({ faces }) => faces.denominator);
  const strides = [1];
  for (const { count } of batches) strides.push((strides.at(-1) as number) * Math.min(count + 1, to));
  let placings = new Map<number, Placing<State>>();
  placings.set(0, { left: batches.map(({ count }) => count), placed: 0, state: gatherer.start });
  let finished: State | undefined;

  for (let step = 0; step < steps.length; step++) {
    const { batch, weight } = steps[step] as Step;
    const before = ahead[batch] as bigint;
    const after = before - weight;
    ahead[batch] = after;
    const { count } = batches[batch] as Batch;
    const most = Math.min(count, to - 1);
    // Only the last few powers are ever needed, since fewer than `to` dice have been placed.
    const least = after ** BigInt(count - most);
    const afterPowers = powers(after, most).map((power) => power * least);
    const next = new Map<number, Placing<State>>();

    for (const [key, { left, placed, state }] of placings) {
      const own = left[batch] as number;
      const skipped = Math.max(placed, from);
      const fills = placed + own >= to;
      let filling = fills ? before ** BigInt(own) : 0n;
      let ways = 1n;
      for (let here = 0; here <= own && placed + here < to; here++) {
        if (here > 0) ways = (ways * weight * BigInt(own - here + 1)) / BigInt(here);
        if (after === 0n && here < own) continue;
        if (fills) filling -= ways * (afterPowers[own - here - count + most] as bigint);
        const nextKey = key + here * (strides[batch] as number);
        const there = next.get(nextKey);
        const gathered = gatherer.place(state, step, Math.max(0, placed + here - skipped), ways, there?.state);
        if (there) there.state = gathered;
        else next.set(nextKey, { left: left.with(batch, own - here), placed: placed + here, state: gathered });
      }
      if (!fills) continue;
      // Once the last kept place is filled, the rest of the dice are one weight.
      for (let other = 0; other < left.length; other++) {
        if (other !== batch) filling *= (ahead[other] as bigint) ** BigInt(left[other] as number);
      }
      finished = gatherer.place(state, step, to - skipped, filling, finished);
    }
    placings = next;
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
      for (const [key, weight] of state) {
        const next = advance(key, step, kept);
        into.set(next, (into.get(next) ?? 0n) + weight * ways);
      }
      return into;
    },
  };
}
