import type { ComponentChildren } from 'preact';
import type { Character } from '../../kit/character.ts';
import { t } from '../ui/language.ts';

/** Two sides face to face. The children draw each side, given the other. */
export function Versus<Side extends { character: Character }>({
  sides,
  children,
}: {
  sides: Side[];
  children(side: Side, other: Side): ComponentChildren;
}) {
  return (
    <div class="versus" data-between={t({ es: 'contra', en: 'vs' })}>
      {sides.map((side, at) => (
        <div key={side.character.id}>
          <h3>{side.character.name}</h3>
          {children(side, sides[1 - at] as Side)}
        </div>
      ))}
    </div>
  );
}

/** The pairs that a character is in; all of them, with no character. */
export const involving = <Side extends { id: string }>(pairs: Side[][], character: Character | undefined) =>
  pairs.filter((sides) => !character || sides.some(({ id }) => id === character.id));
