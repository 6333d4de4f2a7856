import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { verifyExport } from '../src/campaign/verify.ts';
import { tirada } from './support/cli.ts';
import { temporaryFolder } from './support/folders.ts';
import { describePostgres } from './support/postgres.ts';
import { builtCommand, eventually, spawnServer, startServer } from './support/server.ts';

/** Seats that roll through the real client until they are told to stop, and keep what was acknowledged. */
function load(tables) {
  const acknowledged = [];
  let running = true;
  const done = Promise.all(
    tables.map(async (table) => {
      while (running) {
        const request = { id: randomUUID(), action: 'roll', input: { expression: '3d6' } };
        acknowledged.push(...(await table.submit(request)).entries);
      }
    }),
  );
  return {
    acknowledged,
    async more(count) {
      const wanted = acknowledged.length + count;
      await Promise.race([done, eventually(() => expect(acknowledged.length).toBeGreaterThan(wanted))]);
    },
    stop() {
      running = false;
      return done;
    },
  };
}

const byNumber = (entries) => entries.toSorted((one, other) => one.number - other.number);

/** The log holds exactly what was acknowledged, and every seat heard the same log. */
async function expectOneHistory(master, tables, acknowledged) {
  const log = await master.entries();
  expect(log.filter(({ action }) => action === 'roll')).toEqual(byNumber(acknowledged));
  for (const { heard } of tables) {
    await eventually(() => expect(heard.entries.at(-1)).toEqual(log.at(-1)));
    expect(heard).toEqual({ entries: log.slice(-heard.entries.length), faults: [], resets: 0 });
  }
  const lines = log.map((entry) => JSON.stringify(entry));
  expect((await verifyExport(tables[0].catalogue, lines)).ok).toBe(true);
}

async function seatsAt(master, urls) {
  const seats = [];
  for (const [at, url] of urls.entries()) seats.push((await master.invite(`Asiento ${at}`)).at(url));
  return Promise.all(seats.map((seat) => seat.connect()));
}

async function killedAgainAndAgain(data, kills) {
  let server = await spawnServer(data);
  const master = await server.campaign();
  const tables = await seatsAt(master, Array(6).fill(server.url));
  const rolling = load(tables);
  for (let kill = 0; kill < kills; kill++) {
    await rolling.more(10 + 7 * kill);
    await server.stop('SIGKILL');
    server = await spawnServer(data, server.port);
  }
  await rolling.stop();
  await expectOneHistory(master, tables, rolling.acknowledged);
}

describe('tirada serve', () => {
  it('prints one line, answers, and stops cleanly with a feed open', async () => {
    const server = await spawnServer(temporaryFolder());
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    for (const path of ['/healthz', '/openapi.json']) expect((await server.http(path)).status).toBe(200);
    const feed = await (await server.campaign()).listen();
    // Windows has no signal that a process can handle.
    if (process.platform === 'win32') return;
    expect(await server.stop('SIGTERM')).toBe(0);
    await eventually(() => expect(feed.ended).toBe(true));
    expect(server.printed.out).toHaveLength(1);
    expect(JSON.parse(server.printed.err.trim().split('\n').at(-1)).msg).toBe('stopped');
  });

  it('says that the port is busy, or what is wrong with an option', async () => {
    const { url, data } = await startServer();
    const refusal = async (...flags) => {
      const { status, err } = await tirada(['serve', '--data', data, ...flags]);
      return `${status} ${err}`;
    };
    expect(await refusal('--port', new URL(url).port, '--lang', 'es')).toMatch(/^2 .*El puerto \d+ ya está ocupado/);
    expect(await refusal('--url', 'rol.example.org')).toMatch(/^2 .*public address must look like/);
    expect(await refusal('--lan', '--host', '127.0.0.1')).toMatch(/^2 .*not both/);
  });

  it('shows at the table a command run on the same store', async () => {
    const server = await startServer();
    const master = await server.campaign({ demo: true });
    const marta = await master.invite('Marta', ['Ana']);
    const table = await marta.connect();
    const shot = 'gear shot --as Ana --item rifle --difficulty 15 --dice 9,3,2'.split(' ');
    await promisify(execFile)(process.execPath, [builtCommand, ...shot, '--data', server.data]);
    await eventually(() => expect(table.heard.entries.map(({ action }) => action)).toEqual(['gear.shot']));
    expect((await marta.roll({ as: 'Ana' })).roll.number).toBe(2);
  });

  it(
    'killed under load again and again, loses no acknowledged action and repeats none',
    () => killedAgainAndAgain(temporaryFolder(), 6),
    180_000,
  );
});

describePostgres('servers on PostgreSQL', (postgres) => {
  async function pair() {
    const data = await postgres.database();
    const servers = await Promise.all([spawnServer(data), spawnServer(data)]);
    return { servers, urls: servers.map(({ url }) => url), master: await servers[0].campaign({ demo: true }) };
  }

  it(
    'killed under load, lose nothing and repeat nothing',
    async () => killedAgainAndAgain(await postgres.database(), 3),
    180_000,
  );

  it('never overspend a pool from two processes', async () => {
    const { urls, master } = await pair();
    const marta = await master.invite('Marta', ['Gule']);
    const spend = { as: 'Gule', input: { characteristic: 'DES', sweets: 3, difficulty: 5 } };
    const answers = await Promise.all(
      Array.from({ length: 24 }, (_, at) => marta.at(urls[at % 2]).post('gominolas.check', spend)),
    );
    // Twenty sweets pay for six.
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(6).fill(200), ...Array(18).fill(400)]);
    const [one, other] = await Promise.all(urls.map(async (url) => (await marta.at(url).get('state')).json.state));
    expect(one).toEqual(other);
    const gule = new Map(one.records).get('characters').find(({ value }) => value.name === 'Gule');
    expect(gule.value.gominolas.sweets).toBe(2);
  });

  it('keep one order with seats on both, and recover when the database restarts', async () => {
    const { servers, urls, master } = await pair();
    const tables = await seatsAt(master, [...urls, ...urls]);
    const rolling = load(tables);
    await rolling.more(30);
    await postgres.stop('immediate');
    for (const server of servers) expect((await server.http('/healthz')).status).toBe(503);
    await postgres.start();
    await rolling.more(30);
    await postgres.restart('fast');
    await rolling.more(30);
    await rolling.stop();
    await expectOneHistory(master, tables, rolling.acknowledged);
    for (const server of servers) expect((await server.http('/healthz')).status).toBe(200);
  }, 180_000);
});
