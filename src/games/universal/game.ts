import type { Game } from '../../kit/game.ts';
import { check } from './check.ts';
import { initiative } from './initiative.ts';
import { settings, title } from './settings.ts';

export const universal: Game = {
  name: 'universal',
  title,
  summary: {
    es: 'De «Una ciudad moderna en un mundo mágico»: un d10 y una tabla de síes, noes y peros.',
    en: 'From "Una ciudad moderna en un mundo mágico": a d10 and a table of yeses, noes and buts.',
  },
  settings,
  rules: [check, initiative],
};
