import type { FaceSource } from '../dice/dice.ts';
import { type DiceOptions, withFaces } from '../dice/sources.ts';
import { asTotal, compare, minus, type Total } from '../odds/exact.ts';
import { holds } from './arithmetic.ts';
import { parse } from './parse.ts';
import { readingOf, rollText } from './reading.ts';
import { type RolledDie, Roller } from './roller.ts';
import type { Expression, Modifiable, ReadOptions } from './syntax.ts';

/** What one roll gave. A test adds `success` and `margin`. */
export interface SingleOutcome {
  total: Total;
  success?: boolean;
  margin?: Total;
  rolls?: never;
}

/** What `6#…` gave. */
export interface RepeatedOutcome {
  rolls: SingleOutcome[];
  total?: never;
  success?: never;
  margin?: never;
}

export interface Rolled {
  outcome: SingleOutcome | RepeatedOutcome;
  /** Every throw in order, so that their faces replay the roll as typed dice. */
  dice: RolledDie[];
  /** How the text was read. It rolls the same with no dialect and no values. */
  reading: string;
  note?: string;
  /** The sum with its dice written in, a line for each repeat. It holds none of the user's words. */
  worked?: string[];
}

export interface RollOptions extends ReadOptions {
  /** Whether to give `worked`. */
  worked?: boolean;
}

const NO_VALUES = {};

/** Reads an expression that is about to be rolled, so each of its names must have a value. */
export const read = (expression: string, { dialect, values }: ReadOptions) =>
  parse(expression, dialect, values ?? NO_VALUES);

function rollOnce({ left, test }: Expression, roller: Roller): SingleOutcome {
  const total = roller.paidFor(roller.value(left), left.at);
  if (!test) return { total: asTotal(total) };
  const { comparator, right } = test;
  const target = roller.value(right);
  const margin = comparator === '<' || comparator === '<=' ? minus(target, total) : minus(total, target);
  return {
    total: asTotal(total),
    success: holds(comparator, compare(total, target)),
    margin: asTotal(roller.paidFor(margin, right.at)),
  };
}

function dieText({ face, value, dropped, rerolled, exploded, counted }: RolledDie): string {
  const shown = `${face}${exploded ? '!' : ''}${value === undefined ? '' : `→${value}`}${rerolled ? 'r' : ''}`;
  if (dropped || rerolled) return `~${shown}~`;
  return counted ? shown + (counted > 0 ? '✓' : '✗') : shown;
}

function workedOut(expression: Expression, terms: ReadonlyMap<Modifiable, RolledDie[]>): string {
  return rollText(expression, (term) => {
    const dice = terms.get(term) ?? [];
    return dice.length > 0 ? ` [${dice.map(dieText).join(', ')}]` : '';
  });
}

function rollNoting(expression: Expression, roller: Roller, worked: string[] | undefined): SingleOutcome {
  if (!worked) return rollOnce(expression, roller);
  roller.terms = new Map();
  const outcome = rollOnce(expression, roller);
  const line = workedOut(expression, roller.terms);
  roller.spend(line.length / 4, 0);
  worked.push(line);
  return outcome;
}

function rollRead(source: FaceSource, expression: Expression, showWork: boolean | undefined): Rolled {
  const roller = new Roller(source);
  const worked = showWork ? [] : undefined;
  const { repeats, note } = expression;
  const outcome =
    repeats === undefined
      ? rollNoting(expression, roller, worked)
      : { rolls: Array.from({ length: repeats }, () => rollNoting(expression, roller, worked)) };
  const rolled: Rolled = { outcome, dice: roller.dice, reading: readingOf(expression) };
  if (note !== undefined) rolled.note = note;
  if (worked) rolled.worked = worked;
  return rolled;
}

/** Rolls an expression on the given source of faces. */
export const rollOn = (source: FaceSource, expression: string, options: RollOptions = {}): Rolled =>
  rollRead(source, read(expression, options), options.worked);

/** Rolls an expression: with cryptographic dice, unless it is given `dice` or a `seed`. */
export function roll(expression: string, options: RollOptions & DiceOptions = {}): Rolled {
  const parsed = read(expression, options);
  return withFaces(options, (source) => rollRead(source, parsed, options.worked));
}

export interface Checked {
  /** Its `@names`, as typed. */
  names: readonly string[];
  /** Absent while it has names and no `values` were given. */
  reading?: string;
  note?: string;
}

/** Refuses whatever can be refused with no die thrown. With no `values`, any name is let through. */
export function check(expression: string, { dialect, values }: ReadOptions = {}): Checked {
  const parsed = parse(expression, dialect, values);
  const { names, note } = parsed;
  return { names, ...((values || names.length === 0) && { reading: readingOf(parsed) }), ...(note && { note }) };
}
