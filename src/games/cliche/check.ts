import type { Dice } from '../../dice/dice.ts';
import { defineRule, type Measure, type Ruling } from '../../kit/rule.ts';
import { counted, inBoth, verbatim } from '../../words/text.ts';
import {
  type Attempt,
  attemptFields,
  attemptWords,
  dieField,
  levelInPlay,
  rollAttempt,
  typedAttempt,
} from './attempt.ts';

interface Checked {
  success: boolean;
  vigourLost: number;
}

export const hideableModifier = { ...attemptFields.dieModifier, hideable: true };

export const vigourLostMeasure: Measure<{ vigourLost: number }> = {
  name: 'vigourLost',
  label: { es: 'Vigor perdido', en: 'Vigour lost' },
  of: ({ vigourLost }) => vigourLost,
};

export const vigourWords = (points: number) => ({
  es: `${counted(points, 'punto', 'puntos')} de vigor`,
  en: `${counted(points, 'point', 'points')} of vigour`,
});

const bands = { success: { es: 'Éxito', en: 'Success' }, failure: { es: 'Fallo', en: 'Failure' } };
const bandOf = ({ success }: Partial<Checked>) => (success ? 'success' : 'failure');

function ruling(outcome: Partial<Checked>): Ruling {
  const bare: Ruling = { working: [], verdict: bands[bandOf(outcome)], tone: bandOf(outcome), consequences: [] };
  if (outcome.success) return bare;
  const lost = outcome.vigourLost === undefined ? undefined : vigourWords(outcome.vigourLost);
  const cost = lost
    ? { es: `El cliché pierde ${lost.es}.`, en: `The cliché loses ${lost.en}.` }
    : {
        es: 'El vigor perdido se descuenta cuando el máster revele la tirada.',
        en: 'The vigour lost is taken when the game master reveals the roll.',
      };
  return { ...bare, consequences: [cost] };
}

function resolve(dice: Dice, attempt: Attempt): Checked {
  const { die, passed } = rollAttempt(dice, attempt);
  return { success: passed, vigourLost: passed ? 0 : die - levelInPlay(attempt) };
}

const fields = { ...attemptFields, dieModifier: hideableModifier, die: dieField };

export const check = defineRule<typeof fields, Attempt, Checked>({
  id: 'cliche.check',
  version: 1,
  title: { es: 'Tirada de cliché', en: 'Cliché check' },
  summary: {
    es: 'Un d12 igual o menor que el nivel es un éxito; fallar cuesta vigor.',
    en: 'A d12 at or under the level passes; a failure costs vigour.',
  },
  example: verbatim('--level 8 --die-modifier 1'),
  fields,
  terms: ({ die, ...chosen }, ruleset) => typedAttempt(chosen, die, ruleset),
  resolve,
  explain({ terms, outcome, dice }) {
    const thrown = terms.die === 'card' ? { es: 'Carta', en: 'Card' } : { es: 'Dado', en: 'Die' };
    const working = dice.map(({ face }) =>
      inBoth((language) => `${thrown[language]}: ${attemptWords(terms, face)[language]}`),
    );
    return { ...ruling(outcome), working };
  },
  measures: [{ name: 'result', label: { es: 'Resultado', en: 'Result' }, of: bandOf, bands }, vigourLostMeasure],
  favours: ({ success }) => success,
  // With the die in view, the vigour lost would spell out the modifier.
  secrecy: { showsDice: () => true, toTable: ({ success }) => ({ success }), explain: ruling },
});
