import type { Game } from '../../kit/game.ts';
import { award } from './award.ts';
import { columns } from './columns.ts';
import { grant } from './inventory.ts';
import { seated } from './seated.ts';
import { stock } from './shop.ts';

const toolKit = { characteristic: 'Habilidad', skill: 'Mantenimiento' };

export const gear: Game = {
  ...seated,
  columns,
  demo: [
    { action: grant.id, as: 'Ana', input: { item: 'rifle', magazines: 4 } },
    { action: grant.id, as: 'Íñigo', input: { item: 'herramientas', ...toolKit } },
    { action: award.id, input: { source: 'mission', points: 12, to: 'Ana, Íñigo' } },
    { action: stock.id, input: { name: 'Cargador de rifle', price: 1, refills: 'rifle' } },
    { action: stock.id, input: { name: 'Pistola', price: 8, magazines: 2, stock: 2 } },
    { action: stock.id, input: { name: 'Cargador de pistola', price: 1, refills: 'Pistola' } },
    { action: stock.id, input: { name: 'Bate', price: 3, characteristic: 'Fuerza', skill: 'Pelea' } },
    { action: stock.id, input: { name: 'Herramientas', price: 6, ...toolKit } },
  ],
};
