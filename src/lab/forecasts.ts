import type { Dice } from '../dice/dice.ts';
import { duel, duelIsOver, duelStep } from '../games/cliche/duel.ts';
import { check as csystemCheck } from '../games/csystem/check.ts';
import { afterPractice } from '../games/csystem/practice.ts';
import { climbOf, priceOf, standInsOfClimb } from '../games/csystem/prices.ts';
import { settings as csystemSettings } from '../games/csystem/settings.ts';
import { HIGHEST_LEVEL } from '../games/csystem/trait-settings.ts';
import { check as gearCheck, repair, shot, type Used } from '../games/gear/rules.ts';
import { afterRepair, afterUse, type Condition, canFire, canRepair } from '../games/gear/steps.ts';
import { isBroken } from '../games/gear/wear.ts';
import { winnerMeasure } from '../games/winner.ts';
import { type Fields, integer, type Values } from '../kit/field.ts';
import { readFields } from '../kit/read-field.ts';
import { ruleOdds, termsOf } from '../kit/results.ts';
import type { Rule } from '../kit/rule.ts';
import { type StandIn, standInAt } from '../kit/ruleset.ts';
import { findNamed, type Named } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { figure, type Text, verbatim } from '../words/text.ts';
import { type Course, courseOf } from './chain.ts';
import type { Lab } from './subject.ts';
import { type Axis, axesOf, combinations } from './sweep.ts';
import type { Asked } from './typed.ts';

interface Foreseen {
  course: Course;
  /** Each way that it could end, in the order to show them. */
  endings: Readonly<Record<string, Text>>;
  /** The other choices, where there is one to make. The first is the course above. */
  choices?: { label: Text; course: Course }[];
  standIns?: StandIn[];
  notes?: Text[];
}

export interface Forecaster<Described extends Fields = Fields> extends Named {
  summary: Text;
  example: string;
  /** What its steps are called, in the plural. */
  steps: Text;
  fields: Described;
  foresee(input: Values<Described>, lab: Lab): Foreseen;
}

export type Forecast = Foreseen & { forecaster: Forecaster; axes: Axis[] };

const define = <Described extends Fields>(forecaster: Forecaster<Described>): Forecaster => forecaster;

const duelling = define({
  code: 'duel',
  label: { es: 'Duelo', en: 'Duel' },
  summary: {
    es: 'Quién gana un duelo de clichés y cuántos asaltos dura.',
    en: 'Who wins a cliché duel, and how many exchanges it lasts.',
  },
  example: duel.example.en,
  steps: { es: 'Asaltos', en: 'Exchanges' },
  fields: duel.fields,
  foresee(input, lab) {
    const { rivals, vigours } = duel.terms(input, lab.ruleset);
    const ending = (left: typeof vigours) => (left.first > 0 ? 'first' : 'second');
    const { first, second } = winnerMeasure.bands as Record<'first' | 'second', Text>;
    return {
      course: courseOf({ step: duelStep(rivals), start: vigours, done: duelIsOver, ending }, lab),
      endings: { first, second },
    };
  },
});

/** What a use costs an item, which is all that a forecast needs of it. */
const costOf =
  <Terms>(rule: Rule<Fields, Terms, Used>) =>
  (dice: Dice, terms: Terms) => {
    const { wear, magazineSpent } = rule.resolve(dice, terms);
    return { wear, magazineSpent };
  };

/** Uses an item until it cannot go on. Only the die that is read matters, so any rating and difficulty will do. */
function untilUseless<Terms>(rule: Rule<Fields, Terms, Used>, read: string, start: Condition, lab: Lab) {
  const known = new Map<number, Terms>();
  const termsAt = (wear: number) => {
    if (!known.has(wear)) known.set(wear, termsOf(rule, { rating: 0, difficulty: 0, read, wear }, lab.ruleset));
    return known.get(wear) as Terms;
  };
  termsAt(start.wear);
  const use = costOf(rule);
  const step = (dice: Dice, before: Condition) => afterUse(before, dice.run(use, termsAt(before.wear)));
  return courseOf(
    { step, start, done: (now) => !canFire(now), ending: ({ wear }) => (isBroken(wear) ? 'broken' : 'empty') },
    lab,
  );
}

const itemFields = { read: shot.fields.read, wear: shot.fields.wear };

const shooting = define({
  code: 'shots',
  label: { es: 'Disparos', en: 'Shots' },
  aliases: ['shot', 'magazines', 'ammo', 'cargadores', 'munición'],
  summary: {
    es: 'Disparos hasta que se acaban los cargadores o se rompe el arma.',
    en: 'Shots until the magazines run out or the weapon breaks.',
  },
  example: '--magazines 3 --wear=-2',
  steps: { es: 'Disparos', en: 'Shots' },
  fields: {
    magazines: integer({ label: { es: 'Cargadores', en: 'Magazines' }, min: 1, max: 1000, default: 1 }),
    ...itemFields,
  },
  foresee: ({ magazines, read, wear }, lab) => ({
    course: untilUseless(shot, read, { wear, floor: 0, magazines }, lab),
    endings: {
      empty: { es: 'Se acaba la munición', en: 'The ammunition runs out' },
      broken: { es: 'Se rompe el arma', en: 'The weapon breaks' },
    },
  }),
});

const wearing = define({
  code: 'wear',
  label: { es: 'Desgaste', en: 'Wear' },
  summary: {
    es: 'Usos hasta que se rompe un objeto que nadie repara.',
    en: 'Uses until an item that nobody repairs breaks.',
  },
  example: '--read low',
  steps: { es: 'Usos', en: 'Uses' },
  fields: itemFields,
  foresee: ({ read, wear }, lab) => ({
    course: untilUseless(gearCheck, read, { wear, floor: 0, magazines: 1 }, lab),
    endings: { broken: { es: 'Se rompe', en: 'It breaks' } },
  }),
});

