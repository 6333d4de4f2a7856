import { type Named, storedName } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { type Language, quoted, type Text } from '../words/text.ts';
import type { Character, Sheet } from './character.ts';
import type { Field, Fields } from './field.ts';
import type { Intent } from './game.ts';
import { isObject, type JsonObject, own } from './json.ts';
import type { Ruleset } from './ruleset.ts';
import type { View } from './view.ts';

/** A column that a spreadsheet may have. Its header is its label, in either language, or an alias. */
export interface Column extends Named {
  field: Field;
  /** Exported even if every row has the default. */
  always?: boolean;
  /** It describes one of a character's things, each of which has a row. */
  each?: boolean;
}

/** A row of a file, with a checked value under the code of each column whose cell is not blank. */
export interface Row {
  number: number;
  values: JsonObject;
  /** Heads any refusal with this row, and with the column whose code starts its path. */
  locate<Value>(read: () => Value): Value;
}

interface Header {
  columns(ruleset: Ruleset): Column[];
  /** The code of a column of names and values, such as skills. Any column that is not known is one entry of it. */
  spread?: string;
  /** Warns of, or refuses, the header of such an entry. `present` has the codes of the file's known columns. */
  doubt?(header: string, present: readonly string[], ruleset: Ruleset): Text | undefined;
}

/** What a file says of one character. */
export interface Given {
  /** From all of their rows. */
  values: JsonObject;
  /** For the columns that are `each`. */
  rows: readonly Row[];
  /** Whether they had no sheet of this game. */
  isNew: boolean;
  ruleset: Ruleset;
  warn(warning: Text): void;
}

/** A game's sheet as columns. Those of the name, description and so on are added for it. */
export interface SheetColumns extends Header {
  /** Changes a copy of the character, which has the sheet already. What is not given must stay as it is. */
  read(character: Character, given: Given): void;
  /** At least one row. */
  write(character: Character, ruleset: Ruleset): JsonObject[];
}

/** What an import would do to one character or article. */
export interface Planned {
  name: string;
  row: number;
  status: 'created' | 'updated' | 'unchanged';
  /** Whether the books have it in this game already, which tells apart games whose headers look alike. */
  familiar: boolean;
  /** Its rows, as they would be exported. */
  before?: JsonObject[];
  after?: JsonObject[];
}

export interface Reading {
  view: View;
  /** The headers that were taken as entries of `spread`, in order. */
  others: readonly string[];
  warn(warning: Text): void;
}

/** A kind of spreadsheet. Its first column names each row. */
export interface Layout extends Header {
  /** As typed on the command line. */
  name: string;
  title: Text;
  /** It is part of the ruleset: its request is a `campaign.adopt`, and it can be read with no campaign. */
  inRuleset?: boolean;
  /** The request holds only what differs from the books. */
  plan(rows: readonly Row[], reading: Reading): { records: Planned[]; request: Intent };
  write(view: View, language: Language): { rows: JsonObject[]; others?: string[]; note?: Text };
}

/** A spreadsheet of anything other than characters. It has a command of its own. */
export interface List extends Layout {
  /** The command's word in Spanish. */
  spanish: string;
}

/** What a game takes from spreadsheets and gives to them. */
export interface GameColumns {
  sheet?: SheetColumns;
  lists?: readonly List[];
}

type Extras<Described> = { [Key in keyof Described]?: Partial<Column> };

/** A column for each field. */
export const columnsFor = <Described extends Fields>(fields: Described, extras: Extras<Described> = {}): Column[] =>
  Object.entries(fields).map(([code, field]) => ({ code, label: field.label, field, ...extras[code] }));

export const fieldsOf = ({ field }: Sheet): Fields => (field.kind === 'group' ? field.fields : {});

export const repeated = (name: string, path: string[] = []) =>
  invalid(
    'repeated-name',
    { es: `${quoted(name).es} aparece dos veces.`, en: `${quoted(name).en} appears twice.` },
    { path },
  );

/** `over` laid on `base` at every depth. A name that differs only in case or accents keeps its stored spelling. */
export function laidOver(base: unknown, over: unknown): unknown {
  if (!isObject(base) || !isObject(over)) return over;
  const laid = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(over)) {
    const key = Object.hasOwn(base, typed) ? typed : (storedName(typed, base) ?? typed);
    if (laid.has(key)) throw repeated(key);
    laid.set(key, laidOver(own(base, key), value));
  }
  return { ...base, ...Object.fromEntries(laid) };
}

/** Changes in place the members that `values` has. */
export const layOver = (target: object, values: JsonObject) => Object.assign(target, laidOver(target, values));

/** The members that differ from `before`, at every depth. */
export function changedIn(before: unknown, after: JsonObject): JsonObject {
  const changed = Object.entries(after).flatMap(([key, value]) => {
    const old = own(before, key);
    if (!isObject(old) || !isObject(value)) return JSON.stringify(old) === JSON.stringify(value) ? [] : [[key, value]];
    const inner = changedIn(old, value);
    return Object.keys(inner).length === 0 ? [] : [[key, inner]];
  });
  return Object.fromEntries(changed);
}

/** `values` split into those under `keys` and the rest. */
export function parted(values: JsonObject, keys: readonly string[]): [JsonObject, JsonObject] {
  const part = (wanted: boolean) => Object.entries(values).filter(([key]) => keys.includes(key) === wanted);
  return [Object.fromEntries(part(true)), Object.fromEntries(part(false))];
}
