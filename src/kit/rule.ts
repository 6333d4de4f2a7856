import type { Die, Odds, Played, Resolve } from '../dice/dice.ts';
import { type Text, verbatim } from '../words/text.ts';
import type { Fields, Side, Values } from './field.ts';
import type { Ruleset } from './ruleset.ts';

export type Tone = 'critical' | 'success' | 'neutral' | 'failure' | 'fumble';

/** A result in words, as a game master would give it. Plain text: each format escapes it. */
export interface Ruling {
  /** The sum worked out, a line a step. The dice themselves are shown beside it. */
  working: Text[];
  verdict: Text;
  tone: Tone;
  consequences: Text[];
}

/** What each side is called: the characters' names, or "the first side" and "the second side". */
export type Names = Readonly<Record<Side, Text>>;

export const defaultNames: Names = {
  first: { es: 'el primer bando', en: 'the first side' },
  second: { es: 'el segundo bando', en: 'the second side' },
};

export const namesFor = (as?: { name: string }, vs?: { name: string }): Names => ({
  first: as ? verbatim(as.name) : defaultNames.first,
  second: vs ? verbatim(vs.name) : defaultNames.second,
});

/** One way to group a rule's odds, by something that a player cares about. */
export interface Measure<Outcome> {
  name: string;
  label: Text;
  /** A number, or a key of `bands`; `null` leaves the outcome out of this chart. */
  of(outcome: Outcome): number | string | null;
  /** Labels of the named groups, in the order to show them. */
  bands?: Readonly<Record<string, Text>>;
  /** The same measure with the sides called by these names, if it speaks of them. */
  naming?(names: Names): Measure<Outcome>;
}

/** What a rule gives away when one of its terms is hidden. Nothing else of the roll leaves the referees. */
export interface Secrecy<Terms, Outcome> {
  /** Whether the dice can be shown. It must not depend on a hidden term. */
  showsDice(terms: Terms): boolean;
  /** The fields of the outcome that the whole table learns. */
  toTable(outcome: Outcome, terms: Terms): Partial<Outcome>;
  /** Those that the player who rolled learns, if that is more. */
  toRoller?(outcome: Outcome, terms: Terms): Partial<Outcome> | undefined;
  explain(disclosed: Partial<Outcome>, names: Names): Ruling;
}

export interface Rule<Described extends Fields = Fields, Terms = unknown, Outcome = unknown> {
  /** With its game: `gear.shot`. */
  id: string;
  /** Raise it whenever the same terms and dice would give another outcome. */
  version: number;
  title: Text;
  summary: Text;
  /** Flags that show it at work: `--rating 12 --difficulty normal`. */
  example: Text;
  fields: Described;
  /** Looks up names and tables, and may refuse. Terms are plain JSON that holds every figure that `resolve` needs. */
  terms(input: Values<Described>, ruleset: Ruleset): Terms;
  /** Pure, and never refuses. */
  resolve(...given: Parameters<Resolve<Terms, Outcome>>): Outcome;
  explain(played: Played<Terms, Outcome>, names: Names): Ruling;
  /** Paths of the ruleset's figures that this outcome rests on and that may be stand-ins. Odds have no `parts`. */
  standIns?(terms: Terms, outcome: Outcome, parts?: readonly Played[]): string[];
  /** The chief one first. */
  measures: readonly Measure<Outcome>[];
  /** Whether it went well for whoever rolled: a success, or the first side winning. */
  favours?(outcome: Outcome): boolean;
  /** For dice notation alone, which picks its kernels from the whole expression. A game's odds come from `resolve`. */
  odds?(terms: Terms): Odds<Outcome>;
  /** For dice notation alone: the dice again, each marked if it was dropped, or if it counted or exploded. */
  marked?(terms: Terms, dice: readonly Die[]): (Die & { dropped?: boolean; lit?: boolean })[];
  /** Remarks to go with the odds. `solve` gives the odds of other terms, for a comparison. */
  remarks?(terms: Terms, solve: (terms: Terms) => Odds<Outcome>, names: Names): Text[];
  secrecy?: Secrecy<Terms, Outcome>;
}

/** Infers a rule's types from its parts. */
export const defineRule = <Described extends Fields, Terms, Outcome>(rule: Rule<Described, Terms, Outcome>) => rule;
