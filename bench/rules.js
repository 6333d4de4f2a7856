// The exact odds of the games' rules at the largest table sizes: pools of 30 a side, and vigour 20.
// Each figure is the first call in a fresh process, with its checks and groupings but not the imports.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, printTable, rounded } from './support/figures.js';

const RUNS = 5;
const TARGET_MS = 50;

const pools = { rating: 30, vsRating: 30 };
const armed = { ...pools, damage: 6, vsDamage: 4, vsArmour: 2 };
const duel = { level: 8, vsLevel: 6, vigour: 20, vsVigour: 20 };
const bids = { characteristic: 2, skill: 2, sweets: 3, vsCharacteristic: 1, vsSkill: 3, vsSweets: 2 };
const rows = [
  ['csystem.check', { rating: 60, die: 'd100' }],
  ['csystem.check', { type: 3, rating: 30 }],
  ['csystem.check', { type: 4, rating: 30, difficulty: 100 }],
  ['csystem.opposed', { type: 1, die: 'd100', rating: 90, vsRating: 80 }],
  ['csystem.opposed', { type: 3, ...pools }],
  ['csystem.opposed', { type: 4, ...pools }],
  ['csystem.attack', { die: 'd100', rating: 90, vsRating: 80, damage: 30 }],
  ['csystem.attack', { type: 3, ...armed }],
  ['csystem.attack', { type: 4, ...armed }],
  ['csystem.attack', { type: 4, die: 'd20', difficulty: 0, ...armed }],
  ['diceless.combat', { bid: 10, vsBid: 5, damage: 6 }],
  ['cliche.opposed', { level: 8, vsLevel: 6, die: 'd20' }],
  ['cliche.duel', duel],
  ['cliche.duel', { ...duel, die: 'd20' }],
  ['universal.check', { level: 'experto', advantages: 1 }],
  ['gominolas.attack', bids],
  ['gear.check', { rating: 12, difficulty: 15, read: 'high' }],
  ['gear.shot', { rating: 12, difficulty: 15, wear: -1 }],
  ['gear.repair', { rating: 10, wear: -2 }],
];

const once = fileURLToPath(new URL('support/rule-once.js', import.meta.url));

const measured = rows.map(([rule, input]) => {
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [once, JSON.stringify({ rule, input })])),
  );
  const terms = Object.entries(input).map((pair) => pair.join(' '));
  return { rule, terms: terms.join(', '), outcomes: runs[0].outcomes, ms: median(runs.map(({ ms }) => ms)) };
});

printTable([
  ['Rule', 'Terms', 'Outcomes', 'ms'],
  ...measured.map(({ rule, terms, outcomes, ms }) => [rule, terms, outcomes, rounded(ms)]),
]);
const slowest = Math.max(...measured.map(({ ms }) => ms));
console.log(
  `\nSlowest: ${rounded(slowest)} ms. Target: under ${TARGET_MS} ms, ${slowest < TARGET_MS ? 'met' : 'missed'}.`,
);
