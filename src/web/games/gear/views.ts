import type { GameViews } from '../../table/game-views.tsx';
import { Sheet } from './sheet.tsx';
import { Aid, TablePanel } from './shop.tsx';

export const views: GameViews = { Sheet, TablePanel, Aid };
