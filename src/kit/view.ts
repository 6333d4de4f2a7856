import type { Text } from '../words/text.ts';
import type { Field } from './field.ts';
import type { Ruleset } from './ruleset.ts';

/** Who may see something: everyone seated, the referees, or one seat and the referees. */
export type Audience = 'table' | 'referees' | `seat:${string}`;

/** A kind of record in a campaign's books: characters, obstacles, the shop's goods. */
export interface Collection<Value = unknown> {
  name: string;
  /** The shape of one record. It checks corrections and imports, and its labels word the log's changes. */
  field: Field<Value>;
  /** Undo passes over it and it cannot be corrected, as with seats and sealed bids. */
  permanent?: boolean;
  /** The log does not spell out its changes. */
  quiet?: boolean;
}

export interface Held<Value = unknown> {
  key: string;
  audience: Audience;
  value: Value;
}

/** The books as one seat may see them. Values are shared: never change them. */
export interface View {
  readonly ruleset: Ruleset;
  get<Value>(collection: Collection<Value>, key: string): Held<Value> | undefined;
  list<Value>(collection: Collection<Value>): Held<Value>[];
}

/** Part of a sheet or of the table, ready to show in any format. */
export interface Panel {
  title: Text;
  rows: { label: Text; value: Text }[];
}
