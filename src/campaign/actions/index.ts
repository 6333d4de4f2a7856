import type { Game } from '../../kit/game.ts';
import type { Catalogue } from '../catalogue.ts';
import { catalogueWith } from './core.ts';
import { rollWithOdds } from './roll-odds.ts';

/** What campaigns of these games can do: the one list that the command line, HTTP and the forms derive from. */
export const catalogueOf = (games: readonly Game[]): Catalogue => catalogueWith(games, rollWithOdds);
