import { defineAction } from '../../kit/action.ts';
import { changedIn, columnsFor, type List, type Planned, repeated } from '../../kit/columns.ts';
import { group, list, optional } from '../../kit/field.ts';
import type { JsonObject } from '../../kit/json.ts';
import { readField, within } from '../../kit/read-field.ts';
import type { View } from '../../kit/view.ts';
import { folded } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { counted, verbatim } from '../../words/text.ts';
import { checkGood, goodFields, shop, shopLabel } from './shop.ts';

/** Lays articles, one at a time, over those of the same name. What one leaves out stays as it was. */
function restocking(view: View) {
  const stocked = new Map(view.list(shop).map((held) => [folded(held.value.name), held]));
  const seen = new Set<string>();
  return (given: JsonObject) => {
    const name = given.name as string;
    if (seen.has(folded(name))) throw repeated(name, ['name']);
    seen.add(folded(name));
    const { key, value: before } = stocked.get(folded(name)) ?? {};
    const good = readField(shop.field, { ...given, name: before?.name ?? name }, before);
    const changes = changedIn(before, good);
    const changed = Object.keys(changes).length > 0;
    if (changed) checkGood(view, good);
    return { key, before, good, changes: changed ? changes : undefined };
  };
}

const { price, description } = goodFields;
const article = group(
  { ...goodFields, price: optional(price), description: optional(description) },
  { label: shop.field.label },
);

export const stockList = defineAction({
  id: 'gear.stock-list',
  title: { es: 'Poner a la venta una lista', en: 'Stock the shop from a list' },
  summary: {
    es: 'Añade o pone al día varios artículos: todos o ninguno.',
    en: 'Adds or updates several articles: all of them or none.',
  },
  example: verbatim(`--goods '[{"name":"Bate","price":4}]'`),
  role: 'referee',
  cast: 'none',
  fields: { goods: list(article, { label: { es: 'Artículos', en: 'Articles' } }) },
  apply(book, { goods }) {
    const restock = restocking(book);
    const changed = goods
      .map((given, index) => within('goods', () => within(index, () => restock(given))))
      .filter(({ changes }) => changes);
    if (changed.length === 0)
      throw invalid('no-change', { es: 'La lista no cambia nada.', en: 'The list changes nothing.' });
    for (const { key, good } of changed) book.put(shop, key ?? book.newKey(good.name), good);
    book.say({
      es: `Novedades en la tienda: ${counted(changed.length, 'artículo', 'artículos')}.`,
      en: `New or changed in the shop: ${counted(changed.length, 'article', 'articles')}.`,
    });
  },
});

const shopColumns = columnsFor(goodFields, {
  name: { aliases: ['Artículo', 'Article', 'Objeto', 'Item', 'Producto', 'Product'] },
  price: { aliases: ['Coste', 'Costo', 'Cost'] },
  stock: { aliases: ['Unidades', 'Cantidad', 'Quantity'] },
  ammo: { aliases: ['Ammo'] },
});

export const shopList: List = {
  name: 'shop',
  spanish: 'tienda',
  title: shopLabel,
  columns: () => shopColumns,
  plan(rows, { view }) {
    const restock = restocking(view);
    const goods: JsonObject[] = [];
    const records = rows.map(({ number, values, locate }): Planned => {
      const { before, good, changes } = locate(() => restock(values));
      const record = { name: good.name, row: number, familiar: before !== undefined };
      if (!changes) return { ...record, status: 'unchanged' };
      goods.push({ name: good.name, ...changes });
      return before
        ? { ...record, status: 'updated', before: [before], after: [good] }
        : { ...record, status: 'created' };
    });
    return { records, request: { action: stockList.id, input: { goods } } };
  },
  write: (view) => ({ rows: view.list(shop).map(({ value }) => value) }),
};
