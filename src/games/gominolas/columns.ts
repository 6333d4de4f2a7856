import { columnsFor, fieldsOf, type GameColumns, layOver, parted } from '../../kit/columns.ts';
import { joined } from '../../words/text.ts';
import { characteristicFields, sheet } from './sheet.ts';

// A fight under way stays out: it points at other characters by their ids.
const { characteristics: _, fight: __, ...otherFields } = fieldsOf(sheet);

const characteristicColumns = columnsFor(characteristicFields).map((column) => ({
  ...column,
  aliases: [column.code],
  always: true,
}));

const otherColumns = columnsFor(otherFields, {
  weapons: { aliases: ['Arma', 'Weapon'] },
  talents: { aliases: ['Talento', 'Talent'] },
  sweets: { aliases: ['Gominolas', 'Sweets'], always: true },
  wounds: { aliases: ['Heridas', 'Wounds'] },
});

export const columns: GameColumns = {
  sheet: {
    columns: () => [...characteristicColumns, ...otherColumns],
    spread: 'skills',
    read(character, { values, isNew, warn }) {
      const [characteristics, rest] = parted(values, Object.keys(characteristicFields));
      layOver(sheet.of(character), { ...rest, characteristics });
      const missing = characteristicColumns.filter(({ code }) => characteristics[code] === undefined);
      if (!isNew || missing.length === 0) return;
      const { es, en } = joined(missing.map(({ label }) => label));
      warn({ es: `sin valor, y por tanto a 0: ${es}.`, en: `not given, and so at 0: ${en}.` });
    },
    write(character) {
      const { characteristics, ...rest } = sheet.of(character);
      return [{ ...characteristics, ...rest }];
    },
  },
};
