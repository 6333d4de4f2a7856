import type { Game } from '../kit/game.ts';
import { cliche } from './cliche/game.ts';
import { csystem } from './csystem/game.ts';
import { diceless } from './diceless/game.ts';
import { gear } from './gear/game.ts';
import { gominolas } from './gominolas/game.ts';
import { universal } from './universal/game.ts';

export const games: readonly Game[] = [csystem, diceless, cliche, universal, gominolas, gear];
