import type { Field } from '../kit/field.ts';
import { isObject, type JsonObject, sameJson } from '../kit/json.ts';
import { inBoth, joined, type Text, verbatim } from '../words/text.ts';
import { plainText } from './cells.ts';
import type { Columns } from './header.ts';

interface Figure {
  label: Text;
  field: Field;
  value: unknown;
}

/** Each value of one record's rows, under a key that does not depend on their order. */
function figuresOf(rows: readonly JsonObject[], { all, spread }: Columns): Map<string, Figure> {
  const figures = rows.flatMap((row) => {
    const thing = all.find(({ code, each, field }) => each && field.kind === 'name' && row[code] !== undefined);
    return all.flatMap(({ code, label, field, each }): Figure[] => {
      const value = row[code];
      if (value === undefined) return [];
      if (code === spread?.code && isObject(value)) {
        return Object.entries(value).map(([name, value]) => ({ label: verbatim(name), field: spread.entry, value }));
      }
      return [{ label: each && thing ? joined([verbatim(`${row[thing.code]}`), label], ' › ') : label, field, value }];
    });
  });
  return new Map(figures.map((figure) => [`${figure.label.en}\n${figure.field.label.en}`, figure]));
}

/** "Pelea: 5 → 6", for each value that differs. */
export function changesBetween(before: readonly JsonObject[], after: readonly JsonObject[], columns: Columns): Text[] {
  const earlier = figuresOf(before, columns);
  return [...figuresOf(after, columns)].flatMap(([key, { label, field, value }]) => {
    const old = earlier.get(key)?.value;
    if (sameJson(old ?? field.default, value)) return [];
    return inBoth((language) => {
      const [from, to] = [old, value].map((each) => plainText(field, each, language) || '—');
      return label.en.startsWith(`${to} › `) ? `+ ${to}` : `${label[language]}: ${from} → ${to}`;
    });
  });
}
