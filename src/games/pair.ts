import type { Book } from '../kit/book.ts';
import { type Character, characters } from '../kit/character.ts';
import { within } from '../kit/read-field.ts';
import type { Collection, View } from '../kit/view.ts';
import { characterField, findOther } from './others.ts';

/** A rival who is only named. `--vs` chooses for the other side, so a player cannot give it. */
export const againstField = characterField({ es: 'Contra', en: 'Against' });

export function findRival(book: Book, against: string): Character {
  const rival = within('against', () => findOther(book, book.actor, against));
  // Taking a hidden character keeps the action, which names them, among the referees.
  return book.isHidden(rival) ? book.character(rival.id) : rival;
}

export type Pair = readonly [Character, Character];

/** The key of what lasts between two characters, such as a duel, whichever of them is acting. */
export const pairKey = (pair: Pair) =>
  pair
    .map(({ id }) => id)
    .sort()
    .join('+');

/** Keeps it as secret as the more secret of the two. */
export function putPair<Value>(book: Book, collection: Collection<Value>, pair: Pair, value: Value): void {
  const hidden = pair.some((character) => book.isHidden(character));
  book.put(collection, pairKey(pair), value, hidden ? 'referees' : 'table');
}

/** Each record as its two sides with their characters, if this seat can see both. */
export function pairsInView<Stance extends { id: string }>(view: View, collection: Collection<{ sides: Stance[] }>) {
  const present = (stance: Stance): (Stance & { character: Character })[] => {
    const character = view.get(characters, stance.id)?.value;
    return character ? [{ ...stance, character }] : [];
  };
  return view
    .list(collection)
    .map(({ value }) => value.sides.flatMap(present))
    .filter((sides) => sides.length === 2);
}
