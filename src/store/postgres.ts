import { tmpdir } from 'node:os';
import { PostgresAdapter, PostgresQueryCompiler, sql } from 'kysely';
import pg from 'pg';
import { randomHex } from '../proof/hash.ts';
import type { Database, Dialect, Parameter, Run } from './database.ts';
import { badAddress, type Fault, fault, isFault } from './faults.ts';
import { announce, listen } from './notices.ts';

/** Any number that other programs are unlikely to lock: "tirada" in ASCII. */
const SCHEMA_LOCK = 0x746972616461;

const dialect: Dialect = {
  adapter: new PostgresAdapter(),
  compiler: new PostgresQueryCompiler(),
  serial: 'bigserial',
  rowLocks: true,
  elements: 'jsonb_array_elements',
  text: (column) => sql.ref(column),
};

/** By SQLSTATE, or else by its class. */
const faults: Record<string, Fault> = {
  '08': 'unreachable',
  '25006': 'read-only',
  '25P03': 'unreachable',
  '28': 'credentials',
  '3D000': 'no-database',
  '40': 'busy',
  '42501': 'read-only',
  '42P01': 'damaged',
  '53100': 'full',
  '53300': 'unreachable',
  '55P03': 'busy',
  '57014': 'busy',
  '57': 'unreachable',
  '58': 'disk',
  XX001: 'damaged',
  XX002: 'damaged',
};

function postgresFault(error: unknown, location: string) {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (error instanceof pg.DatabaseError) {
    return fault(faults[code] ?? faults[code.slice(0, 2)] ?? 'failed', location, message);
  }
  // pg itself finds that a password is missing.
  return message.startsWith('SASL') ? fault('credentials', location) : fault('unreachable', location, code || message);
}

function locationOf(url: string) {
  // An @ past the host means that the password has a bare /, ? or #, and part of it would be taken for the address.
  if (/\/\/.*[/?#].*@/s.test(url)) throw badAddress();
  try {
    const { host, port, database = '' } = new pg.Client(url);
    return `postgres://${host}:${port}/${database}`;
  } catch {
    throw badAddress();
  }
}

const sessionSettings = (patience: number) =>
  [
    `set lock_timeout = ${patience}`,
    // A process that freezes while it holds a campaign must not hold it for ever.
    `set idle_in_transaction_session_timeout = ${4 * patience}`,
    // With stale statistics, as after an import, the planner would sort the rest of a log to read each page of it.
    'set enable_seqscan = off',
    'set enable_bitmapscan = off',
    // Those two make the scan of a tiny table look dear enough to compile.
    'set jit = off',
  ].join(';');

export function postgres(url: string, patience: number): Database {
  const location = locationOf(url);
  const settings: pg.ClientConfig = {
    connectionString: url,
    fallback_application_name: 'tirada',
    connectionTimeoutMillis: patience,
    // Longer than the wait for a lock: this one is for a server that has vanished without a word.
    query_timeout: 2 * patience,
    keepAlive: true,
  };
  const ready = new WeakSet<pg.PoolClient>();
  const sender = randomHex(8);
  const pool = new pg.Pool({ ...settings, allowExitOnIdle: true });
  // A lost connection fails the query that was using it, and the pool replaces it. Unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const refuse = (error: unknown) => Promise.reject(postgresFault(error, location));

  async function withClient<Result>(work: (run: Run) => Promise<Result>) {
    const client = await pool.connect().catch(refuse);
    let lost = false;
    // Statements are unnamed, and so planned each time: a plan kept from when the tables were empty reads them whole.
    async function run(text: string, parameters: readonly Parameter[] = []) {
      if (lost) throw fault('unreachable', location);
      try {
        return (await client.query(text, [...parameters])).rows;
      } catch (error) {
        const refusal = postgresFault(error, location);
        lost = isFault(refusal, 'unreachable');
        throw refusal;
      }
    }
    try {
      if (!ready.has(client)) await run(sessionSettings(patience));
      ready.add(client);
      return await work(run);
    } finally {
      client.release(lost);
    }
  }

  return {
    dialect,
    location,
    scratch: tmpdir(),
    read: withClient,
    write: (work) =>
      withClient(async (run) => {
        try {
          await run('begin isolation level read committed');
          const result = await work(run);
          await run('commit');
          return result;
        } catch (error) {
          await run('rollback').catch(() => {});
          throw error;
        }
      }),
    async hasTable(run, name) {
      const text = 'select 1 from pg_tables where tablename = $1 and schemaname = any(current_schemas(false))';
      return (await run(text, [name])).length > 0;
    },
    lockSchema: (run) => run(`select pg_advisory_xact_lock(${SCHEMA_LOCK})`),
    announce: (run, campaigns) => announce(run, sender, campaigns),
    watch: (watcher) => listen(settings, sender, watcher),
    close: () => pool.end(),
  };
}
