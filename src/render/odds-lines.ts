import { ratio } from '../odds/fraction.ts';
import { bar, barLength, type ChartOptions, chanceCells, checkFractions, condensed, noteLines } from './chart.ts';
import { chanceText, decimal } from './figures.ts';
import { columns, type Line, paragraphs, type Span, styled } from './lines.ts';
import {
  type Analysed,
  isTest,
  notesOn,
  PERCENTILES,
  type Readout,
  readColumn,
  readouts,
  sideBySide,
} from './odds-table.ts';
import { testWords, totalText } from './roll-lines.ts';

type Options = ChartOptions & { readout: Readout };

// A d100 keeps a row for each face.
const MOST_ROWS = 120;

const headings = (cells: readonly string[]) => cells.map((cell) => styled('faint', cell));
const nameOf = ({ odds: { reading, note } }: Analysed) => styled('strong', note ? `${reading} # ${note}` : reading);

function summaryLines(totals: readonly Analysed[], { language, exact }: Options): Line[] {
  const words = {
    es: ['media', 'desviación', 'mediana', 'mín.', 'máx.'],
    en: ['mean', 'deviation', 'median', 'min', 'max'],
  };
  const head = headings(['', ...words[language], ...PERCENTILES.map((percent) => `p${percent}`)]);
  const rows = totals.map((each) => {
    const { mean, exactMean, deviation, median, lowest, highest, percentile } = each.statistics;
    const marks = [median, lowest, highest, ...PERCENTILES.map(percentile)].map(totalText);
    const average = decimal(mean, 2, language) + (exact ? ` (${totalText(exactMean())})` : '');
    return [nameOf(each), average, decimal(deviation, 2, language), ...marks];
  });
  return columns([head, ...rows], `l${'r'.repeat(head.length)}`, '');
}

/** One expression gets all three readouts. Several get the chosen one, side by side. Bars show the chosen one. */
function chartLines(totals: readonly Analysed[], options: Options): Line[] {
  const { language, exact, readout } = options;
  const denominators = totals.map(({ statistics }) => statistics.denominator);
  const all = sideBySide(totals).map(({ total, ways }) => ({ label: totalText(total), ways }));
  if (exact) for (const denominator of denominators) checkFractions(all.length * totals.length, denominator);
  const rows = exact ? all : condensed(all, denominators, MOST_ROWS);
  const read = denominators.map((denominator, at) => readColumn(rows, at, denominator));
  const chances = read.map((column, at) => column.map((cell) => ratio(cell[readout], denominators[at] as bigint)));
  const tallest = chances.flat().reduce((most, chance) => Math.max(most, chance), 0);
  const alone = totals.length === 1;
  const others = alone ? (Object.keys(readouts) as Readout[]).filter((other) => other !== readout) : [];
  const room = alone
    ? barLength(options, 46)
    : Math.min(20, Math.floor(((options.width || 80) - 10) / totals.length) - 12);

  function cellsOf(row: number, at: number): Span[] {
    const [cell, denominator] = [read[at]?.[row] as Record<Readout, bigint>, denominators[at] as bigint];
    const [chance = '', ...fraction] = chanceCells(cell[readout], denominator, options);
    const rest = others.map((other) => styled('faint', chanceText(cell[other], denominator, language)));
    const drawn = bar((chances[at]?.[row] as number) / tallest, Math.max(0, room));
    const cells = [chance, ...rest, ...fraction, drawn];
    return cell[readout] === 0n && !alone ? cells.map(() => '') : cells;
  }

  const titlesOf = ({ odds }: Analysed) => [
    ...(alone ? [readout, ...others].map((each) => readouts[each][language]) : [odds.reading]),
    ...(exact ? ['', ''] : ['']),
  ];
  const head = headings([
    alone || readout === 'exactly' ? 'total' : readouts[readout][language],
    ...totals.flatMap(titlesOf),
  ]);
  const body = rows.map(({ label }, row) => [label, ...totals.flatMap((_, at) => cellsOf(row, at))]);
  return columns([head, ...body], `r${`${alone ? 'rrr' : 'r'}${exact ? 'll' : 'l'}`.repeat(totals.length)}`, '');
}

function testLines(test: Analysed, options: Options): Line[] {
  const { denominator, rows } = test.statistics;
  const passes = rows.find(({ value }) => value === 1)?.ways ?? 0n;
  const cells = [passes, denominator - passes].map((ways, at) => [
    testWords[at === 0 ? 'success' : 'failure'][options.language],
    ...chanceCells(ways, denominator, options),
    bar(ratio(ways, denominator), barLength(options, 24)),
  ]);
  return [[nameOf(test)], ...columns(cells, 'lr')];
}

/** The statistics and chart of the expressions that give totals, then each test's chance. */
export function oddsLines(compared: readonly Analysed[], options: Options): Line[] {
  const totals = compared.filter((each) => !isTest(each));
  return paragraphs([
    ...(totals.length > 0 ? [summaryLines(totals, options), chartLines(totals, options)] : []),
    ...compared.filter(isTest).map((test) => testLines(test, options)),
    noteLines(notesOn(compared), options.language),
  ]);
}
