import { type Character, characters, findCharacter } from '../kit/character.ts';
import { name } from '../kit/field.ts';
import type { View } from '../kit/view.ts';
import { invalid } from '../words/refusal.ts';
import { type Text, verbatim } from '../words/text.ts';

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
