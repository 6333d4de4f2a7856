import { invalid } from '../words/refusal.ts';
import { cleaned } from './cells.ts';
import { checkLimit } from './limits.ts';

export interface Worksheet {
  /** A CSV file's one worksheet has none. */
  name?: string;
  /** Empty rows are kept, so that each has its number. */
  rows: string[][];
}

const otherFormats = [
  { start: /^\xd0\xcf.\xe0/, es: 'un .xls antiguo o un libro con contraseña', en: 'an old .xls or has a password' },
  { start: /^PK.*opendocument/s, es: 'de OpenDocument (.ods)', en: 'an OpenDocument one (.ods)' },
];

/** Each reader is loaded only when a file needs it. */
export async function readWorksheets(
  bytes: Uint8Array,
  headerWidth: (row: readonly string[]) => number,
): Promise<Worksheet[]> {
  checkLimit('bytes', bytes.length);
  const head = String.fromCharCode(...bytes.subarray(0, 100));
  const other = otherFormats.find(({ start }) => start.test(head));
  if (other) {
    throw invalid('other-format', {
      es: `El archivo es ${other.es}. Guárdalo como .xlsx o CSV.`,
      en: `The file is ${other.en}. Save it as .xlsx or CSV.`,
    });
  }
  const worksheets = head.startsWith('PK\x03\x04')
    ? await (await import('./xlsx.ts')).readXlsx(bytes)
    : [(await import('./csv.ts')).readCsv(bytes, headerWidth)];
  return worksheets.map(({ name, rows }) => ({
    name,
    rows: rows.map((row) => {
      checkLimit('columns', row.findLastIndex((cell) => cell !== '') + 1);
      return row.map(cleaned);
    }),
  }));
}
