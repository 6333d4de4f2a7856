import Papa from 'papaparse';
import { invalid } from '../words/refusal.ts';
import { decodeText } from './decode.ts';
import { checkLimit, mostOf } from './limits.ts';
import { at } from './place.ts';
import type { Worksheet } from './worksheets.ts';

const delimiters = [',', ';', '\t', '|'];
const ROWS_TRIED = 200;

function parse(text: string, delimiter: string, preview: number) {
  // Typed by hand, a quoted cell often has a space before it.
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm');
  return Papa.parse<string[]>(text.replace(quotedCell, '$1$2'), { delimiter, newline: '\n', preview });
}

/** `headerWidth` is 0 for a row that is no header. The delimiter is the one that gives the widest, whatever lies above. */
export function readCsv(bytes: Uint8Array, headerWidth: (row: readonly string[]) => number): Worksheet {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  const start = text.slice(0, 100_000);
  const widths = delimiters.map((each) => Math.max(0, ...parse(start, each, ROWS_TRIED).data.map(headerWidth)));
  const widest = Math.max(...widths);
  const { data, errors } = parse(text, delimiters[widths.indexOf(widest)] as string, mostOf('rows') + 2);
  const [fault] = errors;
  if (fault && widest > 0) {
    const row = fault.row ?? 0;
    const text = {
      es: 'hay unas comillas sin cerrar, o texto tras las de cierre. Dentro de una celda entrecomillada se escriben dobles ("").',
      en: 'a quote is not closed, or text follows the closing one. Inside a quoted cell, a quote is written twice ("").',
    };
    throw at({ row: row + 1 }, invalid('bad-quotes', text));
  }
  // The last line's end starts no row.
  checkLimit('rows', data.length - (data.at(-1)?.join('') === '' ? 1 : 0));
  return { rows: data };
}
