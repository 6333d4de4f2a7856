import type { Layout } from '../kit/columns.ts';
import type { View } from '../kit/view.ts';
import { exportRows } from '../sheets/export.ts';
import type { ImportPlan } from '../sheets/import.ts';
import { inBoth, type Language, type Text } from '../words/text.ts';
import { csvText } from './csv.ts';
import { type Line, styled } from './lines.ts';

/** With a byte order mark, without which Excel misreads UTF-8. */
export const exportCsv = (layout: Layout, view: View, language: Language): string =>
  `\ufeff${csvText(exportRows(layout, view, language), language)}`;

const statuses = {
  created: { es: 'Altas', en: 'Created' },
  updated: { es: 'Con cambios', en: 'Updated' },
  unchanged: { es: 'Sin cambios', en: 'Unchanged' },
};

const byStatus = ({ records }: ImportPlan) =>
  Object.entries(statuses).map(([status, label]) => ({
    label,
    records: records.filter((record) => record.status === status),
  }));

/** "Created: 2. Updated: 1. Unchanged: 0." */
export const importSummary = (plan: ImportPlan): Text =>
  inBoth((language) =>
    byStatus(plan)
      .map(({ label, records }) => `${label[language]}: ${records.length}.`)
      .join(' '),
  );

const MOST_SHOWN = 30;
const cut = (words: readonly string[]) => words.slice(0, MOST_SHOWN).join(', ') + (words[MOST_SHOWN] ? '…' : '');

/** Columns that are entries of one thing, such as skills, go together. */
function columnLines({ columns }: ImportPlan, language: Language): Line[] {
  const groups = new Map<string, string[]>();
  for (const { header, as } of columns) {
    if (as) groups.set(as[language], [...(groups.get(as[language]) ?? []), header]);
  }
  const words = Array.from(groups, ([meaning, headers]) =>
    headers.join() === meaning ? meaning : `${meaning} (${headers.join(', ')})`,
  );
  return [[`${{ es: 'Columnas', en: 'Columns' }[language]}: ${words.join(', ')}`]];
}

/** What was read, what becomes of each record, and the warnings. */
export function importLines(plan: ImportPlan, language: Language): Line[] {
  const { title, worksheet, warnings } = plan;
  const records = byStatus(plan).flatMap(({ label, records }): Line[] => {
    if (records.length === 0) return [];
    const details = records
      .slice(0, MOST_SHOWN)
      .filter(({ changes }) => changes.length > 0)
      .map(({ name, changes }) => [`  ${name} · ${changes.map((change) => change[language]).join(' · ')}`]);
    return [[`${label[language]} (${records.length}): ${cut(records.map(({ name }) => name))}`], ...details];
  });
  return [
    [styled('strong', title[language]), worksheet === undefined ? '' : ` · ${worksheet}`],
    ...columnLines(plan, language),
    ...records,
    ...warnings.map((warning) => [styled('accent', '! '), warning[language]]),
  ];
}

/** A plan in one language, for programs. */
export const importReport = ({ kind, worksheet, columns, records, warnings }: ImportPlan, language: Language) => ({
  kind,
  worksheet,
  columns: columns.map((column) => ({ ...column, as: column.as?.[language] ?? null })),
  records: records.map((record) => ({ ...record, changes: record.changes.map((change) => change[language]) })),
  warnings: warnings.map((warning) => warning[language]),
});
