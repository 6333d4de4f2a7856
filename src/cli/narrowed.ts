import { characters, findCharacter } from '../kit/character.ts';
import type { View } from '../kit/view.ts';

/** The same books, listing no character but the one that `--as` names, if it names one. */
export function narrowed(view: View, as: string | undefined): View {
  if (as === undefined) return view;
  const { id } = findCharacter(view, as);
  return {
    ...view,
    list: (collection) => view.list(collection).filter(({ key }) => collection.name !== characters.name || key === id),
  };
}
