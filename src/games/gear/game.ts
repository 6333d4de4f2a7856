import type { Game } from '../../kit/game.ts';
import { check, repair, shot } from './rules.ts';
import { settings, title } from './settings.ts';

export const gear: Game = {
  name: 'gear',
  title,
  summary: {
    es: 'Cargadores, desgaste, reparaciones y una tienda, con la tirada de 3d10.',
    en: 'Magazines, wear, repairs and a shop, on a roll of 3d10.',
  },
  settings,
  rules: [check, shot, repair],
};
