import { verbatim } from '../../words/text.ts';
import { defineCommand } from '../command.ts';
import { fileLabel, formatFields, seatFields } from '../format-option.ts';

export const command = defineCommand({
  summary: {
    es: 'Compara las caras que han salido con las esperadas, en la campaña o en una exportación.',
    en: 'Compares the faces that came up with those expected, in the campaign or in an export.',
  },
  examples: [verbatim(''), verbatim('--as Ana'), verbatim('frontera.jsonl')],
  words: { label: fileLabel, least: 0, most: 1 },
  fields: { ...seatFields, ...formatFields },
  run: async (call) => (await import('../fairness.ts')).showFairness(call),
});
