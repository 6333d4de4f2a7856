import { flag } from '../../kit/field.ts';
import { roll } from '../../notation/roll.ts';
import { rollLines } from '../../render/roll-lines.ts';
import { verbatim } from '../../words/text.ts';
import { callFields, noteFields, visibilityFields } from '../action-fields.ts';
import { defineCommand } from '../command.ts';
import { diceFields, diceOptions } from '../dice-options.ts';
import { eitherForm, pointingElsewhere } from '../either-form.ts';
import { formatFields, inFormat, urlFields } from '../format-option.ts';
import type { Globals } from '../globals.ts';
import { expressionLabel, notationFields, pointingAt } from '../notation-options.ts';

const alone = defineCommand({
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
  fields: { ...diceFields, ...notationFields, ...formatFields },
  run({ input, words, language }) {
    // Unquoted, `1d20 + 5` arrives in pieces. The notation refuses any that it cannot place.
    const expression = words.join(' ');
    const options = { dialect: input.dialect, values: input.values, ...diceOptions(input), worked: true };
    const rolled = pointingAt(expression, () => roll(expression, options));
    return inFormat(input.format, {
      json: () => ({ ...rolled, standIns: [] }),
      text: () => rollLines(rolled, language),
    });
  },
});

const logged = defineCommand({
  ...alone,
  examples: [{ es: '"1d20+@destreza esquivar" --as Ana', en: '"1d20+@destreza dodge" --as Ana' }],
  words: { label: expressionLabel, least: 0, most: Infinity },
  fields: {
    ...diceFields,
    dialect: notationFields.dialect,
    ...noteFields,
    ...visibilityFields,
    ...callFields,
    ...formatFields,
    ...urlFields,
  },
  async run(call) {
    const [{ act }, { actionWithId }] = await Promise.all([import('../act.ts'), import('./topics.ts')]);
    const expression = call.words.join(' ');
    const typed = { ...call.typed, ...(expression && { expression }) };
    return act(await actionWithId('roll'), { ...call, typed }).catch((error) =>
      pointingAt(expression, () => {
        throw error;
      }),
    );
  },
});

/** Only the flags put a roll in the log: TIRADA_CAMPAIGN says which campaign, not whether. */
export function command(globals: Globals) {
  const rolling = eitherForm(alone, logged, (globals.as ?? globals.campaign) !== undefined, globals);
  const odds = flag({ label: { es: 'Probabilidades', en: 'Odds' } });
  const why = {
    es: 'Para las probabilidades de una expresión, cambia «roll» por «odds» y quita esta opción.',
    en: 'For the odds of an expression, type "odds" in place of "roll" and drop this option.',
  };
  return globals.help ? rolling : pointingElsewhere(rolling, { odds }, why);
}
