import type { Grouping } from '../kit/measures.ts';
import { type RuleOdds, standInLine } from '../kit/results.ts';
import { fractionText } from '../odds/fraction.ts';
import { type ChartOptions, simulationNote } from './chart.ts';
import { csvText } from './csv.ts';

const headings = {
  measure: { es: 'medida', en: 'measure' },
  result: { es: 'resultado', en: 'result' },
  chance: { es: 'probabilidad', en: 'chance' },
  fraction: { es: 'fracción', en: 'fraction' },
  note: { es: 'nota', en: 'note' },
};

/** A row for each band of each measure. Small print is a column, so that it stays with the figures it is about. */
export function ruleCsv(odds: RuleOdds, groupings: readonly Grouping[], { language, exact }: ChartOptions): string {
  const notes = [odds.simulation && simulationNote(odds.simulation), standInLine(odds.standIns)];
  const note = notes.flatMap((each) => each?.[language] ?? []).join(' ');
  const { measure, result, chance, fraction } = headings;
  const head = [measure, result, chance, ...(exact ? [fraction] : []), ...(note ? [headings.note] : [])];
  const rows = groupings.flatMap(({ label, bands, denominator }) =>
    bands.map((band) => [
      label[language],
      typeof band.key === 'number' ? band.key : band.label[language],
      band.chance,
      ...(exact ? [fractionText(band.ways, denominator)] : []),
      ...(note ? [note] : []),
    ]),
  );
  return csvText([head.map((heading) => heading[language]), ...rows], language);
}
