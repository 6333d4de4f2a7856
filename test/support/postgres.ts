import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll, describe, it } from 'vitest';

const DEBIAN = '/usr/lib/postgresql';
const USER = 'tirada';
const PASSWORD = 'only-for-tests';

const execute = promisify(execFile);
const isRoot = process.getuid?.() === 0;
const debianVersions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((one, other) => +other - +one) : [];
const programs = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...debianVersions.map((version) => join(DEBIAN, version, 'bin')),
].find((folder) => ['initdb', 'initdb.exe'].some((name) => existsSync(join(folder, name))));

export interface Postgres {
  /** The URL of a new, empty database. */
  database(): Promise<string>;
  /** Runs SQL on a connection of its own, and answers the rows. */
  query(url: string, sql: string): Promise<Record<string, unknown>[]>;
  /** `immediate` is a crash: no checkpoint, and recovery at the next start. */
  stop(mode?: 'fast' | 'immediate'): Promise<void>;
  start(): Promise<void>;
  restart(mode?: 'fast' | 'immediate'): Promise<void>;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** A server of its own for the suite that is being declared, in a temporary folder and on loopback. */
function temporaryPostgres(bin: string): Postgres {
  let [folder, port, databases] = ['', 0, 0];
  const urlOf = (name: string) => `postgres://${USER}:${PASSWORD}@127.0.0.1:${port}/${name}`;

  async function run(program: string, ...given: string[]) {
    const command = [join(bin, program), '-D', join(folder, 'data'), ...given];
    // PostgreSQL refuses to run as root.
    const [file = '', ...rest] = isRoot ? ['runuser', '-u', 'postgres', '--', ...command] : command;
    await execute(file, rest, { cwd: folder });
  }
  const start = () => run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'));
  const stop = (mode = 'fast') => run('pg_ctl', 'stop', '-w', '-m', mode);

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'tirada-postgres-'));
    writeFileSync(join(folder, 'password'), PASSWORD);
    if (isRoot) await execute('chown', ['-R', 'postgres', folder]);
    const access = ['-U', USER, '-A', 'scram-sha-256', '--pwfile', join(folder, 'password')];
    await run('initdb', ...access, '-E', 'UTF8', '--no-locale', '--no-sync');
    port = await freePort();
    const settings = `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\n`;
    writeFileSync(join(folder, 'data', 'postgresql.auto.conf'), settings);
    await start();
  });
  afterAll(async () => {
    if (existsSync(join(folder, 'data', 'postmaster.pid'))) await stop('immediate');
    rmSync(folder, { recursive: true, force: true });
  });

  return {
    async database() {
      const name = `test_${++databases}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    query,
    start,
    stop,
    restart: (mode) => stop(mode).then(start),
  };
}

/** A suite that has a PostgreSQL server to itself. Where none is installed it says so and is skipped; in CI it fails. */
export function describePostgres(name: string, declare: (postgres: Postgres) => void) {
  describe(name, () => {
    if (programs !== undefined) return declare(temporaryPostgres(programs));
    it('needs PostgreSQL', ({ skip }) => {
      const reason = `PostgreSQL is not installed (there is no initdb on the PATH or in ${DEBIAN})`;
      if (process.env.CI === 'true') throw new Error(`${reason}, and CI skips nothing.`);
      console.warn(`Skipped "${name}": ${reason}.`);
      skip(reason);
    });
  });
}
