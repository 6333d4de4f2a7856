import type { Game } from '../../kit/game.ts';
import { award } from './award.ts';
import { columns } from './columns.ts';
import { drop, give, grant } from './inventory.ts';
import { showSheet, showTable } from './panels.ts';
import { checkRoll, repairRoll, shotRoll } from './rolls.ts';
import { check, repair, shot } from './rules.ts';
import { settings, title } from './settings.ts';
import { sheet } from './sheet.ts';
import { buy, shop, stock, unstock } from './shop.ts';
import { stockList } from './shop-list.ts';

const toolKit = { characteristic: 'Habilidad', skill: 'Mantenimiento' };

export const gear: Game = {
  name: 'gear',
  title,
  summary: {
    es: 'Cargadores, desgaste, reparaciones y una tienda, con la tirada de 3d10.',
    en: 'Magazines, wear, repairs and a shop, on a roll of 3d10.',
  },
  settings,
  rules: [check, shot, repair],
  actions: [shotRoll, checkRoll, repairRoll, buy, give, drop, grant, award, stock, stockList, unstock],
  needs: ['csystem'],
  sheet,
  columns,
  collections: [shop],
  showSheet,
  showTable,
  values: (character) => ({ recursos: sheet.of(character).points }),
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
