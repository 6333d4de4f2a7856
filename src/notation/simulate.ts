import { checkSamples, type Simulated, simulatedWith, tooManySamples } from '../dice/sample.ts';
import { facesFrom } from '../dice/sources.ts';
import { compare } from '../odds/exact.ts';
import { Tally } from '../odds/spread.ts';
import { holds } from './arithmetic.ts';
import { type ExpressionOdds, type OddsOptions, resultOf } from './odds.ts';
import { read } from './roll.ts';
import { Roller } from './roller.ts';

export interface SimulateOptions extends Omit<OddsOptions, 'depth'> {
  seed?: string | number | undefined;
}

/** Counts of rolls over the number of rolls: an estimate, in the shape of odds. */
export interface SimulatedOdds extends ExpressionOdds {
  simulated: Simulated;
}

/** Dice and steps, over all the samples. */
const MOST_EFFORT = 200_000_000;
const MOST_OUTCOMES = 1_000_000;
/** The samples that must have been made before the rest are judged by them. */
const PILOT = 20;

/** Estimates an expression's odds by rolling it. Explosions run to their end. */
export function simulate(expression: string, samples: number, options: SimulateOptions = {}): SimulatedOdds {
  checkSamples(samples);
  const parsed = read(expression, options);
  const { left, test } = parsed;
  const source = facesFrom(options.seed);
  const tally = new Tally();
  let [effort, reported] = [0, 0];
  for (let made = 1; made <= samples; made++) {
    const roller = new Roller(source);
    const total = roller.paidFor(roller.value(left), left.at);
    tally.add(test ? Number(holds(test.comparator, compare(total, roller.value(test.right)))) : total, 1n);
    effort += roller.dice.length + 3 * roller.steps;
    // One long roll among the first few must not condemn the rest.
    const expected = made < PILOT ? effort : (effort / made) * samples;
    if (expected > MOST_EFFORT) throw tooManySamples((MOST_EFFORT * made) / effort);
    if (tally.size > MOST_OUTCOMES) throw tooManySamples(MOST_OUTCOMES);
    if (made === samples || made - reported >= samples / 100) {
      reported = made;
      options.onProgress?.(made / samples);
    }
  }
  return { ...resultOf(parsed, tally.spread(BigInt(samples))), simulated: simulatedWith(samples) };
}
