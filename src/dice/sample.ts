import { invalid, overLimit } from '../words/refusal.ts';
import type { FaceSource, Odds, Resolve } from './dice.ts';
import { Distinct } from './distinct.ts';
import { play } from './play.ts';

/** The label of an estimate. */
export interface Simulated {
  samples: number;
  /** Nineteen times in twenty, a chance read off the counts is within this of the truth. */
  error: number;
}

export const simulatedWith = (samples: number): Simulated => ({
  samples,
  error: Math.min(1, 0.98 / Math.sqrt(samples)),
});

const MOST_SAMPLES = 10_000_000;

export function checkSamples(samples: number): void {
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

/** Offers a round number of samples that is safely under what would fit. */
export function tooManySamples(fitting: number) {
  const samples = Math.ceil(Number(Math.max(1, Math.floor(0.9 * fitting)).toPrecision(1)) / 2);
  return overLimit('too-many-samples', {
    es: `La simulación costaría demasiado. Prueba con ${samples} tiradas.`,
    en: `The simulation would take too much work. Try ${samples} rolls.`,
  });
}

const MOST_THROWS = 100_000_000;
const MOST_OUTCOMES = 1_000_000;
// Enough plays to know how many dice one takes.
const PILOT = 20;

/** Plays a rule many times. The result is a tally in the shape of odds: `denominator` is the number of plays. */
export function sample<Terms, Outcome>(
  resolve: Resolve<Terms, Outcome>,
  terms: Terms,
  source: FaceSource,
  samples: number,
  onProgress?: (done: number) => void,
): Odds<Outcome> & { simulated: Simulated } {
  checkSamples(samples);
  const outcomes = new Distinct<Outcome>();
  const tally: number[] = [];
  const reportEvery = Math.ceil(samples / 100);
  let thrown = 0;
  for (let done = 1; done <= samples; done++) {
    const { outcome, dice } = play(resolve, terms, source);
    const id = outcomes.idOf(outcome);
    tally[id] = (tally[id] ?? 0) + 1;
    thrown += dice.length;
    if (done >= PILOT && thrown * samples > MOST_THROWS * done) throw tooManySamples((MOST_THROWS * done) / thrown);
    if (id >= MOST_OUTCOMES) throw tooManySamples(MOST_OUTCOMES);
    if (done % reportEvery === 0) onProgress?.(done / samples);
  }
  return {
    denominator: BigInt(samples),
    outcomes: outcomes.values.map((outcome, id) => ({ outcome, ways: BigInt(tally[id] as number) })),
    simulated: simulatedWith(samples),
  };
}
