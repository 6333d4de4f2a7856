import type { Character } from '../../kit/character.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { findEntry, labelled, matches, storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined, type Text, verbatim } from '../../words/text.ts';
import { checkLimit, spendPx } from './books.ts';
import { allCharacteristics, labelOf } from './characteristics.ts';
import { tracks } from './health.ts';
import { climbOf, priceOf, standInsOfClimb } from './prices.ts';
import { findCharacteristic } from './rating.ts';
import { settings } from './settings.ts';
import { amountIn, type Purchase, purchaseKinds, sheet, sheetFields } from './sheet.ts';

/** The derived traits that Tirada works out. Any other is kept as a note. */
const derivedTraits = labelled({
  ...tracks,
  initiative: { es: 'Iniciativa', en: 'Initiative' },
  movement: { es: 'Movimiento', en: 'Movement' },
});

export const derivedLabel = (code: string) => derivedTraits.find((each) => each.code === code)?.label ?? verbatim(code);

/** Movimiento and Rapidez each void the derived movement. */
export const movesBy = (ruleset: Ruleset) =>
  settings.of(ruleset).characteristics.find((code) => code === 'movimiento' || code === 'rapidez');

export function purchaseLabel({ kind, name }: Purchase): Text {
  const known = kind === 'characteristic' ? allCharacteristics : kind === 'derived' ? derivedTraits : [];
  return matches<{ code: string; label: Text }>(name, known)[0]?.label ?? verbatim(name);
}

/** "Power: Vuelo +2", "Advantage: Casa (3 PG)". */
export function purchaseText(purchase: Purchase): Text {
  const { kind, points, pg, reason } = purchase;
  const details = `${points ? ` +${points}` : ''}${pg ? ` (${pg} PG)` : ''}${reason && ` — ${reason}`}`;
  return inBoth((language) => `${purchaseKinds[kind][language]}: ${purchaseLabel(purchase)[language]}${details}`);
}

function raise(table: Record<string, number>, typed: string, by: number) {
  const key = storedName(typed, table) ?? typed;
  table[key] = amountIn(table, key) + by;
}

function derivedCode(ruleset: Ruleset, typed: string): string {
  const code = matches(typed, derivedTraits)[0]?.code ?? typed;
  const replacement = code === 'movement' && movesBy(ruleset);
  if (!replacement) return code;
  throw invalid('derived-replaced', {
    es: `En esta campaña el movimiento no es derivado: lo da la característica ${labelOf(replacement).es}.`,
    en: `In this campaign movement is not derived: the characteristic ${labelOf(replacement).en} gives it.`,
  });
}

/** Puts a purchase on the sheet, and gives its price. */
function deliver(ruleset: Ruleset, character: Character, { kind, name, points, pg }: Purchase) {
  const held = sheet.of(character);
  const price = { px: 0, pg, standIns: [] as string[] };
  if (kind === 'characteristic') {
    const { code, label, level } = findCharacteristic(ruleset, character, name);
    checkLimit(ruleset, character, 'characteristic', label, level + points);
    const climb = climbOf(ruleset, 'characteristicPrices', level, level + points);
    held.characteristics[code] = climb.to;
    return { ...price, px: priceOf(climb), standIns: standInsOfClimb(climb) };
  }
  if (kind === 'power') {
    raise(held.powers, name, points);
    return { ...price, px: points * settings.of(ruleset).pxPerPower };
  }
  if (kind === 'derived') raise(held.derived, derivedCode(ruleset, name), points);
  else if (kind === 'disadvantage')
    delete held.disadvantages[findEntry(name, held.disadvantages, sheetFields.disadvantages.label)[0]];
  else raise(kind === 'gear' ? held.gear : held.advantages, name, pg);
  return price;
}

/** Delivers and pays: with any PG on the sheet first, and then with PX. */
export function complete(ruleset: Ruleset, character: Character, purchase: Purchase) {
  const held = sheet.of(character);
  const price = deliver(ruleset, character, purchase);
  const pg = Math.min(held.pg, price.pg);
  const px = price.px + (price.pg - pg) * settings.of(ruleset).pxPerPg;
  spendPx(character, px);
  held.pg -= pg;
  const paid = joined([...(pg ? [`${pg} PG`] : []), ...(px || !pg ? [`${px} PX`] : [])].map(verbatim), ' + ');
  return { paid, standIns: price.standIns };
}
