import type { Named } from '../words/names.ts';
import type { Text } from '../words/text.ts';
import type { Character } from './character.ts';
import type { Ruleset } from './ruleset.ts';
import type { View } from './view.ts';

export const provenances = ['text', 'source', 'inferred', 'ruling', 'house', 'group'] as const;
/** Where a figure comes from. `house` is a stand-in of ours; `group` is a choice that the text leaves to each table. */
export type Provenance = (typeof provenances)[number];

/** What a form knows when it asks which names a field could take. */
export interface Scene {
  ruleset: Ruleset;
  view?: View;
  /** The character on this field's side. */
  character?: Character;
}

export interface Traits<Value> {
  label: Text;
  help?: Text;
  default?: Value;
  /** For a ruleset's figures. A member of a group without one has the group's. */
  provenance?: Provenance;
  /** A term that is the referee's to set. When a player gives it, the log says so, and it can be forbidden. */
  discretion?: 'modifier' | 'difficulty';
  /** A term that a referee may keep from the players, or by the game's rules `usually` does. The rule must then declare its `secrecy`. */
  hideable?: boolean | 'usually';
  /** Throws a refusal for a value of the right shape that still makes no sense, such as a table with a gap. */
  check?(value: Value): void;
}

type Shape =
  | { kind: 'integer'; min: number; max: number }
  | { kind: 'flag' }
  | { kind: 'choice'; choices: readonly Named[] }
  | { kind: 'name'; numbers?: boolean; among?(scene: Scene): Named[] }
  | { kind: 'text'; maxLength: number }
  | { kind: 'list'; item: Field }
  | { kind: 'map'; value: Field; among?(scene: Scene): Named[] }
  | { kind: 'group'; fields: Fields }
  | { kind: 'json' };

/**
 * A described value. Rules' terms, actions' input, sheets and rulesets are all made of fields, and their
 * checks, flags, forms, OpenAPI schemas and YAML comments all derive from this one description.
 */
export type Field<Value = unknown> = Shape & Traits<Value> & { optional?: boolean; side?: Side };
export type Side = 'first' | 'second';
export type Fields = Readonly<Record<string, Field>>;
export type ValueOf<Described> = Described extends Traits<infer Value> ? Value : never;
export type Values<Described extends Fields> = { -readonly [Key in keyof Described]: ValueOf<Described[Key]> };

/** Far above any table's figures, and low enough that sums and products of a few stay exact. */
export const LARGEST = 1_000_000_000;

type Options<Value, More = unknown> = Traits<NoInfer<Value>> & More;
type Among = { among?(scene: Scene): Named[] };

/** From 0 up, unless told otherwise. */
export const integer = (options: Options<number, { min?: number; max?: number }>): Field<number> => ({
  kind: 'integer',
  min: 0,
  max: LARGEST,
  ...options,
});

/** A signed number that is 0 unless given. */
export const modifier = (options: Options<number>): Field<number> =>
  integer({ min: -10_000, max: 10_000, default: 0, discretion: 'modifier', ...options });

export const flag = (options: Options<boolean>): Field<boolean> => ({ kind: 'flag', default: false, ...options });

export const choice = <Code extends string>(
  choices: readonly (Named & { code: Code })[],
  options: Options<Code>,
): Field<Code> => ({ kind: 'choice', choices, ...options });

/** A short line of text. If it names something that exists, the rule looks it up and `among` lists it for forms. */
export const name = (options: Options<string, Among>): Field<string> => ({ kind: 'name', ...options });

export const nameOrNumber = (options: Options<string | number, Among>): Field<string | number> => ({
  kind: 'name',
  numbers: true,
  ...options,
});

export const text = (options: Options<string, { maxLength?: number }>): Field<string> => ({
  kind: 'text',
  maxLength: 2000,
  ...options,
});

/** Typed as `a, b, c`. */
export const list = <Item>(item: Field<Item>, options: Options<Item[]>): Field<Item[]> => ({
  kind: 'list',
  item: item as Field,
  ...options,
});

/** Values under users' own names. Typed as `Marinero=8, Líder=4`. */
export const map = <Value>(
  value: Field<Value>,
  options: Options<Record<string, Value>, Among>,
): Field<Record<string, Value>> => ({ kind: 'map', value: value as Field, ...options });

/** Values under fixed keys. */
export const group = <Members extends Fields>(
  fields: Members,
  options: Options<Values<Members>>,
): Field<Values<Members>> => ({ kind: 'group', fields, ...options });

/** Any JSON, which the action checks for itself. */
export const json = (options: Options<unknown>): Field => ({ kind: 'json', ...options });

export const optional = <Value>(field: Field<Value>) =>
  ({ ...field, default: undefined, optional: true }) as Field<Value | undefined>;

/** `vsRating` as people type it: `vs-rating`. */
export const hyphenated = (key: string) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
