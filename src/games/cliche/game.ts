import type { Game } from '../../kit/game.ts';
import { check } from './check.ts';
import { duel } from './duel.ts';
import { opposed } from './opposed.ts';
import { settings, title } from './settings.ts';

export const cliche: Game = {
  name: 'cliche',
  title,
  summary: {
    es: 'C-System con clichés: un d12 contra el nivel, y vigor que se gasta al fallar.',
    en: 'C-System with clichés: a d12 against a level, and vigour that failures use up.',
  },
  settings,
  rules: [check, opposed, duel],
};
