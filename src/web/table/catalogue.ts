import { signal } from '@preact/signals';
import { catalogueWith } from '../../campaign/actions/core.ts';
import { loadGames } from '../../games/load.ts';

/** Why some code could not be fetched. The table stalls, and a browser may not try again until the page is reloaded. */
export const missingCode = signal<unknown>(undefined);

/** What a table needs for the games that are named, and for dice notation if `roll` is. */
export async function catalogueFor(names: readonly string[]) {
  try {
    const [games, notation] = await Promise.all([
      loadGames(names),
      names.includes('roll') ? import('../../campaign/actions/roll.ts') : undefined,
    ]);
    missingCode.value = undefined;
    return catalogueWith(games, notation?.roll);
  } catch (error) {
    missingCode.value = error;
    throw error;
  }
}
