import type { Dice, Played } from '../../dice/dice.ts';
import { choice, integer, modifier, type Values } from '../../kit/field.ts';
import type { Measure, Ruling } from '../../kit/rule.ts';
import { labelled } from '../../words/names.ts';
import { figure, inBoth, type Text } from '../../words/text.ts';
import type { Figures } from './settings.ts';

const reads = {
  low: { es: 'bajo', en: 'low' },
  middle: { es: 'medio', en: 'middle' },
  high: { es: 'alto', en: 'high' },
};
type Read = keyof typeof reads;
const ranks = { low: 0, middle: 1, high: 2 };

export const rollFields = {
  rating: integer({
    label: { es: 'Puntuación', en: 'Rating' },
    help: { es: 'Característica más habilidad.', en: 'Characteristic plus skill.' },
    max: 10_000,
  }),
  modifier: modifier({ label: { es: 'Modificador', en: 'Modifier' } }),
  read: choice(labelled(reads), {
    label: { es: 'Dado que se lee', en: 'Die to read' },
    help: {
      es: 'El bajo sin entrenamiento o con heridas graves; el alto con una especialidad.',
      en: 'Low when untrained or badly hurt; high with a speciality.',
    },
    default: 'middle',
    discretion: 'modifier',
  }),
};

export interface RollTerms extends Values<typeof rollFields> {
  difficulty: number;
  /** The wear of the item in hand, if there is one. */
  wear?: number;
  /** The traits that make up the rating, when it comes from a sheet. */
  traits?: Text;
  mustExceed: boolean;
  criticalMargin: number;
  extraThrows: number;
  fumbleUpTo: number;
}

export interface Rolled {
  die: number;
  total: number;
  success: boolean;
  critical: boolean;
  fumble: boolean;
}

export function rollTerms(
  {
    rating,
    modifier,
    read,
    difficulty,
    wear,
    traits,
  }: Pick<RollTerms, keyof typeof rollFields | 'difficulty' | 'wear' | 'traits'>,
  { mustExceed, criticalMargin, extraThrows, everyOneFumbles, fumbleUpTo }: Figures,
): RollTerms {
  const rules = { mustExceed, criticalMargin, extraThrows, fumbleUpTo: everyOneFumbles ? 10 : fumbleUpTo };
  return {
    rating,
    modifier,
    read,
    difficulty,
    ...(wear === undefined ? {} : { wear }),
    ...(traits && { traits }),
    ...rules,
  };
}

/** One throw of 3d10, cut down to the eleven outcomes that matter. */
function throwThree(dice: Dice, { read, fumbleUpTo }: { read: Read; fumbleUpTo: number }) {
  const [die, next = 0] = dice.sorted(3, 10).slice(ranks[read]) as [number, number?];
  return { die, fumble: die === 1 && next <= fumbleUpTo };
}

export function roll(dice: Dice, terms: RollTerms): Rolled {
  const reading = { read: terms.read, fumbleUpTo: terms.fumbleUpTo };
  const { die, fumble } = dice.run(throwThree, reading);
  let total = terms.rating + terms.modifier + (terms.wear ?? 0) + die;
  for (let last = die, throws = 0; last === 10 && throws < terms.extraThrows; throws++) {
    last = dice.run(throwThree, reading).die;
    total += last;
  }
  const margin = total - terms.difficulty;
  const success = die > 1 && margin >= (terms.mustExceed ? 1 : 0);
  return { die, total, success, critical: success && margin >= terms.criticalMargin, fumble };
}

const verdicts = {
  critical: { es: 'Crítico', en: 'Critical' },
  success: { es: 'Éxito', en: 'Success' },
  failure: { es: 'Fallo', en: 'Failure' },
  fumble: { es: 'Pifia', en: 'Fumble' },
};

const toneOf = ({ success, critical, fumble }: Partial<Rolled>) =>
  critical ? 'critical' : success ? 'success' : fumble ? 'fumble' : 'failure';

export const resultMeasure = <Outcome extends Rolled>(): Measure<Outcome> => ({
  name: 'result',
  label: { es: 'Resultado', en: 'Result' },
  of: toneOf,
  bands: verdicts,
});

const oneFails = { es: 'Un 1 falla siempre, sume lo que sume.', en: 'A 1 always fails, whatever the total.' };

/** Words as much of a roll as is known. */
export function ruling(sum: Text, known: Partial<Rolled>, consequences: Text[]): Ruling {
  const tone = toneOf(known);
  return { working: known.die === 1 ? [sum, oneFails] : [sum], verdict: verdicts[tone], tone, consequences };
}

/** "Puntuación 12 − desgaste 2 + dado medio 10 + 4 = 24, contra dificultad 15" */
export function working({ terms, outcome, parts }: Played<RollTerms, Rolled>): Text {
  const faces = parts.map((part) => (part.outcome as { die: number }).die).join(' + ');
  const step = (label: string, by = 0) => (by === 0 ? '' : ` ${by < 0 ? '−' : '+'} ${label} ${Math.abs(by)}`);
  const words = {
    es: {
      wear: 'desgaste',
      die: `dado ${reads[terms.read].es}`,
      against: 'contra dificultad',
      over: ' (hay que pasarla)',
    },
    en: { wear: 'wear', die: `${reads[terms.read].en} die`, against: 'against difficulty', over: ' (to be exceeded)' },
  };
  return inBoth((language) => {
    const { wear, die, against, over } = words[language];
    const steps = step(rollFields.modifier.label[language].toLowerCase(), terms.modifier) + step(wear, terms.wear);
    const rating = terms.traits?.[language] ?? `${rollFields.rating.label[language]} ${terms.rating}`;
    const sum = `${rating}${steps} + ${die} ${faces} = ${figure(outcome.total)}`;
    return `${sum}, ${against} ${terms.difficulty}${terms.mustExceed ? over : ''}`;
  });
}
