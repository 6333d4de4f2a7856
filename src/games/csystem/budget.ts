import { choice, integer, optional } from '../../kit/field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { labelled } from '../../words/names.ts';
import { figure, inBoth, type Text, verbatim } from '../../words/text.ts';
import { defineReckoning } from './reckoning.ts';
import { scaleOf, settings } from './settings.ts';

/** Ten PG, the tenths of a PC. */
export const PG_PER_PC = 10;

export function budgetOf({ points, characteristics }: { points: number; characteristics: number }) {
  const tenths = Math.floor((PG_PER_PC * points * characteristics) / 8);
  return { pc: Math.floor(tenths / PG_PER_PC), pg: tenths % PG_PER_PC };
}

export const creationPoints = (ruleset: Ruleset) => settings.of(ruleset).creationPoints * scaleOf(ruleset);

/** What a new character of this campaign has to spend. */
export const creationBudget = (ruleset: Ruleset) =>
  budgetOf({ points: creationPoints(ruleset), characteristics: settings.of(ruleset).characteristics.length });

export const pointsText = ({ pc, pg }: { pc: number; pg: number }, write = figure): Text => ({
  es: `${write(pc)} PC y ${write(pg)} PG`,
  en: `${write(pc)} PC and ${write(pg)} PG`,
});

export const pointsField = optional(
  integer({
    label: { es: 'PC para ocho características', en: 'PC for eight characteristics' },
    help: {
      es: 'Si falta, los del reglamento: 15, salvo cambio.',
      en: "If absent, the ruleset's: 15, unless changed.",
    },
    max: 100_000,
  }),
);

export const countField = (label: Text) => optional(integer({ label, min: 1, max: 100 }));

export const budget = defineReckoning({
  id: 'csystem.budget',
  title: { es: 'Puntos de creación', en: 'Creation budget' },
  summary: {
    es: 'Los PC y PG que se reparten en un juego con más o menos de ocho características.',
    en: 'The PC and PG to spend in a game with more or fewer than eight characteristics.',
  },
  example: verbatim('--points 15 --characteristics 6'),
  fields: {
    points: pointsField,
    characteristics: countField({ es: 'Número de características', en: 'Number of characteristics' }),
  },
  terms: ({ points, characteristics }, ruleset) => ({
    points: points ?? creationPoints(ruleset),
    characteristics: characteristics ?? settings.of(ruleset).characteristics.length,
  }),
  reckon: budgetOf,
  words({ points, characteristics }, outcome) {
    const sum = `${points} × ${characteristics} / 8 = ${(points * characteristics) / 8}`;
    return {
      working: [
        { es: `${sum.replace('.', ',')}; el primer decimal pasa a PG.`, en: `${sum}; the first decimal becomes PG.` },
      ],
      verdict: pointsText(outcome),
    };
  },
  measures: [{ name: 'pc', label: verbatim('PC'), of: ({ pc }) => pc }],
});

export const d100Factors = { d20: 5, d10: 10 };

export const scale = defineReckoning({
  id: 'csystem.scale',
  title: { es: 'Pasar una cifra a d100', en: 'Scale a figure to d100' },
  summary: {
    es: 'Un nivel, límite, modificador, dificultad o recompensa, a la escala del d100.',
    en: "A level, limit, modifier, difficulty or award, on the d100's scale.",
  },
  example: verbatim('--value 12 --from d20'),
  fields: {
    value: integer({ label: { es: 'Cifra', en: 'Figure' }, min: -1_000_000 }),
    from: choice(labelled({ d20: verbatim('d20'), d10: verbatim('d10') }), {
      label: { es: 'Dado original', en: 'Original die' },
      default: 'd20',
    }),
  },
  terms: ({ value, from }) => ({ value, from }),
  reckon: ({ value, from }) => ({ value: value * d100Factors[from], factor: d100Factors[from] }),
  words: ({ value, from }, outcome) => ({
    working: [verbatim(`${from} → d100: ${figure(value)} × ${outcome.factor}.`)],
    verdict: inBoth(() => figure(outcome.value)),
  }),
  measures: [{ name: 'value', label: { es: 'Cifra', en: 'Figure' }, of: ({ value }) => value }],
});
