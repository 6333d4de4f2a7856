export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** To three significant digits. */
export const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });

/** Prints rows of cells as a Markdown table whose columns line up. The first row is the heading. */
export function printTable([heading, ...rows]) {
  const widths = heading.map((title, column) => Math.max(title.length, ...rows.map((row) => `${row[column]}`.length)));
  for (const row of [heading, widths.map((width) => '-'.repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, column) => `${cell}`.padEnd(widths[column])).join(' | ')} |`);
  }
}
