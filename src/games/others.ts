import type { Book } from '../kit/book.ts';
import { type Character, characters, findCharacter, type Newcomer, type Sheet } from '../kit/character.ts';
import { name } from '../kit/field.ts';
import type { View } from '../kit/view.ts';
import { invalid } from '../words/refusal.ts';
import { figure, inBoth, type Text, verbatim } from '../words/text.ts';

const charactersIn = (view: View | undefined) =>
  (view?.list(characters) ?? []).map(({ value }) => ({ code: value.name, label: verbatim(value.name) }));

/** The name of a character, with those that the seat can see for forms to offer. */
export const characterField = (label: Text, help?: Text) =>
  name({ label, help, among: ({ view }) => charactersIn(view) });

/** Somebody other than `actor` whom the seat can see, whoever plays them. For reading only. */
export function findOther(view: View, actor: Character, typed: string): Character {
  const value = findCharacter(view, typed);
  if (value.id !== actor.id) return value;
  throw invalid('same-character', {
    es: `Indica un personaje que no sea ${actor.name}.`,
    en: `Name a character other than ${actor.name}.`,
  });
}

/** The character of that name, new or not, with a first sheet of this game. Making it again would refill it. */
export function enrol<Value>(book: Book, newcomer: Newcomer, sheet: Sheet<Value>): [Character, Value] {
  const character = book.enlist(newcomer);
  if (!sheet.find(character)) return [character, sheet.start(character)];
  const { es, en } = sheet.field.label;
  throw invalid('sheet-exists', {
    es: `${character.name} ya tiene ficha de ${es}.`,
    en: `${character.name} already has a ${en} sheet.`,
  });
}

/** "Habilidades: Pelea 5, Nadar 2." for each table with entries, so that the log shows what a new sheet was given. */
export function sayEntries(book: Book, tables: readonly [Text, Readonly<Record<string, number>>][]): void {
  for (const [label, table] of tables) {
    const entries = Object.entries(table).map(([name, value]) => `${name} ${figure(value)}`);
    if (entries.length > 0) book.say(inBoth((language) => `${label[language]}: ${entries.join(', ')}.`));
  }
}
