import type { Store } from '../campaign/store.ts';
import type { Database } from './database.ts';
import { type StoredCommit, storedCommit } from './encoding.ts';
import { isFault } from './faults.ts';
import { grouped } from './grouped.ts';
import type { Builder } from './schema.ts';
import { spooled } from './spool.ts';
import { type Verdict, writer } from './writer.ts';

/** Thrown to undo a transaction. */
class Conflict extends Error {}

/** Appends that arrive together share a transaction, and so the wait for the disk, which is most of their cost. */
export function appends(database: Database, builder: Builder): Pick<Store, 'append' | 'appendAll'> {
  const write = writer(database, builder);

  async function allOrNothing(batches: AsyncIterable<StoredCommit[]> | StoredCommit[][]) {
    try {
      await database.write(async (run) => {
        for await (const batch of batches) if (!(await write.all(run, batch))) throw new Conflict();
      });
      return true;
    } catch (error) {
      if (error instanceof Conflict) return false;
      throw error;
    }
  }

  const append = grouped(async (commits: StoredCommit[]) => {
    let verdicts: Verdict[] = [];
    try {
      verdicts = await database.write((run) => write.some(run, commits));
    } catch (error) {
      // Any other fault may be one commit's alone, and must not bring down the rest.
      if (commits.length === 1 || isFault(error, 'busy', 'unreachable')) throw error;
    }
    return commits.map((commit, index) => verdicts[index] ?? allOrNothing([[commit]]));
  });

  return {
    append: async (commit) => append(storedCommit(commit)),
    appendAll: (commits) => spooled(commits, database.scratch, allOrNothing),
  };
}
