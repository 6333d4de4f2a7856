import type { Field, Fields, Values } from '../kit/field.ts';
import type { Line } from '../render/lines.ts';
import type { Named } from '../words/names.ts';
import { joined, type Language, type Text } from '../words/text.ts';
import type { Globals } from './globals.ts';
import type { Terminal } from './terminal.ts';

/** One use of a command. */
export interface Call<Input = Record<string, unknown>> {
  /** The command's flags, checked, with their defaults. */
  input: Input;
  /** Only the flags that were typed, as text, for whatever reads them against its own fields. */
  typed: Record<string, string>;
  /** What followed the command's name and was not a flag. */
  words: string[];
  globals: Globals;
  language: Language;
  terminal: Terminal;
}

/** An answer in each form. Only the one that is asked for gets built. */
export interface Reply {
  /** For `--json`. Big integers become strings. */
  json(): unknown;
  /** Lines for a person, or a whole document, such as CSV or YAML, to be written as it is. */
  text(): Line[] | string;
  /** The exit status, if it is not 0. */
  status?: number;
}

export interface Command<Described extends Fields = Fields> {
  summary: Text;
  /** What to type after the command's name. */
  examples: readonly Text[];
  /** What it takes besides flags. Without this, a stray word is refused. */
  words?: { label: Text; least: number; most: number };
  /** Each is a flag: `vsRating` is `--vs-rating`. */
  fields: Described;
  /** Throws a `Refusal` for bad input. A command that prints as it goes replies with nothing. */
  run(call: Call<Values<Described>>): Reply | undefined | Promise<Reply | undefined>;
}

/** Commands under one word, as in `tirada gear …`. */
export interface Menu {
  summary: Text;
  entries: readonly Entry[];
  /** Entries that are slow to list. They are not asked for when a code among the others is typed. */
  more?(): Promise<Entry[]>;
  /** The entry that dice imply when they are typed in its place: `tirada 2d6+1` can only mean a roll. */
  forDice?: string;
}

/** A word of the command line. Its code is imported only when it is typed, or for the help that lists it. */
export interface Entry extends Named {
  load(globals: Globals): Command | Menu | Promise<Command | Menu>;
}

export const defineCommand = <Described extends Fields>(command: Command<Described>): Command => command;

/** A field whose value the help calls something better than TEXT, such as FILE. */
export const shownAs = <Value>(placeholder: Text, field: Field<Value>): Field<Value> & { placeholder: Text } => ({
  ...field,
  placeholder,
});

/** A rule's or an action's summary is written to stand under its title. */
export const titled = ({ title, summary }: { title: Text; summary: Text }) => joined([title, summary], '. ');

export const isMenu = (target: Command | Menu): target is Menu => 'entries' in target;

export const entriesOf = async (menu: Menu) => [...menu.entries, ...((await menu.more?.()) ?? [])];
