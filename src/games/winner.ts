import { defaultNames, type Measure, type Names, type Ruling } from '../kit/rule.ts';
import type { Winner } from '../kit/sides.ts';
import { inBoth, type Text } from '../words/text.ts';

const tie = { es: 'Empate', en: 'Tie' };

export const firstWins = ({ winner }: { winner: Winner }) => winner === 'first';

/** For a sentence that starts with a side's name, which may be "the first side". */
export const sentence = (words: Text): Text =>
  inBoth((language) => words[language].replace(/^./u, (letter) => letter.toUpperCase()));

export function winnerVerdict(winner: Exclude<Winner, 'none'>, names: Names): Pick<Ruling, 'verdict' | 'tone'> {
  if (winner === 'tie') return { verdict: tie, tone: 'neutral' };
  const { es, en } = names[winner];
  return {
    verdict: sentence({ es: `Gana ${es}`, en: `${en} wins` }),
    tone: winner === 'first' ? 'success' : 'failure',
  };
}

/** A measure whose words name the sides. */
export const ofSides = <Outcome>(naming: (names: Names) => Measure<Outcome>): Measure<Outcome> => ({
  ...naming(defaultNames),
  naming,
});

/** Who wins, as a chart of odds. */
export const winnerMeasure = ofSides<{ winner: Winner }>((names) => ({
  name: 'winner',
  label: { es: 'Quién gana', en: 'Who wins' },
  of: ({ winner }) => winner,
  bands: {
    first: winnerVerdict('first', names).verdict,
    tie,
    none: { es: 'No gana nadie', en: 'Nobody wins' },
    second: winnerVerdict('second', names).verdict,
  },
}));
