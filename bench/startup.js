// Whole processes against a Node that does nothing. They take turns, so that noise falls on all alike.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median, printTable, rounded } from './support/figures.js';

const RUNS = 31;
const TARGET = 1.8;

const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const commands = [
  { name: 'node -e 0', args: ['-e', '0'] },
  ...['roll 3d6', 'odds 3d6', 'csystem check --rating 12'].map((line) => ({
    name: `tirada ${line}`,
    args: [cli, ...line.split(' ')],
  })),
].map((command) => ({ ...command, times: [] }));

for (let run = 0; run < RUNS; run++) {
  for (const { args, times } of commands) {
    const start = performance.now();
    execFileSync(process.execPath, args);
    times.push(performance.now() - start);
  }
}

const medians = commands.map(({ times }) => median(times));
const ratios = medians.map((ms) => ms / medians[0]);
printTable([
  ['Command', 'ms', 'Against node -e 0'],
  ...commands.map(({ name }, at) => [name, rounded(medians[at]), `${rounded(ratios[at])}×`]),
]);
console.log(`\nTarget for a roll: at most ${TARGET}×, ${ratios[1] <= TARGET ? 'met' : 'missed'}.`);
