import type { Game } from '../../kit/game.ts';
import { award } from './award.ts';
import { drop, give, grant } from './inventory.ts';
import { showSheet, showTable } from './panels.ts';
import { checkRoll, repairRoll, shotRoll } from './rolls.ts';
import { check, repair, shot } from './rules.ts';
import { settings, title } from './settings.ts';
import { sheet } from './sheet.ts';
import { buy, shop, stock, unstock } from './shop.ts';
import { stockList } from './shop-list.ts';

/** All that a seat needs: the game less its spreadsheets and its demo. */
export const seated: Game = {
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
  collections: [shop],
  showSheet,
  showTable,
  values: (character) => ({ recursos: sheet.of(character).points }),
};
