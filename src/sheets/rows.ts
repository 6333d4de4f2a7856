import { distance } from 'fastest-levenshtein';
import { type Column, type Layout, type Row, repeated } from '../kit/columns.ts';
import { name } from '../kit/field.ts';
import type { JsonObject } from '../kit/json.ts';
import { readField } from '../kit/read-field.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import { folded } from '../words/names.ts';
import { ambiguous, invalid, Refusal } from '../words/refusal.ts';
import { joined, quoted, type Text } from '../words/text.ts';
import { isBlank, isTotal, looksNumeric, readCell } from './cells.ts';
import type { Columns, FileColumn, Match } from './header.ts';
import { mostOf } from './limits.ts';
import { at, letterOf, placed } from './place.ts';

/** A worksheet, with the layout that it is to be read in. */
export interface Candidate extends Match {
  layout: Layout;
  known: Columns;
  rows: readonly string[][];
}

type Warn = (warning: Text) => void;

interface Line {
  number: number;
  cells: readonly string[];
}

const headerField = name({ label: { es: 'Encabezado', en: 'Header' } });

function checkColumn(column: FileColumn, taken: Map<unknown, FileColumn>): void {
  const { header, known, isEntry } = column;
  if (known.length > 1) {
    const { es, en } = joined(known.map(({ label }) => label));
    throw ambiguous('ambiguous-name', {
      es: `puede ser más de una cosa (${es}). Escribe el nombre entero.`,
      en: `it could be more than one thing (${en}). Write the whole name.`,
    });
  }
  if (isEntry) readField(headerField, header);
  const meaning = known[0] ?? (isEntry ? folded(header) : column);
  const earlier = taken.get(meaning);
  taken.set(meaning, column);
  if (!earlier) return;
  const [letter, { es, en }] = [letterOf(earlier.index), quoted(earlier.header)];
  throw invalid('repeated-column', {
    es: `repite la columna ${letter} (${es}).`,
    en: `it repeats column ${letter} (${en}).`,
  });
}

function resembles(header: string, spelling: string): boolean {
  const [typed, whole] = [folded(header).replace(/\.$/, ''), folded(spelling)];
  const slips = whole.length < 6 ? 0 : whole.length < 9 ? 1 : 2;
  return (typed.length >= 3 && whole.startsWith(typed)) || distance(typed, whole) <= slips;
}

/** "Fuersa" in a file with no Fuerza would make a skill, and leave the characteristic at its base level. */
function checkSpelling({ header }: FileColumn, absent: readonly Column[], spread: Column): void {
  const spellings = absent.flatMap(({ label }) => [label.es, label.en]);
  const meant = spellings.find((spelling) => resembles(header, spelling));
  if (meant === undefined) return;
  const garbled = /[^\p{L}\p{M}\p{ASCII}]/u.test(header);
  const text = garbled
    ? {
        es: 'los acentos llegan estropeados. Guarda el archivo como «CSV UTF-8» o como .xlsx.',
        en: 'its accents are garbled. Save the file as "CSV UTF-8" or as .xlsx.',
      }
    : {
        es: `¿querías decir «${meant}»? Si es otra cosa, va en una columna «${spread.label.es}», como ${header}=3.`,
        en: `did you mean "${meant}"? If it is something else, it goes in a "${spread.label.en}" column, as ${header}=3.`,
      };
  throw ambiguous('misspelt-column', text, { rewrites: [meant] });
}

/** With a character in each column, the headers would be read as characters and the characters as skills. */
export function checkUpright({ columns, known, headerRow }: Candidate, layouts: readonly Columns[]): void {
  const names = columns.find((column) => column.known[0] === known.key)?.cells ?? [];
  const downwards = names
    .slice(0, mostOf('columns'))
    .filter((cell) => layouts.some(({ under }) => under(cell)[0]?.always)).length;
  if (downwards < 3 || columns.some((column) => column.known[0] && column.known[0] !== known.key)) return;
  const text = {
    es: 'los encabezados están en una columna, y deben ir en una fila. Copia la tabla y pégala con «Pegado especial › Transponer».',
    en: 'the headers run down a column, and must be in a row. Copy the table and paste it with "Paste special › Transpose".',
  };
  throw at({ row: headerRow + 1 }, invalid('transposed', text));
}

