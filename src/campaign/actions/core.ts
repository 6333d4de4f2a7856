import type { Action, Roll } from '../../kit/action.ts';
import type { Game } from '../../kit/game.ts';
import { assemble, type Catalogue } from '../catalogue.ts';
import { coreCollections } from '../records.ts';
import { callActions } from './calls.ts';
import { challengeActions } from './challenges.ts';
import { characterActions } from './characters.ts';
import { correct } from './correct.ts';
import { importCharacters } from './import.ts';
import { revealActions } from './reveals.ts';
import { seatActions } from './seats.ts';
import { settingActions } from './settings.ts';
import { undo } from './undo.ts';

// Only `perform` applies an action, and it always gives the ledger and extras that these need.
const coreActions = [
  ...settingActions,
  ...seatActions,
  ...characterActions,
  importCharacters,
  ...callActions,
  ...challengeActions,
  ...revealActions,
  correct,
  undo,
] as unknown as Action[];

/** Dice notation is given apart, so that a page can do without its parser until someone uses it. */
export const catalogueWith = (games: readonly Game[], notation?: Roll): Catalogue =>
  assemble(games, notation ? [notation, ...coreActions] : coreActions, coreCollections);
