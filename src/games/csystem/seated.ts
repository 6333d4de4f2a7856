import type { Game } from '../../kit/game.ts';
import { campaignChanges } from './campaign-changes.ts';
import { combat } from './combat.ts';
import { creation } from './creation.ts';
import { earning } from './earning.ts';
import { purchases } from './purchases.ts';
import { rolls } from './rolls.ts';
import { rules } from './rules.ts';
import { settings, title } from './settings.ts';
import { sheet } from './sheet.ts';
import { showSheet, showTable, values } from './show.ts';
import { training } from './training.ts';

/** All that a seat needs: the game less its spreadsheets and its demo. */
export const seated: Game = {
  name: 'csystem',
  title,
  summary: {
    es: 'Cuatro tipos de tirada, características extra y agrupadas, y experiencia ampliada.',
    en: 'Four types of roll, extra and merged characteristics, and extended experience.',
  },
  settings,
  rules,
  actions: [...rolls, ...creation, ...combat, ...earning, ...training, ...purchases, ...campaignChanges],
  sheet,
  showSheet,
  showTable,
  values,
};
