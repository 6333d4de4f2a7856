import { flag, integer, name, optional, type Values } from '../../kit/field.ts';
import { verbatim } from '../../words/text.ts';
import { defineCommand, shownAs } from '../command.ts';
import { formatFields, seatFields, urlFields } from '../format-option.ts';

const date = { es: 'FECHA', en: 'DATE' };

const fields = {
  limit: optional(
    integer({
      label: { es: 'Últimas', en: 'Last' },
      help: {
        es: 'Cuántas acciones: 20, si no lo indicas.',
        en: 'How many actions: 20, unless given.',
      },
      min: 1,
    }),
  ),
  all: flag({ label: { es: 'Todo', en: 'All' }, help: { es: 'Desde el principio.', en: 'From the beginning.' } }),
  character: optional(
    name({
      label: { es: 'Personaje', en: 'Character' },
      help: { es: 'Lo que hizo y lo que le pasó.', en: 'What they did, and what happened to them.' },
    }),
  ),
  kind: optional(
    name({
      label: { es: 'Tipo', en: 'Kind' },
      help: {
        es: 'Una acción (gear.shot, undo), un juego (gear) o todas las tiradas (roll).',
        en: 'An action (gear.shot, undo), a game (gear), or every roll (roll).',
      },
    }),
  ),
  since: shownAs(
    date,
    optional(
      name({
        label: { es: 'Desde', en: 'Since' },
        help: {
          es: 'Todo desde ese día: 2026-03-09, hoy, ayer.',
          en: 'Everything from that day: 2026-03-09, today, yesterday.',
        },
      }),
    ),
  ),
  until: shownAs(
    date,
    optional(
      name({ label: { es: 'Hasta', en: 'Until' }, help: { es: 'Ese día incluido.', en: 'That day included.' } }),
    ),
  ),
  ...seatFields,
  ...formatFields,
  ...urlFields,
};

export type LogFlags = Values<typeof fields>;

export const command = defineCommand({
  summary: {
    es: 'Muestra el registro de la campaña, con lo más reciente al final.',
    en: "Shows the campaign's log, with the latest last.",
  },
  examples: [
    verbatim('--character Ana --kind roll'),
    { es: '--since ayer --format bbcode', en: '--since yesterday --format bbcode' },
  ],
  fields,
  run: async (call) => (await import('../log.ts')).showLog(call),
});
