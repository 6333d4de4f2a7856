import { useEffect, useRef } from 'preact/hooks';
import type { Outline } from '../games/outlines.ts';
import { t } from '../ui/language.ts';

type Heading = Pick<Outline, 'name' | 'title'>;

/** Links between the games of a screen. A single game needs none. */
export function GameTabs<Game extends Heading>({
  games,
  current,
  hrefOf,
}: {
  games: readonly Game[];
  current?: Game;
  hrefOf(game: Game): string;
}) {
  const strip = useRef<HTMLElement>(null);
  const centre = (link: string) =>
    strip.current?.querySelector(link)?.scrollIntoView({ inline: 'center', block: 'nearest' });
  useEffect(() => {
    centre('[aria-current]');
  }, [current]);
  if (games.length < 2) return null;
  return (
    <nav
      ref={strip}
      class="subtabs"
      onFocusIn={() => centre(':focus-visible')}
      aria-label={t({ es: 'Juegos', en: 'Games' })}
    >
      {games.map((game) => (
        <a key={game.name} href={hrefOf(game)} aria-current={game === current ? 'page' : undefined}>
          {t(game.title)}
        </a>
      ))}
    </nav>
  );
}

export const gameNamed = <Game extends Heading>(games: readonly Game[], name: string | undefined) =>
  games.find((game) => game.name === name) ?? games[0];
