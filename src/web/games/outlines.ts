// The build puts this module's values in its place (scripts/web-files.ts), so importing it fetches no game.
import { catalogueWith } from '../../campaign/actions/core.ts';
import { games } from '../../games/index.ts';
import { isRoll } from '../../kit/action.ts';
import type { Game } from '../../kit/game.ts';
import type { Text } from '../../words/text.ts';

/** What a screen can say of a game without its code. */
export type Outline = Pick<Game, 'name' | 'title' | 'needs'>;

export const outlines: Outline[] = games.map(({ name, title, needs }) => ({ name, title, needs }));

/** By the action's id. */
export const bookkeepingTitles: Record<string, Text> = Object.fromEntries(
  [...catalogueWith(games).actions.values()].filter((action) => !isRoll(action)).map(({ id, title }) => [id, title]),
);