function checkHeader(
  { layout, known: { all, spread }, columns, headerRow }: Candidate,
  ruleset: Ruleset,
  warn: Warn,
): void {
  const taken = new Map<unknown, FileColumn>();
  const present = columns.flatMap(({ known }) => known.map(({ code }) => code));
  // Only those that every export has, so that an export always reads back.
  const absent = all.filter(({ always, code }) => always && !present.includes(code));
  for (const column of columns) {
    try {
      checkColumn(column, taken);
      const doubt = column.isEntry && column.cells.length > 0 && layout.doubt?.(column.header, present, ruleset);
      if (doubt) warn(placed({ column }, doubt));
      else if (spread && column.isEntry && column.cells.length > 0) checkSpelling(column, absent, spread);
    } catch (error) {
      throw at({ row: headerRow + 1, column }, error);
    }
  }
}

const filledIn = ({ cells }: Line) => cells.filter((cell) => !isBlank(cell));

function skip(line: Line, reason: Text, warn: Warn): false {
  const { es, en } = quoted(filledIn(line).join(' · '));
  warn(placed({ row: line.number }, { es: `no se lee (${reason.es}): ${es}`, en: `not read (${reason.en}): ${en}` }));
  return false;
}

/** The lines that hold data. Each of the others that is not empty gets a warning. */
function dataLines({ rows, headerRow, columns, known }: Candidate, warn: Warn): Line[] {
  const key = columns.find((column) => column.known[0] === known.key)?.index ?? 0;
  const unnamed = (line: Line | undefined) => line !== undefined && isBlank(line.cells[key]);
  const continues = known.all.some(({ each }) => each);
  function isData(line: Line, next: Line | undefined) {
    const [{ number, cells }, filled] = [line, filledIn(line)];
    if (number <= headerRow) return skip(line, { es: 'está sobre el encabezado', en: 'above the header' }, warn);
    if (
      unnamed(line)
        ? isTotal(filled[0] as string) || (!continues && filled.some(isTotal))
        : isTotal(cells[key] as string)
    )
      return skip(line, { es: 'parece un total', en: 'it looks like a total' }, warn);
    // A name by itself may head the rows of that character's things.
    const alone = unnamed(line) ? cells.length === 1 : filled.length === 1 && !(continues && unnamed(next));
    return !alone || columns.length === 1 || skip(line, { es: 'no tiene valores', en: 'it has no values' }, warn);
  }
  return rows
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter((line) => line.number !== headerRow + 1 && filledIn(line).length > 0)
    .filter(({ number, cells }) => !(number === 1 && /^sep=/i.test(cells[0] ?? '')))
    .filter((line, index, lines) => isData(line, lines[index + 1]));
}

/** A cell too many or too few would put every value after it under the wrong header. */
function checkWidths({ rows, headerRow, columns }: Candidate, lines: readonly Line[]): void {
  const width = rows[headerRow]?.length ?? 0;
  const even = lines.every(({ cells }) => cells.length === lines[0]?.cells.length);
  for (const { number, cells } of lines) {
    const over = cells.length > width && !(even && cells.slice(width).every(isBlank));
    if (!over && cells.length >= columns.length) continue;
    const advice = over
      ? { es: 'Si un valor lleva el separador, ponlo entre comillas.', en: 'Quote any value that holds the separator.' }
      : { es: 'Deja en su sitio las que estén vacías.', en: 'Keep the empty ones in their places.' };
    const text = {
      es: `tiene ${cells.length} celdas, y el encabezado ${width}. ${advice.es}`,
      en: `it has ${cells.length} cells, and the header has ${width}. ${advice.en}`,
    };
    throw at({ row: number }, invalid('ragged-row', text));
  }
}

