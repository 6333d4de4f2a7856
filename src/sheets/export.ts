import type { Column, Layout } from '../kit/columns.ts';
import { type JsonObject, own, sameJson } from '../kit/json.ts';
import type { View } from '../kit/view.ts';
import { folded } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import type { Language } from '../words/text.ts';
import { cleaned, guarded, isBlank, writeCell } from './cells.ts';
import { type Columns, columnsOf, isClerical } from './header.ts';
import { mostOf } from './limits.ts';

type Cell = string | number;

/** The entries that get a column each. Any whose header would be read as something else stay together in one cell. */
function entryHeaders(rows: readonly JsonObject[], { all, spread, under }: Columns): string[] {
  const spellings = new Map<string, string>();
  for (const name of new Set(rows.flatMap((row) => Object.keys((spread && row[spread.code]) ?? {})))) {
    const misread = under(name).length > 0 || isClerical(name) || isBlank(name) || cleaned(name) !== name;
    if (!misread && !spellings.has(folded(name))) spellings.set(folded(name), name);
  }
  return [...spellings.values()].slice(0, mostOf('columns') - all.length);
}

/** A header and rows that read back to what `view` holds. Columns with nothing to say are left out. */
export function exportRows(layout: Layout, view: View, language: Language): Cell[][] {
  const columns = columnsOf(layout, view.ruleset);
  const { all, spread } = columns;
  const { rows, note, others = entryHeaders(rows, columns) } = layout.write(view, language);
  if (rows.length === 0) {
    const { es, en } = layout.title;
    throw invalid('nothing-to-export', {
      es: `${es}: no hay nada que exportar.`,
      en: `${en}: there is nothing to export.`,
    });
  }
  const apart = new Set(others);
  function valueIn(row: JsonObject, { code }: Column) {
    if (code !== spread?.code || row[code] === undefined) return row[code];
    return Object.fromEntries(Object.entries(row[code] as JsonObject).filter(([name]) => !apart.has(name)));
  }
  const says = (column: Column, value: unknown) => value !== undefined && !sameJson(value, column.field.default);
  const blocks = all.map((column): Cell[][] => {
    const used = column.always || rows.some((row) => says(column, valueIn(row, column)));
    const cells = (row: JsonObject) => writeCell(column.field, valueIn(row, column), language);
    const main = used ? [[column.label[language], ...rows.map(cells)]] : [];
    if (column.code !== spread?.code) return main;
    const entries = others.map((name) => [
      guarded(name),
      ...rows.map((row) => writeCell(spread.entry, own(row[spread.code], name), language)),
    ]);
    return [...entries, ...main];
  });
  const filled = blocks.flat();
  const table = Array.from({ length: rows.length + 1 }, (_, row) => filled.map((cells) => cells[row] as Cell));
  return note ? [[note[language]], ...table] : table;
}
