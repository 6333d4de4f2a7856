import type { FaceSource } from '../../dice/dice.ts';
import { seededFaces, typedFaces } from '../../dice/sources.ts';
import { defineRoll } from '../../kit/action.ts';
import { optional, text } from '../../kit/field.ts';
import { notationValues } from '../../kit/game.ts';
import { within } from '../../kit/read-field.ts';
import { defineRule, type Ruling } from '../../kit/rule.ts';
import { check, type Rolled, rollOn, type SingleOutcome } from '../../notation/roll.ts';
import { overLimit, Refusal } from '../../words/refusal.ts';
import { joined, type Text, verbatim } from '../../words/text.ts';
import type { Ledger } from '../ledger.ts';
import { type CampaignSettings, ONLY, settingFields, settings } from '../records.ts';

/** Every die of a logged roll is stored and sent to every seat. */
const MOST_LOGGED_DICE = 2000;

const fields = {
  expression: text({
    label: { es: 'Dados', en: 'Dice' },
    help: verbatim('4d6kh3, 1d20+@destreza>=15'),
    maxLength: 1000,
  }),
  dialect: optional(settingFields.dialect),
};

function verdictOf({ total, success }: SingleOutcome): Text {
  const shown = `${total}`.replace('-', '−');
  if (success === undefined) return verbatim(shown);
  return success
    ? { es: `Éxito (${shown})`, en: `Success (${shown})` }
    : { es: `Fallo (${shown})`, en: `Failure (${shown})` };
}

function limited(source: FaceSource): FaceSource {
  let thrown = 0;
  function count(face: number) {
    if (++thrown <= MOST_LOGGED_DICE) return face;
    throw overLimit('too-many-logged-dice', {
      es: `En una campaña, una tirada no puede pasar de ${MOST_LOGGED_DICE} dados.`,
      en: `In a campaign, a roll cannot have more than ${MOST_LOGGED_DICE} dice.`,
    });
  }
  return { roll: (sides) => count(source.roll(sides)), pick: (faces) => count(source.pick(faces)) };
}

/** Refuses an oversized roll on dice of no consequence, so that the real ones are never drawn. */
function rehearse(reading: string) {
  try {
    rollOn(limited(seededFaces(0)), reading);
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind === 'limit') throw error;
  }
}

function termsOf(expression: string, dialect: CampaignSettings['dialect'], values: Record<string, number>) {
  const { reading = '', note } = check(expression, { dialect: dialect === 'none' ? undefined : dialect, values });
  rehearse(reading);
  return { terms: { reading }, note };
}

/** Dice notation as a rule, so that it is logged, pledged and verified like any other. */
const rule = defineRule({
  id: 'roll',
  version: 1,
  title: { es: 'Tirada', en: 'Roll' },
  summary: { es: 'Tira cualquier combinación de dados.', en: 'Rolls any dice.' },
  example: { es: '"1d20+@destreza" --as Ana', en: '"1d20+@destreza" --as Ana' },
  fields,
  terms: ({ expression, dialect }) => termsOf(expression, dialect, {}).terms,
  resolve: (dice, { reading }): Rolled['outcome'] => rollOn(limited(dice), reading).outcome,
  explain({ terms, outcome, dice }): Ruling {
    const { worked = [] } = rollOn(typedFaces(dice.map(({ face }) => face)), terms.reading, { worked: true });
    return {
      working: worked.map(verbatim),
      verdict: joined((outcome.rolls ?? [outcome]).map(verdictOf)),
      tone: outcome.success === undefined ? 'neutral' : outcome.success ? 'success' : 'failure',
      consequences: [],
    };
  },
  marked: ({ reading }, dice) =>
    rollOn(typedFaces(dice.map(({ face }) => face)), reading).dice.map(
      ({ dropped, rerolled, exploded, counted, ...die }) => ({
        ...die,
        dropped: dropped || rerolled,
        lit: exploded || counted === 1,
      }),
    ),
  measures: [
    {
      name: 'success',
      label: { es: 'Resultado', en: 'Result' },
      of: ({ success }) => (success === undefined ? null : success ? 'success' : 'failure'),
      bands: { success: { es: 'Éxito', en: 'Success' }, failure: { es: 'Fallo', en: 'Failure' } },
    },
    { name: 'total', label: verbatim('Total'), of: ({ total }) => total ?? null },
  ],
});

export const roll = defineRoll({
  rule,
  example: rule.example,
  cast: 'optional',
  fields,
  prepare(book, { expression, dialect }) {
    const { games } = (book as Ledger).occasion.catalogue;
    const values = book.cast.as ? notationValues(games, book.cast.as, book.ruleset) : {};
    return within('expression', () => termsOf(expression, dialect ?? book.get(settings, ONLY)?.value.dialect, values));
  },
});
