import { type Character, defineSheet } from '../../kit/character.ts';
import { group, integer, list, map, name, optional, type ValueOf } from '../../kit/field.ts';
import { own } from '../../kit/json.ts';
import { asNamed, findEntry, storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { counted, figure, joined, type Text } from '../../words/text.ts';
import { ratingFields } from '../csystem/rating.ts';
import { title } from './settings.ts';
import { checkFloor, floorField, isBroken, wearField } from './wear.ts';

export const itemLabel = { es: 'Objeto', en: 'Item' };
export const magazinesLabel = { es: 'Cargadores', en: 'Magazines' };
export const pointsLabel = { es: 'Puntos de recurso', en: 'Resource points' };

/** How an item is used. */
export const usageFields = {
  ...ratingFields,
  ammo: optional(
    name({
      label: { es: 'Munición', en: 'Ammunition' },
      help: {
        es: 'El nombre de sus cargadores, si los comparte con otra arma. Si no, se llaman como ella.',
        en: 'The name of its magazines, if it shares them with another weapon. Otherwise they have its name.',
      },
    }),
  ),
};

const itemField = group(
  { wear: wearField, floor: floorField, ...usageFields },
  { label: itemLabel, check: checkFloor },
);
export type Item = ValueOf<typeof itemField>;

export const sheet = defineSheet('gear', title, {
  points: integer({ label: pointsLabel, default: 0 }),
  items: map(itemField, { label: { es: 'Equipo', en: 'Gear' }, default: {} }),
  // Apart from the weapons, since they outlast one that breaks.
  magazines: map(integer({ label: magazinesLabel }), { label: magazinesLabel, default: {} }),
  months: list(name({ label: { es: 'Mes', en: 'Month' } }), {
    label: { es: 'Repartos mensuales cobrados', en: 'Monthly awards received' },
    default: [],
  }),
});
type GearSheet = ValueOf<typeof sheet.field>;

const itemsOf = (character: Character | undefined) => (character && sheet.find(character)?.items) ?? {};

/** The name of something that the acting character carries. */
export const carried = (label: Text = itemLabel) =>
  name({ label, among: ({ character }) => asNamed(Object.keys(itemsOf(character))) });

export function findItem(character: Character, typed: string) {
  const [{ name: owner }, items] = [character, itemsOf(character)];
  if (Object.keys(items).length > 0)
    return findEntry(typed, items, { es: `Equipo de ${owner}`, en: `${owner}'s gear` });
  throw invalid('unknown-name', {
    es: `${owner} no lleva ningún objeto. Se compran en la tienda, o los entrega el máster (gear grant).`,
    en: `${owner} carries no items. They are bought in the shop, or granted by the game master (gear grant).`,
  });
}

/** The key on this sheet of the magazines that go by that name, and how many there are. */
export function magazinesOf({ magazines }: GearSheet, ammo: string): [string, number] {
  const key = storedName(ammo, magazines) ?? ammo;
  return [key, (own(magazines, key) as number | undefined) ?? 0];
}

export const magazinesCounted = (count: number): Text => ({
  es: counted(count, 'cargador', 'cargadores'),
  en: counted(count, 'magazine', 'magazines'),
});

export const pointsCounted = (count: number): Text => ({
  es: counted(count, 'punto de recurso', 'puntos de recurso'),
  en: counted(count, 'resource point', 'resource points'),
});

export function conditionNote({ wear, floor }: Item): Text {
  if (isBroken(wear)) return { es: 'inservible', en: 'broken' };
  if (wear === 0) return { es: 'sin desgaste', en: 'no wear' };
  const worn = { es: `desgaste ${figure(wear)}`, en: `wear ${figure(wear)}` };
  if (floor === 0) return worn;
  return joined([worn, { es: `nunca mejor de ${figure(floor)}`, en: `never better than ${figure(floor)}` }]);
}
