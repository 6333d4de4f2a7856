import type { Command, Entry, Menu } from './command.ts';
import type { Globals } from './globals.ts';

type Loaded = Command | Menu | ((globals: Globals) => Command);

const entry = (code: string, es: string, load: () => Promise<{ command: Loaded }>): Entry => ({
  code,
  label: { es, en: code },
  async load(globals) {
    const { command } = await load();
    return typeof command === 'function' ? command(globals) : command;
  },
});

/** One of the campaign's own actions, or the topic of several. */
const derived = (code: string, es: string): Entry => ({
  code,
  label: { es, en: code },
  load: async (globals) => (await import('./commands/topics.ts')).topicOrAction(code, globals),
});

/** A new command is a file in commands/ that exports `command`, and a line here. */
export const mainMenu: Menu = {
  forDice: 'roll',
  summary: {
    es: 'Tira dados, resuelve las reglas de tus juegos de rol y calcula sus probabilidades exactas.',
    en: "Rolls dice, resolves your role-playing games' rules and works out their exact odds.",
  },
  entries: [
    entry('roll', 'tirar', () => import('./commands/roll.ts')),
    entry('odds', 'probabilidades', () => import('./commands/odds.ts')),
    entry('ruleset', 'reglamento', () => import('./commands/ruleset.ts')),
    entry('lab', 'laboratorio', () => import('./commands/lab/menu.ts')),
    entry('campaign', 'campaña', () => import('./commands/campaign.ts')),
    entry('character', 'personaje', () => import('./commands/character.ts')),
    entry('table', 'tablero', () => import('./commands/table.ts')),
    entry('log', 'registro', () => import('./commands/log.ts')),
    derived('undo', 'deshacer'),
    derived('correct', 'corregir'),
    derived('seat', 'asiento'),
    derived('call', 'pedir'),
    derived('challenge', 'desafío'),
    derived('reveal', 'revelar'),
    entry('verify', 'verificar', () => import('./commands/verify.ts')),
    entry('fairness', 'equidad', () => import('./commands/fairness.ts')),
    entry('serve', 'servir', () => import('./commands/serve.ts')),
  ],
  more: async () => [
    ...(await import('./commands/games.ts')).gameEntries,
    ...(await import('./commands/spreadsheets.ts')).listEntries,
  ],
};
