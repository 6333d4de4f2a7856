import { columnsFor, fieldsOf, type GameColumns, layOver } from '../../kit/columns.ts';
import { choice, type Fields, map } from '../../kit/field.ts';
import { levelLabel, levelsOf } from './settings.ts';
import { sheet, skillsLabel } from './sheet.ts';
import { tableList } from './table-list.ts';

export const columns: GameColumns = {
  sheet: {
    columns: (ruleset) =>
      columnsFor<Fields>(
        {
          ...fieldsOf(sheet),
          skills: map(choice(levelsOf(ruleset), { label: levelLabel }), { label: skillsLabel, default: {} }),
        },
        { stress: { always: true } },
      ),
    spread: 'skills',
    read: (character, { values }) => void layOver(sheet.of(character), values),
    write: (character) => [sheet.of(character)],
  },
  lists: [tableList],
};
