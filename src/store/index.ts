import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { type Database, SQLITE_FILE } from './database.ts';
import { badAddress } from './faults.ts';
import type { SharedStore } from './sql-store.ts';

export type { SharedStore };

export interface StoreOptions {
  /** How long to wait for a lock or a connection, in milliseconds. */
  patience?: number;
}

const placeOf = (data?: string) => data || process.env.TIRADA_DATA || envPaths('tirada', { suffix: '' }).data;

const looksLikeUrl = (place: string) => /:\/\/|^\s*postgres(ql)?:/i.test(place);

/** Whether it is a folder that plainly has no store. Anything else that is wrong with it is for `openStore` to explain. */
export async function isUnused(data?: string): Promise<boolean> {
  if (looksLikeUrl(placeOf(data))) return false;
  return stat(join(placeOf(data), SQLITE_FILE)).then(
    () => false,
    ({ code }) => code === 'ENOENT',
  );
}

async function databaseAt(data: string, patience: number): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(data)) return (await import('./postgres.ts')).postgres(data, patience);
  // A mistyped URL must not become a folder that is named after a password.
  if (looksLikeUrl(data)) throw badAddress();
  return (await import('./sqlite.ts')).sqlite(data, patience);
}

/** Opens or creates the store in a folder or at a PostgreSQL URL: by default TIRADA_DATA, then the user's data folder. */
export async function openStore(data?: string, { patience = 15_000 }: StoreOptions = {}): Promise<SharedStore> {
  const { sqlStore } = await import('./sql-store.ts');
  return sqlStore(await databaseAt(placeOf(data), patience));
}
