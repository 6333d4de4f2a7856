import { columnsFor, fieldsOf, type GameColumns, layOver } from '../../kit/columns.ts';
import { sheet } from './pools.ts';

/** Only what was spent: the pools themselves follow from the C-System sheet. */
export const columns: GameColumns = {
  sheet: {
    columns: () => columnsFor(fieldsOf(sheet), { rested: { always: true } }),
    read: (character, { values }) => void layOver(sheet.of(character), values),
    write: (character) => [sheet.of(character)],
  },
};
