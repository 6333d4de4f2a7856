import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { group, integer, name, optional, text, type Values } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import type { Collection, View } from '../../kit/view.ts';
import { findNamed, matches } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { quoted, type Text, verbatim } from '../../words/text.ts';
import { addItem, addMagazines, checkUsage, listed, magazinesField } from './inventory.ts';
import { pointsCounted, sheet, usageFields } from './sheet.ts';

export const shopLabel = { es: 'Tienda', en: 'Shop' };
const goodLabel = { es: 'Artículo', en: 'Article' };

export const goodFields = {
  name: name({ label: { es: 'Nombre', en: 'Name' } }),
  price: integer({ label: { es: 'Precio', en: 'Price' }, max: 1_000_000 }),
  description: text({ label: { es: 'Descripción', en: 'Description' }, default: '' }),
  stock: optional(
    integer({
      label: { es: 'Existencias', en: 'Stock' },
      help: { es: 'Si no lo indicas, no se agota.', en: 'If left out, it never runs out.' },
    }),
  ),
  magazines: optional({
    ...magazinesField,
    help: { es: 'Los que trae cada unidad.', en: 'How many come with each one.' },
  }),
  refills: optional(
    name({
      label: { es: 'Cargadores para', en: 'Magazines for' },
      help: {
        es: 'Si el artículo son solo cargadores, el arma o la munición a la que corresponden.',
        en: 'If the article is only magazines, the weapon or ammunition that they are for.',
      },
    }),
  ),
  ...usageFields,
};
export type Good = Values<typeof goodFields>;

export const shop: Collection<Good> = { name: 'shop', field: group(goodFields, { label: goodLabel }) };

const goodsIn = (view: View | undefined) =>
  (view?.list(shop) ?? []).map(({ key, value }) => ({ key, code: value.name, label: verbatim(value.name) }));

const goodField = name({ label: goodLabel, among: ({ view }) => goodsIn(view) });
const goodKey = (view: View, typed: string) => findNamed(typed, goodsIn(view), shopLabel).key;

export const magazinesIn = ({ magazines, refills }: Good) => magazines ?? (refills === undefined ? 0 : 1);

export function checkGood(view: View, good: Good): void {
  within('characteristic', () => checkUsage(view, good));
  if (good.refills !== undefined && good.magazines === 0) {
    throw invalid('empty-article', {
      es: `${quoted(good.name).es} debe traer al menos un cargador.`,
      en: `${quoted(good.name).en} must hold at least one magazine.`,
    });
  }
}

/** Puts an article in the shop, in place of any of the same name. */
function stockGood(book: Book, good: Good): void {
  checkGood(book, good);
  book.put(shop, matches(good.name, goodsIn(book))[0]?.key ?? book.newKey(good.name), good);
}

export const stock = defineAction({
  id: 'gear.stock',
  title: { es: 'Poner a la venta', en: 'Stock the shop' },
  summary: {
    es: 'Añade un artículo a la tienda, o sustituye al del mismo nombre.',
    en: 'Adds an article to the shop, or replaces the one of the same name.',
  },
  example: verbatim('--name Pistola --price 10 --magazines 2'),
  role: 'referee',
  cast: 'none',
  fields: goodFields,
  apply(book, good) {
    stockGood(book, good);
    const [{ es, en }, price] = [quoted(good.name), pointsCounted(good.price)];
    book.say({ es: `A la venta: ${es}, por ${price.es}.`, en: `For sale: ${en}, at ${price.en}.` });
  },
});

export const unstock = defineAction({
  id: 'gear.unstock',
  title: { es: 'Retirar de la venta', en: 'Withdraw from sale' },
  summary: { es: 'Quita un artículo de la tienda.', en: 'Takes an article out of the shop.' },
  example: verbatim('--item Pistola'),
  role: 'referee',
  cast: 'none',
  fields: { item: goodField },
  apply(book, { item }) {
    const { key, code } = findNamed(item, goodsIn(book), shopLabel);
    book.remove(shop, key);
    book.say({ es: `${quoted(code).es} ya no está a la venta.`, en: `${quoted(code).en} is no longer for sale.` });
  },
});

function takeFromStock(good: Good, quantity: number): void {
  if (good.stock === undefined) return;
  if (good.stock < quantity) {
    const { es, en } = quoted(good.name);
    throw invalid('out-of-stock', {
      es: `No hay bastantes existencias de ${es}: ${good.stock}.`,
      en: `There is not enough of ${en} in stock: ${good.stock}.`,
    });
  }
  good.stock -= quantity;
}

function pay(buyer: Character, price: number): number {
  const held = sheet.start(buyer);
  if (held.points < price) {
    const { es, en } = pointsCounted(price);
    throw invalid('not-enough-points', {
      es: `Cuesta ${es}, y ${buyer.name} tiene ${held.points}.`,
      en: `It costs ${en}, and ${buyer.name} has ${held.points}.`,
    });
  }
  held.points -= price;
  return held.points;
}

function deliver(buyer: Character, good: Good, quantity: number): Text {
  const { name, refills, ammo, characteristic, skill } = good;
  const items = Array.from({ length: refills === undefined ? quantity : 0 }, () =>
    addItem(buyer, name, { wear: 0, floor: 0, ammo, characteristic, skill }),
  );
  const magazines = magazinesIn(good) * quantity;
  return listed(magazines === 0 ? items : [...items, addMagazines(buyer, refills ?? ammo ?? name, magazines)]);
}

export const buy = defineAction({
  id: 'gear.buy',
  title: { es: 'Comprar', en: 'Buy' },
  summary: { es: 'Gasta puntos de recurso en la tienda.', en: 'Spends resource points in the shop.' },
  example: verbatim('--as Ana --item "Cargador de rifle" --quantity 2'),
  role: 'player',
  cast: 'one',
  fields: {
    item: goodField,
    quantity: integer({ label: { es: 'Cantidad', en: 'Quantity' }, default: 1, min: 1, max: 100 }),
  },
  apply(book, { item, quantity }) {
    const { actor } = book;
    const good = book.edit(shop, goodKey(book, item));
    takeFromStock(good, quantity);
    const left = pay(actor, good.price * quantity);
    const [bought, price] = [deliver(actor, good, quantity), pointsCounted(good.price * quantity)];
    book.say({
      es: `${actor.name} compra ${bought.es} por ${price.es}. Saldo: ${left}.`,
      en: `${actor.name} buys ${bought.en} for ${price.en}. Balance: ${left}.`,
    });
  },
});
