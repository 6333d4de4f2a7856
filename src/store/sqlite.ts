import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { SqliteAdapter, SqliteQueryCompiler, sql } from 'kysely';
import Libsql from 'libsql';
import PromisedLibsql from 'libsql/promise';
import type { Database, Dialect, Parameter, Run, Watcher } from './database.ts';
import { SQLITE_FILE } from './database.ts';
import { entryColumns } from './encoding.ts';
import { type Fault, fault, fileFault, isFault } from './faults.ts';

const POLL_MS = 100;
const LONGEST_STINT_MS = 20;

// The journal is the rollback one, since this SQLite's WAL has a race between writers. There, deleting the journal is
// what commits, and only EXTRA waits for that to reach the disk. macOS reaches the disk only with `fullfsync`.
const SETTINGS = 'pragma synchronous = extra; pragma fullfsync = on; pragma cache_size = -16000';

// Only a statement without parameters can run on another thread, so new entries wait for it in a table in memory.
const STAGING = `pragma temp_store = memory; create temp table staged (${entryColumns})`;
const STAGE = `insert into staged values (${entryColumns.map(() => '?')})`;
const UNSTAGE = `insert into tirada_entries (${entryColumns}) select * from staged; delete from staged`;

// libsql leaves a prepared statement running when it meets a lock, and the connection then never lets go of the file.
// So locks are taken only by these, which are not prepared.
const BEGIN_READING = 'begin; pragma schema_version';
const BEGIN_WRITING = 'begin immediate';

const dialect: Dialect = {
  adapter: new SqliteAdapter(),
  compiler: new SqliteQueryCompiler(),
  serial: 'integer',
  rowLocks: false,
  elements: 'json_each',
  // libsql aborts the process on text that damage has left as bad UTF-8.
  text: (column) => sql`cast(${sql.ref(column)} as blob)`,
};

/** By SQLite's result code: extended, or else primary. */
const faults: Record<number, Fault> = {
  3: 'read-only',
  5: 'busy',
  6: 'busy',
  8: 'read-only',
  10: 'disk',
  11: 'damaged',
  13: 'full',
  14: 'read-only',
  26: 'foreign',
  1032: 'moved',
};

function sqliteFault(error: unknown, path: string) {
  const { rawCode = 0, message } = error as Error & { rawCode?: number };
  const name = /no such (table|column)|has no column/.test(message)
    ? 'damaged'
    : (faults[rawCode] ?? faults[rawCode & 0xff]);
  return name ? fault(name, path) : fault('failed', path, message);
}

function connect(folder: string, path: string) {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Its journal takes the same mode. SQLite would make it readable by all.
    if (!existsSync(path)) writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
    // So do the tools that make backups.
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch (error) {
    // Another process may have made it first, and one that is not ours to change can still be read.
    if (!existsSync(path)) throw fileFault(error, folder);
  }
  try {
    return new Libsql(path);
  } catch {
    throw fault('folder', path);
  }
}

function withText(row: unknown) {
  const cells = row as Record<string, unknown>;
  for (const [column, cell] of Object.entries(cells)) {
    if (cell instanceof ArrayBuffer) cells[column] = Buffer.from(cell).toString();
  }
  return row;
}

