import type { Odds } from '../../dice/dice.ts';
import { chanceOf } from '../../kit/measures.ts';
import { defineRule } from '../../kit/rule.ts';
import { inBoth, type Text } from '../../words/text.ts';
import { attemptOf, effortFields, poolOf, ratingField, sharedFields } from './attempt.ts';
import { type Checked, rollCheck, standInsOfRoll, targetOf } from './roll.ts';
import { verdictOf, workingOf } from './working.ts';

export function percentOf<Outcome>(odds: Odds<Outcome>, passes: (outcome: Outcome) => boolean): Text {
  const percent = (100 * chanceOf(odds, passes)).toFixed(1);
  return { es: `${percent.replace('.', ',')} %`, en: `${percent}%` };
}

const passed = ({ success }: Checked) => success;

export const check = defineRule({
  id: 'csystem.check',
  version: 1,
  title: { es: 'Tirada de dificultad', en: 'Check' },
  summary: {
    es: 'Característica + habilidad contra una dificultad, con cualquiera de los cuatro tipos de tirada.',
    en: 'Characteristic + skill against a difficulty, by any of the four types of roll.',
  },
  example: { es: '--rating 8 --difficulty dificil', en: '--rating 8 --difficulty hard' },
  fields: { rating: ratingField, ...sharedFields, ...effortFields },
  terms: (input, ruleset) => attemptOf(ruleset, input, input),
  resolve: rollCheck,
  explain: (played) => ({ working: workingOf(played), ...verdictOf(played.outcome), consequences: [] }),
  standIns: (attempt, outcome) => standInsOfRoll(attempt, outcome),
  measures: [
    {
      name: 'result',
      label: { es: 'Resultado', en: 'Result' },
      of: (outcome) => verdictOf(outcome).tone,
      bands: {
        critical: { es: 'Crítico', en: 'Critical' },
        success: { es: 'Superada', en: 'Passed' },
        failure: { es: 'Fallo', en: 'Failure' },
        fumble: { es: 'Pifia', en: 'Fumble' },
      },
    },
    {
      name: 'successes',
      label: { es: 'Éxitos al superarla', en: 'Successes on a pass' },
      of: ({ success, successes }) => (success ? successes : null),
    },
  ],
  favours: passed,
  remarks(attempt, solve) {
    const { type, divide, sides, difficultyName } = attempt;
    const chance = (changes: object = {}) => percentOf(solve({ ...attempt, ...changes }), passed);
    const remarks: Text[] = [];
    if (difficultyName === null && (type === '2' || type === '3')) {
      remarks.push({ es: 'Sin dificultad, no se suma nada.', en: 'No difficulty was given, so nothing is added.' });
    }
    if (type === '2' && targetOf(attempt).extra > 0) {
      const { target, against, extra } = targetOf(attempt);
      remarks.push({
        es: `El objetivo ${target} se sale de la escala: se tira contra ${against} y se suman ${extra} a los éxitos.`,
        en: `Target ${target} is off the scale: the roll is against ${against}, and ${extra} is added to the successes.`,
      });
    }
    if (divide > 1) {
      const [pool, whole, divided] = [poolOf(attempt), chance({ divide: 1 }), chance()];
      const figures = inBoth(
        (language) =>
          `${pool}d${sides}, ${whole[language]}; ${pool / divide}d${sides} × ${divide}, ${divided[language]}`,
      );
      remarks.push({
        es: `Dividir cambia las probabilidades. De superarla: ${figures.es}.`,
        en: `Dividing changes the odds. Chance to pass: ${figures.en}.`,
      });
    }
    return remarks;
  },
  secrecy: {
    // Type 2's fumble is its target, and type 3's pool holds its difficulty.
    showsDice: ({ type }) => type === '1' || type === '4',
    toTable: ({ success, critical, fumble }) => ({ success, critical, fumble }),
    explain: (disclosed) => ({ working: [], ...verdictOf(disclosed), consequences: [] }),
  },
});
