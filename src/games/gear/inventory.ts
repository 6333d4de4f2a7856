import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Character, characters } from '../../kit/character.ts';
import { integer, name, optional, type Values } from '../../kit/field.ts';
import { findEntry, folded, storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, quoted, type Text, verbatim } from '../../words/text.ts';
import { characteristicNamed } from '../csystem/rating.ts';
import { characterField, findOther } from '../others.ts';
import {
  carried,
  findItem,
  type Item,
  itemLabel,
  magazinesCounted,
  magazinesLabel,
  magazinesOf,
  sheet,
  usageFields,
} from './sheet.ts';
import { checkFloor, floorField, wearField } from './wear.ts';

export const magazinesField = integer({ label: magazinesLabel, max: 10_000 });

/** "A, B and C" */
export const listed = (things: readonly Text[]) =>
  inBoth((language) => new Intl.ListFormat(language).format(things.map((thing) => thing[language])));

/** Leaves room in a name for the number of a copy. */
const LONGEST_STEM = 90;

/** Adds an item, under a number if the name is taken, since each one wears by itself. Gives its name. */
export function addItem(character: Character, wanted: string, item: Item): Text {
  const { items } = sheet.start(character);
  let name = wanted;
  for (let copy = 2; storedName(name, items) !== undefined; copy++) {
    name = `${[...wanted].slice(0, LONGEST_STEM).join('').trim()} ${copy}`;
  }
  items[name] = name === wanted ? item : { ...item, ammo: item.ammo ?? wanted };
  return quoted(name);
}

/** Adds magazines, or takes them with a negative count. Gives how many, in words. */
export function addMagazines(character: Character, ammo: string, count: number): Text {
  const held = sheet.start(character);
  const [key, before] = magazinesOf(held, ammo);
  const [moved, { es, en }] = [magazinesCounted(Math.abs(count)), quoted(key)];
  if (before + count < 0) {
    const have = magazinesCounted(before);
    throw invalid('not-enough-magazines', {
      es: `${character.name} tiene ${have.es} de ${es}: no llega a ${-count}.`,
      en: `${character.name} has ${have.en} of ${en}, short of ${-count}.`,
    });
  }
  held.magazines[key] = before + count;
  return { es: `${moved.es} de ${es}`, en: `${moved.en} of ${en}` };
}

/** Refuses a misspelt characteristic now, rather than at the item's first use. */
export function checkUsage({ ruleset }: Pick<Book, 'ruleset'>, { characteristic }: { characteristic?: string }): void {
  if (characteristic !== undefined) characteristicNamed(ruleset, characteristic);
}

const nothingNamed = () =>
  invalid('missing-value', {
    es: 'Indica un objeto, o una munición y cuántos cargadores.',
    en: 'Name an item, or an ammunition and a number of magazines.',
  });

export const grant = defineAction({
  id: 'gear.grant',
  errand: 'award',
  title: { es: 'Entregar equipo', en: 'Grant gear' },
  summary: {
    es: 'Da a un personaje un objeto, cargadores o las dos cosas, sin cobrarle.',
    en: 'Gives a character an item, magazines or both, free of charge.',
  },
  example: verbatim('--as Ana --item rifle --magazines 3'),
  role: 'referee',
  cast: 'one',
  fields: {
    item: optional(
      name({
        label: itemLabel,
        help: {
          es: 'Uno más, aunque ya tenga otro igual. Para dar solo cargadores, indica la munición.',
          en: 'One more, even if they have its like. To give only magazines, name the ammunition instead.',
        },
      }),
    ),
    magazines: { ...magazinesField, default: 0 },
    ...usageFields,
    wear: wearField,
    floor: floorField,
  },
  apply(book, { item: name, magazines, ...item }) {
    const { actor } = book;
    const ammo = item.ammo ?? name;
    if (ammo === undefined || (name === undefined && magazines === 0)) throw nothingNamed();
    checkUsage(book, item);
    checkFloor(item);
    const { es, en } = listed([
      ...(name === undefined ? [] : [addItem(actor, name, item)]),
      ...(magazines === 0 ? [] : [addMagazines(actor, ammo, magazines)]),
    ]);
    book.say({ es: `${actor.name} recibe ${es}.`, en: `${actor.name} gets ${en}.` });
    const fed = Object.entries(sheet.of(actor).items).some(
      ([held, each]) => folded(each.ammo ?? held) === folded(ammo),
    );
    if (!fed) book.say({ es: 'No lleva ningún arma que los use.', en: 'No weapon of theirs takes them.' });
  },
});

const bundleFields = {
  item: optional(carried()),
  magazines: { ...magazinesField, default: 0 },
  ammo: {
    ...usageFields.ammo,
    help: {
      es: 'De qué son los cargadores, si no van con el arma.',
      en: 'Which magazines, if they go without the weapon.',
    },
  },
};

/** Takes an item, magazines or both from the acting character, and passes them to `heir` if there is one. */
function part(book: Book, { item: typed, magazines, ammo }: Values<typeof bundleFields>, heir?: Character): Text {
  const { actor } = book;
  const [name, item] = typed === undefined ? [] : findItem(actor, typed);
  const kind = ammo ?? item?.ammo ?? name;
  if (kind === undefined || (!item && magazines === 0)) throw nothingNamed();
  const held = sheet.of(actor);
  const parted: Text[] = [];
  if (name !== undefined && item) {
    delete held.items[name];
    if (heir) addItem(heir, name, { ...item });
    parted.push(quoted(name));
  }
  if (magazines > 0) {
    const what = inBoth((language) => `${magazinesLabel[language]} (${actor.name})`);
    const [key] = findEntry(kind, held.magazines, what);
    parted.push(addMagazines(actor, key, -magazines));
    if (heir) addMagazines(heir, key, magazines);
  }
  return listed(parted);
}

export const give = defineAction({
  id: 'gear.give',
  title: { es: 'Pasar equipo', en: 'Hand over gear' },
  summary: {
    es: 'Pasa a otro personaje un objeto, con su desgaste, o cargadores.',
    en: 'Passes an item, with its wear, or magazines to another character.',
  },
  example: verbatim('--as Ana --to Íñigo --item rifle --magazines 1'),
  role: 'player',
  cast: 'one',
  fields: { to: characterField({ es: 'Para', en: 'To' }), ...bundleFields },
  apply(book, input) {
    const { actor } = book;
    const heir = book.edit(characters, findOther(book, actor, input.to).id);
    const { es, en } = part(book, input, heir);
    book.say({
      es: `${actor.name} le pasa a ${heir.name} ${es}.`,
      en: `${actor.name} hands ${heir.name} ${en}.`,
    });
  },
});

export const drop = defineAction({
  id: 'gear.drop',
  title: { es: 'Deshacerse de equipo', en: 'Drop gear' },
  summary: { es: 'Borra de la ficha un objeto o cargadores.', en: 'Takes an item or magazines off the sheet.' },
  example: verbatim('--as Ana --item rifle'),
  role: 'player',
  cast: 'one',
  fields: bundleFields,
  apply(book, input) {
    const { es, en } = part(book, input);
    book.say({ es: `${book.actor.name} se deshace de ${es}.`, en: `${book.actor.name} drops ${en}.` });
  },
});
