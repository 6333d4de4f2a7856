import type { ComponentType } from 'preact';
import type { GameViews } from '../table/game-views.tsx';
import { lazy } from '../ui/loading.tsx';
import type { Of } from './actions.tsx';

/** Each game's screens, by the game's name. */
export const gameViews: Record<string, () => Promise<GameViews>> = {
  csystem: async () => (await import('./csystem/views.ts')).views,
  diceless: async () => (await import('./diceless/views.ts')).views,
  cliche: async () => (await import('./cliche/views.ts')).views,
  universal: async () => (await import('./universal/views.ts')).views,
  gominolas: async () => (await import('./gominolas/views.ts')).views,
  gear: async () => (await import('./gear/views.ts')).views,
};

/** A few meters for each game. They need its sheet and not its rules, so the party opens without those. */
export const glances: Record<string, ComponentType<Of>> = {
  csystem: lazy(async () => (await import('./csystem/glance.tsx')).Glance),
  diceless: lazy(async () => (await import('./diceless/glance.tsx')).Glance),
  cliche: lazy(async () => (await import('./cliche/glance.tsx')).Glance),
  universal: lazy(async () => (await import('./universal/glance.tsx')).Glance),
  gominolas: lazy(async () => (await import('./gominolas/glance.tsx')).Glance),
  gear: lazy(async () => (await import('./gear/glance.tsx')).Glance),
};

/** Whether a roll throws any dice: these two games settle theirs with points and sweets. */
export const throwsDice = (action: string) => !/^(diceless|gominolas)\./.test(action);
