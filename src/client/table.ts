import type { Catalogue } from '../campaign/catalogue.ts';
import type { Seat } from '../campaign/records.ts';
import type { ActionRequest } from '../campaign/request.ts';
import type { State } from '../campaign/state.ts';
import type { Entry } from '../proof/entry.ts';
import type { Receipt } from '../proof/receipt.ts';
import type { Text } from '../words/text.ts';

export type Connection = 'connected' | 'reconnecting' | 'revoked' | 'closed';

export type TableEvent =
  /** New entries, in order, each once. `state` already holds them. */
  | { kind: 'entries'; entries: Entry[] }
  /** `state` was replaced, and any entries kept from before may not lead to it. */
  | { kind: 'reset' }
  | { kind: 'connection'; connection: Connection }
  /** The host sent something that does not check out. */
  | { kind: 'fault'; fault: Text; entry?: Entry };

export interface Submitted {
  /** The action's entries that this seat may see. */
  entries: Entry[];
  /** For an action that issued a seat's link. */
  token?: string;
}

/** One seat at one campaign, on a server or on this device. */
export interface Table {
  /**
   * With `catalogueFor`, it covers what is pending, and the rolls and the spelt-out changes of every entry that has been
   * handed out. `learn` adds to it.
   */
  readonly catalogue: Catalogue;
  readonly seat: Seat;
  /** What this seat may know. Read it with `viewOf`. */
  readonly state: State;
  readonly connection: Connection;
  /** Whether `catalogue` has what these names stand for, as `catalogueFor` takes them. */
  knows(names: readonly string[]): boolean;
  learn(names: readonly string[]): Promise<void>;
  subscribe(listener: (event: TableEvent) => void): () => void;
  /** Does the action once, however often the network fails, and checks its dice. Throws a `Refusal`, for a voided roll too. */
  submit(request: ActionRequest): Promise<Submitted>;
  /** Newest first, from the end of the log or from just before the entry with that hash. */
  log(page: { before?: string; limit: number }): Promise<Entry[]>;
  /** All that this seat may see, as JSON Lines. */
  export(): Promise<Blob>;
  /** This seat's own checked rolls, and the last entry that it saw of each audience. */
  receipts(): Receipt[];
  /** Whether this device pledged that roll and found its dice right. */
  checked(entry: Entry): boolean;
  /** A public roll's permanent address, where the table has a server. */
  permalink(entry: Entry): string | undefined;
  close(): void;
}
