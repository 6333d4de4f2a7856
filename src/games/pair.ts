import type { Book } from '../kit/book.ts';
import { type Character, characters } from '../kit/character.ts';
import type { Collection, View } from '../kit/view.ts';

/** The key of what lasts between `--as` and `--vs`, such as a duel, whichever of them is acting. */
export const pairKey = ({ actor, opponent }: Book) => [actor.id, opponent.id].sort().join('+');

/** Keeps it as secret as the more secret of the two. */
export function putPair<Value>(book: Book, collection: Collection<Value>, value: Value): void {
  const hidden = book.isHidden(book.actor) || book.isHidden(book.opponent);
  book.put(collection, pairKey(book), value, hidden ? 'referees' : 'table');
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
