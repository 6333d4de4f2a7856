import { verbatim } from '../../words/text.ts';
import { defineCommand } from '../command.ts';
import { formatFields, seatFields } from '../format-option.ts';

export const command = defineCommand({
  summary: {
    es: 'Muestra lo que hay en la mesa: asientos, turnos, tienda, obstáculos y tiradas pendientes.',
    en: 'Shows what is on the table: seats, turns, the shop, obstacles and pending rolls.',
  },
  examples: [verbatim(''), verbatim('gear --format markdown')],
  words: { label: { es: 'juego', en: 'game' }, least: 0, most: 1 },
  fields: { ...seatFields, ...formatFields },
  run: async (call) => (await import('../views.ts')).showTable(call),
});
