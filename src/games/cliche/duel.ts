import type { Dice, Played, Resolve } from '../../dice/dice.ts';
import { integer, optional, type Side } from '../../kit/field.ts';
import { defineRule, type Names } from '../../kit/rule.ts';
import { bothSides, otherSide, sides } from '../../kit/sides.ts';
import { inBoth, joined, type Text, verbatim } from '../../words/text.ts';
import { firstWins, ofSides, sentence, winnerMeasure, winnerVerdict } from '../winner.ts';
import { attemptFields, dieField, dieWords, levelWords, passWords } from './attempt.ts';
import { vigourWords } from './check.ts';
import { type Exchange, exchange, type Rivals, rivalsOf, throwsOf } from './opposed.ts';
import { checkVigour, settings } from './settings.ts';

/** What each side has left. */
export type Vigours = Record<Side, number>;

export interface DuelTerms {
  rivals: Rivals;
  vigours: Vigours;
}

interface Decided {
  winner: Side;
  /** The winner's. */
  vigourLeft: number;
}

/** One exchange of a duel, from the vigours before it to those after. */
export const duelStep =
  (rivals: Rivals): Resolve<Vigours, Vigours> =>
  (dice, { first, second }) => {
    const { winner, vigourLost } = dice.run(exchange, rivals);
    return {
      first: winner === 'second' ? Math.max(0, first - vigourLost) : first,
      second: winner === 'first' ? Math.max(0, second - vigourLost) : second,
    };
  };

export const duelIsOver = ({ first, second }: Vigours) => first === 0 || second === 0;

function resolve(dice: Dice, { rivals, vigours }: DuelTerms): Decided {
  const left = dice.until(duelStep(rivals), vigours, duelIsOver);
  const winner = left.first > 0 ? 'first' : 'second';
  return { winner, vigourLeft: left[winner] };
}

function blow({ winner, vigourLost }: Exchange, after: Vigours, names: Names): Text {
  if (winner === 'tie') return { es: 'empate', en: 'a tie' };
  const loser = otherSide[winner];
  return {
    es: `${names[loser].es} pierde ${vigourLost} y se queda en ${after[loser]}`,
    en: `${names[loser].en} loses ${vigourLost}, down to ${after[loser]}`,
  };
}

/** "2. 6 (passes) against 9 (fails): the second side loses 3, down to 1". */
function exchangeLine(step: Played, index: number, names: Names): Text {
  const played = step.parts[0] as Played<Rivals, Exchange>;
  const throws = throwsOf(played).map(({ attempt, face, passed }) =>
    inBoth((language) => `${dieWords(attempt, face)} (${passWords(passed)[language]})`),
  );
  const result = blow(played.outcome, step.outcome as Vigours, names);
  return {
    es: `${index + 1}. ${joined(throws, ' contra ').es}: ${result.es}`,
    en: `${index + 1}. ${joined(throws, ' against ').en}: ${result.en}`,
  };
}

const vigour = optional(
  integer({
    label: { es: 'Vigor', en: 'Vigour' },
    help: { es: 'Si no lo indicas, el inicial: 4.', en: 'The starting vigour unless given: 4.' },
    min: 1,
    check: checkVigour,
  }),
);

const fields = { ...bothSides({ ...attemptFields, vigour }), die: dieField };

export const duel = defineRule<typeof fields, DuelTerms, Decided>({
  id: 'cliche.duel',
  version: 1,
  title: { es: 'Duelo de clichés', en: 'Cliché duel' },
  summary: {
    es: 'Tiradas enfrentadas, una tras otra, hasta que un bando se queda sin vigor.',
    en: 'Opposed rolls, one after another, until a side has no vigour left.',
  },
  example: verbatim('--level 8 --vs-level 5 --vs-vigour 6'),
  fields,
  terms(input, ruleset): DuelTerms {
    const fresh = settings.of(ruleset).vigour;
    return {
      rivals: rivalsOf(input, ruleset),
      vigours: { first: input.vigour ?? fresh, second: input.vsVigour ?? fresh },
    };
  },
  resolve,
  explain({ terms: { rivals, vigours }, outcome: { winner, vigourLeft }, parts }, names) {
    const starts = sides.map((side) => {
      const [name, level] = [names[side], levelWords(rivals[side])];
      return sentence({
        es: `${name.es}: ${level.es}, vigor ${vigours[side]}`,
        en: `${name.en}: ${level.en}, vigour ${vigours[side]}`,
      });
    });
    const [victor, loser, left] = [names[winner], names[otherSide[winner]], vigourWords(vigourLeft)];
    return {
      working: [...starts, ...parts.map((step, index) => exchangeLine(step, index, names))],
      ...winnerVerdict(winner, names),
      consequences: [
        { es: `${victor.es} conserva ${left.es}.`, en: `${victor.en} keeps ${left.en}.` },
        {
          es: `${loser.es} tiene que cambiar de cliché o rendirse.`,
          en: `${loser.en} must switch to another cliché or yield.`,
        },
      ].map(sentence),
    };
  },
  measures: [
    winnerMeasure,
    ofSides<Decided>(({ first }) => ({
      name: 'vigourLeft',
      label: { es: `Vigor que conserva ${first.es}`, en: `Vigour that ${first.en} has left` },
      of: ({ winner, vigourLeft }) => (winner === 'first' ? vigourLeft : 0),
    })),
  ],
  favours: firstWins,
});
