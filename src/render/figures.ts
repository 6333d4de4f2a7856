import type { Language } from '../words/text.ts';

/** With a fixed number of decimals, a true minus sign, and a decimal comma in Spanish. */
export function decimal(value: number, places: number, language: Language): string {
  if (!Number.isFinite(value)) return value < 0 ? '<−1e308' : '>1e308';
  const digits = Math.abs(value).toFixed(places);
  return (value < 0 && Number(digits) !== 0 ? '−' : '') + (language === 'es' ? digits.replace('.', ',') : digits);
}

const percentSign = { es: ' %', en: '%' };

/** A share from 0 to 1 as a percentage. */
export const percent = (share: number, language: Language, places = 2): string =>
  decimal(100 * share, places, language) + percentSign[language];

/** A chance as a percentage. What may or may not happen is never rounded to 0% or 100%. */
export function chanceText(ways: bigint, denominator: bigint, language: Language): string {
  // In hundredths of a per cent, rounded, and whole so that weights of any size give the right digits.
  const share = Number((20_000n * ways + denominator) / (2n * denominator)) / 10_000;
  if (share === 0 && ways > 0n) return `<${percent(0.0001, language)}`;
  return share === 1 && ways < denominator ? `>${percent(0.9999, language)}` : percent(share, language);
}
