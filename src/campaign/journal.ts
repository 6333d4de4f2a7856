import { type Entry, refuseNewerFormat } from '../proof/entry.ts';
import { hashOf } from '../proof/hash.ts';
import { ONLY, settings } from './records.ts';
import { emptyState, fold, heldIn, type PackedState, packState, type State, unpackState } from './state.ts';
import { type Commit, type Row, rowsAfter, rowsOf, type Store, updateVault } from './store.ts';

/** Raise it when `fold` or `PackedState` changes: older snapshots are then rebuilt from the log. */
const SNAPSHOT_VERSION = 1;
const SNAPSHOT_EVERY = 200;

/** What an entry counts for towards a snapshot. One that changes a whole party takes as long to fold as hundreds. */
const weightOf = ({ changes }: Entry) => Math.max(1, changes.length / 20);

export const nameIn = (state: State) => heldIn(state, settings, ONLY)?.value.name ?? '';

/** A campaign's state, kept in step with its log in a store. */
export class Journal {
  state: State;
  vault = new Map<string, string>();
  last: Row | undefined;
  readonly #store: Store;
  readonly #listeners = new Set<(rows: readonly Row[] | null) => void>();
  #sinceSnapshot = 0;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(store: Store, id: string) {
    this.#store = store;
    this.state = emptyState(id);
  }

  get #id() {
    return this.state.campaign;
  }

  /** Runs after all work that was asked for before it. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {});
    return result;
  }

  subscribe(listener: (rows: readonly Row[] | null) => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #announce(rows: readonly Row[] | null) {
    for (const listener of this.#listeners) listener(rows);
  }

  /** The snapshot, unless it is damaged, of another version, or of a history that the log does not hold. */
  async #usableSnapshot() {
    const [checksum, head = '', body = ''] = (await this.#store.snapshot(this.#id))?.split('\n') ?? [];
    if (checksum !== hashOf([SNAPSHOT_VERSION, head, body])) return undefined;
    const [last] = await this.#store.read(this.#id, { hash: head, limit: 1 });
    return last && { last, state: unpackState(JSON.parse(body) as PackedState) };
  }

  async #saveSnapshotIfDue() {
    if (!this.last || this.#sinceSnapshot < SNAPSHOT_EVERY) return;
    this.#sinceSnapshot = 0;
    const [head, body] = [this.last.entry.hash, JSON.stringify(packState(this.state))];
    // Only a cache: failing to save it must not fail an action that is already durable.
    await this.#store
      .saveSnapshot(this.#id, [hashOf([SNAPSHOT_VERSION, head, body]), head, body].join('\n'))
      .catch(() => {});
  }

  /** Folds the rows after `last` into `state`, and takes the result as this journal's. */
  async #readOn(from: { state: State; last?: Row }, onRow?: (row: Row) => void) {
    let { state, last } = from;
    for await (const row of rowsOf(this.#store, this.#id, { after: last?.position ?? 0 })) {
      refuseNewerFormat(row.entry.format);
      [state, last] = [fold(state, row.entry), row];
      this.#sinceSnapshot += weightOf(row.entry);
      onRow?.(row);
    }
    const vault = await this.#store.vault(this.#id);
    Object.assign(this, { state, last, vault });
  }

  async load() {
    const snapshot = await this.#usableSnapshot();
    this.#sinceSnapshot = 0;
    await this.#readOn(snapshot ?? { state: emptyState(this.#id) });
    await this.#saveSnapshotIfDue();
  }

  /** Whether there was anything new. */
  async catchUp(): Promise<boolean> {
    const { state, last } = this;
    if (last && (await this.#store.head?.(this.#id)) === last.entry.hash) return false;
    const [known, next] = await this.#store.read(this.#id, { after: (last?.position ?? 1) - 1, limit: 2 });
    if (known?.entry.hash !== last?.entry.hash) {
      // A backup was restored under us, and its tickets may have been spent since.
      await this.#store.forgetTickets(this.#id);
      await this.load();
      this.#announce(null);
      return true;
    }
    if (!next) return false;
    const rows: Row[] = [];
    await this.#readOn({ state, last }, (row) => rows.push(row));
    this.#announce(rows);
    return true;
  }

  /** Whether the entries were written; they are not if another writer came first. */
  async append(entries: readonly Entry[], vault: Commit['vault']): Promise<boolean> {
    // Parts count from 0 even right after the same act, so that the store turns a retry away.
    const rows = rowsAfter(this.last, entries).map((row, part) => ({ ...row, part }));
    const state = entries.reduce(fold, this.state);
    const head = this.last?.entry.hash ?? null;
    if (!(await this.#store.append({ id: this.#id, name: nameIn(state), head, rows, vault }))) return false;
    this.state = state;
    this.last = rows.at(-1);
    for (const entry of entries) this.#sinceSnapshot += weightOf(entry);
    updateVault(this.vault, vault);
    this.#announce(rows);
    await this.#saveSnapshotIfDue();
    return true;
  }
}
