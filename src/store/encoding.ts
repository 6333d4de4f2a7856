import { crc32 } from 'node:zlib';
import { rollerOf, rollNumber } from '../campaign/state.ts';
import { type Commit, entryJson, type Row } from '../campaign/store.ts';
import { fault } from './faults.ts';

/** Text as it is stored. Neither database takes NUL or half a surrogate pair, so it is escaped as in JSON. */
export const escaped = (text: string) => (/^[\w.:-]*$/.test(text) ? text : JSON.stringify(text).slice(1, -1));

export function unescaped(stored: string, location: string): string {
  try {
    return JSON.parse(`"${stored}"`);
  } catch {
    throw fault('damaged', location);
  }
}

/** The columns of `tirada_entries`, in the order of `StoredRow`. */
export const entryColumns = [
  'campaign',
  'act',
  'part',
  'position',
  'audience',
  'hash',
  'about',
  'roller',
  'roll',
  'checksum',
  'body',
] as const;

type StoredRow = [campaign: string, act: string, part: number, ...rest: (string | number | null)[]];

/** A commit as it is stored. */
export interface StoredCommit {
  id: string;
  name: string;
  head: string | null;
  /** The head that it leaves. */
  next: string | null;
  rows: StoredRow[];
  vault: [key: string, secret: string | null][];
}

/** SQLite has no checksums of its own: without this a changed digit would be read as the truth. */
const checksumOf = (position: number, part: number, body: string) => crc32(body, crc32(`${position} ${part}`)) | 0;

const optional = (text: string | null | undefined) => (typeof text === 'string' ? escaped(text) : null);

function storedRow(campaign: string, { position, part, entry }: Row): StoredRow {
  const roll = rollNumber(entry) ?? null;
  const body = entryJson(entry);
  return [
    campaign,
    escaped(entry.act),
    part,
    position,
    escaped(entry.audience),
    escaped(entry.hash),
    optional(entry.undoes ?? entry.reveals),
    roll === null ? null : escaped(rollerOf(entry)),
    roll,
    checksumOf(position, part, body),
    body,
  ];
}

export function storedCommit({ id, name, head, rows, vault }: Commit): StoredCommit {
  const campaign = escaped(id);
  return {
    id: campaign,
    name: escaped(name),
    head: optional(head),
    next: optional(rows.at(-1)?.entry.hash ?? head),
    rows: rows.map((row) => storedRow(campaign, row)),
    vault: Object.entries(vault).map(([key, secret]) => [escaped(key), optional(secret)]),
  };
}

export interface SelectedRow {
  position: number;
  part: number;
  checksum: number;
  body: string;
}

export function rowFrom({ position, part, checksum, body }: SelectedRow, location: string): Row {
  if (typeof body !== 'string' || checksum !== checksumOf(position, part, body)) throw fault('damaged', location);
  return { position, part, entry: JSON.parse(body) };
}
