import { signal } from '@preact/signals';
import { assemble } from '../../campaign/catalogue.ts';
import { coreCollections } from '../../campaign/records.ts';
import { loadGames } from '../../games/load.ts';
import { outlines } from '../games/outlines.ts';

/** Why some code could not be fetched. The table stalls, and a browser may not try again until the page is reloaded. */
export const missingCode = signal<unknown>(undefined);

/** Those of the names that stand for some code, with the games whose sheets they read. */
export const partsAmong = (names: readonly string[]) => [
  ...names.filter((name) => name === 'campaign' || name === 'roll'),
  ...outlines.flatMap(({ name, needs = [] }) => (names.includes(name) ? [name, ...needs] : [])),
];

/** The games that are named, dice notation if `roll` is, and the campaign's own actions if `campaign` is. */
export async function fetchCatalogue(names: readonly string[]) {
  const [games, notation, core] = await Promise.all([
    loadGames(partsAmong(names)),
    names.includes('roll') ? import('../../campaign/actions/roll.ts') : undefined,
    names.includes('campaign') ? import('../../campaign/actions/core.ts') : undefined,
  ]);
  return (
    core?.catalogueWith(games, notation?.roll) ?? assemble(games, notation ? [notation.roll] : [], coreCollections)
  );
}

/** For what the table cannot go on without. */
export async function catalogueFor(names: readonly string[]) {
  try {
    const catalogue = await fetchCatalogue(names);
    missingCode.value = undefined;
    return catalogue;
  } catch (error) {
    missingCode.value = error;
    throw error;
  }
}
