import { flag, integer, optional } from '../../kit/field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { invalid } from '../../words/refusal.ts';
import { counted, type Text, verbatim } from '../../words/text.ts';
import { defineReckoning, pxMeasure } from './reckoning.ts';
import { scaleOf, settings } from './settings.ts';
import { HIGHEST_LEVEL } from './trait-settings.ts';

/** Raising a skill or a characteristic over some levels. */
export interface Climb {
  curve: 'skillPrices' | 'characteristicPrices';
  from: number;
  to: number;
  table: number[];
  factor: number;
  half: boolean;
  scale: number;
}

export function climbOf(ruleset: Ruleset, curve: Climb['curve'], from: number, to = from + 1): Climb {
  if (to < from) {
    const text = {
      es: `El nivel final (${to}) no puede ser menor que el actual (${from}).`,
      en: `The new level (${to}) cannot be lower than the present one (${from}).`,
    };
    throw invalid('level-below', text, { path: ['to'] });
  }
  const figures = settings.of(ruleset);
  return {
    curve,
    from,
    to,
    ...figures[curve],
    half: curve === 'skillPrices' && figures.halfPrice,
    scale: scaleOf(ruleset),
  };
}

/** For each point bought, the unscaled level that holds it. */
const levelsOf = ({ from, to, scale }: Climb) =>
  Array.from({ length: to - from }, (_, step) => Math.ceil((from + step + 1) / scale));

const pricesOf = (climb: Climb) =>
  levelsOf(climb).map((level) =>
    Math.ceil((climb.table[level - 1] ?? climb.factor * level ** 2) / (climb.half ? 2 : 1)),
  );

export const priceOf = (climb: Climb) => pricesOf(climb).reduce((sum, price) => sum + price, 0);

/** Scaling multiplies PX, but no day grows longer. */
export const hoursFor = (px: number, scale: number) => Math.ceil(px / scale);

export function standInsOfClimb(climb: Climb): string[] {
  // The text itself prices a skill's levels 4 and 8.
  const stated = climb.curve === 'skillPrices' ? [4, 8] : [];
  const ours = levelsOf(climb).some((level) => level > climb.table.length && !stated.includes(level));
  return ours ? [`csystem.${climb.curve}.factor`] : [];
}

function climbWorking(climb: Climb): Text {
  const { from, to, half } = climb;
  const prices = pricesOf(climb);
  const sum = (prices.length > 10 ? [...prices.slice(0, 3), '…', prices.at(-1)] : prices).join(' + ') || '0';
  return {
    es: `Del nivel ${from} al ${to}${half ? ', a mitad de precio' : ''}: ${sum}.`,
    en: `From level ${from} to ${to}${half ? ', at half price' : ''}: ${sum}.`,
  };
}

export const hoursText = (hours: number): Text => ({
  es: `${counted(hours, 'hora', 'horas')} de estudio`,
  en: `${counted(hours, 'hour', 'hours')} of study`,
});

export const toField = optional(
  integer({
    label: { es: 'Nivel nuevo', en: 'New level' },
    help: { es: 'Si falta, el siguiente.', en: 'If absent, the next one.' },
    max: HIGHEST_LEVEL,
  }),
);

export const tutorField = flag({
  label: { es: 'Con tutor o academia', en: 'With a tutor or school' },
  help: { es: 'Hacen falta la mitad de horas.', en: 'It takes half the hours.' },
  discretion: 'modifier',
});

const levelFields = {
  from: integer({ label: { es: 'Nivel actual', en: 'Present level' }, max: HIGHEST_LEVEL }),
  to: toField,
};

export const skillCost = defineReckoning({
  id: 'csystem.skill-cost',
  title: { es: 'Coste de una habilidad', en: 'Cost of a skill' },
  summary: {
    es: 'Los PX y las horas de estudio que cuesta subirla.',
    en: 'The PX and study hours that raising it takes.',
  },
  example: verbatim('--from 3 --to 4 --tutor'),
  fields: {
    ...levelFields,
    half: flag({ label: { es: 'A mitad de precio', en: 'At half price' } }),
    tutor: tutorField,
  },
  terms({ from, to, half, tutor }, ruleset) {
    const climb = climbOf(ruleset, 'skillPrices', from, to);
    return { ...climb, half: half || climb.half, tutor };
  },
  reckon(terms) {
    const px = priceOf(terms);
    return { px, hours: Math.ceil(hoursFor(px, terms.scale) / (terms.tutor ? 2 : 1)) };
  },
  words: (terms, { px, hours }) => ({
    working: [climbWorking(terms)],
    verdict: verbatim(`${px} PX`),
    consequences: [
      {
        es: `Si la campaña lo exige, ${hoursText(hours).es}${terms.tutor ? ' con tutor' : ''}.`,
        en: `If the campaign requires it, ${hoursText(hours).en}${terms.tutor ? ' with a tutor' : ''}.`,
      },
    ],
  }),
  standIns: standInsOfClimb,
  measures: [pxMeasure],
});

export const characteristicCost = defineReckoning({
  id: 'csystem.characteristic-cost',
  title: { es: 'Coste de una característica', en: 'Cost of a characteristic' },
  summary: {
    es: 'Los PX que cuesta subir una característica primaria.',
    en: 'The PX that raising a primary characteristic takes.',
  },
  example: verbatim('--from 5 --to 6'),
  fields: levelFields,
  terms: ({ from, to }, ruleset) => climbOf(ruleset, 'characteristicPrices', from, to),
  reckon: (climb) => ({ px: priceOf(climb) }),
  words: (climb, { px }) => ({
    working: [climbWorking(climb)],
    verdict: verbatim(`${px} PX`),
    consequences: [
      {
        es: 'Hace falta un motivo dentro del juego y el visto bueno del máster.',
        en: "It needs a reason in the story and the game master's approval.",
      },
    ],
  }),
  standIns: standInsOfClimb,
  measures: [pxMeasure],
});

export const quantity = (label: Text) => integer({ label, max: 100_000 });

const atRate = {
  reckon: ({ points, rate }: { points: number; rate: number }) => ({ px: points * rate }),
  words: ({ points, rate }: { points: number; rate: number }, { px }: { px: number }) => ({
    working: [verbatim(`${points} × ${rate} PX.`)],
    verdict: verbatim(`${px} PX`),
  }),
  measures: [pxMeasure],
};

export const pgCost = defineReckoning({
  id: 'csystem.pg-cost',
  title: { es: 'Coste de algo con precio en PG', en: 'Cost of something priced in PG' },
  summary: {
    es: 'Los PX de una característica derivada, una ventaja, quitarse una desventaja o una pieza de equipo.',
    en: 'The PX for a derived trait, an advantage, buying off a disadvantage, or a piece of gear.',
  },
  example: verbatim('--pg 3'),
  fields: { pg: quantity(verbatim('PG')) },
  terms: ({ pg }, ruleset) => ({ points: pg, rate: settings.of(ruleset).pxPerPg }),
  ...atRate,
});

export const powerCost = defineReckoning({
  id: 'csystem.power-cost',
  title: { es: 'Coste de un poder', en: 'Cost of a power' },
  summary: { es: 'Los PX que cuestan unos puntos de poder.', en: 'The PX that some points of a power take.' },
  example: verbatim('--points 2'),
  fields: { points: quantity({ es: 'Puntos de poder', en: 'Power points' }) },
  terms: ({ points }, ruleset) => ({ points, rate: settings.of(ruleset).pxPerPower }),
  ...atRate,
});
