import type { Grouping } from '../kit/measures.ts';
import type { RuleOdds } from '../kit/results.ts';
import { standInLine } from '../kit/ruleset.ts';
import { approximate, fromTotal } from '../odds/exact.ts';
import { ratio } from '../odds/fraction.ts';
import type { Language, Text } from '../words/text.ts';
import { type ChartOptions, simulationNote } from './chart.ts';
import { csvText } from './csv.ts';
import { type Analysed, isTest, notesOn, readColumn, readouts, sideBySide } from './odds-table.ts';

type Row = (string | number)[];

// Two columns, since a spreadsheet would take 1/2 for a date.
const fractionHeadings = [
  { es: 'casos', en: 'ways' },
  { es: 'de un total de', en: 'out of' },
];

/** Small print goes in a last column, so that it stays with the figures. */
function withNotes(head: Row, [first = [], ...rows]: Row[], notes: readonly (Text | undefined)[], language: Language) {
  const note = notes.flatMap((each) => each?.[language] ?? []).join(' ');
  if (note === '') return csvText([head, first, ...rows], language);
  const noted = [[...head, { es: 'nota', en: 'note' }[language]], [...first, note], ...rows.map((row) => [...row, ''])];
  return csvText(noted, language);
}

/** A row for each band of each measure. */
export function ruleCsv(odds: RuleOdds, groupings: readonly Grouping[], { language, exact }: ChartOptions): string {
  const named = [{ es: 'medida', en: 'measure' }, { es: 'resultado', en: 'result' }, readouts.exactly];
  const head = [...named, ...(exact ? fractionHeadings : [])].map((heading) => heading[language]);
  const rows = groupings.flatMap(({ label, bands, denominator }) =>
    bands.map((band) => [
      label[language],
      typeof band.key === 'number' ? band.key : band.label[language],
      band.chance,
      ...(exact ? [`${band.ways}`, `${denominator}`] : []),
    ]),
  );
  return withNotes(
    head,
    rows,
    [odds.simulated && simulationNote(odds.simulated), standInLine(odds.standIns)],
    language,
  );
}

const testNote = { es: 'En una prueba, 1 es éxito y 0, fallo.', en: 'For a test, 1 is a success and 0 a failure.' };

/** A row for each total, and columns for each expression. */
export function expressionCsv(compared: readonly Analysed[], { language, exact }: ChartOptions): string {
  const table = sideBySide(compared);
  const rows = table.map(({ total }): Row => [approximate(fromTotal(total))]);
  const head = ['total'];
  compared.forEach(({ odds, statistics: { denominator } }, at) => {
    const headings = [...Object.values(readouts), ...(exact ? fractionHeadings : [])];
    head.push(...headings.map((heading) => (compared.length > 1 ? `${odds.reading}: ` : '') + heading[language]));
    const whole = `${denominator}`;
    readColumn(table, at, denominator).forEach((cell, row) => {
      const chances = Object.values(cell).map((ways) => ratio(ways, denominator));
      rows[row]?.push(...chances, ...(exact ? [`${cell.exactly}`, whole] : []));
    });
  });
  return withNotes(head, rows, [...notesOn(compared), compared.some(isTest) ? testNote : undefined], language);
}
