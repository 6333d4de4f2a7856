import type { Game } from '../../kit/game.ts';
import { rules } from './rules.ts';
import { settings, title } from './settings.ts';
import { sheet } from './sheet.ts';

export const csystem: Game = {
  name: 'csystem',
  title,
  summary: {
    es: 'Cuatro tipos de tirada, características extra y agrupadas, y experiencia ampliada.',
    en: 'Four types of roll, extra and merged characteristics, and extended experience.',
  },
  settings,
  rules,
  sheet,
};
