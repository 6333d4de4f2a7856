import type { Dice } from '../../dice/dice.ts';
import { choice, name } from '../../kit/field.ts';
import { defineRule, type Tone } from '../../kit/rule.ts';
import { labelled } from '../../words/names.ts';
import { figure, signed, type Text } from '../../words/text.ts';
import { type Circumstances, edgeFields, edgeLines, edgeOf, sumWords } from './edge.ts';
import { findLevel, levelLabel, levelsOf } from './settings.ts';
import { type Answer, answers, areOurs, type Cell, cellsOf, victoryPointsLabel } from './table.ts';

const kinds = {
  skill: { es: 'habilidad', en: 'skill' },
  attack: { es: 'ataque', en: 'attack' },
  save: { es: 'salvación', en: 'save' },
};
export type Kind = keyof typeof kinds;

export const checkFields = {
  level: name({
    label: levelLabel,
    help: { es: 'El de la habilidad: de básico a experto.', en: "The skill's: from basic to expert." },
    among: ({ ruleset }) => levelsOf(ruleset).map(({ code, label }) => ({ code, label })),
  }),
  ...edgeFields,
  kind: choice(labelled(kinds), { label: { es: 'Tipo de tirada', en: 'Kind of roll' }, default: 'skill' }),
};

export interface CheckTerms extends Circumstances {
  kind: Kind;
  /** The skill's name, when it comes from a sheet. */
  skill?: string;
  /** The skill's own level. */
  held: Text;
  /** The level whose column is read. */
  level: string;
  label: Text;
  /** What is added to the die when there is no level to step to. */
  bonus: number;
  /** What each face of the d10 gives. */
  cells: Cell[];
}

type Checked = Cell & { level: string; success: boolean };

function resolve(dice: Dice, { level, cells }: CheckTerms): Checked {
  const cell = cells[dice.roll(cells.length) - 1] as Cell;
  return { level, ...cell, success: cell.answer === 'yes' || cell.answer === 'yes-but' };
}

const meanings: Record<Answer, { tone: Tone; meaning: Text }> = {
  yes: { tone: 'success', meaning: { es: 'Lo consigue.', en: 'It works.' } },
  'yes-but': { tone: 'success', meaning: { es: 'Lo consigue, con alguna pega.', en: 'It works, with a catch.' } },
  no: { tone: 'failure', meaning: { es: 'No lo consigue.', en: 'It fails.' } },
  'no-and': {
    tone: 'fumble',
    meaning: { es: 'No lo consigue, y además algo se tuerce.', en: 'It fails, and something else goes wrong.' },
  },
};

export const pointsWords = (points: number): Text =>
  Math.abs(points) === 1
    ? { es: `${figure(points)} punto de victoria`, en: `${figure(points)} victory point` }
    : { es: `${figure(points)} puntos de victoria`, en: `${figure(points)} victory points` };

function edgeEffect(terms: CheckTerms): Text {
  const { label, bonus } = terms;
  const up = edgeOf(terms) > 0;
  if (bonus === 0) {
    return { es: `${up ? 'sube' : 'baja'} a ${label.es}`, en: `one level ${up ? 'up' : 'down'}, to ${label.en}` };
  }
  return {
    es: `no hay nivel ${up ? 'superior' : 'inferior'}, así que ${signed(bonus)} al dado`,
    en: `there is no ${up ? 'higher' : 'lower'} level, so ${signed(bonus)} to the die`,
  };
}

function working(terms: CheckTerms, row: number): Text[] {
  const { kind, skill, held, label, bonus } = terms;
  const heading = { skill: 'Skill check', attack: 'Attack', save: 'Save' }[kind];
  const named = skill === undefined ? '' : ` (${skill})`;
  return [
    { es: `Tirada de ${kinds[kind].es}${named} a nivel ${held.es}`, en: `${heading}${named} at ${held.en} level` },
    ...edgeLines(terms, edgeEffect(terms)),
    { es: `Fila ${sumWords(row, bonus)} de ${label.es}`, en: `Row ${sumWords(row, bonus)} of ${label.en}` },
  ];
}

export const check = defineRule({
  id: 'universal.check',
  version: 1,
  title: { es: 'Tirada en la Tabla Universal', en: 'Universal Table check' },
  summary: {
    es: 'Un d10 en la columna del nivel da una respuesta y puntos de victoria.',
    en: "A d10 in the level's column gives an answer and victory points.",
  },
  example: {
    es: '--level básico --advantages 2 --disadvantages 1',
    en: '--level basic --advantages 2 --disadvantages 1',
  },
  fields: checkFields,
  terms({ level, kind, advantages, disadvantages }, ruleset): CheckTerms {
    const held = findLevel(level, ruleset);
    const edge = edgeOf({ advantages, disadvantages });
    const stepped = levelsOf(ruleset)[held.rank + edge];
    const { code, label, column } = stepped ?? held;
    const bonus = stepped ? 0 : edge;
    const cells = cellsOf(column).filter(({ row }) => row - bonus >= 1 && row - bonus <= 10);
    return { kind, advantages, disadvantages, held: held.label, level: code, label, bonus, cells };
  },
  resolve,
  explain({ terms, outcome: { row, answer, victoryPoints } }) {
    const { tone, meaning } = meanings[answer];
    const points = pointsWords(victoryPoints);
    const consequences = [meaning, { es: `${points.es}.`, en: `${points.en}.` }];
    if (terms.kind === 'attack' && victoryPoints > 0) {
      consequences.push({
        es: 'El máster decide cuánto estrés causa.',
        en: 'The game master decides the stress it deals.',
      });
    }
    return { working: working(terms, row), verdict: answers[answer], tone, consequences };
  },
  standIns: ({ cells }) => (areOurs(cells) ? ['universal.table'] : []),
  measures: [
    { name: 'answer', label: { es: 'Respuesta', en: 'Answer' }, of: ({ answer }) => answer, bands: answers },
    { name: 'victoryPoints', label: victoryPointsLabel, of: ({ victoryPoints }) => victoryPoints },
  ],
  favours: ({ success }) => success,
});
