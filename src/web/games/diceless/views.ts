import type { GameViews } from '../../table/game-views.tsx';
import { Aid, Glance, Sheet } from './sheet.tsx';
import { TablePanel } from './table.tsx';

export const views: GameViews = { Sheet, Glance, TablePanel, Aid };
