import type { Action } from '../../kit/action.ts';
import type { Game } from '../../kit/game.ts';
import { assemble, type Catalogue } from '../catalogue.ts';
import { coreCollections } from '../records.ts';
import { callActions } from './calls.ts';
import { challengeActions } from './challenges.ts';
import { characterActions } from './characters.ts';
import { correct } from './correct.ts';
import { importCharacters } from './import.ts';
import { revealActions } from './reveals.ts';
import { roll } from './roll.ts';
import { seatActions } from './seats.ts';
import { settingActions } from './settings.ts';
import { undo } from './undo.ts';

// Only `perform` applies an action, and it always gives the ledger and extras that these need.
const coreActions = [
  roll,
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

/** What campaigns of these games can do: the one list that the command line, HTTP and the forms derive from. */
export const catalogueOf = (games: readonly Game[]): Catalogue => assemble(games, coreActions, coreCollections);
