import type { Simulated } from '../dice/sample.ts';
import { fractionText, ratio } from '../odds/fraction.ts';
import { bitsOf, sumOf } from '../odds/whole.ts';
import { overLimit } from '../words/refusal.ts';
import type { Language, Text } from '../words/text.ts';
import { chanceText, percent } from './figures.ts';
import { type Line, type Span, styled } from './lines.ts';

export interface ChartOptions {
  language: Language;
  /** Every row, with its fraction in lowest terms. */
  exact?: boolean;
  /** The width of the screen. */
  width?: number;
}

/** A row of a chart: its weight in each of the things that are compared. */
export interface ChartRow {
  label: string;
  ways: bigint[];
}

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar of up to `length` characters, for a share from 0 to 1. */
export function bar(share: number, length: number): Span {
  const eighths = Math.round(8 * length * share);
  return styled('accent', '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]);
}

/** What a screen has left for bars. */
export const barLength = ({ width = 80 }: ChartOptions, taken: number) => Math.max(8, Math.min(40, width - taken));

/** A chance as the cells of a table: the percentage and, if it is wanted, the fraction. */
export const chanceCells = (ways: bigint, denominator: bigint, { language, exact }: ChartOptions): Span[] => [
  chanceText(ways, denominator, language),
  ...(exact ? [styled('faint', fractionText(ways, denominator))] : []),
];

/** Lowest terms cost by the square of a weight's length, which can be far more than the odds did. */
export function checkFractions(count: number, denominator: bigint): void {
  const bits = bitsOf(denominator);
  if (count * bits * (bits + 1000) <= 2e11) return;
  throw overLimit('too-many-fractions', {
    es: 'Simplificar tantas fracciones tan largas llevaría demasiado. Con --json o --csv salen exactas, sin simplificar.',
    en: 'Reducing so many long fractions would take too much work. --json and --csv give them exactly, unreduced.',
  });
}

function merged(rows: readonly ChartRow[], label: (first: string, last: string) => string): ChartRow[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || first === last) return [...rows];
  const ways = first.ways.map((_, at) => sumOf(rows.map((row) => row.ways[at] as bigint)));
  return [{ label: label(first.label, last.label), ways }];
}

/** How many rows from the start add up to a chance too small to show, in everything that is compared. */
function negligible(rows: readonly ChartRow[], denominators: readonly bigint[]): number {
  const sums = denominators.map(() => 0);
  const count = rows.findIndex(({ ways }) =>
    denominators.some((denominator, at) => {
      sums[at] = (sums[at] as number) + ratio(ways[at] as bigint, denominator);
      return (sums[at] as number) >= 0.0001;
    }),
  );
  return Math.max(0, count);
}

const SHORT_CHART = 25;

/** Rows of rising numbers, in about `most` at most: each faint tail becomes one row, then the rest become ranges. */
export function condensed(rows: readonly ChartRow[], denominators: readonly bigint[], most: number): ChartRow[] {
  if (rows.length <= Math.min(most, SHORT_CHART)) return [...rows];
  const from = negligible(rows, denominators);
  const to = Math.max(from, rows.length - negligible(rows.toReversed(), denominators));
  const step = to - from <= most ? 1 : Math.ceil((to - from) / Math.min(most, 2 * SHORT_CHART));
  const shown = merged(rows.slice(0, from), (_, last) => `≤ ${last}`);
  for (let at = from; at < to; at += step) {
    shown.push(...merged(rows.slice(at, Math.min(to, at + step)), (first, last) => `${first}…${last}`));
  }
  return [...shown, ...merged(rows.slice(to), (first) => `≥ ${first}`)];
}

/** The label that every estimate carries. */
export function simulationNote({ samples, error }: Simulated): Text {
  return {
    es: `Simulación de ${samples} tiradas, no un cálculo exacto: cada probabilidad tiene un margen de ±${percent(error, 'es')} (confianza del 95 %).`,
    en: `A simulation of ${samples} rolls, not exact odds: each chance has a margin of ±${percent(error, 'en')} (95% confidence).`,
  };
}

/** A line for each note that there is, in the quiet style of small print. */
export const noteLines = (notes: readonly (Text | undefined)[], language: Language): Line[] =>
  notes.flatMap((note) => (note ? [[styled('faint', note[language])]] : []));
