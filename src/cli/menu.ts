import type { Command, Entry, Menu } from './command.ts';

const entry = (code: string, es: string, load: () => Promise<{ command: Command | Menu }>): Entry => ({
  code,
  label: { es, en: code },
  load: async () => (await load()).command,
});

/** A new command is a file in commands/ that exports `command`, and a line here. */
export const mainMenu: Menu = {
  summary: {
    es: 'Tira dados, resuelve las reglas de tus juegos de rol y calcula sus probabilidades exactas.',
    en: "Rolls dice, resolves your role-playing games' rules and works out their exact odds.",
  },
  entries: [
    entry('roll', 'tirar', () => import('./commands/roll.ts')),
    entry('odds', 'probabilidades', () => import('./commands/odds.ts')),
    entry('ruleset', 'reglamento', () => import('./commands/ruleset.ts')),
  ],
  more: async () => (await import('./commands/games.ts')).gameEntries,
};
