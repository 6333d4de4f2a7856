import { randomFaces, seededFaces } from '../dice/sources.ts';
import { compare } from '../odds/exact.ts';
import { Tally } from '../odds/spread.ts';
import { invalid, overLimit } from '../words/refusal.ts';
import { holds } from './arithmetic.ts';
import { type ExpressionOdds, type OddsOptions, resultOf } from './odds.ts';
import { read } from './roll.ts';
import { Roller } from './roller.ts';

export interface SimulateOptions extends Omit<OddsOptions, 'depth'> {
  seed?: string | number | undefined;
}

/** Counts of rolls over the number of rolls: an estimate, in the shape of odds. */
export interface SimulatedOdds extends ExpressionOdds {
  simulated: {
    samples: number;
    /** Nineteen times in twenty, a chance read off these counts is within this of the truth. */
    error: number;
  };
}

const MOST_SAMPLES = 10_000_000;
/** Dice and steps, over all the samples. */
const MOST_EFFORT = 200_000_000;
const MOST_OUTCOMES = 1_000_000;
/** The samples that must have been made before the rest are judged by them. */
const PILOT = 20;

function checkSamples(samples: number): void {
  if (!Number.isInteger(samples) || samples < 1) {
    throw invalid('bad-samples', {
      es: 'Una simulación necesita un número entero de tiradas, una como mínimo.',
      en: 'A simulation needs a whole number of rolls, at least one.',
    });
  }
  if (samples <= MOST_SAMPLES) return;
  throw overLimit('too-many-samples', {
    es: 'Una simulación no puede pasar de 10 000 000 de tiradas.',
    en: 'A simulation cannot have more than 10,000,000 rolls.',
  });
}

function tooLong(fitting: number) {
  const samples = Number(Math.max(1, Math.floor(0.9 * fitting)).toPrecision(1)) / 2;
  return overLimit('too-many-samples', {
    es: `La simulación costaría demasiado. Prueba con ${Math.ceil(samples)} tiradas.`,
    en: `The simulation would take too much work. Try ${Math.ceil(samples)} rolls.`,
  });
}

/** Estimates an expression's odds by rolling it. Explosions run to their end. */
export function simulate(expression: string, samples: number, options: SimulateOptions = {}): SimulatedOdds {
  checkSamples(samples);
  const parsed = read(expression, options);
  const { left, test } = parsed;
  const source = options.seed === undefined ? randomFaces : seededFaces(options.seed);
  const tally = new Tally();
  let [effort, reported] = [0, 0];
  for (let made = 1; made <= samples; made++) {
    const roller = new Roller(source);
    const total = roller.paidFor(roller.value(left), left.at);
    tally.add(test ? Number(holds(test.comparator, compare(total, roller.value(test.right)))) : total, 1n);
    effort += roller.dice.length + 3 * roller.steps;
    // One long roll among the first few must not condemn the rest.
    const expected = made < PILOT ? effort : (effort / made) * samples;
    if (expected > MOST_EFFORT) throw tooLong((MOST_EFFORT * made) / effort);
    if (tally.size > MOST_OUTCOMES) throw tooLong(MOST_OUTCOMES);
    if (made === samples || made - reported >= samples / 100) {
      reported = made;
      options.onProgress?.(made / samples);
    }
  }
  const error = Math.min(1, 0.98 / Math.sqrt(samples));
  return { ...resultOf(parsed, tally.spread(BigInt(samples))), simulated: { samples, error } };
}
