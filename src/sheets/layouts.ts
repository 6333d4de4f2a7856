import type { Layout } from '../kit/columns.ts';
import type { Game } from '../kit/game.ts';
import { characterLayout } from './characters.ts';

export interface GameLayout extends Layout {
  /** The name of the game that it belongs to. */
  game: string;
  characters: boolean;
}

/** Every kind of spreadsheet that these games have. That of a game's characters has the game's name. */
export const layoutsOf = (games: readonly Game[]): GameLayout[] =>
  games.flatMap((game) => {
    const { name, sheet, columns: { sheet: shape, lists = [] } = {} } = game;
    const own = sheet && shape ? [characterLayout(game, sheet, shape)] : [];
    return [...own, ...lists].map((layout) => ({ ...layout, game: name, characters: own.includes(layout) }));
  });
