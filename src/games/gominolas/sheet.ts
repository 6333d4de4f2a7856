import type { Book } from '../../kit/book.ts';
import { type Character, characters, defineSheet } from '../../kit/character.ts';
import { flag, group, integer, LARGEST, list, map, name, optional, type ValueOf } from '../../kit/field.ts';
import type { Text } from '../../words/text.ts';
import { blowFields } from './contests.ts';
import { title } from './settings.ts';

const level = (label: Text) => integer({ label, default: 0, max: 4 });
const count = (label: Text) => integer({ label, default: 0 });

/** Keyed by the abbreviations that the game uses. */
export const characteristicFields = {
  fue: level({ es: 'Fuerza', en: 'Strength' }),
  con: level({ es: 'Constitución', en: 'Constitution' }),
  des: level({ es: 'Destreza', en: 'Dexterity' }),
  pre: level({ es: 'Presencia', en: 'Presence' }),
  per: level({ es: 'Percepción', en: 'Perception' }),
  int: level({ es: 'Inteligencia', en: 'Intelligence' }),
  sue: level({ es: 'Suerte', en: 'Luck' }),
};

/** What a character is made with. */
export const traitFields = {
  characteristics: group(characteristicFields, { label: { es: 'Características', en: 'Characteristics' } }),
  skills: map(level({ es: 'Habilidad', en: 'Skill' }), { label: { es: 'Habilidades', en: 'Skills' }, default: {} }),
  talents: map(integer({ label: { es: 'Talento', en: 'Talent' }, min: -100, max: 100 }), {
    label: { es: 'Talentos', en: 'Talents' },
    help: { es: 'Cada uno con lo que suma.', en: 'Each with what it adds.' },
    default: {},
  }),
  weapons: map(blowFields.multiplier, {
    label: { es: 'Armas', en: 'Weapons' },
    help: { es: 'Cada una con su multiplicador de daño.', en: 'Each with its damage multiplier.' },
    default: {},
  }),
  sweets: count({ es: 'Gominolas en la bolsa', en: 'Sweets in the bag' }),
};

const attempt = group(
  {
    rise: count({ es: 'Subida de la dificultad', en: 'Rise in difficulty' }),
    /** Since `rise` was last settled. What they add follows from the difficulty, so the sheet must not hold it. */
    misses: list(integer({ label: { es: 'Suma', en: 'Total' }, min: -LARGEST }), {
      label: { es: 'Sumas que no bastaron', en: 'Totals that fell short' },
      default: [],
    }),
    failed: flag({ label: { es: 'El último intento falló', en: 'The last attempt failed' } }),
  },
  { label: { es: 'Intentos', en: 'Attempts' } },
);

const fight = group(
  {
    firstBlow: flag({ label: { es: 'Da el primer golpe', en: 'Has the first blow' } }),
    target: optional(name({ label: { es: 'Objetivo', en: 'Target' } })),
  },
  { label: { es: 'Combate', en: 'Fight' } },
);

export const sheet = defineSheet('gominolas', title, {
  ...traitFields,
  // What was lost rather than what is left, so that the maxima follow the characteristics.
  wounds: count({ es: 'Daño sufrido', en: 'Damage taken' }),
  luckEaten: count({ es: 'Gominolas de suerte comidas', en: 'Luck sweets eaten' }),
  /** By the name of the obstacle. */
  attempts: map(attempt, { label: attempt.label, default: {} }),
  fight: optional(fight),
});
export type GominolasSheet = ValueOf<typeof sheet.field>;
export type Attempts = ValueOf<typeof attempt>;

/** Drafts of the sheets that `wanted` picks, among those that the acting seat sees. */
export const editSheets = (book: Book, wanted: (held: GominolasSheet, character: Character) => boolean) =>
  book.list(characters).flatMap(({ key, value }) => {
    const held = sheet.find(value);
    return held && wanted(held, value) ? [sheet.of(book.edit(characters, key))] : [];
  });

export const luckLeft = ({ characteristics, luckEaten }: GominolasSheet) =>
  Math.max(0, characteristics.sue - luckEaten);
