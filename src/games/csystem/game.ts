import type { Game } from '../../kit/game.ts';
import { columns } from './columns.ts';
import { demo } from './demo.ts';
import { seated } from './seated.ts';

export const csystem: Game = { ...seated, columns, demo };
