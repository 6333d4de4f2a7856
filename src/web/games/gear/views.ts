import type { GameViews } from '../../table/game-views.tsx';
import { Glance, Sheet } from './sheet.tsx';
import { Aid, TablePanel } from './shop.tsx';

export const views: GameViews = { Sheet, Glance, TablePanel, Aid };
