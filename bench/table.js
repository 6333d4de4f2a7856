// A shared table under load, on loopback, beside boardgame.io with its in-memory store. Each table has four listening
// seats, which take turns at a skill check. An action counts once all four have it and, for Tirada, it is on disk.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { temporaryPostgres, whyNoPostgres } from '../test/support/postgres-server.js';
import { printTable, rounded } from './support/figures.js';
import { peerTable, SEATS, tiradaTable } from './support/table-seats.js';

const TABLES = 200;
const STEADY_RATE = 1000;
const [WARM_MS, FLAT_OUT_MS, STEADY_MS] = [3000, 6000, 6000];

/** Every table acts again as soon as its last action has arrived. Gives how many arrived. */
async function flatOut(tables, ms) {
  const end = performance.now() + ms;
  let actions = 0;
  await Promise.all(
    tables.map(async ({ play }) => {
      for (; performance.now() < end; actions++) await play();
    }),
  );
  return actions;
}

/** Actions fall due on a fixed schedule and are timed from then, so that a server that falls behind shows it. */
async function steady(tables) {
  const [start, gap] = [performance.now(), 1000 / STEADY_RATE];
  const delays = [];
  await Promise.all(
    tables.map(async ({ play }, index) => {
      for (let due = start + index * gap; due < start + STEADY_MS; due += TABLES * gap) {
        if (performance.now() > start + 2 * STEADY_MS) delays.push(Infinity);
        else {
          while (performance.now() < due) await sleep(due - performance.now());
          await play();
          delays.push(performance.now() - due);
        }
      }
    }),
  );
  delays.sort((one, other) => one - other);
  return [0.5, 0.99].map((share) => delays[Math.floor(share * delays.length)]);
}

async function measure(name, data, checked = false) {
  const child = fork(new URL('support/table-server.js', import.meta.url), data ? ['tirada', data] : ['peer'], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const hear = async () => (await once(child, 'message'))[0];
  const usage = () => child.send('usage') && hear();
  const tables = [];
  try {
    const server = await hear();
    const seat = data ? tiradaTable : peerTable;
    while (tables.length < TABLES)
      tables.push(...(await Promise.all(Array.from({ length: 20 }, () => seat(server, { checked })))));
    await flatOut(tables, WARM_MS);
    const [p50, p99] = await steady(tables);
    const [before, start] = [await usage(), performance.now()];
    const actions = await flatOut(tables, FLAT_OUT_MS);
    const rate = (1000 * actions) / (performance.now() - start);
    const { cpu, peak } = await usage();
    return { name, rate, figures: [(cpu - before.cpu) / actions, p50, p99, peak] };
  } finally {
    for (const table of tables) table.close();
    child.disconnect();
    await once(child, 'exit');
  }
}

const rows = [];
const hasPeer = existsSync(new URL('node_modules/boardgame.io', import.meta.url));
if (hasPeer) rows.push(await measure('boardgame.io 0.50, in memory'));
else console.log('No peer: run `npm install --ignore-scripts --no-package-lock` in bench/.\n');

// Beside the project, since the system's temporary folder may be in memory.
const scratch = fileURLToPath(new URL('../.scratch', import.meta.url));
mkdirSync(scratch, { recursive: true });
const folder = mkdtempSync(join(scratch, 'table-'));
try {
  rows.push(await measure('Tirada, SQLite', join(folder, 'plain')));
  rows.push(await measure('Tirada, SQLite, quoted and pledged', join(folder, 'checked'), true));
} finally {
  rmSync(folder, { recursive: true });
}

if (whyNoPostgres) console.log(`${whyNoPostgres}.\n`);
else {
  const postgres = temporaryPostgres();
  try {
    await postgres.create();
    rows.push(await measure('Tirada, PostgreSQL', await postgres.database()));
  } finally {
    await postgres.remove();
  }
}

printTable([
  ['Server', 'Actions/s', 'Server CPU, µs each', 'p50, ms', 'p99, ms', 'Peak memory, MB'],
  ...rows.map(({ name, rate, figures }, at) => [
    name,
    `${rounded(rate)}${hasPeer && at > 0 ? ` (${rounded(rate / rows[0].rate)}×)` : ''}`,
    ...figures.map(rounded),
  ]),
]);
console.log(`
${TABLES} tables of ${SEATS} seats. Delays are to the last seat, at ${rounded(STEADY_RATE)} actions/s. The load and PostgreSQL share the
machine, and their CPU is not counted. Targets: the peer's rate (2× is the aim), p99 under 50 ms, under 300 MB.`);
