import { overLimit } from '../words/refusal.ts';
import { type Dice, type Die, type FaceSource, MOST_DICE, type Played, type Resolve } from './dice.ts';

/** Refuses a pool that is over the limit, before any die is thrown. */
export function checkPool(count: number): void {
  if (count <= MOST_DICE) return;
  throw overLimit('too-many-dice', {
    es: 'Una tirada no puede pasar de 100 000 dados.',
    en: 'A roll cannot have more than 100,000 dice.',
  });
}

/** Runs a rule on a source of faces, and records each die and each sub-rule. */
export function play<Terms, Outcome>(
  resolve: Resolve<Terms, Outcome>,
  terms: Terms,
  source: FaceSource,
): Played<Terms, Outcome> {
  const thrown: Die[] = [];
  let parts: Played[] = [];

  function note(die: Die) {
    thrown.push(die);
    return die.face;
  }

  function throwAll(count: number, sides: number) {
    checkPool(count);
    return Array.from({ length: count }, () => dice.roll(sides));
  }

  function record<T, O>(part: Resolve<T, O>, given: T): Played<T, O> {
    const [outer, from] = [parts, thrown.length];
    parts = [];
    const outcome = part(dice, given);
    const played = { terms: given, outcome, dice: thrown.slice(from), parts };
    parts = outer;
    parts.push(played);
    return played;
  }

  const dice: Dice = {
    roll: (sides) => note({ sides, face: source.roll(sides) }),
    pick: (faces) => note({ sides: faces.length, face: source.pick(faces), picked: true }),
    sum: (count, sides) => throwAll(count, sides).reduce((sum, face) => sum + face, 0),
    count: (count, sides, atLeast) => throwAll(count, sides).filter((face) => face >= atLeast).length,
    sorted: (count, sides) => throwAll(count, sides).sort((one, other) => one - other),
    run: (part, given) => record(part, given).outcome,
    contest(part, firstTerms, secondTerms, score) {
      const first = score(dice.run(part, firstTerms));
      const second = score(dice.run(part, secondTerms));
      return { first: first !== null, second: second !== null, gap: (first ?? 0) - (second ?? 0) };
    },
    until(step, start, done) {
      let state = start;
      for (let steps = 1; !done(state); steps++) {
        // A loop that never ends meets the limit too.
        checkPool(steps);
        state = dice.run(step, state);
      }
      return state;
    },
  };

  return record(resolve, terms);
}
