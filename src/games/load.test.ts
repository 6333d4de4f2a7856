import { expect, it } from 'vitest';
import { games } from './index.ts';
import { loadGames } from './load.ts';

it('loads every game of the list, in its order', async () => {
  const forSeats = ({ columns: _, demo: __, ...game }) => game;
  const loaded = await loadGames(games.map(({ name }) => name).toReversed());
  expect(loaded.map(forSeats)).toEqual(games.map(forSeats));
});

it('loads only the games that are named', async () => {
  expect((await loadGames(['constructor', 'gear', 'seat'])).map(({ name }) => name)).toEqual(['gear']);
});
