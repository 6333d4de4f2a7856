// Parsing and rolling, with each die's record, beside two JavaScript rollers. Tirada's dice are cryptographic; the
// peers keep their own default, Math.random. Every text is new, so no cache of parsed expressions could help.
import { odds, roll, statistics } from '../dist/index.js';
import { geometricMean, median, printTable, rounded } from './support/figures.js';

const rollers = [{ name: 'Tirada', total: (text) => roll(text).outcome.total }];
try {
  const { DiceRoller } = (await import('dice-roller-parser')).default;
  const { DiceRoll } = await import('@dice-roller/rpg-dice-roller');
  const parser = new DiceRoller();
  rollers.push(
    { name: 'dice-roller-parser', target: 5, total: (text) => parser.roll(text).value },
    { name: 'rpg-dice-roller', target: 10, total: (text) => new DiceRoll(text).total },
  );
} catch (error) {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
  console.log('No peers: run `npm install --ignore-scripts --no-package-lock` in bench/.\n');
}

// All three read these alike.
const shapes = ['1d20', '3d6', '4d6kh3', '2d20kl1', '8d6', '3d6!', '2d8+1d6', '(1d8+2)*2'];
const ROUNDS = 7;
const BATCH = 10_000;
let serial = 0;

/** Rolls a batch, each with another number added. Gives rolls a second, and the mean without that number. */
function batch(shape, total) {
  const first = serial;
  // Through JSON, so that the texts are flat strings, as typed ones are.
  const texts = JSON.parse(JSON.stringify(Array.from({ length: BATCH }, () => `${shape}+${serial++}`)));
  let sum = 0;
  const start = performance.now();
  for (const text of texts) sum += total(text);
  return { rate: (1000 * BATCH) / (performance.now() - start), mean: sum / BATCH - first - (BATCH - 1) / 2 };
}

for (const shape of shapes) for (const { total } of rollers) batch(shape, total);

const results = shapes.map((shape) => {
  // The rollers take turns, so that a busy moment slows them all.
  const rounds = Array.from({ length: ROUNDS }, () => rollers.map(({ total }) => batch(shape, total)));
  const { mean, deviation } = statistics(odds(shape));
  const meanOf = (roller) => rounds.reduce((sum, round) => sum + round[roller].mean, 0) / ROUNDS;
  return {
    shape,
    rates: rollers.map((_, roller) => median(rounds.map((round) => round[roller].rate))),
    agrees: rollers.every((_, roller) => Math.abs(meanOf(roller) - mean) < (6 * deviation) / Math.sqrt(ROUNDS * BATCH)),
  };
});

const cell = (rate, roller, rates) => `${rounded(rate / 1e6)}${roller > 0 ? ` (${rounded(rates[0] / rate)}×)` : ''}`;
printTable([
  ['Expression', ...rollers.map(({ name }) => `${name}, M/s`), 'Means'],
  ...results.map(({ shape, rates, agrees }) => [
    `${shape}+n`,
    ...rates.map(cell),
    agrees ? 'as the odds say' : 'DIFFERENT',
  ]),
]);
console.log();
rollers.forEach(({ name, target }, roller) => {
  const gain = geometricMean(results.map(({ rates }) => rates[0] / rates[roller]));
  if (target) console.log(`Geometric mean of the gain on ${name}: ${rounded(gain)}× (target ${target}×)`);
});
if (results.some(({ agrees }) => !agrees)) process.exitCode = 1;
