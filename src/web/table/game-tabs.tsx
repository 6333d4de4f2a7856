import type { Game } from '../../kit/game.ts';
import { t } from '../ui/language.ts';

/** Links between the games of a screen. A single game needs none. */
export const GameTabs = ({
  games,
  current,
  hrefOf,
}: {
  games: readonly Game[];
  current?: Game;
  hrefOf(game: Game): string;
}) =>
  games.length > 1 ? (
    <nav class="subtabs" aria-label={t({ es: 'Juegos', en: 'Games' })}>
      {games.map((game) => (
        <a key={game.name} href={hrefOf(game)} aria-current={game === current ? 'page' : undefined}>
          {t(game.title)}
        </a>
      ))}
    </nav>
  ) : null;

export const gameNamed = (games: readonly Game[], name: string | undefined) =>
  games.find((game) => game.name === name) ?? games[0];
