import { defineAction } from '../../kit/action.ts';
import { group, integer, LARGEST, name, optional } from '../../kit/field.ts';
import type { Collection, Panel, View } from '../../kit/view.ts';
import { asNamed, findEntry, storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { checkLevel, levelField } from './attempt.ts';
import { newCliche } from './creation.ts';
import { charge, sumWords } from './purse.ts';
import { settings } from './settings.ts';
import { clicheField, moneyLabel, sheet } from './sheet.ts';

const forSale = { es: 'Clichés de equipo a la venta', en: 'Gear clichés for sale' };
const priceField = integer({ label: { es: 'Precio por nivel', en: 'Price per level' } });
const offerFields = { cliche: name({ label: clicheField.label }), price: priceField };

export const offers: Collection<{ cliche: string; price: number }> = {
  name: 'clichePrices',
  field: group(offerFields, { label: { es: 'Cliché de equipo', en: 'Gear cliché' } }),
};

const offersByName = (view: View) => Object.fromEntries(view.list(offers).map((held) => [held.value.cliche, held]));

export const setPrice = defineAction({
  id: 'cliche.price',
  title: { es: 'Poner precio a un cliché de equipo', en: 'Price a gear cliché' },
  summary: {
    es: 'Pone a la venta un cliché de equipo, a un precio por nivel.',
    en: 'Puts a gear cliché up for sale, at a price per level.',
  },
  example: { es: '--cliche Bergantín --price 100', en: '--cliche Brig --price 100' },
  role: 'referee',
  cast: 'none',
  fields: offerFields,
  apply(book, { cliche: typed, price }) {
    const listed = offersByName(book);
    const known = storedName(typed, listed);
    const [cliche, key] = [known ?? typed, known === undefined ? undefined : listed[known]?.key];
    book.put(offers, key ?? book.newKey(cliche), { cliche, price });
    book.say({ es: `${cliche} cuesta ${price} por nivel.`, en: `${cliche} costs ${price} a level.` });
  },
});

export const buy = defineAction({
  id: 'cliche.buy',
  title: { es: 'Comprar un cliché de equipo', en: 'Buy a gear cliché' },
  summary: {
    es: 'Compra o mejora un cliché de equipo con dinero, al precio por nivel que puso el máster.',
    en: "Buys or improves a gear cliché with money, at the game master's price per level.",
  },
  example: { es: '--as Nik-Ar --cliche Bergantín --level 3', en: '--as Nik-Ar --cliche Brig --level 3' },
  role: 'player',
  cast: 'one',
  fields: {
    cliche: name({
      label: clicheField.label,
      among: ({ view }) => asNamed(view ? Object.keys(offersByName(view)) : []),
    }),
    level: optional({
      ...levelField,
      help: { es: 'El que tendrá. Si no lo indicas, uno más.', en: 'The one it will have. One more, unless given.' },
    }),
  },
  apply(book, input) {
    const [{ name }, { cliches }] = [book.actor, sheet.of(book.actor)];
    const [offered, { value: offer }] = findEntry(input.cliche, offersByName(book), forSale);
    const known = storedName(offered, cliches);
    const [cliche, held] = [known ?? offered, known === undefined ? undefined : cliches[known]];
    const from = held?.level ?? 0;
    const { level = from + 1 } = input;
    if (held && !held.isGear) {
      throw invalid('not-gear', {
        es: `En la ficha de ${name}, ${cliche} no es un cliché de equipo: se mejora con PX.`,
        en: `On ${name}'s sheet, ${cliche} is not a gear cliché: it improves with PX.`,
      });
    }
    if (level <= from) {
      const text = { es: `${name} ya tiene ${cliche} (${from}).`, en: `${name} already has ${cliche} (${from}).` };
      throw invalid('out-of-range', text, { path: ['level'] });
    }
    checkLevel(level, settings.of(book.ruleset).highestLevel, verbatim(cliche));
    const paid = charge(book.actor, 'money', (level - from) * offer.price);
    cliches[cliche] = { ...(held ?? newCliche(level, book.ruleset)), level, isGear: true };
    book.say({
      es: `${name} compra ${cliche} (${level}).${paid.es}`,
      en: `${name} buys ${cliche} (${level}).${paid.en}`,
    });
  },
});

export const money = defineAction({
  id: 'cliche.money',
  errand: 'award',
  title: { es: 'Dar o cobrar dinero', en: 'Give or take money' },
  summary: {
    es: 'Da dinero a un personaje; en negativo, se lo cobra.',
    en: 'Gives a character money, or takes it if negative.',
  },
  example: verbatim('--as Nik-Ar --amount 500'),
  role: 'referee',
  cast: 'one',
  fields: { amount: integer({ label: moneyLabel, min: -LARGEST }) },
  apply(book, { amount }) {
    const [{ name }, held] = [book.actor, sheet.of(book.actor)];
    if (amount < 0) charge(book.actor, 'money', -amount);
    else held.money += amount;
    const { es, en } = sumWords(Math.abs(amount), 'money');
    book.say({
      es: `${name} ${amount < 0 ? 'paga' : 'recibe'} ${es} y tiene ${held.money}.`,
      en: `${name} ${amount < 0 ? 'pays' : 'gets'} ${en} and has ${held.money}.`,
    });
  },
});

export const marketPanel = (view: View): Panel => ({
  title: forSale,
  rows: view.list(offers).map(({ value: { cliche, price } }) => ({
    label: verbatim(cliche),
    value: { es: `${price} por nivel`, en: `${price} a level` },
  })),
});
