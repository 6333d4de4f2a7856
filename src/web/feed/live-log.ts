import { batch, signal } from '@preact/signals';
import type { Table } from '../../client/table.ts';
import type { Entry } from '../../proof/entry.ts';

/** The entries of one action that this seat sees, oldest first. */
export interface Act {
  id: string;
  /** Rises with time, and never changes. Those read from before the table was opened are below 0. */
  place: number;
  entries: Entry[];
}

const FIRST_PAGE = 60;
const PAGE = 300;

/** The end of a table's log, kept up to date, and as much of the rest as has been asked for. */
export class LiveLog {
  /** Newest first. */
  readonly acts = signal<readonly Act[]>([]);
  readonly undone = signal<ReadonlySet<string>>(new Set());
  readonly revealed = signal<ReadonlySet<string>>(new Set());
  readonly status = signal<'more' | 'reading' | 'failed' | 'whole'>('more');
  readonly #table: Table;
  #known = new Set<string>();
  #oldest: string | undefined;
  /** What arrived while the first page was on its way, which may or may not hold it. */
  #early: Entry[] | undefined = [];

  constructor(table: Table) {
    this.#table = table;
    table.subscribe((event) => {
      if (event.kind === 'reset') this.#restart();
      if (event.kind === 'connection' && this.status.peek() === 'failed') void this.readOlder();
      if (event.kind !== 'entries') return;
      if (this.#early) this.#early.push(...event.entries);
      else this.#add(event.entries, 'newer');
    });
  }

  /** Reads the first page, unless the feed has. It brings the code of each game that was rolled, so it can wait. */
  async open() {
    if (this.#early) await this.readOlder();
  }

  #restart() {
    [this.#known, this.#oldest, this.#early] = [new Set(), undefined, []];
    batch(() => {
      this.acts.value = [];
      this.undone.value = new Set();
      this.revealed.value = new Set();
      this.status.value = 'more';
    });
    void this.readOlder();
  }

  /** `entries` go outwards: oldest first if they are newer, and newest first if they are older. */
  #add(entries: readonly Entry[], end: 'newer' | 'older') {
    const acts = end === 'newer' ? this.acts.peek().toReversed() : [...this.acts.peek()];
    for (const entry of entries.filter(({ hash, action }) => action !== 'ticket' && !this.#known.has(hash))) {
      this.#known.add(entry.hash);
      const edge = acts.at(-1);
      if (edge?.id !== entry.act)
        acts.push({ id: entry.act, place: (edge?.place ?? 0) + (end === 'newer' ? 1 : -1), entries: [entry] });
      else
        acts[acts.length - 1] = {
          ...edge,
          entries: end === 'newer' ? [...edge.entries, entry] : [entry, ...edge.entries],
        };
    }
    batch(() => {
      this.acts.value = end === 'newer' ? acts.reverse() : acts;
      for (const [marked, key] of [
        [this.undone, 'undoes'],
        [this.revealed, 'reveals'],
      ] as const) {
        const ids = entries.flatMap((entry) => entry[key] ?? []);
        if (ids.length > 0) marked.value = new Set([...marked.peek(), ...ids]);
      }
    });
  }

  async readOlder() {
    if (this.status.peek() === 'reading' || this.status.peek() === 'whole') return;
    this.status.value = 'reading';
    // The page will hold the latest of these, and the rest would be taken for newer than it.
    this.#early &&= [];
    const [known, limit] = [this.#known, this.#oldest ? PAGE : FIRST_PAGE];
    const entries = await this.#table.log({ before: this.#oldest, limit }).catch(() => undefined);
    // The history was replaced meanwhile.
    if (known !== this.#known) return;
    batch(() => {
      this.status.value = !entries ? 'failed' : entries.length < limit ? 'whole' : 'more';
      if (!entries) return;
      this.#oldest = entries.at(-1)?.hash;
      this.#add(entries, 'older');
      this.#add(this.#early ?? [], 'newer');
      this.#early = undefined;
    });
  }
}
