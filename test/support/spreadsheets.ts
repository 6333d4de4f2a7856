import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { games } from '../../src/games/index.ts';
import { characters } from '../../src/kit/character.ts';
import { exportCsv } from '../../src/render/spreadsheet.ts';
import { planImport } from '../../src/sheets/import.ts';
import { layoutsOf } from '../../src/sheets/layouts.ts';
import { letterOf } from '../../src/sheets/place.ts';
import { openTable } from '../table.ts';

export const sampleBytes = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url));
export const sample = (name) => sampleBytes(name).toString();

/** A campaign in memory that takes files, as text or bytes, and gives them. */
export async function openBooks(options = {}) {
  const table = await openTable(games, options);
  const plan = (file, more = {}) =>
    planImport(typeof file === 'string' ? strToU8(file) : file, { games, view: table.view(), ...more });
  return {
    ...table,
    plan,
    async load(file, more = {}) {
      const planned = await plan(file, more);
      if (planned.request) await table.act(planned.request.action, { input: planned.request.input });
      return { ...planned, warnings: planned.warnings.map(({ en }) => en) };
    },
    csv: (kind, language = 'es') =>
      exportCsv(
        layoutsOf(games).find(({ name }) => name === kind),
        table.view(),
        language,
      ),
    /** Every character, without its id. */
    sheets: () =>
      table
        .view()
        .list(characters)
        .map(({ audience, value: { id, ...rest } }) => ({ ...rest, audience })),
  };
}

function cellXml(cell, address) {
  if (cell === undefined) return '';
  if (typeof cell === 'object') return `<c r="${cell.at ?? address}" ${cell.attributes ?? ''}>${cell.xml}</c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

/** A workbook of named worksheets. A cell may be `{attributes, xml, at}`; style 1 is a date. `types` is for other tabs. */
export function workbook(worksheets, more = {}, types = {}) {
  const names = Object.keys(worksheets);
  const rowXml = (row, at) =>
    `<row r="${at + 1}">${row.map((cell, column) => cellXml(cell, `${letterOf(column)}${at + 1}`)).join('')}</row>`;
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name, at) => link(`s${at}`, types[name] ?? 'worksheet', `worksheets/${at}.xml`)).join('')}${link('t', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${worksheets[name].map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...more,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])));
}
