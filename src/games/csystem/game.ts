import type { Game } from '../../kit/game.ts';
import { campaignChanges } from './campaign-changes.ts';
import { columns } from './columns.ts';
import { combat } from './combat.ts';
import { creation } from './creation.ts';
import { demo } from './demo.ts';
import { earning } from './earning.ts';
import { purchases } from './purchases.ts';
import { rolls } from './rolls.ts';
import { rules } from './rules.ts';
import { settings, title } from './settings.ts';
import { sheet } from './sheet.ts';
import { showSheet, showTable, values } from './show.ts';
import { training } from './training.ts';

export const csystem: Game = {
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
  columns,
  showSheet,
  showTable,
  values,
  demo,
};
