import { invalid, overLimit } from '../words/refusal.ts';
import type { FaceSource, Odds, Resolve } from './dice.ts';
import { Distinct } from './distinct.ts';
import { play } from './play.ts';

const MOST_SAMPLES = 10_000_000;
const MOST_THROWS = 200_000_000;
// Enough plays to know how many dice one takes, before going on with the rest.
const PILOT = 20;
const REPORT_EVERY = 1024;

/** Plays a rule many times. The result is a tally in the shape of odds: `denominator` is the number of plays. */
export function sample<Terms, Outcome>(
  resolve: Resolve<Terms, Outcome>,
  terms: Terms,
  source: FaceSource,
  samples: number,
  onProgress?: (done: number) => void,
): Odds<Outcome> {
  if (!Number.isInteger(samples) || samples < 1) {
    throw invalid('bad-samples', {
      es: 'Una simulación necesita un número entero de tiradas, al menos 1.',
      en: 'A simulation needs a whole number of rolls, at least 1.',
    });
  }
  const outcomes = new Distinct<Outcome>();
  const tally: number[] = [];
  let thrown = 0;
  for (let done = 1; done <= samples; done++) {
    const { outcome, dice } = play(resolve, terms, source);
    const id = outcomes.idOf(outcome);
    tally[id] = (tally[id] ?? 0) + 1;
    thrown += dice.length;
    if (done % REPORT_EVERY === 0) onProgress?.(done / samples);
    const most = Math.min(MOST_SAMPLES, done === PILOT ? Math.floor((MOST_THROWS * done) / thrown) : Infinity);
    if (samples > most) {
      throw overLimit('too-many-samples', {
        es: `Esta simulación admite unas ${most} tiradas como mucho.`,
        en: `This simulation takes about ${most} rolls at most.`,
      });
    }
  }
  return {
    denominator: BigInt(samples),
    outcomes: outcomes.values.map((outcome, id) => ({ outcome, ways: BigInt(tally[id] as number) })),
  };
}
