import type { Game } from '../../kit/game.ts';
import { check } from './check.ts';
import { attack, opposed } from './contests.ts';
import { settings, title } from './settings.ts';

export const gominolas: Game = {
  name: 'gominolas',
  title,
  summary: {
    es: 'Rol en vivo sin dados: se gastan gominolas contra dificultades secretas.',
    en: 'Live action with no dice: sweets are spent against secret difficulties.',
  },
  settings,
  rules: [check, opposed, attack],
};
