// The build puts this module's values in its place (scripts/web-files.ts), so importing it fetches no game.
import { catalogueOf } from '../../campaign/actions/index.ts';
import { games } from '../../games/index.ts';
import { type Action, type Bookkeeping, isRoll } from '../../kit/action.ts';
import type { Game } from '../../kit/game.ts';

/** What a screen can say of a game without its code. */
export type Outline = Pick<Game, 'name' | 'title' | 'needs'>;

export const outlines: Outline[] = games.map(({ name, title, needs }) => ({ name, title, needs }));

/** Enough to offer an action, and to name it in the log. */
export interface ActionOutline extends Pick<Action, 'title' | 'role'> {
  errand?: Bookkeeping['errand'] | 'roll';
}

/** By the action's id. */
export const actionOutlines: Record<string, ActionOutline> = Object.fromEntries(
  [...catalogueOf(games).actions].map(([id, action]) => [
    id,
    { title: action.title, role: action.role, errand: isRoll(action) ? 'roll' : action.errand },
  ]),
);
