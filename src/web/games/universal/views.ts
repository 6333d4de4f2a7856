import type { GameViews } from '../../table/game-views.tsx';
import { Creator } from './creator.tsx';
import { Glance, Sheet } from './sheet.tsx';
import { TablePanel } from './table.tsx';

export const views: GameViews = { Sheet, Glance, TablePanel, Creator };
