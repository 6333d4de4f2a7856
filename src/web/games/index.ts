import type { GameViews } from '../table/game-views.tsx';

/** Each game's screens, by the game's name. */
export const gameViews: Record<string, () => Promise<GameViews>> = {};
