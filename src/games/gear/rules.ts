import type { Dice, Played } from '../../dice/dice.ts';
import { integer, optional } from '../../kit/field.ts';
import { defineRule, type Measure, type Secrecy } from '../../kit/rule.ts';
import { figure, type Text, verbatim } from '../../words/text.ts';
import { type Rolled, type RollTerms, resultMeasure, roll, rollFields, rollTerms, ruling, working } from './roll.ts';
import { type Figures, settings } from './settings.ts';
import { checkRepairable, checkUsable, floorField, wearField, wearNotice, wornBy } from './wear.ts';

export const difficultyField = integer({
  label: { es: 'Dificultad', en: 'Difficulty' },
  max: 10_000,
  discretion: 'difficulty',
  hideable: true,
});

export interface Used extends Rolled {
  wear?: number;
  broken?: boolean;
  magazineSpent?: boolean;
}

const magazineSpent = { es: 'Se gasta un cargador.', en: 'A magazine is spent.' };

const costs = (known: Partial<Used>): Text[] => [
  ...(known.magazineSpent ? [magazineSpent] : []),
  ...(known.fumble && known.wear !== undefined ? [wearNotice(known.wear)] : []),
];

const explain = (played: Played<RollTerms, Used>) => ruling(working(played), played.outcome, costs(played.outcome));

/** Only `success` and `critical` depend on the difficulty, and the second would narrow it down far more. */
const disclosed = ['die', 'total', 'success', 'fumble', 'wear', 'broken', 'magazineSpent'];

const secrecy = <Terms, Outcome extends Used>(): Secrecy<Terms, Outcome> => ({
  showsDice: () => true,
  toTable: (outcome) =>
    Object.fromEntries(Object.entries(outcome).filter(([key]) => disclosed.includes(key))) as Partial<Outcome>,
  explain(known) {
    const total = figure(known.total ?? 0);
    const sum = {
      es: `Suma ${total}, contra una dificultad oculta`,
      en: `Total ${total}, against a hidden difficulty`,
    };
    return ruling(sum, known, costs(known));
  },
});

const wearMeasure: Measure<Used> = {
  name: 'item',
  label: { es: 'El objeto', en: 'The item' },
  of: ({ wear, broken, fumble }) => (wear === undefined ? null : broken ? 'broken' : fumble ? 'worn' : 'unharmed'),
  bands: {
    unharmed: { es: 'Sigue igual', en: 'Stays as it is' },
    worn: { es: 'Se desgasta', en: 'Wears' },
    broken: { es: 'Se rompe', en: 'Breaks' },
  },
};

export const check = defineRule({
  id: 'gear.check',
  version: 1,
  title: { es: 'Tirada de 3d10', en: '3d10 check' },
  summary: {
    es: 'Lee uno de tres d10 contra una dificultad. Una pifia desgasta el objeto que se use.',
    en: 'Reads one of three d10 against a difficulty. A fumble wears the item in use.',
  },
  example: verbatim('--rating 10 --difficulty 15'),
  fields: { ...rollFields, difficulty: difficultyField, wear: optional(wearField) },
  terms(input, ruleset) {
    checkUsable(input.wear ?? 0);
    return rollTerms(input, settings.of(ruleset));
  },
  resolve(dice: Dice, terms: RollTerms): Used {
    const rolled = roll(dice, terms);
    return terms.wear === undefined ? rolled : Object.assign(rolled, wornBy(rolled.fumble, terms.wear));
  },
  explain,
  measures: [resultMeasure<Used>(), wearMeasure],
  favours: ({ success }) => success,
  secrecy: secrecy<RollTerms, Used>(),
});

interface ShotTerms extends RollTerms {
  wear: number;
  magazineUpTo: number;
}

