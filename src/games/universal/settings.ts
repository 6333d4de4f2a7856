import { integer } from '../../kit/field.ts';
import { defineSettings, type Ruleset } from '../../kit/ruleset.ts';
import { findNamed } from '../../words/names.ts';
import { namedLevel, tableField } from './table.ts';

export const title = tableField.label;
export const levelLabel = { es: 'Nivel', en: 'Level' };

export const settings = defineSettings('universal', title, {
  table: tableField,
  initiativeBonus: integer({
    label: { es: 'Ventaja en la iniciativa', en: 'Edge on initiative' },
    help: {
      es: 'Lo que suma una tirada de iniciativa bonificada, y lo que resta una penalizada.',
      en: 'What more advantages add to an initiative roll, and more disadvantages take away.',
    },
    max: 100,
    default: 3,
    provenance: 'text',
  }),
});

/** The levels of the table in force, lowest first. */
export const levelsOf = (ruleset: Ruleset) =>
  settings.of(ruleset).table.map((column, rank) => ({ ...namedLevel(column), column, rank }));

export const findLevel = (typed: string, ruleset: Ruleset) => findNamed(typed, levelsOf(ruleset), levelLabel);
