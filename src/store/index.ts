import envPaths from 'env-paths';
import type { Database } from './database.ts';
import { badAddress } from './faults.ts';
import type { SharedStore } from './sql-store.ts';

export type { SharedStore };

export interface StoreOptions {
  /** How long to wait for a lock or a connection, in milliseconds. */
  patience?: number;
}

async function databaseAt(data: string, patience: number): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(data)) return (await import('./postgres.ts')).postgres(data, patience);
  // A mistyped URL must not become a folder that is named after a password.
  if (/:\/\/|^\s*postgres(ql)?:/i.test(data)) throw badAddress();
  return (await import('./sqlite.ts')).sqlite(data, patience);
}

/** Opens or creates the store in a folder or at a PostgreSQL URL: by default TIRADA_DATA, then the user's data folder. */
export async function openStore(data?: string, { patience = 15_000 }: StoreOptions = {}): Promise<SharedStore> {
  const place = data || process.env.TIRADA_DATA || envPaths('tirada', { suffix: '' }).data;
  const { sqlStore } = await import('./sql-store.ts');
  return sqlStore(await databaseAt(place, patience));
}
