import Papa from 'papaparse';
import type { Language } from '../words/text.ts';

/**
 * A table as a spreadsheet in that language opens it: a Spanish one has decimal commas, so semicolons divide it.
 * Text that a spreadsheet would run as a formula is kept as text.
 */
export function csvText(rows: readonly (readonly (string | number)[])[], language: Language): string {
  const cell = (value: string | number) =>
    typeof value === 'number' && language === 'es' ? `${value}`.replace('.', ',') : value;
  const table = Papa.unparse(
    rows.map((row) => row.map(cell)),
    {
      delimiter: language === 'es' ? ';' : ',',
      newline: '\n',
      escapeFormulae: /^(?!-\d+(,\d+)?(e[+-]\d+)?$)[=+\-@\t\r]/,
    },
  );
  return `${table}\n`;
}
