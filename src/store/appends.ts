import { setImmediate } from 'node:timers/promises';
import type { Store } from '../campaign/store.ts';
import type { Database } from './database.ts';
import { type StoredCommit, storedCommit } from './encoding.ts';
import { isFault } from './faults.ts';
import type { Builder } from './schema.ts';
import { spooled } from './spool.ts';
import { type Verdict, writer } from './writer.ts';

const LARGEST_GROUP = 256;

interface Waiting {
  commit: StoredCommit;
  resolve(written: boolean | Promise<boolean>): void;
  reject(error: unknown): void;
}

/** Thrown to undo a transaction. */
class Conflict extends Error {}

/** Appends that arrive together share a transaction, and so the wait for the disk, which is most of their cost. */
export function appends(database: Database, builder: Builder): Pick<Store, 'append' | 'appendAll'> {
  const write = writer(database, builder);
  const queue: Waiting[] = [];
  let draining = false;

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

  async function writeGroup(group: readonly Waiting[]) {
    const commits = group.map(({ commit }) => commit);
    let verdicts: Verdict[] = [];
    try {
      verdicts = await database.write((run) => write.some(run, commits));
    } catch (error) {
      // Any other fault may be one commit's alone, and must not bring down the rest.
      if (group.length === 1 || isFault(error, 'busy', 'unreachable')) {
        for (const { reject } of group) reject(error);
        return;
      }
    }
    for (const [index, { commit, resolve }] of group.entries()) resolve(verdicts[index] ?? allOrNothing([[commit]]));
  }

  async function drain() {
    draining = true;
    do {
      await setImmediate();
      await writeGroup(queue.splice(0, LARGEST_GROUP));
    } while (queue.length > 0);
    draining = false;
  }

  return {
    append: (commit) =>
      new Promise((resolve, reject) => {
        queue.push({ commit: storedCommit(commit), resolve, reject });
        if (!draining) void drain();
      }),
    appendAll: (commits) => spooled(commits, database.scratch, allOrNothing),
  };
}
