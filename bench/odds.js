// Exact odds beside Icepool and dyce. Each run is a fresh process that times its own first call: imports are left
// out, parsing is included. TIRADA_BENCH_PYTHON names a Python that can import both peers.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { geometricMean, median, printTable, rounded } from './support/figures.js';
import { others, standard } from './support/odds-rows.js';

const python = process.env.TIRADA_BENCH_PYTHON;
const script = (name) => fileURLToPath(new URL(`support/${name}`, import.meta.url));
const RUNS = 5;

/** The median of five runs, or of fewer when each takes long. Nothing, if the first outlasts `timeout`. */
function timed(command, args, timeout) {
  const times = [];
  let answer;
  do {
    const { stdout, stderr, status, error } = spawnSync(command, args, {
      timeout,
      maxBuffer: 2 ** 28,
      encoding: 'utf8',
    });
    if (error?.code === 'ETIMEDOUT') break;
    if (status !== 0) throw error ?? new Error(stderr);
    answer = JSON.parse(stdout);
    times.push(answer.ms);
  } while (times.length < (times[0] > 1000 ? 1 : times[0] > 200 ? 3 : RUNS));
  return (
    answer && {
      ms: median(times),
      weights: new Map(answer.weights.map(([total, ways]) => [total, BigInt(`0x${ways}`)])),
    }
  );
}

/** Whether every total has exactly the same chance, whatever the denominators. */
function sameOdds(one, other) {
  const [all, allOther] = [one, other].map((weights) => [...weights.values()].reduce((sum, ways) => sum + ways));
  return (
    one.size === other.size && [...one].every(([total, ways]) => ways * allOther === (other.get(total) ?? 0n) * all)
  );
}

function measure(row) {
  const name = row.duel
    ? `duel from ${row.duel} points`
    : `${row.expression}${row.depth ? `, depth ${row.depth}` : ''}`;
  const ours = timed(process.execPath, [script('odds-once.js'), JSON.stringify(row)]);
  if (!python) return { name, ours };
  const ask = (peer, timeout) => timed(python, [script('odds_once.py'), peer, row[peer]], timeout);
  const icepool = ask('icepool');
  // Only the faster peer counts, so dyce is stopped once it is clearly the slower.
  const dyce = row.dyce && ask('dyce', Math.ceil(1500 + 1.2 * icepool.ms));
  const peers = dyce ? [icepool, dyce] : [icepool];
  const best = Math.min(...peers.map(({ ms }) => ms));
  const agrees = peers.every(({ weights }) => sameOdds(ours.weights, weights));
  return { name, row, ours, icepool, dyce, best, gain: best / ours.ms, agrees };
}

function misses({ row, ours, best, gain }) {
  if (row.largest) return gain < 200 && 'under 200×';
  return best < 10 ? ours.ms >= 2 && 'over 2 ms' : gain < 5 && 'under 5×';
}

function report(title, rows) {
  const results = rows.map(measure);
  if (!python) return printTable([[title, 'Tirada, ms'], ...results.map(({ name, ours }) => [name, rounded(ours.ms)])]);
  const cells = results.map((result) => {
    const { name, row, ours, icepool, dyce, gain, agrees } = result;
    const second = dyce ? rounded(dyce.ms) : row.dyce ? 'stopped' : '';
    return [
      name,
      rounded(ours.ms),
      rounded(icepool.ms),
      second,
      `${rounded(gain)}×`,
      agrees ? 'same' : 'DIFFERENT',
      misses(result) || 'met',
    ];
  });
  printTable([[title, 'Tirada, ms', 'Icepool, ms', 'dyce, ms', 'Gain', 'Answer', 'Target'], ...cells]);
  console.log(
    `\nGeometric mean of the gain on the faster peer: ${rounded(geometricMean(results.map(({ gain }) => gain)))}× (target 10×)`,
  );
  if (results.some(({ agrees }) => !agrees)) process.exitCode = 1;
}

if (!python) console.log('No peers: set TIRADA_BENCH_PYTHON to a Python that can import icepool and dyce.\n');
report('Standard rows', standard);
console.log();
report('Other sizes and shapes', others);
