// A long campaign against a short one, on SQLite, and many campaigns at once. The two take turns, so that noise falls
// on both alike.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { asMaster, createDemo } from '../dist/campaign.js';
import { openStore } from '../dist/store.js';
import { catalogue, openCampaign, play, withStore } from './support/campaign-play.js';
import { median, printTable, rounded } from './support/figures.js';

const SIZES = [10_000, 100_000];
const TABLES = 200;
const TURNS = 100;

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const node = (script, ...args) => execFileSync(process.execPath, [pathOf(script), ...args], { encoding: 'utf8' });
const folder = mkdtempSync(join(tmpdir(), 'tirada-bench-'));
const sides = SIZES.map((entries) => ({
  entries,
  data: join(folder, `${entries}`),
  file: join(folder, `${entries}.jsonl`),
}));
const rows = [];

function addRow(name, [short, long]) {
  rows.push([name, rounded(short), rounded(long), `${rounded(long / short)}×`]);
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function compare(name, runs, subjects, work) {
  const times = subjects.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, subject] of subjects.entries()) times[at].push(await timed(() => work(subject, run)));
  }
  addRow(`${name}, ms`, times.map(median));
}

const inFreshProcesses = (step) =>
  sides.map((side) => JSON.parse(node('support/campaign-step.js', JSON.stringify({ step, ...side }))));

function compareWhole(step, name) {
  const results = inFreshProcesses(step);
  const [rates, peaks] = [results.map(({ ms }, at) => (1000 * SIZES[at]) / ms), results.map(({ mb }) => mb)];
  if (step !== 'play') addRow(`${name}, entries/s`, rates);
  addRow(`${name}, peak MB`, peaks);
}

async function compareActions() {
  const stores = await Promise.all(sides.map(({ data }) => openStore(data)));
  const campaigns = await Promise.all(stores.map(openCampaign));
  await compare('One more action', 601, campaigns, play);
  await compare('Open the campaign', 21, stores, openCampaign);
  await compare('Undo', 21, campaigns, (campaign) => campaign.submit(asMaster, { action: 'undo' }));
  await Promise.all(stores.map((store) => store.close()));
  const line = 'csystem check --as Ana --characteristic Destreza --skill Pelea --difficulty normal'.split(' ');
  await compare('One more action, whole command', 15, sides, ({ data }) =>
    node('../dist/cli.js', ...line, '--data', data),
  );
}

/** How many a second, when every table waits for each of its own before the next. */
async function rate(tables, work) {
  const inTurn = async (table) => {
    for (let turn = 0; turn < TURNS; turn++) await work(table, turn);
  };
  return (1000 * tables.length * TURNS) / (await timed(() => Promise.all(tables.map(inTurn))));
}

/** Plays real actions, then gives another store the very commits that they made. */
async function manyTables() {
  const logs = Array.from({ length: TABLES }, () => []);
  const actions = await withStore(join(folder, 'played'), async (store) => {
    const recording = (log) => ({ ...store, append: (commit) => log.push(commit) && store.append(commit) });
    return rate(await Promise.all(logs.map((log) => createDemo({ store: recording(log), catalogue }, 'en'))), play);
  });
  const appends = await withStore(join(folder, 'replayed'), async (store) => {
    async function appendNext(log) {
      if (!(await store.append(log.shift()))) throw new Error('The store refused a commit');
    }
    await Promise.all(
      logs.map(async (log) => {
        while (log.length > TURNS) await appendNext(log);
      }),
    );
    return rate(logs, appendNext);
  });
  return `${TABLES} campaigns at once: ${rounded(actions)} actions/s; the store alone, ${rounded(appends)} appends/s.`;
}

try {
  inFreshProcesses('write');
  compareWhole('import', 'Import');
  addRow(
    'On disk, MB',
    sides.map(({ data }) => statSync(join(data, 'tirada.sqlite')).size / 2 ** 20),
  );
  compareWhole('export', 'Export');
  compareWhole('verify', 'Verify');
  compareWhole('play', 'Open and play 1,000 actions');
  await compareActions();
  printTable([['Work', ...SIZES.map((size) => `${rounded(size)} entries`), 'Long ÷ short'], ...rows]);
  console.log(`\n${await manyTables()}`);
} finally {
  rmSync(folder, { recursive: true });
}
