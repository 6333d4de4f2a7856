import { roll } from '../../notation/roll.ts';
import { rollLines } from '../../render/roll-lines.ts';
import { verbatim } from '../../words/text.ts';
import { defineCommand } from '../command.ts';
import { diceFields, diceOptions } from '../dice-options.ts';
import { expressionLabel, notationFields, pointingAt } from '../notation-options.ts';

export const command = defineCommand({
  summary: {
    es: 'Tira una expresión de dados y muestra cómo la ha leído y qué ha pasado con cada dado.',
    en: 'Rolls dice notation, and shows how it was read and what became of each die.',
  },
  examples: [
    verbatim('4d6kh3'),
    { es: '"1d20+@destreza>=15 esquivar" --values destreza=3', en: '"1d20+@dex>=15 dodge" --values dex=3' },
    verbatim('3d6 --dice 4,5,2'),
  ],
  words: { label: expressionLabel, least: 1, most: Infinity },
  fields: { ...diceFields, ...notationFields },
  run({ input, words, language }) {
    // Unquoted, `1d20 + 5` arrives in pieces. The notation refuses any that it cannot place.
    const expression = words.join(' ');
    const options = { dialect: input.dialect, values: input.values, ...diceOptions(input), worked: true };
    const rolled = pointingAt(expression, () => roll(expression, options));
    return { json: () => ({ ...rolled, standIns: [] }), text: () => rollLines(rolled, language) };
  },
});
