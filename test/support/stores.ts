import { describe, onTestFinished } from 'vitest';
import { openStore, type StoreOptions } from '../../src/store/index.ts';
import { temporaryFolder } from './folders.ts';
import { describePostgres } from './postgres.ts';

/** A store that is closed when the test ends. */
export async function opened(data: string | undefined, options?: StoreOptions) {
  const store = await openStore(data, options);
  onTestFinished(() => store.close());
  return store;
}

/** Declares the same tests for both databases. `place` gives the folder or URL of a new, empty store. */
export function describeBothStores(name: string, declare: (place: () => Promise<string>) => void) {
  describe(`${name}, on SQLite`, () => declare(async () => temporaryFolder()));
  describePostgres(`${name}, on PostgreSQL`, (postgres) => declare(postgres.database));
}

/** What a refusal of the store looks like, for `toMatchObject`. */
export const storeFault = (name: string) => ({ name: 'Refusal', code: `store-${name}` });
