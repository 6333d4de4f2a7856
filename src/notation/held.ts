// Dice on the table during a roll, and what is done with them without throwing any more.
import type { Die as Thrown } from '../dice/dice.ts';
import { compare, type Exact } from '../odds/exact.ts';
import type { PatternName } from '../odds/patterns.ts';
import { clamped, compareDice, type Die, keptPlaces, passes } from './die.ts';
import type { Clamp, Filter, Rank } from './syntax.ts';

/** One throw of a die, and what became of it. */
export interface RolledDie extends Thrown {
  /** What it was worth, where `min`, `max` or `!p` made that differ from its face. */
  value?: number;
  dropped?: true;
  rerolled?: true;
  exploded?: true;
  /** What it added to a count: 1, or −1 when it was subtracted. */
  counted?: number;
}

/** A die on the table, or a member of a group, whose `die` is 0. */
export interface Held {
  value: Exact;
  die: Die;
  /** The throws that make it up. A member of a group may have none. */
  first: RolledDie | undefined;
  later: RolledDie[] | undefined;
  /** Its place in rising order, while some are being kept. */
  place: number;
}

function drop({ first, later }: Held): void {
  if (first) first.dropped = true;
  if (later) for (const thrown of later) thrown.dropped = true;
}

const rising = (one: Held, other: Held) => compare(one.value, other.value) || compareDice(one.die, other.die);

/** `tie` is 1 if the later of two equal dice ranks higher, and −1 if it ranks lower. */
function givePlaces(held: readonly Held[], tie: number): void {
  if (held.length > 12) {
    (tie > 0 ? held : held.toReversed()).toSorted(rising).forEach((one, place) => {
      one.place = place;
    });
    return;
  }
  // For a handful of dice, comparing every pair is quicker than sorting.
  for (let at = 0; at < held.length; at++) {
    const one = held[at] as Held;
    one.place = 0;
    for (let before = 0; before < at; before++) {
      const other = held[before] as Held;
      ((rising(one, other) || tie) > 0 ? one : other).place++;
    }
  }
}

export function keepRanks(rank: Rank, held: readonly Held[]): Held[] {
  const { from, to } = keptPlaces(rank, held.length);
  // Of equal dice, the leftmost is the last to be dropped.
  givePlaces(held, from > 0 ? -1 : 1);
  const kept = new Array<Held>(to - from);
  let count = 0;
  for (const one of held) {
    if (one.place >= from && one.place < to) kept[count++] = one;
    else drop(one);
  }
  return kept;
}

export function keepFaces(filter: Filter, held: readonly Held[]): Held[] {
  for (const one of held) if (!passes(filter, one.value)) drop(one);
  return held.filter(({ value }) => passes(filter, value));
}

export function clampAll(clamp: Clamp, held: Held[]): Held[] {
  for (const one of held) {
    const { first, die, value } = one;
    one.value = clamped(clamp, value);
    if (one.value === value || !first || die === 0) continue;
    first.value = (first.value ?? first.face) + (one.value as number) - (value as number);
  }
  return held;
}

export function patternOf(name: PatternName, held: readonly Held[]): number {
  const values = held.map(({ value }) => value as number).sort((one, other) => one - other);
  const gap = name === 'matching' ? 0 : 1;
  let best = 0;
  let run = 0;
  let last = Number.NaN;
  for (const value of values) {
    if (value === last + gap) run++;
    else if (value !== last) run = 1;
    last = value;
    best = Math.max(best, run);
  }
  return best;
}