export async function sqlite(data: string, patience: number): Promise<Database> {
  const folder = resolve(data);
  const path = join(folder, SQLITE_FILE);
  const connection = connect(folder, path);
  const prepared = new Map<string, (parameters: readonly Parameter[]) => unknown[]>();
  let turn: Promise<unknown> = Promise.resolve();

  let stintEnds = 0;

  /** libsql is synchronous: a long series of reads would keep timers and requests waiting, and its memory unfreed. */
  async function giveWay() {
    await setImmediate();
    stintEnds = performance.now() + LONGEST_STINT_MS;
  }

  function prepare(text: string) {
    const statement = connection.prepare(text);
    const execute = statement.reader
      ? (parameters: readonly Parameter[]) => statement.all(parameters).map(withText)
      : (parameters: readonly Parameter[]) => statement.run(parameters) && [];
    prepared.set(text, execute);
    return execute;
  }

  function runNow(text: string, parameters: readonly Parameter[] = []) {
    try {
      return (prepared.get(text) ?? prepare(text))(parameters);
    } catch (error) {
      throw sqliteFault(error, path);
    }
  }

  const run = (async (text, parameters) => runNow(text, parameters)) as Run;

  const exec = (text: string) => () => connection.exec(text);

  /** On one of libsql's threads, so that this one goes on while the disk works. Its two classes wrap the same handle. */
  const aside = (text: string) => () => PromisedLibsql.prototype.exec.call(connection, text);

  let commitText = 'commit';

  async function addEntries(rows: readonly (readonly Parameter[])[], last: boolean) {
    for (const row of rows) runNow(STAGE, row);
    // Each trip to the other thread waits for this one to be free, so the last entries go with the commit.
    if (last) commitText = `${UNSTAGE}; commit`;
    else await patiently(aside(UNSTAGE), 0);
  }

  function rollBack() {
    // After a full disk, SQLite has already done it.
    if (connection.inTransaction) connection.exec('rollback');
  }

  /** Waits between tries itself: SQLite's own wait would stop the whole process. */
  async function patiently(step: () => unknown, deadline: number, undo = rollBack) {
    for (;;) {
      try {
        return void (await step());
      } catch (error) {
        undo();
        const refusal = sqliteFault(error, path);
        if (!isFault(refusal, 'busy') || performance.now() > deadline) throw refusal;
        await sleep(1 + Math.random() * 4);
      }
    }
  }

  /** One at a time, since a read on this connection would see a write that is not yet committed. */
  function transaction<Result>(begin: string, commit: () => unknown, work: (run: Run) => Promise<Result>) {
    const deadline = performance.now() + patience;
    const result = turn.then(async () => {
      // A write gives way by itself, as it commits on another thread.
      if (begin === BEGIN_READING && performance.now() > stintEnds) await giveWay();
      commitText = 'commit';
      await patiently(exec(begin), deadline);
      try {
        const value = await work(run);
        // A commit that must wait for readers keeps its place, and keeps new ones out.
        await patiently(commit, performance.now() + patience, () => {});
        return value;
      } finally {
        rollBack();
      }
    });
    turn = result.catch(() => {});
    return result;
  }

  const read: Database['read'] = (work) => transaction(BEGIN_READING, exec('commit'), work);

  /** `data_version` changes with every commit of another connection. */
  function watch(watcher: Watcher) {
    let seen: unknown;
    let timer: NodeJS.Timeout | undefined;
    async function poll() {
      const version = await read(() => run<{ data_version: number }>('pragma data_version')).then(
        ([row]) => row?.data_version,
        () => seen,
      );
      if (!timer) return;
      timer.refresh();
      if (version === seen) return;
      seen = version;
      watcher(undefined);
    }
    timer = setTimeout(poll, POLL_MS).unref();
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }

  async function close() {
    await turn;
    prepared.clear();
    connection.close();
  }

  await patiently(exec(`${SETTINGS}; ${STAGING}`), performance.now() + patience).catch(async (error) => {
    await close();
    throw error;
  });
  return {
    dialect,
    location: path,
    scratch: folder,
    read,
    write: (work) => transaction(BEGIN_WRITING, () => aside(commitText)(), work),
    addEntries,
    async hasTable(run, table) {
      const tables = await run<{ name: string }>('select cast(name as blob) as name from sqlite_master');
      if (tables.some(({ name }) => name === table)) return true;
      if (tables.length > 0) throw fault('foreign', path);
      return false;
    },
    // A writer holds the whole file, and watchers poll it.
    lockSchema: async () => {},
    announce: async () => {},
    watch,
    close,
  };
}