const floorLabel = (floor: number): Text =>
  floor === 0
    ? { es: 'Queda como nuevo', en: 'As good as new' }
    : { es: `Se queda en ${figure(floor)}`, en: `Stays at ${figure(floor)}` };

const repairing = define({
  code: 'repair',
  label: { es: 'Reparación', en: 'Repair' },
  aliases: ['reparar'],
  summary: {
    es: 'Si conviene reparar ya: con qué desgaste permanente acaba el objeto, ahora o esperando.',
    en: 'Whether to repair now: the floor that the item ends with, now or after waiting.',
  },
  example: '--rating 13 --wear=-1',
  steps: { es: 'Intentos', en: 'Attempts' },
  fields: repair.fields,
  foresee(input, lab) {
    repair.terms(input, lab.ruleset);
    // A fumble that wears the tool kit also fails, and that ends the repairs.
    const step = (dice: Dice, before: Condition) =>
      afterRepair(
        before,
        dice.run(repair.resolve, repair.terms({ ...input, wear: before.wear, floor: before.floor }, lab.ruleset)),
      );
    const from = (wear: number) =>
      courseOf(
        {
          step,
          start: { wear, floor: input.floor, magazines: 0 },
          done: (now) => !canRepair(now),
          ending: ({ floor }) => `${floor}`,
        },
        lab,
      );
    const wears: number[] = [];
    for (let wear = input.floor; !isBroken(wear); wear--) wears.push(wear);
    const now = {
      label: { es: `Ahora, a ${figure(input.wear)}`, en: `Now, at ${figure(input.wear)}` },
      course: from(input.wear),
    };
    const later = wears
      .filter((wear) => wear < input.wear)
      .map((wear) => ({
        label: { es: `Esperando a ${figure(wear)}`, en: `Waiting until ${figure(wear)}` },
        course: from(wear),
      }));
    const note = {
      es: 'Se repara una y otra vez, hasta que no pueda mejorar más o falle un intento.',
      en: 'Repairs go on until the item can be no better, or until one fails.',
    };
    return {
      course: now.course,
      choices: [now, ...later],
      endings: Object.fromEntries(wears.map((floor) => [floor, floorLabel(floor)])),
      notes: [note],
    };
  },
});

const practiceIsOff = {
  es: 'Los puntos de práctica están desactivados en este reglamento (csystem.practice).',
  en: 'Practice points are off in this ruleset (csystem.practice).',
};

const practising = define({
  code: 'practice',
  label: { es: 'Práctica', en: 'Practice' },
  summary: {
    es: 'Tiradas de C-System hasta que la práctica sube una habilidad.',
    en: 'C-System rolls until practice raises a skill.',
  },
  example: '--rating 10 --level 3 --difficulty normal',
  steps: { es: 'Tiradas', en: 'Rolls' },
  fields: {
    level: integer({ label: { es: 'Nivel de la habilidad', en: "Skill's level" }, max: HIGHEST_LEVEL - 1 }),
    points: integer({ label: { es: 'PXH que ya tiene', en: 'PXH so far' }, default: 0 }),
    ...csystemCheck.fields,
  },
  foresee({ level, points, ...input }, lab) {
    const { games, ruleset } = lab;
    const attempt = csystemCheck.terms(input, ruleset);
    const climb = climbOf(ruleset, 'skillPrices', level);
    const price = priceOf(climb);
    const step = (dice: Dice, before: { points: number; rises: boolean }) => {
      const after = afterPractice(before.points, dice.run(csystemCheck.resolve, attempt), price, climb.scale);
      return after.rises ? { points: 0, rises: true } : after;
    };
    const cost = { es: `El nivel ${level + 1} cuesta ${price} PXH.`, en: `Level ${level + 1} costs ${price} PXH.` };
    return {
      course: courseOf(
        { step, start: { points, rises: false }, done: ({ rises }) => rises, ending: () => 'rises' },
        lab,
      ),
      endings: { rises: { es: `Sube a nivel ${level + 1}`, en: `It rises to level ${level + 1}` } },
      standIns: [
        ...ruleOdds(csystemCheck, input, lab).standIns,
        ...standInsOfClimb(climb).flatMap((path) => standInAt(games, ruleset, path) ?? []),
      ],
      notes: [cost, ...(csystemSettings.of(ruleset).practice ? [] : [practiceIsOff])],
    };
  },
});

export const forecasters: readonly Forecaster[] = [duelling, shooting, wearing, repairing, practising];

export const findForecaster = (typed: string) => findNamed(typed, forecasters, { es: 'Pronóstico', en: 'Forecast' });

/** The terms, if each has one value. */
export function oneOfEach(axes: readonly Axis[]) {
  const { key, label } = axes.find(({ steps }) => steps.length > 1) ?? { label: verbatim('') };
  if (key !== undefined) {
    const text = {
      es: `${label.es}: un pronóstico lleva un solo valor.`,
      en: `${label.en}: a forecast takes one value.`,
    };
    throw invalid('bad-value', text, { path: [key] });
  }
  return combinations(axes)[0];
}

export function forecast(forecaster: Forecaster, terms: Asked | undefined, lab: Lab): Forecast {
  const axes = axesOf(forecaster.fields, terms, lab.ruleset);
  return { ...forecaster.foresee(readFields(forecaster.fields, oneOfEach(axes)), lab), forecaster, axes };
}
