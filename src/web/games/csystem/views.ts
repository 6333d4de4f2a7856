import type { GameViews } from '../../table/game-views.tsx';
import { Creator } from './creator.tsx';
import { Aid, Sheet } from './sheet.tsx';
import { Glance, TablePanel } from './table.tsx';

export const views: GameViews = { Sheet, Glance, TablePanel, Creator, Aid };
