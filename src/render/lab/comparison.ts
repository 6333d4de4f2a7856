import type { Comparison, Side } from '../../lab/compare.ts';
import { spreadOf } from '../../lab/spread.ts';
import type { Language } from '../../words/text.ts';
import { decimal } from '../figures.ts';
import { totalText } from '../roll-lines.ts';
import { type Exhibit, figureOf, NO_FIGURE, notesIn } from './exhibit.ts';
import { cellData, fixedTerms, gridPlot, refusalNotes, sweepNotes, varies } from './grids.ts';
import { bandsPlot, numbersData, numbersPlot, plotData, type SpreadOptions } from './spreads.ts';

const statisticNames = {
  es: ['Media', 'Desviación', 'Mediana', 'Mín.', 'Máx.'],
  en: ['Mean', 'Deviation', 'Median', 'Min', 'Max'],
};

type Read = Side & { name: string; spread: ReturnType<typeof spreadOf> };

/** A row for each side: its chance, its statistics, or both. */
function summaryOf(sides: readonly Read[], language: Language): string[][] {
  const chances = sides.flatMap(({ sweep }) => (sweep?.gauge.kind === 'chance' ? [sweep.gauge.label] : []));
  const hasNumbers = sides.some(({ spread }) => spread?.statistics);
  const rows = sides.map(({ name, sweep, spread }) => {
    const chance = !sweep
      ? NO_FIGURE
      : sweep.gauge.kind === 'chance'
        ? figureOf(sweep.cells[0]?.reading, 'chance', language).text
        : '';
    const found = spread?.statistics;
    const figures = found
      ? [
          decimal(found.mean, 2, language),
          decimal(found.deviation, 2, language),
          ...[found.median, found.lowest, found.highest].map(totalText),
        ]
      : statisticNames.en.map(() => (sweep ? '' : NO_FIGURE));
    return [name, ...(chances.length > 0 ? [chance] : []), ...(hasNumbers ? figures : [])];
  });
  const chanceName = chances.length > 0 ? [notesIn(chances, language).join(' / ')] : [];
  return [['', ...chanceName, ...(hasNumbers ? statisticNames[language] : [])], ...rows];
}

/** Over a range, a line for each side. At one point, each side's whole odds. */
export function comparisonExhibit(
  { sides, common }: Comparison,
  options: SpreadOptions & { asHeat?: boolean },
): Exhibit {
  const { language, asHeat } = options;
  const solved = sides.flatMap(({ label, sweep }) => (sweep ? [{ label, sweep }] : []));
  const refused = sides.flatMap(({ label, refusal }) => (refusal ? refusalNotes([{ where: label, refusal }]) : []));
  const heading = {
    title: notesIn(
      sides.map(({ subject }) => subject.title),
      language,
    ).join(' · '),
    subtitle: fixedTerms(common, language),
    notes: notesIn([...refused, ...sweepNotes(solved)], language),
  };
  if (solved.some(({ sweep }) => sweep.axes.some(varies))) {
    const plot = gridPlot(solved, language, asHeat);
    return {
      ...heading,
      plot,
      data: cellData(
        solved.map(({ label, sweep }) => ({ ...sweep, label })),
        plot.measure,
        language,
      ),
    };
  }
  const read = sides.map(
    (side): Read => ({ ...side, name: side.label[language], spread: side.sweep && spreadOf(side.sweep) }),
  );
  const spreads = read.flatMap(({ name, spread }) => (spread && spread.bands.length > 0 ? [{ name, spread }] : []));
  const numbers = spreads.filter(({ spread }) => spread.statistics);
  const table = summaryOf(read, language);
  if (spreads.length === 0) return { ...heading, table, data: table };
  if (numbers.length > 0)
    return { ...heading, table, plot: numbersPlot(numbers, options), data: numbersData(numbers, language) };
  const plot = bandsPlot(spreads, language);
  return { ...heading, table, plot, data: plotData(plot) };
}
