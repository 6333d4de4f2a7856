import type { Game } from '../kit/game.ts';

// In the order of the list in index.ts.
const loaders: Record<string, () => Promise<Game>> = {
  csystem: async () => (await import('./csystem/seated.ts')).seated,
  diceless: async () => (await import('./diceless/game.ts')).diceless,
  cliche: async () => (await import('./cliche/game.ts')).cliche,
  universal: async () => (await import('./universal/game.ts')).universal,
  gominolas: async () => (await import('./gominolas/game.ts')).gominolas,
  gear: async () => (await import('./gear/seated.ts')).seated,
};

/**
 * Those of Tirada's games that are named, as a seat needs them: they may lack `columns` and `demo`. A name that is no
 * game's is passed over.
 */
export const loadGames = (names: readonly string[]): Promise<Game[]> =>
  Promise.all(Object.entries(loaders).flatMap(([name, load]) => (names.includes(name) ? [load()] : [])));
