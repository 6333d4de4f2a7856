import { findNamed, matches } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { type Text, verbatim } from '../words/text.ts';
import { type Field, type Fields, flag, group, name, optional, text, type Values } from './field.ts';
import { readField } from './read-field.ts';
import type { Collection, Held, View } from './view.ts';

/** A character holds one sheet for each game that it is played in, under the game's name. */
export interface Character {
  id: string;
  name: string;
  description: string;
  npc: boolean;
  [game: string]: unknown;
}

const label = { es: 'Personaje', en: 'Character' };
const identity = {
  name: name({ label: { es: 'Nombre', en: 'Name' } }),
  description: text({ label: { es: 'Descripción', en: 'Description' }, default: '' }),
  npc: flag({ label: { es: 'PNJ', en: 'Non-player character' } }),
};

/** What any action that creates a character asks for, to pass on to `book.enlist`. */
export const newcomerFields = {
  ...identity,
  hidden: flag({
    label: { es: 'Oculto', en: 'Hidden' },
    help: { es: 'Un PNJ que solo ven los árbitros.', en: 'A non-player character that only the referees see.' },
  }),
};
export type Newcomer = Values<typeof newcomerFields>;

/** One game's part of a character. */
export interface Sheet<Value = unknown> {
  game: string;
  field: Field<Value>;
  find(character: Character): Value | undefined;
  /** Refuses a character who is not played in this game. */
  of(character: Character): Value;
  /** Gives the character a sheet with every default, unless there is one already. */
  start(character: Character): Value;
}

export function defineSheet<Described extends Fields>(
  game: string,
  title: Text,
  fields: Described,
): Sheet<Values<Described>> {
  const field = group(fields, { label: title });
  const find = (character: Character) => character[game] as Values<Described> | undefined;
  function of(character: Character) {
    const sheet = find(character);
    if (sheet) return sheet;
    throw invalid('no-sheet', {
      es: `${character.name} no tiene ficha de ${title.es}.`,
      en: `${character.name} has no ${title.en} sheet.`,
    });
  }
  function start(character: Character) {
    character[game] ??= readField(field, {});
    return of(character);
  }
  return { game, field, find, of, start };
}

/** The characters' collection, whose shape depends on the games. */
export const charactersWith = (sheets: readonly Sheet[]): Collection<Character> => ({
  name: 'characters',
  field: group(
    {
      id: name({ label: { es: 'Identificador', en: 'Id' } }),
      ...identity,
      ...Object.fromEntries(sheets.map((sheet) => [sheet.game, optional(sheet.field)])),
    },
    { label },
  ) as Field<Character>,
});

/** For looking characters up, which needs no shape. */
export const characters = charactersWith([]);

export const namedCharacters = (held: readonly Held<Character>[]) =>
  held.map(({ key, value }) => ({ code: key, label: verbatim(value.name), value }));

/** A character in sight, by id or by name. Where no whole name fits, one word of a name will do: "Begoña". */
export function findCharacter(view: View, typed: string): Character {
  const byId = view.get(characters, typed);
  if (byId) return byId.value;
  const named = namedCharacters(view.list(characters));
  const [whole, namesake] = matches(typed, named);
  if (whole && !namesake) return whole.value;
  // Namesakes can be told apart only by their ids.
  const byWord = () => named.map((each) => ({ ...each, code: each.value.name, aliases: each.value.name.split(' ') }));
  return findNamed(typed, whole ? named : byWord(), label).value;
}