function checkUnread({ rows, headerRow, columns }: Candidate, lines: readonly Line[], warn: Warn): void {
  const width = lines.length === 0 ? 0 : (rows[headerRow]?.length ?? 0);
  const filled = lines.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  for (let index = 0; index < Math.min(width, filled); index++) {
    const { header = '', known = [], isEntry = false } = columns[index] ?? {};
    if (known.length > 0 || isEntry) continue;
    const column = { index, header };
    const used = lines.filter(({ cells }) => !isBlank(cells[index]));
    const stray = isBlank(header) && used.find(({ cells }) => looksNumeric(cells[index] as string));
    if (stray) {
      const text = { es: 'hay un número, pero la columna no tiene encabezado.', en: 'a number has no header over it.' };
      throw at({ row: stray.number, column }, invalid('missing-header', text));
    }
    const [first] = used;
    if (!first) continue;
    const { es, en } = quoted(first.cells[index] as string);
    const text = {
      es: `no se lee, porque no sé qué es. En la fila ${first.number} pone ${es}.`,
      en: `not read, since it is not understood. Row ${first.number} has ${en}.`,
    };
    warn(placed({ column }, text));
  }
}

function valuesIn({ number, cells }: Line, { columns, known: { spread } }: Candidate): JsonObject {
  const values: JsonObject = {};
  const entries: [FileColumn, unknown][] = [];
  for (const column of columns) {
    const [cell, [known]] = [cells[column.index], column.known];
    if (isBlank(cell)) continue;
    try {
      if (known) values[known.code] = readCell(known.field, cell);
      else if (spread && column.isEntry) entries.push([column, readCell(spread.entry, cell)]);
    } catch (error) {
      throw at({ row: number, column }, error);
    }
  }
  if (!spread || entries.length === 0) return values;
  const listed = (values[spread.code] ?? {}) as JsonObject;
  const names = new Set(Object.keys(listed).map((each) => each.toLowerCase()));
  const [twice] = entries.find(([{ header }]) => names.has(header.toLowerCase())) ?? [];
  if (twice) throw at({ row: number, column: twice }, repeated(twice.header));
  const spreadOut = entries.map(([{ header }, value]) => [header, value]);
  return { ...values, [spread.code]: { ...Object.fromEntries(spreadOut), ...listed } };
}

/** The column that a refusal's path points to. */
function columnAt(columns: readonly FileColumn[], [code, entry]: readonly (string | number)[] = []) {
  const spread = columns.find(({ isEntry, header }) => isEntry && folded(header) === folded(`${entry}`));
  return (entry !== undefined && spread) || columns.find(({ known }) => known[0]?.code === code);
}

/** Every row of data, with its values checked. */
export function readRows(candidate: Candidate, ruleset: Ruleset, warn: Warn): Row[] {
  const { columns, known } = candidate;
  checkHeader(candidate, ruleset, warn);
  const lines = dataLines(candidate, warn);
  checkWidths(candidate, lines);
  checkUnread(candidate, lines, warn);
  const things = known.all.filter(({ each }) => each).map(({ code }) => code);
  const { code } = known.key;
  let above: unknown;
  return lines.map((line) => {
    function locate<Value>(read: () => Value): Value {
      try {
        return read();
      } catch (error) {
        const column = error instanceof Refusal ? columnAt(columns, error.detail.path) : undefined;
        throw at({ row: line.number, column }, error);
      }
    }
    const values = valuesIn(line, candidate);
    // As merged cells leave it, a name may stand only on the first of a character's rows.
    if (things.some((thing) => thing in values)) values[code] ??= above;
    above = values[code];
    if (above !== undefined) return { number: line.number, values, locate };
    const text = { es: 'la celda está vacía, y la fila tiene datos.', en: 'the cell is empty, and the row has data.' };
    throw at({ row: line.number, column: columnAt(columns, [code]) }, invalid('missing-value', text));
  });
}
