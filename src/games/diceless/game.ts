import type { Game } from '../../kit/game.ts';
import { columns } from './columns.ts';
import { combat } from './combat.ts';
import { contest, contests, showTable, withdraw } from './contest.ts';
import { automatic, impossible, spend } from './deeds.ts';
import { combatAction } from './fight.ts';
import { sheet, showSheet, values } from './pools.ts';
import { endAdventure, idle, regain, sleep } from './recovery.ts';
import { settings, title } from './settings.ts';

// The text gives these characters only a few figures. The rest are ours.
const ordinary = {
  fuerza: 4,
  destreza: 4,
  constitucion: 4,
  percepcion: 4,
  habilidad: 4,
  inteligencia: 4,
  carisma: 4,
  voluntad: 4,
};

const example = (name: string, characteristics: object, more: object) => ({
  action: 'csystem.create',
  input: { name, characteristics: { ...ordinary, ...characteristics }, ...more },
});

export const diceless: Game = {
  name: 'diceless',
  title,
  summary: {
    es: 'Las características y las habilidades dan puntos de acción, que se gastan o se pujan en secreto.',
    en: 'Characteristics and skills give action points, to spend or to bid in secret.',
  },
  settings,
  rules: [combat],
  actions: [combatAction, spend, automatic, impossible, contest, withdraw, sleep, idle, regain, endAdventure],
  needs: ['csystem'],
  sheet,
  columns,
  collections: [contests],
  showSheet,
  showTable,
  values,
  demo: [
    example('Ladrón', { destreza: 7 }, { skills: { Pelea: 8 }, weapons: { Espada: 6 } }),
    example('Guarda', { destreza: 6 }, { npc: true, skills: { Pelea: 7 }, health: 15 }),
    example('Bárbaro', { fuerza: 7 }, { skills: { Atletismo: 4 } }),
    { action: spend.id, as: 'Bárbaro', input: { skill: 'Atletismo', deed: 'Levantar la piedra' } },
  ],
};
