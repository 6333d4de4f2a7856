import { games } from '../../games/index.ts';
import type { Layout } from '../../kit/columns.ts';
import { choice, flag, name, optional } from '../../kit/field.ts';
import { verbatim } from '../../words/text.ts';
import { defineCommand, type Entry, type Menu } from '../command.ts';

const transfers = () => import('../spreadsheets.ts');

const file = { label: { es: 'archivo', en: 'file' }, least: 1, most: 1 };

const importFields = {
  worksheet: optional(
    name({
      label: { es: 'Hoja', en: 'Worksheet' },
      help: { es: 'Cuál leer, si el libro tiene varias.', en: 'Which to read, if the workbook has several.' },
    }),
  ),
  dryRun: flag({
    label: { es: 'Ensayo', en: 'Dry run' },
    help: { es: 'Dice lo que haría, sin guardar nada.', en: 'Says what it would do, and saves nothing.' },
  }),
};

const game = optional(
  choice(
    games.filter(({ columns }) => columns?.sheet).map(({ name, title }) => ({ code: name, label: title })),
    {
      label: { es: 'Juego', en: 'Game' },
      help: { es: 'Si hay más de uno posible.', en: 'If more than one would do.' },
    },
  ),
);

export const importCharacters = defineCommand({
  summary: {
    es: 'Crea o pone al día personajes desde un archivo CSV o xlsx: todos o ninguno.',
    en: 'Creates or updates characters from a CSV or xlsx file: all of them or none.',
  },
  examples: [
    { es: 'grupo.csv', en: 'party.csv' },
    { es: 'grupo.xlsx --game gominolas --dry-run', en: 'party.xlsx --game gominolas --dry-run' },
  ],
  words: file,
  fields: { game, ...importFields },
  run: async (call) => (await transfers()).importFile(call, call.input.game ?? 'characters'),
});

export const exportCharacters = defineCommand({
  summary: {
    es: 'Escribe las fichas de un juego como CSV, que se puede volver a importar.',
    en: "Writes one game's sheets as CSV, which can be imported again.",
  },
  examples: [{ es: '--game csystem > grupo.csv', en: '--game csystem > party.csv' }],
  fields: { game },
  run: async (call) => (await transfers()).exportFile(call, call.input.game),
});

const yaml = flag({
  label: verbatim('YAML'),
  help: {
    es: 'Escribe un reglamento para --ruleset en vez de cambiar la campaña, como cuando no hay ninguna.',
    en: 'Writes a ruleset for --ruleset rather than change the campaign, as it does when there is none.',
  },
});

function listMenu({ name, title, inRuleset }: Layout): Menu {
  const bringIn = defineCommand({
    summary: { es: 'Lee un archivo CSV o xlsx.', en: 'Reads a CSV or xlsx file.' },
    examples: [verbatim(`${name}.csv`)],
    words: file,
    fields: { ...importFields, ...(inRuleset && { yaml }) },
    run: async (call) => (await transfers()).importFile(call, name),
  });
  const sendOut = defineCommand({
    summary: { es: 'Escribe un CSV que se puede volver a importar.', en: 'Writes CSV that can be imported again.' },
    examples: [verbatim(`> ${name}.csv`)],
    fields: {},
    run: async (call) => (await transfers()).exportFile(call, name),
  });
  return {
    summary: { es: `${title.es}: desde y hacia una hoja de cálculo.`, en: `${title.en}: to and from a spreadsheet.` },
    entries: [
      { code: 'import', label: { es: 'importar', en: 'import' }, load: () => bringIn },
      { code: 'export', label: { es: 'exportar', en: 'export' }, load: () => sendOut },
    ],
  };
}

/** A word of the main menu for each of the games' lists, such as `shop`. */
export const listEntries: Entry[] = games
  .flatMap(({ columns }) => columns?.lists ?? [])
  .map((list) => ({ code: list.name, label: { es: list.spanish, en: list.name }, load: () => listMenu(list) }));
