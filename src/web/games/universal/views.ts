import type { GameViews } from '../../table/game-views.tsx';
import { lazy } from '../../ui/loading.tsx';
import { Sheet } from './sheet.tsx';
import { TablePanel } from './table.tsx';

const Creator = lazy(async () => (await import('./creator.tsx')).Creator);

export const views: GameViews = { Sheet, TablePanel, Creator };
