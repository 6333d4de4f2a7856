import type { DialectAdapter, QueryCompiler, RawBuilder } from 'kysely';

/** Nothing else is ever bound: libsql aborts the process on a boolean. */
export type Parameter = string | number | null;

export type Run = <Result>(sql: string, parameters?: readonly Parameter[]) => Promise<Result[]>;

/** Told the id of a campaign that another process may have written to, or nothing if it may be any. */
export type Watcher = (campaign: string | undefined) => void;

/** The few places where SQLite's and PostgreSQL's SQL differ. */
export interface Dialect {
  adapter: DialectAdapter;
  compiler: QueryCompiler;
  /** The type of a primary key that counts upwards. */
  serial: 'integer' | 'bigserial';
  /** Whether writers lock rows, rather than the whole database. */
  rowLocks: boolean;
  /** The function that makes a table, with the column `value`, out of a JSON array. */
  elements: string;
  /** A text column as it is safely selected. */
  text(column: string): RawBuilder<string>;
}

/** One database. Whatever goes wrong in it is thrown as a refusal of faults.ts. */
export interface Database {
  dialect: Dialect;
  /** Where it is, for messages. Never holds a password. */
  location: string;
  /** A folder for temporary files. */
  scratch: string;
  /** Runs queries that change nothing, and see only what is committed. */
  read<Result>(work: (run: Run) => Promise<Result>): Promise<Result>;
  /** A transaction: durable once it resolves, undone if `work` throws. */
  write<Result>(work: (run: Run) => Promise<Result>): Promise<Result>;
  /**
   * Inserts entries inside a `write`, if this database has a cheaper way than reading them out of JSON. The `last` of a
   * transaction may stay out of its sight until it commits.
   */
  addEntries?(rows: readonly (readonly Parameter[])[], last: boolean): Promise<void>;
  hasTable(run: Run, name: string): Promise<boolean>;
  /** Keeps other processes from changing the schema until the transaction ends. */
  lockSchema(run: Run): Promise<unknown>;
  /** Tells other processes' watchers of these campaigns when the transaction commits. */
  announce(run: Run, campaigns: readonly string[]): Promise<unknown>;
  /** Answers a function that stops watching. */
  watch(watcher: Watcher): () => void;
  close(): Promise<void>;
}

export const SQLITE_FILE = 'tirada.sqlite';
