import type { Die } from '../dice/dice.ts';
import type { Audience } from '../kit/view.ts';
import { invalid } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';
import type { Secret } from './seal.ts';
import type { Draw } from './ticket.ts';

/** The version of entries, in a store and in an export. */
export const FORMAT = 1;

export function refuseNewerFormat(format: unknown, line?: number) {
  if (typeof format !== 'number' || format <= FORMAT) return;
  const text = {
    es: `Esta campaña se guardó con una versión más reciente de Tirada (formato ${format}; esta lee hasta el ${FORMAT}). Actualiza Tirada.`,
    en: `This campaign was saved by a newer Tirada (format ${format}; this one reads up to ${FORMAT}). Update Tirada.`,
  };
  throw invalid('newer-format', text, { line });
}

/** An event: one value of one record went `from` something `to` something. A missing end is a creation or a removal. */
export interface Change {
  collection: string;
  key: string;
  /** What the record is called, when that is not its key. */
  name?: string;
  path: string[];
  from?: unknown;
  to?: unknown;
}

export interface CharacterRef {
  id: string;
  name: string;
}

export const origins = ['ticket', 'host', 'typed', 'seed', 'none'] as const;
/** Where a roll's faces came from; `none` for a rule without dice. */
export type Origin = (typeof origins)[number];

export const secretUses = ['input', 'first', 'second', 'book'] as const;
/** A secret that a roll used: as part of its input, as one side's bid, or read from the books. */
export interface Opened extends Secret {
  use: (typeof secretUses)[number];
}

interface Thrown {
  rule: string;
  version: number;
  /** What was chosen in the open. */
  input: Record<string, unknown>;
  /** The terms among those, and `dice`, that a player rather than a referee chose. */
  chosen?: string[];
  origin: Origin;
  draw?: Draw;
  /** Its place among the character's public rolls, from 1. */
  number?: number;
}

/** A roll in full. */
export interface RollRecord extends Thrown {
  terms: unknown;
  dice: Die[];
  outcome: unknown;
  standIns?: string[];
  opened?: Opened[];
  /** Some of its bookkeeping was left for when it is revealed. */
  waiting?: true;
}

/** What a rule lets out about a roll that has a hidden term. The whole roll is in another entry, for the referees. */
export interface Disclosure extends Thrown {
  seals: string[];
  dice?: Die[];
  outcome: Record<string, unknown>;
}

/** What one action tells one audience. */
export interface Page {
  as?: CharacterRef;
  vs?: CharacterRef;
  note?: string;
  lines?: Text[];
  roll?: RollRecord;
  disclosure?: Disclosure;
  /** A roll that was begun and came to nothing. Its ticket, if it had one, is spent all the same. */
  voided?: { draw?: Draw };
  /** The act that this one retracts. */
  undoes?: string;
  /** The act whose roll this one shows. */
  reveals?: string;
  changes: Change[];
}

/** A page's place in the history. */
export interface Link {
  /** Counted within its audience, from 1, so that nobody sees gaps. */
  number: number;
  /** The hash of its audience's last entry; the campaign's id for the first. */
  previous: string;
  /** The hash of the last entry that all of its audience can see, when that is not `previous`. */
  after?: string;
}

export interface Heading {
  /** Shared by the entries of one action. */
  act: string;
  at: string;
  seat: string;
  request: string;
  action: string;
}

export interface Entry extends Heading, Page, Link {
  format: number;
  audience: Audience;
  hash: string;
}
