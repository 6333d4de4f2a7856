import type { Game } from '../../kit/game.ts';
import { check } from './check.ts';
import { columns } from './columns.ts';
import { initiative } from './initiative.ts';
import { endCombat, initiativeAction, showTable } from './order.ts';
import { attack, checkAction, save } from './rolls.ts';
import { settings, title } from './settings.ts';
import { sheet, showSheet, values } from './sheet.ts';
import { create, settle, stress, train } from './upkeep.ts';

export const universal: Game = {
  name: 'universal',
  title,
  summary: {
    es: 'De «Una ciudad moderna en un mundo mágico»: un d10 y una tabla de síes, noes y peros.',
    en: 'From "Una ciudad moderna en un mundo mágico": a d10 and a table of yeses, noes and buts.',
  },
  settings,
  rules: [check, initiative],
  actions: [checkAction, attack, save, initiativeAction, endCombat, create, train, stress, settle],
  sheet,
  columns,
  showSheet,
  showTable,
  values,
  demo: [
    {
      action: create.id,
      input: { name: 'Lía', skills: { Hechizos: 'experto', Atletismo: 'avanzado', Estudiar: 'basico' } },
    },
    { action: create.id, input: { name: 'Gárgola', npc: true, skills: { Garras: 'avanzado', Esquivar: 'basico' } } },
  ],
};
