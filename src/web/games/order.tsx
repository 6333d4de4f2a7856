import type { ComponentChildren } from 'preact';
import type { Character } from '../../kit/character.ts';
import { useSession } from '../table/session.ts';
import { Badge } from '../ui/display.tsx';
import { t } from '../ui/language.ts';

interface Turn {
  place: number;
  /** What earned the place. */
  score: string;
  members: Character[];
}

/** An order of turns. Those who tie share a place, and the children say how each one stands. */
export function Order({
  turns,
  game,
  children,
}: {
  turns: Turn[];
  game: string;
  children(character: Character): ComponentChildren;
}) {
  const session = useSession();
  if (turns.length === 0)
    return <p class="faint">{t({ es: 'No hay nadie en combate.', en: 'Nobody is fighting.' })}</p>;
  return (
    <ol class="order lines">
      {turns.map(({ place, score, members }) => (
        <li key={place}>
          <span class="place numeral">{place}</span>
          <div class="grow stack tight">
            {members.map((character) => (
              <div key={character.id} class="fighter">
                <div class="row">
                  <a href={session.href('sheet', character.id, game)}>{character.name}</a>
                  {members.length > 1 && <Badge tone="critical">{t({ es: 'Empate', en: 'Tied' })}</Badge>}
                  {session.isHidden(character.id) && (
                    <Badge tone="fumble" icon="hidden">
                      {t({ es: 'PNJ oculto', en: 'Hidden NPC' })}
                    </Badge>
                  )}
                  <span class="score faint small">{score}</span>
                </div>
                {children(character)}
              </div>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
