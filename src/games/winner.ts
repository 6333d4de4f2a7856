import type { Measure, Names, Ruling } from '../kit/rule.ts';
import type { Winner } from '../kit/sides.ts';
import { inBoth, type Text } from '../words/text.ts';

const tie = { es: 'Empate', en: 'Tie' };

/** Who wins, as a chart of odds. */
export const winnerMeasure: Measure<{ winner: Winner }> = {
  name: 'winner',
  label: { es: 'Quién gana', en: 'Who wins' },
  of: ({ winner }) => winner,
  bands: {
    first: { es: 'Gana el primer bando', en: 'The first side wins' },
    tie,
    none: { es: 'No gana nadie', en: 'Nobody wins' },
    second: { es: 'Gana el segundo bando', en: 'The second side wins' },
  },
};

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
