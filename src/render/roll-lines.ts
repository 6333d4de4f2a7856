import type { Rolled, SingleOutcome } from '../notation/roll.ts';
import type { Total } from '../odds/exact.ts';
import type { Language } from '../words/text.ts';
import { type Line, type Span, styled, verdictLine } from './lines.ts';

export const totalText = (total: Total) => `${total}`.replace('-', '−');

export const testWords = { success: { es: 'Éxito', en: 'Success' }, failure: { es: 'Fallo', en: 'Failure' } };

/** A worked sum with its dice picked out, and those that do not count faint. */
const workedSpans = (worked: string): Span[] =>
  worked.split(/(\[[^\]]*\])/).flatMap((piece, at) => {
    if (at % 2 === 0) return piece;
    return piece.split(/(~[^~]*~)/).map((dice, inner) => styled(inner % 2 ? 'faint' : 'accent', dice));
  });

function outcomeLine(worked: string, { total, success, margin = 0 }: SingleOutcome, language: Language): Line {
  const sum = ['  ', ...workedSpans(worked)];
  if (success === undefined) return [...sum, ' = ', styled('strong', totalText(total))];
  const tone = success ? 'success' : 'failure';
  const figures = ` (total ${totalText(total)}, ${{ es: 'margen', en: 'margin' }[language]} ${totalText(margin)})`;
  return [...sum, '  ', ...verdictLine(tone, testWords[tone][language]), figures];
}

/** How the text was read, then each roll of it worked out. The roll must have been asked for with `worked`. */
export function rollLines({ outcome, reading, note, worked = [] }: Rolled, language: Language): Line[] {
  return [
    [styled('strong', reading), styled('faint', note ? `  # ${note}` : '')],
    ...(outcome.rolls ?? [outcome]).map((each, at) => outcomeLine(worked[at] ?? reading, each, language)),
  ];
}
