import { type Commit, type Row, rowsAfter } from '../../src/campaign/store.ts';
import type { Entry } from '../../src/proof/entry.ts';

/** Makes the commits of one campaign. Each follows the one before, and a store need not understand its entries. */
export function history(id: string) {
  let last: Row | undefined;
  let count = 0;
  const entryFrom = (given: Partial<Entry>) =>
    ({
      act: `act-${++count}`,
      hash: `${id}-${count}`,
      seat: 'master',
      audience: 'table',
      changes: [],
      ...given,
    }) as Entry;

  /** A commit that is not taken to be written: the next one competes with it. */
  function draft(entries: Partial<Entry>[] = [{}], rest: Partial<Commit> = {}): Commit {
    const rows = rowsAfter(last, entries.map(entryFrom));
    return { id, name: id, head: last?.entry.hash ?? null, rows, vault: {}, ...rest };
  }

  function next(entries?: Partial<Entry>[], rest?: Partial<Commit>): Commit {
    const commit = draft(entries, rest);
    last = commit.rows.at(-1) ?? last;
    return commit;
  }

  return { draft, next };
}

export async function* streamOf<Item>(items: Iterable<Item>) {
  yield* items;
}
