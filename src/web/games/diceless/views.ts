import type { GameViews } from '../../table/game-views.tsx';
import { Aid, Sheet } from './sheet.tsx';
import { TablePanel } from './table.tsx';

export const views: GameViews = { Sheet, TablePanel, Aid };
