import type { Spread } from '../../lab/spread.ts';
import { approximate, compare, fromTotal, type Total } from '../../odds/exact.ts';
import { ratio } from '../../odds/fraction.ts';
import { sumOf } from '../../odds/whole.ts';
import type { Language } from '../../words/text.ts';
import { type ChartRow, condensed } from '../chart.ts';
import { type Readout, readColumn, readouts } from '../odds-table.ts';
import { totalText } from '../roll-lines.ts';
import { type Exhibit, figureOf, notesIn, type Plot } from './exhibit.ts';

export interface SpreadOptions {
  language: Language;
  readout?: Readout;
  /** More totals than this are put together in ranges. */
  mostPlaces?: number;
}

type Named = { name: string; spread: Spread };

/** Up to this span, totals that cannot come up keep their place, so that the chart keeps its scale. */
const LONGEST_FILLED = 2000;

function totalsIn(spreads: readonly Named[]): Total[] {
  const met = [...new Set(spreads.flatMap(({ spread }) => spread.bands.map(({ key }) => key)))];
  const totals = met
    .map((total) => ({ total, value: fromTotal(total) }))
    .sort((one, other) => compare(one.value, other.value));
  const [lowest, highest] = [Number(totals[0]?.total), Number(totals.at(-1)?.total)];
  const isDense =
    met.every((total) => typeof total === 'number') && highest - lowest < Math.min(LONGEST_FILLED, 8 * met.length);
  return isDense
    ? Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at)
    : totals.map(({ total }) => total);
}

const waysAt = (spreads: readonly Named[], keys: readonly Total[]) => {
  const tables = spreads.map(({ spread }) => new Map(spread.bands.map(({ key, ways }) => [key, ways])));
  return keys.map((key) => tables.map((table) => table.get(key) ?? 0n));
};

/** A measure may leave outcomes out, and those are neither at least nor at most anything. */
const columnOf = (rows: readonly Pick<ChartRow, 'ways'>[], at: number, { bands, beyond = 0n }: Spread) =>
  readColumn(rows, at, sumOf(bands.map(({ ways }) => ways)) + beyond);

const acrossOf = (spreads: readonly Named[], language: Language) =>
  notesIn(
    spreads.map(({ spread }) => spread.label),
    language,
  ).join(' / ');

const measures: Record<Readout, Record<Language, string>> = {
  exactly: { es: 'Probabilidad', en: 'Chance' },
  atLeast: { es: 'Probabilidad de eso o más', en: 'Chance of that or more' },
  atMost: { es: 'Probabilidad de eso o menos', en: 'Chance of that or less' },
};

/** The chance of each number, for one thing or several overlaid. */
export function numbersPlot(
  spreads: readonly Named[],
  { language, readout = 'exactly', mostPlaces = 240 }: SpreadOptions,
): Plot {
  const totals = totalsIn(spreads);
  const all = waysAt(spreads, totals).map((ways, at) => ({ label: totalText(totals[at] as Total), ways }));
  const rows = condensed(
    all,
    spreads.map(({ spread }) => spread.denominator),
    mostPlaces,
  );
  const series = spreads.map(({ name, spread }, at) => {
    const figures = columnOf(rows, at, spread).map((cell) => {
      const isBeyond = readout === 'exactly' && (cell.atLeast === 0n || cell.atMost === 0n);
      return isBeyond
        ? undefined
        : figureOf({ ways: cell[readout], denominator: spread.denominator }, 'chance', language);
    });
    return { label: name, figures };
  });
  const shape = spreads.length === 1 ? 'columns' : 'lines';
  return {
    kind: 'numbers',
    shape,
    measure: measures[readout][language],
    isChance: true,
    across: acrossOf(spreads, language),
    places: rows.map(({ label }) => label),
    series,
  };
}

export function numbersData(spreads: readonly Named[], language: Language): Exhibit['data'] {
  const totals = totalsIn(spreads);
  const rows = waysAt(spreads, totals).map((ways) => ({ ways }));
  const columns = spreads.map(({ spread }, at) =>
    columnOf(rows, at, spread).map((cell) => Object.values(cell).map((ways) => ratio(ways, spread.denominator))),
  );
  const head = spreads.flatMap(({ name }) => Object.values(readouts).map((readout) => `${name}: ${readout[language]}`));
  return [
    [acrossOf(spreads, language), ...head],
    ...totals.map((total, row) => [approximate(fromTotal(total)), ...columns.flatMap((column) => column[row] ?? [])]),
  ];
}

/** The chance of each named result. */
export function bandsPlot(spreads: readonly Named[], language: Language): Plot {
  const longestFirst = spreads.toSorted((one, other) => other.spread.bands.length - one.spread.bands.length);
  const bands = [
    ...new Map(longestFirst.flatMap(({ spread }) => spread.bands).map((band) => [band.key, band])).values(),
  ];
  const ways = waysAt(
    spreads,
    bands.map(({ key }) => key),
  );
  const series = spreads.map(({ name, spread: { denominator } }, at) => ({
    label: name,
    figures: ways.map((row) => figureOf({ ways: row[at] as bigint, denominator }, 'chance', language)),
  }));
  const places = bands.map(({ label }) => label[language]);
  return {
    shape: 'bars',
    measure: measures.exactly[language],
    isChance: true,
    across: acrossOf(spreads, language),
    places,
    series,
  };
}

export const plotData = ({ across, places, series }: Plot): Exhibit['data'] => [
  [across, ...series.map(({ label }) => label)],
  ...places.map((place, at) => [place, ...series.map(({ figures }) => figures[at]?.value ?? '')]),
];
