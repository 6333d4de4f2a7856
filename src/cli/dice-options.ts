import type { DiceOptions } from '../dice/sources.ts';
import { flag, integer, optional, text, type Values } from '../kit/field.ts';
import { readField, within } from '../kit/read-field.ts';
import { reworded } from '../kit/reword.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { verbatim } from '../words/text.ts';
import { shownAs } from './command.ts';
import { flagOf } from './flags.ts';

const diceLabel = { es: 'Dados', en: 'Dice' };

export const diceFields = {
  // Text rather than a list, since people divide faces with spaces too, and a roll may have 100,000 of them.
  dice: shownAs(
    verbatim('N,N,…'),
    optional(
      text({
        label: diceLabel,
        help: {
          es: 'Lo que han sacado tus dados de verdad, en orden: 4,5,2.',
          en: 'What your real dice show, in order: 4,5,2.',
        },
        maxLength: 2_000_000,
      }),
    ),
  ),
  seed: optional(
    text({
      label: { es: 'Semilla', en: 'Seed' },
      help: { es: 'La misma semilla da los mismos dados.', en: 'The same seed gives the same dice.' },
      // As an unset variable leaves it, and every roll would then come out alike.
      check(seed) {
        if (seed === '') throw invalid('missing-value', { es: 'La semilla está vacía.', en: 'The seed is empty.' });
      },
    }),
  ),
};

const face = integer({ label: diceLabel, min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER });

export function diceOptions({ dice, seed }: Values<typeof diceFields>): DiceOptions {
  const faces = dice?.split(/[\s,;]+/).filter(Boolean);
  return { seed, dice: within('dice', () => faces?.map((typed) => readField(face, typed))) };
}

export const oddsFields = {
  exact: flag({
    label: { es: 'Fracciones', en: 'Fractions' },
    help: { es: 'Muestra todas las filas, con su fracción exacta.', en: 'Show every row, with its exact fraction.' },
  }),
  csv: flag({
    label: verbatim('CSV'),
    help: { es: 'Escribe la tabla para una hoja de cálculo.', en: 'Write the table for a spreadsheet.' },
  }),
  simulate: optional(
    integer({
      label: { es: 'Simular', en: 'Simulate' },
      help: {
        es: 'Estima las probabilidades con ese número de tiradas, si las exactas cuestan demasiado.',
        en: 'Estimate the odds from that many rolls, when exact ones are too much work.',
      },
      min: 1,
    }),
  ),
};

/** Works out exact odds. If they are too much work, the refusal says how to get an estimate. */
export function orOfferSimulation<Result>(solve: () => Result): Result {
  try {
    return solve();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'too-much-work') throw error;
    throw reworded(error, (words) => `${words} (--simulate 1000)`);
  }
}

const isGiven = (value: unknown) => value !== undefined && value !== false;

/** Refuses flags that would otherwise be ignored: each pair in `apart` together, or one in `needs` without its other. */
export function checkFlags(
  input: Readonly<Record<string, unknown>>,
  { apart = [], needs = [] }: Partial<Record<'apart' | 'needs', readonly (readonly [string, string])[]>>,
): void {
  for (const [one, other] of apart) {
    if (!isGiven(input[one]) || !isGiven(input[other])) continue;
    throw invalid('conflicting-flags', {
      es: `${flagOf(one)} y ${flagOf(other)} no pueden ir juntas.`,
      en: `${flagOf(one)} and ${flagOf(other)} cannot go together.`,
    });
  }
  for (const [one, other] of needs) {
    if (!isGiven(input[one]) || isGiven(input[other])) continue;
    throw invalid('conflicting-flags', {
      es: `Aquí ${flagOf(one)} solo sirve con ${flagOf(other)}.`,
      en: `Here ${flagOf(one)} only works with ${flagOf(other)}.`,
    });
  }
}