export const shot = defineRule({
  id: 'gear.shot',
  version: 1,
  title: { es: 'Disparo', en: 'Shot' },
  summary: {
    es: 'Un dado bajo gasta un cargador, y una pifia desgasta el arma.',
    en: 'A low die spends a magazine, and a fumble wears the weapon.',
  },
  example: verbatim('--rating 12 --difficulty 15 --wear=-1'),
  fields: { ...rollFields, difficulty: difficultyField, wear: wearField },
  terms(input, ruleset): ShotTerms {
    checkUsable(input.wear);
    const figures = settings.of(ruleset);
    return { ...rollTerms(input, figures), wear: input.wear, magazineUpTo: figures.magazineUpTo };
  },
  resolve(dice: Dice, terms: ShotTerms): Used {
    const rolled = roll(dice, terms);
    // In place: odds run this for every path, and spreading two objects would take most of their time.
    return Object.assign(rolled, wornBy(rolled.fumble, terms.wear), {
      magazineSpent: rolled.die <= terms.magazineUpTo,
    });
  },
  explain,
  measures: [
    resultMeasure<Used>(),
    {
      name: 'magazine',
      label: { es: 'El cargador', en: 'The magazine' },
      of: (outcome: Used) => (outcome.magazineSpent ? 'spent' : 'kept'),
      bands: { kept: { es: 'Se conserva', en: 'Is kept' }, spent: { es: 'Se gasta', en: 'Is spent' } },
    },
    wearMeasure,
  ],
  favours: ({ success }) => success,
  secrecy: secrecy<ShotTerms, Used>(),
});

const repairDifficulty = ({ repairDifficulty: { wear1, wear2, wear3 } }: Figures, wear: number) =>
  wear === -1 ? wear1 : wear === -2 ? wear2 : wear3;

const aTool = { es: 'La herramienta', en: 'The tool kit' };

const mended = (wear: number): Text =>
  wear === 0
    ? { es: 'El objeto queda como nuevo.', en: 'The item is as good as new.' }
    : { es: `El desgaste mejora a ${figure(wear)}.`, en: `The wear improves to ${figure(wear)}.` };

const spoiled = (floor: number): Text => ({
  es: `El objeto se queda en ${figure(floor)}, y de ahí ya no podrá mejorar.`,
  en: `The item stays at ${figure(floor)}, and can never be better again.`,
});

interface RepairTerms extends RollTerms {
  item: { wear: number; floor: number };
}

export interface Repaired extends Rolled {
  wear: number;
  floor: number;
  toolWear?: number;
}

export const repair = defineRule({
  id: 'gear.repair',
  version: 1,
  title: { es: 'Reparación', en: 'Repair' },
  summary: {
    es: 'Quita un grado de desgaste. Si falla, ese desgaste es para siempre.',
    en: 'Takes off one step of wear. If it fails, that wear is for good.',
  },
  example: verbatim('--rating 13 --wear=-2'),
  fields: {
    ...rollFields,
    wear: { ...wearField, default: undefined },
    floor: floorField,
    toolWear: optional({ ...wearField, label: { es: 'Desgaste de la herramienta', en: "Tool kit's wear" } }),
  },
  terms({ wear, floor, toolWear, ...input }, ruleset) {
    checkRepairable({ wear, floor });
    checkUsable(toolWear ?? 0, aTool);
    const figures = settings.of(ruleset);
    // The item in hand is the tool kit: the wear of the one on the bench only sets the difficulty.
    const given = { ...input, difficulty: repairDifficulty(figures, wear), wear: toolWear };
    return { ...rollTerms(given, figures), item: { wear, floor } };
  },
  resolve(dice: Dice, terms: RepairTerms): Repaired {
    const rolled = roll(dice, terms);
    const { wear, floor } = terms.item;
    const item = rolled.success ? { wear: wear + 1, floor } : { wear, floor: wear };
    const tool = terms.wear === undefined ? {} : { toolWear: wornBy(rolled.fumble, terms.wear).wear };
    return Object.assign(rolled, item, tool);
  },
  explain(played) {
    const { success, fumble, wear, floor, toolWear } = played.outcome;
    const tool = fumble && toolWear !== undefined ? [wearNotice(toolWear, aTool)] : [];
    return ruling(working(played), played.outcome, [success ? mended(wear) : spoiled(floor), ...tool]);
  },
  measures: [
    {
      name: 'item',
      label: wearMeasure.label,
      of: ({ success }: Repaired) => (success ? 'mended' : 'spoiled'),
      bands: {
        mended: { es: 'Mejora un grado', en: 'Improves one step' },
        spoiled: { es: 'Se queda así para siempre', en: 'Stays worn for good' },
      },
    },
    resultMeasure<Repaired>(),
  ],
  favours: ({ success }) => success,
});
