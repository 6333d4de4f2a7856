import {
  columnsFor,
  fieldsOf,
  type GameColumns,
  layOver,
  parted,
  repeated,
  type SheetColumns,
} from '../../kit/columns.ts';
import { name } from '../../kit/field.ts';
import { type JsonObject, own } from '../../kit/json.ts';
import { within } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { quoted } from '../../words/text.ts';
import { sheet as cSheet } from '../csystem/sheet.ts';
import { checkUsage, magazinesField } from './inventory.ts';
import { type Item, itemLabel, magazinesOf, sheet, usageFields } from './sheet.ts';
import { shopList } from './shop-list.ts';
import { checkFloor, floorField, wearField } from './wear.ts';

type Held = ReturnType<typeof sheet.of>;

const { items: _, magazines: __, ...ownFields } = fieldsOf(sheet);
const itemFields = { wear: wearField, floor: floorField, ...usageFields };

const allColumns = [
  ...columnsFor(ownFields, { points: { aliases: ['Puntos', 'Points', 'Recursos', 'Resources', 'PR'], always: true } }),
  ...columnsFor(
    { item: name({ label: itemLabel }), magazines: magazinesField, ...itemFields },
    { item: { aliases: ['Arma', 'Weapon'], always: true }, ammo: { aliases: ['Ammo'] } },
  ).map((column) => ({ ...column, each: true })),
];

const noItem = () =>
  invalid(
    'missing-value',
    {
      es: 'indica un objeto, o una munición y cuántos cargadores.',
      en: 'name an item, or an ammunition and a number of magazines.',
    },
    { path: ['item'] },
  );

/** Reads one character's rows in turn. */
function packing(held: Held, ruleset: Ruleset) {
  const [items, counts] = [new Set<string>(), new Map<string, number>()];

  /** Gives the name of its magazines. */
  function putItem(typed: string, given: Partial<Item>): string {
    const key = storedName(typed, held.items) ?? typed;
    if (items.has(key)) throw repeated(typed, ['item']);
    items.add(key);
    const before = own(held.items, key) as Item | undefined;
    const item = { wear: 0, floor: 0, ...before, ...given } as Item;
    if (item.characteristic !== before?.characteristic) within('characteristic', () => checkUsage({ ruleset }, item));
    within('wear', () => checkFloor(item));
    held.items[key] = item;
    return item.ammo ?? key;
  }

  function putMagazines(ammo: string, count: number) {
    const [key] = magazinesOf(held, ammo);
    const earlier = counts.get(key) ?? count;
    if (earlier !== count) {
      const text = {
        es: `otra fila da ${earlier} para la misma munición, ${quoted(key).es}. Pon el total en una sola.`,
        en: `another row gives ${earlier} for the same ammunition, ${quoted(key).en}. Put the total in one row.`,
      };
      throw invalid('conflicting-values', text, { path: ['magazines'] });
    }
    counts.set(key, count);
    held.magazines[key] = count;
  }

  return (values: JsonObject) => {
    const { item, magazines } = values as { item?: string; magazines?: number };
    const given: Partial<Item> = parted(values, Object.keys(itemFields))[0];
    const loose = given.ammo !== undefined && magazines !== undefined;
    if (item === undefined && Object.keys(given).length > (loose ? 1 : 0)) throw noItem();
    const ammo = item === undefined ? given.ammo : putItem(item, given);
    if (magazines === undefined) return;
    if (ammo === undefined) throw noItem();
    putMagazines(ammo, magazines);
  };
}

const sheetColumns: SheetColumns = {
  columns: () => allColumns,
  read(character, { values, rows, isNew, ruleset, warn }) {
    const held = sheet.of(character);
    layOver(held, parted(values, Object.keys(ownFields))[0]);
    const pack = packing(held, ruleset);
    for (const row of rows) row.locate(() => pack(row.values));
    if (!isNew || cSheet.find(character)) return;
    warn({
      es: 'aún no tiene ficha de C-System, de la que salen sus tiradas.',
      en: 'there is no C-System sheet yet, which their rolls come from.',
    });
  },
  write(character) {
    const { items, magazines, ...rest } = sheet.of(character);
    const loose = new Map(Object.entries(magazines));
    const carried = Object.entries(items).map(([item, state]) => {
      const count = loose.get(state.ammo ?? item);
      loose.delete(state.ammo ?? item);
      return { item, ...state, magazines: count };
    });
    const [first, ...others] = [...carried, ...Array.from(loose, ([ammo, count]) => ({ ammo, magazines: count }))];
    return [{ ...rest, ...first }, ...others];
  },
};

export const columns: GameColumns = { sheet: sheetColumns, lists: [shopList] };
