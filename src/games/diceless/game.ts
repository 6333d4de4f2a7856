import type { Game } from '../../kit/game.ts';
import { combat } from './combat.ts';
import { settings, title } from './settings.ts';

export const diceless: Game = {
  name: 'diceless',
  title,
  summary: {
    es: 'Las características y las habilidades dan puntos de acción, que se gastan o se pujan en secreto.',
    en: 'Characteristics and skills give action points, to spend or to bid in secret.',
  },
  settings,
  rules: [combat],
  needs: ['csystem'],
};
