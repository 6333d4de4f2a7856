import type { Audience } from '../kit/view.ts';
import type { Entry } from '../proof/entry.ts';

export interface CampaignName {
  id: string;
  name: string;
}

export interface Row {
  /** Counted over all audiences, from 1. It never leaves the host, since its gaps would tell of secrets. */
  position: number;
  /** Counted within its act, from 0. */
  part: number;
  entry: Entry;
}

export interface Commit extends CampaignName {
  /** The hash of the campaign's last entry as the writer knows it, or `null` to create the campaign. */
  head: string | null;
  rows: readonly Row[];
  /** Secrets to keep, or to forget where `null`. */
  vault: Readonly<Record<string, string | null>>;
}

/** Conditions on rows, all of which must hold. Each should be served by an index. */
export interface Query {
  /** Positions, exclusive. */
  after?: number;
  before?: number;
  audiences?: readonly Audience[];
  act?: string;
  hash?: string;
  /** Entries that undo or reveal this act. */
  about?: string;
  /** Public rolls, by `rollerOf` and `rollNumber`. */
  rolls?: { roller: string; from: number; to: number };
  newestFirst?: boolean;
  limit: number;
}

/** Vault keys of tickets' secrets start with this. */
export const TICKET_KEY = 'ticket:';

/** Where campaigns are kept. Entries come back exactly as they went in, the order of their keys included. */
export interface Store {
  /** Oldest first. */
  campaigns(): Promise<CampaignName[]>;
  /**
   * Writes the commit whole and durably. Answers `false`, having written nothing, if the campaign's head is not
   * `commit.head` or it already has a row with one of these acts and parts.
   */
  append(commit: Commit): Promise<boolean>;
  /** As `append`, for many commits that stand or fall together. If the iteration throws, nothing is written. */
  appendAll(commits: AsyncIterable<Commit>): Promise<boolean>;
  /** The hash of a campaign's last entry, from a store that can tell it for less than a `read`. */
  head?(campaign: string): Promise<string | undefined>;
  read(campaign: string, query: Query): Promise<Row[]>;
  /** What the host keeps outside the log and its exports: unopened bids, tickets' secrets, hashes of seats' tokens. */
  vault(campaign: string): Promise<Map<string, string>>;
  /** Forgets every unspent ticket of a campaign, or of all: a restored backup may hold secrets that have gone out since. */
  forgetTickets(campaign?: string): Promise<void>;
  /** A cache that the log can always rebuild. */
  snapshot(campaign: string): Promise<string | undefined>;
  saveSnapshot(campaign: string, snapshot: string): Promise<void>;
  close(): Promise<void>;
}

const texts = new WeakMap<Entry, string>();

/** A new entry goes to the store, to every seat and to its author, and is turned into text once. */
export function entryJson(entry: Entry): string {
  let text = texts.get(entry);
  if (text === undefined) {
    text = JSON.stringify(entry);
    texts.set(entry, text);
  }
  return text;
}

const PAGE = 500;

/** Every row that matches, read a page at a time. The first pages are small, since most readers stop early. */
export async function* rowsOf(store: Store, campaign: string, query: Omit<Query, 'limit'>): AsyncGenerator<Row> {
  let bounds = {};
  for (let limit = 32; ; limit = Math.min(PAGE, limit * 4)) {
    const rows = await store.read(campaign, { ...query, ...bounds, limit });
    yield* rows;
    const last = rows[limit - 1];
    if (!last) return;
    bounds = query.newestFirst ? { before: last.position } : { after: last.position };
  }
}

/** Rows for entries that follow `last`. */
export function rowsAfter(last: Row | undefined, entries: readonly Entry[]): Row[] {
  let before = last;
  return entries.map((entry) => {
    before = {
      position: (before?.position ?? 0) + 1,
      part: before?.entry.act === entry.act ? before.part + 1 : 0,
      entry,
    };
    return before;
  });
}

export function updateVault(vault: Map<string, string>, changes: Commit['vault']): void {
  for (const [key, secret] of Object.entries(changes)) {
    if (secret === null) vault.delete(key);
    else vault.set(key, secret);
  }
}
