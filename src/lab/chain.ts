import { restingPlaces } from '../dice/chain.ts';
import type { Dice, Resolve } from '../dice/dice.ts';
import { Distinct } from '../dice/distinct.ts';
import type { Row } from '../dice/row.ts';
import { type Simulated, sample } from '../dice/sample.ts';
import { solve } from '../dice/solve.ts';
import { withFaces } from '../dice/sources.ts';
import { budget } from '../dice/work.ts';
import { ratio } from '../odds/fraction.ts';
import { gcd } from '../odds/whole.ts';
import { invalid, overLimit, Refusal } from '../words/refusal.ts';
import type { Reading } from './gauge.ts';
import type { Lab } from './subject.ts';

/** The three arguments of `dice.until`, and a name for each way that it can end. */
export interface Chain<State> {
  step: Resolve<State, State>;
  start: State;
  done(state: State): boolean;
  ending(state: State): string;
}

/** How a chain ends and how long it takes. */
export interface Course {
  endings: Map<string, Reading>;
  /** The mean number of steps. */
  mean: Reading;
  /** The chance of taking exactly 0, 1, 2… steps. It stops where next to nothing is left, or at a limit. */
  lengths: number[];
  simulated?: Simulated;
}

type Rows = (Row | undefined)[];

const STEPS_A_STATE = 300;
const STEPS_AN_EXIT = 60;
const LEFT_OVER = 1e-6;
const LONGEST = 50_000;
const MOST_PUSHES = 50_000_000;

/** The chance of ending at each step, in floating point: whole weights would grow longer with every step. */
function lengthsOf(rows: Rows): number[] {
  const shares = rows.map((row) => row?.ways.map((ways) => ratio(ways, row.total)) ?? []);
  const exits = shares.reduce((count, { length }) => count + length, 0);
  let weights = new Float64Array(rows.length);
  weights[0] = 1;
  const lengths: number[] = [];
  for (let left = 1; left > LEFT_OVER && lengths.length <= Math.min(LONGEST, MOST_PUSHES / exits); ) {
    const next = new Float64Array(rows.length);
    let ended = 0;
    weights.forEach((weight, state) => {
      const ids = rows[state]?.ids;
      if (!ids) ended += weight;
      else if (weight > 0) {
        const own = shares[state] as number[];
        for (let at = 0; at < ids.length; at++) (next[ids[at] as number] as number) += weight * (own[at] as number);
      }
    });
    lengths.push(ended);
    left -= ended;
    weights = next;
  }
  return lengths;
}

function solved<State>({ step, start, done, ending }: Chain<State>, { cache }: Lab): Course {
  const spend = budget();
  const states = new Distinct<State>();
  states.idOf(start);
  const rows: Rows = [];
  // The list grows as new states are met.
  for (const state of states.values) {
    const odds = done(state) ? undefined : solve(step, state, cache);
    spend(STEPS_A_STATE + STEPS_AN_EXIT * (odds?.outcomes.length ?? 0));
    const common = odds?.outcomes.reduce((factor, { ways }) => gcd(ways, factor), odds.denominator) ?? 1n;
    rows.push(
      odds && {
        ids: odds.outcomes.map(({ outcome }) => states.idOf(outcome)),
        ways: odds.outcomes.map(({ ways }) => ways / common),
        total: odds.denominator / common,
      },
    );
  }
  // Each step also sends a whole weight to a counter, outside its total. What comes to rest there is the mean length.
  const counter = rows.length;
  const counting = rows.map(
    (row) => row && { ids: [...row.ids, counter], ways: [...row.ways, row.total], total: row.total },
  );
  const { ids, ways, total: denominator } = restingPlaces([...counting, undefined], spend);
  const endings = new Map<string, Reading>();
  ids.forEach((id, at) => {
    if (id === counter) return;
    const key = ending(states.values[id] as State);
    endings.set(key, { ways: (endings.get(key)?.ways ?? 0n) + (ways[at] as bigint), denominator });
  });
  return { endings, mean: { ways: ways[ids.indexOf(counter)] ?? 0n, denominator }, lengths: lengthsOf(rows) };
}

const tooLong = () =>
  overLimit('too-long-a-chain', {
    es: 'Con estos datos harían falta demasiadas tiradas para calcularlo o simularlo.',
    en: 'With these terms it would take too many rolls to work out or to simulate.',
  });

const PILOT = 20;
const USUAL_SAMPLES = 10_000;
const [USUAL_STEPS, MOST_STEPS] = [1_000_000, 20_000_000];

function simulated<State>({ step, start, done, ending }: Chain<State>, { samples, seed, onProgress }: Lab): Course {
  const counted = (dice: Dice, [state, steps]: [State, number]): [State, number] => {
    if (steps >= LONGEST) throw tooLong();
    return [step(dice, state), steps + 1];
  };
  function run(dice: Dice) {
    const [state, steps] = dice.until(counted, [start, 0], ([reached]) => done(reached));
    return { key: ending(state), steps };
  }
  const tally = withFaces({ seed }, (source) => {
    const pilot = sample(run, null, source, PILOT).outcomes;
    const usual = pilot.reduce((sum, { outcome, ways }) => sum + outcome.steps * Number(ways), 1) / PILOT;
    const count = samples ?? Math.min(USUAL_SAMPLES, Number(Math.max(100, USUAL_STEPS / usual).toPrecision(1)));
    if (count * usual > MOST_STEPS) throw tooLong();
    return sample(run, null, source, count, onProgress);
  });
  const { denominator } = tally;
  const endings = new Map<string, Reading>();
  const lengths = new Array<number>(
    1 + tally.outcomes.reduce((most, { outcome }) => Math.max(most, outcome.steps), 0),
  ).fill(0);
  let allSteps = 0n;
  for (const { outcome, ways } of tally.outcomes) {
    endings.set(outcome.key, { ways: (endings.get(outcome.key)?.ways ?? 0n) + ways, denominator });
    (lengths[outcome.steps] as number) += ratio(ways, denominator);
    allSteps += ways * BigInt(outcome.steps);
  }
  return { endings, mean: { ways: allSteps, denominator }, lengths, simulated: tally.simulated };
}

/** Exact where the chain allows, and otherwise, or when samples are asked for, a simulation that says so. */
export function courseOf<State>(chain: Chain<State>, lab: Lab): Course {
  try {
    if (lab.samples === undefined) return solved(chain, lab);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'endless-loop') {
      throw invalid(error.code, {
        es: 'Con estos datos no ocurriría nunca.',
        en: 'With these terms it would never happen.',
      });
    }
    if (!(error instanceof Refusal) || error.code !== 'too-much-work') throw error;
  }
  return simulated(chain, lab);
}

/** The fewest steps that are enough so many times in a hundred, unless that is past the lengths that are known. */
export function stepsWithin({ lengths }: Course, percent: number): number | undefined {
  let chance = 0;
  const steps = lengths.findIndex((share) => {
    chance += share;
    return chance >= percent / 100 - 1e-12;
  });
  return steps < 0 ? undefined : steps;
}
