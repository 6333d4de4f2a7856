import type { GameViews } from '../../table/game-views.tsx';
import { lazy } from '../../ui/loading.tsx';
import { Aid, Sheet } from './sheet.tsx';

const TablePanel = lazy(async () => (await import('./table.tsx')).TablePanel, 'soon');
const Creator = lazy(async () => (await import('./creator.tsx')).Creator);

export const views: GameViews = { Sheet, TablePanel, Creator, Aid };
