import type { Game } from '../../kit/game.ts';
import { handOut, luck } from './bag.ts';
import { check } from './check.ts';
import { columns } from './columns.ts';
import { attack, opposed } from './contests.ts';
import { endFight, pickTarget, startFight } from './fight.ts';
import { obstacles, removeObstacle, setObstacle } from './obstacles.ts';
import { showSheet, showTable, values } from './panels.ts';
import { attackRoll, checkRoll, opposedRoll } from './rolls.ts';
import { settings, title } from './settings.ts';
import { sheet } from './sheet.ts';
import { create, heal, hurt, newGame } from './upkeep.ts';

const newcomer = (name: string, characteristics: string, skills: string, more = {}) => ({
  action: create.id,
  input: { name, characteristics, skills, sweets: 20, ...more },
});

export const gominolas: Game = {
  name: 'gominolas',
  title,
  summary: {
    es: 'Rol en vivo sin dados: se gastan gominolas contra dificultades secretas.',
    en: 'Live action with no dice: sweets are spent against secret difficulties.',
  },
  settings,
  rules: [check, opposed, attack],
  actions: [
    checkRoll,
    opposedRoll,
    attackRoll,
    luck,
    pickTarget,
    create,
    handOut,
    setObstacle,
    removeObstacle,
    startFight,
    endFight,
    hurt,
    heal,
    newGame,
  ],
  sheet,
  columns,
  collections: [obstacles],
  showSheet,
  showTable,
  values,
  demo: [
    newcomer('Riocavi', 'FUE=1, CON=1, DES=2, PRE=3, PER=1, INT=1, SUE=2', 'Atletismo=1, Labia=3', {
      talents: 'Galantería=1',
    }),
    newcomer('Gule', 'FUE=2, CON=1, DES=2, PRE=1, PER=2, INT=2, SUE=1', 'Jugar al Tekken=4, Atletismo=2, Pelea=2', {
      weapons: 'Bate=2',
    }),
    newcomer('Narchla', 'FUE=3, CON=3, DES=0, PRE=2, PER=1, INT=1, SUE=1', 'Jugar al Tekken=1, Pelea=3'),
    { action: setObstacle.id, input: { name: 'Balcón', description: 'Hay que trepar por la fachada.', difficulty: 8 } },
  ],
};
