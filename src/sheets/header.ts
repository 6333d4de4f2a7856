import type { Column, Layout } from '../kit/columns.ts';
import type { Field } from '../kit/field.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import { folded } from '../words/names.ts';
import { isBlank, isTotal, looksNumeric, tryCell, unguarded } from './cells.ts';

const ROWS_SEARCHED = 50;
const CELLS_TRIED = 20;
const LONGEST_HEADER = 200;

/** A layout's columns under one ruleset. */
export interface Columns {
  all: Column[];
  /** The one that names each row. */
  key: Column;
  /** The one that unknown columns are entries of, with the field of an entry. */
  spread?: Column & { entry: Field };
  /** None, one, or several that cannot be told apart. */
  under(header: string): Column[];
}

export function columnsOf(layout: Layout, ruleset: Ruleset): Columns {
  const all = layout.columns(ruleset);
  const spellings = new Map<string, Column[]>();
  for (const column of all) {
    const { label, aliases = [] } = column;
    for (const spelling of new Set([label.es, label.en, ...aliases].map(folded))) {
      spellings.set(spelling, [...(spellings.get(spelling) ?? []), column]);
    }
  }
  const spelt = (words: string) => spellings.get(folded(words).replace(/[.:*]$/, '')) ?? [];
  const gatherer = all.find(({ code }) => code === layout.spread);
  const spread = gatherer?.field.kind === 'map' ? { ...gatherer, entry: gatherer.field.value } : undefined;
  function under(header: string) {
    if (header === '' || header.length > LONGEST_HEADER) return [];
    const [, name, aside] = /^(.+)\((.+)\)$/s.exec(header) ?? [];
    if (name === undefined || aside === undefined || spelt(header).length > 0) return spelt(header);
    // "Fuerza (FUE)" is Fuerza, but "Destreza (arcos)" may be a skill.
    return spelt(name).filter((column) => !spread || spelt(aside).includes(column));
  }
  return { all, key: all[0] as Column, spread, under };
}

/** Numbers that are about the file's rows rather than what they describe. */
export const isClerical = (header: string) => isTotal(header) || /^(#|id|n\.?[º°o]\.?)$/i.test(header);

/** One column of a file. One that is neither known nor an entry is not read. */
export interface FileColumn {
  index: number;
  header: string;
  known: Column[];
  isEntry: boolean;
  /** Its cells below the header that are not blank. */
  cells: string[];
}

/** A worksheet as one layout would read it. */
export interface Match {
  /** Counting from 0. */
  headerRow: number;
  columns: FileColumn[];
  /** Higher for a likelier reading. */
  score: number;
}

function findHeader(rows: readonly string[][], { key, under }: Columns): number | undefined {
  let [best, most, searched]: [number | undefined, number, number] = [undefined, 0, 0];
  for (const [index, row] of rows.entries()) {
    if (row.every(isBlank)) continue;
    if (++searched > ROWS_SEARCHED) break;
    const known = row.flatMap((cell) => under(cell)[0] ?? []);
    // Its width decides between a header with nothing else known and a note such as "Nombre: mi campaña".
    const weight = known.length + row.filter(Boolean).length / 1000;
    if (known.includes(key) && weight > most) [best, most] = [index, weight];
  }
  return best;
}

/** A header all in capitals, or in none, is a style and not how its skills are spelt. */
function respelling(headers: readonly string[]) {
  const line = headers.join('');
  if (line !== line.toUpperCase() && line !== line.toLowerCase()) return (header: string) => header;
  return (header: string) => header.toLowerCase().replace(/\p{L}/u, (first) => first.toUpperCase());
}

/** A column that reads in part is likelier to hold a slip than to be something else. */
function shareRead(field: Field, cells: readonly string[]): number {
  const read = cells.slice(0, CELLS_TRIED).map((cell) => tryCell(field, cell) !== undefined);
  return read.every(Boolean) ? 1 : read.some(Boolean) ? 0.75 : 0;
}

function isEntryOf({ entry }: { entry: Field }, cells: readonly string[]): boolean {
  if (entry.kind === 'integer') return cells.some(looksNumeric);
  return [...new Set(cells)].slice(0, 10 * CELLS_TRIED).some((cell) => tryCell(entry, cell) !== undefined);
}

/** Nothing, if no row near the top has the column that names the rows. */
export function matchOf(rows: readonly string[][], layout: Columns): Match | undefined {
  const headerRow = findHeader(rows, layout);
  if (headerRow === undefined) return undefined;
  const { spread, under } = layout;
  const headers = rows[headerRow] as string[];
  const respelt = respelling(headers);
  const body = rows.slice(headerRow + 1);
  const width = headers.findLastIndex(Boolean) + 1;
  let score = 0;
  const columns = headers.slice(0, width).map((typed, index): FileColumn => {
    const cells = body.map((row) => row[index] ?? '').filter((cell) => !isBlank(cell));
    const entries = spread !== undefined && (cells.length === 0 || isEntryOf(spread, cells));
    // "Armas" over plain numbers is a skill.
    const known = under(typed).filter(({ field }) => !(field.kind === 'map' && entries && cells.some(looksNumeric)));
    const isEntry = entries && known.length === 0 && !isBlank(typed) && !isClerical(typed);
    if (known[0]) score += 2 * shareRead(known[0].field, cells);
    else if (isEntry && cells.length > 0) score += shareRead(spread.entry, cells);
    const header = isEntry ? respelt(unguarded(typed)).normalize('NFC').replace(/\s+/g, ' ') : typed;
    return { index, header, known, isEntry, cells };
  });
  return { headerRow, columns, score };
}
