import { name, optional } from '../../kit/field.ts';
import { verbatim } from '../../words/text.ts';
import { defineCommand, type Entry } from '../command.ts';
import { formatFields, seatFields } from '../format-option.ts';
import { exportCharacters, importCharacters } from './spreadsheets.ts';
import { topicMenu } from './topics.ts';

const views = () => import('../views.ts');

const list = defineCommand({
  summary: {
    es: 'Muestra los personajes; con --json, sus fichas enteras.',
    en: 'Lists the characters; with --json, their whole sheets.',
  },
  examples: [verbatim('')],
  fields: { ...seatFields, ...formatFields },
  run: async (call) => (await views()).listCharacters(call),
});

const show = defineCommand({
  summary: { es: 'Muestra la ficha de un personaje.', en: "Shows a character's sheet." },
  examples: [verbatim('Ana'), verbatim('Ana --game gear --format bbcode')],
  words: { label: { es: 'nombre', en: 'name' }, least: 0, most: Infinity },
  fields: {
    game: optional(
      name({
        label: { es: 'Juego', en: 'Game' },
        help: {
          es: 'Solo la parte de ese juego: gear es el inventario.',
          en: "Only that game's part: gear is the inventory.",
        },
      }),
    ),
    ...formatFields,
  },
  run: async (call) => (await views()).showCharacter(call),
});

const entries: Entry[] = [
  { code: 'list', label: { es: 'lista', en: 'list' }, load: () => list },
  { code: 'show', label: { es: 'ficha', en: 'show' }, aliases: ['ver'], load: () => show },
  { code: 'import', label: { es: 'importar', en: 'import' }, load: () => importCharacters },
  { code: 'export', label: { es: 'exportar', en: 'export' }, load: () => exportCharacters },
];

export const command = topicMenu(
  'character',
  { es: 'Los personajes de la campaña y sus fichas.', en: "The campaign's characters and their sheets." },
  entries,
);
