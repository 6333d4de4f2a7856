// The lab's sweeps. Each figure is the first call in a fresh process, with its fractions but not the imports.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, printTable, rounded } from './support/figures.js';

const RUNS = 5;
const [CHECK_MS, POOLS_MS] = [100, 1000];

const ladder = { rating: '1..20', difficulty: 'all' };
const numbers = { rating: '1..20', difficulty: '9..33:3' };
const pools = { rating: '1..20', vsRating: '1..20' };
const rows = [
  ['csystem.check', { type: 1, ...numbers }, CHECK_MS],
  ['csystem.check', { type: 1, die: 'd100', rating: '10..200:10', difficulty: '100..260:20' }, CHECK_MS],
  ['csystem.check', { type: 2, ...ladder }, CHECK_MS],
  ['csystem.check', { type: 2, die: 'd100', ...ladder, rating: '5..100:5' }, CHECK_MS],
  ['csystem.check', { type: 3, ...ladder }, CHECK_MS],
  ['csystem.check', { type: 4, ...ladder }, CHECK_MS],
  ['csystem.check', { type: 4, ...ladder, rating: '11..30' }, CHECK_MS],
  ['cliche.check', { die: 'd20', level: '1..19', dieModifier: '-4..5' }, CHECK_MS],
  ['universal.check', { level: 'all', advantages: '0..9', disadvantages: '0..5' }, CHECK_MS],
  ['gominolas.check', { sweets: '1..20', difficulty: '4..12' }, CHECK_MS],
  ['gear.check', numbers, CHECK_MS],
  ['gear.shot', { read: 'high', ...numbers }, CHECK_MS],
  ['(@{n}d6)>=@t', { n: '1..20', t: '4..60:7' }, CHECK_MS],
  ['csystem.opposed', { type: 3, ...pools }, POOLS_MS],
  ['csystem.opposed', { type: 4, ...pools }, POOLS_MS],
  ['csystem.opposed', { type: 4, rating: '11..30', vsRating: '11..30' }, POOLS_MS],
  ['csystem.attack', { type: 4, damage: 6, vsArmour: 2, ...pools }, POOLS_MS],
];

const once = fileURLToPath(new URL('support/sweep-once.js', import.meta.url));

printTable([
  ['Subject', 'Terms', 'Cells', 'ms', 'Target, ms'],
  ...rows.map(([subject, terms, target]) => {
    const runs = Array.from({ length: RUNS }, () =>
      JSON.parse(execFileSync(process.execPath, [once, JSON.stringify({ subject, terms })])),
    );
    const ms = median(runs.map((run) => run.ms));
    const typed = Object.entries(terms).map((pair) => pair.join(' '));
    return [subject, typed.join(', '), runs[0].cells, rounded(ms), `${target}, ${ms < target ? 'met' : 'missed'}`];
  }),
]);
