import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { invalid, Refusal } from '../words/refusal.ts';
import { NO_VALUE } from './cells.ts';
import { checkLimit } from './limits.ts';
import type { Worksheet } from './worksheets.ts';

// Deflate expands about a thousandfold at most, so no step can overshoot the limit by much.
const STEP = 4096;

/** The archive's XML parts. Their size is counted as they unpack, since an archive can lie about it. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      checkLimit('unpacked', size);
      text += decoder.decode(chunk, { stream: !final });
      if (final) parts.set(file.name, text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += STEP) {
    archive.push(bytes.subarray(from, from + STEP), from + STEP >= bytes.length);
  }
  return parts;
}

const attribute = (name: string) => new RegExp(`\\s${name}\\s*=\\s*["'](\\w+)["']`);
const [REFERENCE, STYLE, TYPE] = [attribute('r'), attribute('s'), attribute('t')];

/**
 * The reader takes a failed or uncalculated formula for an empty cell, and fills in every row and column up to the
 * farthest that is named. So those formulas become text, empty cells go, and the extent is measured first.
 */
function prepared(xml: string): { xml: string; cells: number } {
  let [rows, columns] = [0, 0];
  function cell(prefix: string, attributes: string, rest: string) {
    const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(REFERENCE.exec(attributes)?.[1] ?? '') ?? [];
    if (letters === undefined) throw new Error('A cell has no address');
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    const [style = '0', type = 'n'] = [STYLE.exec(attributes)?.[1], TYPE.exec(attributes)?.[1]];
    const open = (as: string) => `<${prefix}c r="${letters}${row}" t="${as}"${style === '0' ? '' : ` s="${style}"`}>`;
    const calculated = (type === 'str' ? /<(\w+:)?v[\s/>]/ : /<(\w+:)?v>[^<]/).test(rest);
    if (calculated || !/<(\w+:)?f[\s/>]/.test(rest)) return open(type === 'e' ? 'str' : type) + rest;
    return `${open('str')}<${prefix}v>${NO_VALUE}</${prefix}v>${rest.slice(rest.indexOf(`</${prefix}c>`))}`;
  }
  const pieces = xml.split(/(?=<(?:\w+:)?(?:c|row)[\s/>])/).map((piece) => {
    const [tag, prefix = '', name, attributes = ''] = /^<(\w+:)?(c|row)\b([^>]*)>/.exec(piece) ?? [];
    if (tag === undefined) return piece;
    const rest = piece.slice(tag.length);
    if (attributes.endsWith('/')) return rest;
    return name === 'row' ? `<${prefix}row>${rest}` : cell(prefix, attributes, rest);
  });
  checkLimit('rows', rows);
  checkLimit('columns', columns);
  return { xml: pieces.join(''), cells: rows * columns };
}

function repacked(parts: ReadonlyMap<string, string>): Uint8Array {
  let cells = 0;
  const files = [...parts].map(([name, xml]) => {
    checkLimit('worksheets', xml.match(/<(\w+:)?sheet\s/g)?.length ?? 0);
    // The reader fails on a tab that holds only a chart, so that becomes an empty worksheet.
    if (name.endsWith('.rels')) return [name, strToU8(xml.replace(/\/chartsheet(?=["'])/g, '/worksheet'))];
    if (/<(\w+:)?chartsheet[\s/>]/.test(xml)) return [name, strToU8('<worksheet><sheetData/></worksheet>')];
    if (!/<(\w+:)?sheetData[\s>]/.test(xml)) return [name, strToU8(xml)];
    const worksheet = prepared(xml);
    cells += worksheet.cells;
    checkLimit('cells', cells);
    return [name, strToU8(worksheet.xml)];
  });
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.000Z$/, '');
  // As the spreadsheet shows it, without what binary fractions leave in a formula's last digits.
  return typeof value === 'number' ? `${Number(value.toPrecision(15))}` : `${value ?? ''}`;
}

export async function readXlsx(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const sheets = await readXlsxFile(repacked(unpack(bytes)).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw invalid('unreadable-file', {
      es: 'El archivo está dañado o no es un libro .xlsx. Ábrelo y guárdalo como .xlsx o CSV.',
      en: 'The file is damaged, or is not an .xlsx workbook. Open it and save it as .xlsx or CSV.',
    });
  }
}
