import type { GameViews } from '../table/game-views.tsx';

/** Each game's screens, by the game's name. */
export const gameViews: Record<string, () => Promise<GameViews>> = {
  csystem: async () => (await import('./csystem/views.ts')).views,
  diceless: async () => (await import('./diceless/views.ts')).views,
  cliche: async () => (await import('./cliche/views.ts')).views,
  universal: async () => (await import('./universal/views.ts')).views,
  gominolas: async () => (await import('./gominolas/views.ts')).views,
  gear: async () => (await import('./gear/views.ts')).views,
};

/** Whether a roll throws any dice: these two games settle theirs with points and sweets. */
export const throwsDice = (action: string) => !/^(diceless|gominolas)\./.test(action);
