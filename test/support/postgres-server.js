// Plain JavaScript, since the benchmarks use it too.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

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

export const whyNoPostgres =
  programs === undefined && `PostgreSQL is not installed (there is no initdb on the PATH or in ${DEBIAN})`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** A server in a temporary folder and on loopback, from `create` until `remove`. */
export function temporaryPostgres() {
  let [folder, port, databases] = ['', 0, 0];
  const urlOf = (name) => `postgres://${USER}:${PASSWORD}@127.0.0.1:${port}/${name}`;

  async function run(program, ...given) {
    const command = [join(programs, program), '-D', join(folder, 'data'), ...given];
    // PostgreSQL refuses to run as root.
    const [file = '', ...rest] = isRoot ? ['runuser', '-u', 'postgres', '--', ...command] : command;
    await execute(file, rest, { cwd: folder });
  }
  const start = () => run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'));
  const stop = (mode = 'fast') => run('pg_ctl', 'stop', '-w', '-m', mode);

  async function create() {
    folder = mkdtempSync(join(tmpdir(), 'tirada-postgres-'));
    writeFileSync(join(folder, 'password'), PASSWORD);
    if (isRoot) await execute('chown', ['-R', 'postgres', folder]);
    const access = ['-U', USER, '-A', 'scram-sha-256', '--pwfile', join(folder, 'password')];
    await run('initdb', ...access, '-E', 'UTF8', '--no-locale', '--no-sync');
    port = await freePort();
    const settings = `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\n`;
    writeFileSync(join(folder, 'data', 'postgresql.auto.conf'), settings);
    await start();
  }

  async function remove() {
    if (existsSync(join(folder, 'data', 'postmaster.pid'))) await stop('immediate');
    rmSync(folder, { recursive: true, force: true });
  }

  return {
    create,
    remove,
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
