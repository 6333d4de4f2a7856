import type { Dice, Played } from '../../dice/dice.ts';
import type { Side, Values } from '../../kit/field.ts';
import { defineRule, type Names } from '../../kit/rule.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { bothSides, otherSide, sideOf, sides } from '../../kit/sides.ts';
import { inBoth, type Text, verbatim } from '../../words/text.ts';
import { firstWins, sentence, winnerMeasure, winnerVerdict } from '../winner.ts';
import {
  type Attempt,
  attemptFields,
  attemptWords,
  dieField,
  passWords,
  reading,
  rollAttempt,
  typedAttempt,
} from './attempt.ts';
import { vigourLostMeasure, vigourWords } from './check.ts';

export type Rivals = Record<Side, Attempt>;

export interface Exchange {
  winner: Side | 'tie';
  /** By the loser. */
  vigourLost: number;
}

const opposedFields = { ...bothSides(attemptFields), die: dieField };

export function rivalsOf(input: Values<typeof opposedFields>, ruleset: Ruleset): Rivals {
  const attempt = (side: Side) => typedAttempt(sideOf(attemptFields, input, side), input.die, ruleset);
  return { first: attempt('first'), second: attempt('second') };
}

export function exchange(dice: Dice, rivals: Rivals): Exchange {
  const first = rollAttempt(dice, rivals.first);
  const second = rollAttempt(dice, rivals.second);
  const gap = first.die - second.die;
  if (gap === 0) return { winner: 'tie', vigourLost: 0 };
  const closer = first.passed ? gap > 0 : gap < 0;
  const firstWon = first.passed === second.passed ? closer : first.passed;
  return { winner: firstWon ? 'first' : 'second', vigourLost: Math.abs(gap) };
}

/** Each side's part in an exchange that was played. */
export const throwsOf = ({ terms, dice }: Played<Rivals, Exchange>) =>
  sides.map((side, index) => {
    const face = dice[index]?.face as number;
    return { side, attempt: terms[side], face, ...reading(terms[side], face) };
  });

function reason(played: Played<Rivals, Exchange>): Text[] {
  if (played.outcome.winner === 'tie') return [{ es: 'Los dados son iguales.', en: 'The dice are equal.' }];
  const passes = throwsOf(played).filter(({ passed }) => passed).length;
  if (passes === 1) return [];
  return passes === 2
    ? [{ es: 'Entre dos aciertos gana el dado más alto.', en: 'The higher of two passes wins.' }]
    : [{ es: 'Entre dos fallos gana el dado más bajo.', en: 'The lower of two failures wins.' }];
}

function cost({ winner, vigourLost }: Exchange, names: Names): Text {
  if (winner === 'tie') return { es: 'Nadie pierde vigor.', en: 'Nobody loses vigour.' };
  const [loser, lost] = [names[otherSide[winner]], vigourWords(vigourLost)];
  return sentence({ es: `${loser.es} pierde ${lost.es}.`, en: `${loser.en} loses ${lost.en}.` });
}

export const opposed = defineRule<typeof opposedFields, Rivals, Exchange>({
  id: 'cliche.opposed',
  version: 1,
  title: { es: 'Tirada enfrentada de clichés', en: 'Opposed cliché roll' },
  summary: {
    es: 'Gana el dado más alto que no falle, y quien pierde paga la diferencia en vigor.',
    en: 'The highest die that passes wins, and the loser pays the gap in vigour.',
  },
  example: verbatim('--level 8 --vs-level 5'),
  fields: opposedFields,
  terms: rivalsOf,
  resolve: exchange,
  explain(played, names) {
    const rolls = throwsOf(played).map(({ side, attempt, face, passed }) => {
      const [sum, result] = [attemptWords(attempt, face), passWords(passed)];
      return sentence(inBoth((language) => `${names[side][language]}: ${sum[language]}, ${result[language]}`));
    });
    return {
      working: [...rolls, ...reason(played)],
      ...winnerVerdict(played.outcome.winner, names),
      consequences: [cost(played.outcome, names)],
    };
  },
  measures: [
    winnerMeasure,
    {
      ...vigourLostMeasure,
      label: { es: 'Vigor que pierde el bando vencido', en: 'Vigour that the loser pays' },
    },
  ],
  favours: firstWins,
});
