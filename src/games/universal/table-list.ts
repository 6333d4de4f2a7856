import { characters } from '../../kit/character.ts';
import { columnsFor, type List, type Reading, type Row } from '../../kit/columns.ts';
import { map, name, nameOrNumber } from '../../kit/field.ts';
import { own, sameJson } from '../../kit/json.ts';
import { readField, within } from '../../kit/read-field.ts';
import { defaultRuleset } from '../../kit/ruleset.ts';
import { matches } from '../../words/names.ts';
import { invalid, Refusal } from '../../words/refusal.ts';
import { type Language, quoted } from '../../words/text.ts';
import { settings, title } from './settings.ts';
import { sheet } from './sheet.ts';
import { answers, areOurs, cellsOf, type Level, namedLevel, tableField } from './table.ts';

const LAST_ROW = 11;
const rowLabel = { es: 'Fila', en: 'Row' };

const noResult = (cell: string) =>
  invalid('bad-value', {
    es: `${quoted(cell).es} no es una respuesta con sus puntos de victoria, como «Sí, pero… (1)».`,
    en: `${quoted(cell).en} is not an answer with its victory points, such as "Yes, but… (1)".`,
  });

/** Enough to tell a level's column from one of notes. */
function checkAnswered(cell: string): void {
  if (!/^(s[ií]|no|yes)(?!\p{L})/iu.test(cell)) throw noResult(cell);
}

const tableColumns = columnsFor(
  {
    rows: nameOrNumber({ label: rowLabel }),
    levels: map(name({ label: { es: 'Resultado', en: 'Result' }, check: checkAnswered }), {
      label: { es: 'Niveles', en: 'Levels' },
      default: {},
    }),
  },
  { rows: { aliases: ['Filas', 'Rows', 'Tirada', 'Roll', 'Dado', 'Die', 'd10', '1d10'] } },
);

const standInNote = {
  es: 'Tabla provisional de Tirada: no es la del autor. Sustituye sus casillas por las del libro.',
  en: "Tirada's stand-in table: it is not the author's. Replace its cells with the book's.",
};

/** "Sí, pero… (1)", or the same with no brackets. */
function resultIn(cell: string) {
  const [, answer, victoryPoints] = /^(\D+?)[\s(:=]*([+−–-]?\d+) ?(?:PV|VP)?\)?$/i.exec(cell) ?? [];
  if (answer !== undefined) return { answer: answer.replace(/[.,\s]+$/, ''), victoryPoints };
  throw noResult(cell);
}

/** A header may give both names: "Básico / Basic". */
function levelUnder(header: string, rows: readonly Row[]) {
  const [name, english] = header.split(/ \/ (.*)/);
  const cellIn = (row: Row) => own(row.values.levels, header) as string | undefined;
  const filled = rows.filter(cellIn);
  const results = filled.map((row) => ({
    rows: row.values.rows,
    ...row.locate(() => within('levels', () => within(header, () => resultIn(cellIn(row) as string)))),
  }));
  return { header, filled, level: { name, english, results } };
}

function tableIn(rows: readonly Row[], headers: readonly string[]): Level[] {
  const read = headers.map((header) => levelUnder(header, rows));
  // Row 0 marks the lowest level, so the columns may run either way.
  if (read.at(-1)?.filled.some(({ values }) => /^0/.test(`${values.rows}`))) read.reverse();
  try {
    return readField(
      tableField,
      read.map(({ level }) => level),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [column, , cell] = error.detail.path ?? [];
    const { header, filled } = read[column as number] ?? {};
    const row = filled?.[cell as number];
    if (!row) throw error;
    error.detail.path = error.code === 'bad-rows' ? ['rows'] : ['levels', header as string];
    return row.locate(() => {
      throw error;
    });
  }
}

const sameCells = (one: readonly Level[], other: readonly Level[]) => sameJson(one.map(cellsOf), other.map(cellsOf));

/** However its rows are grouped, and in whichever language its levels are named. */
const sameTable = (table: readonly Level[], known: readonly Level[]) =>
  sameCells(table, known) &&
  table.every(({ name, english }, at) =>
    [name, english ?? name].every((words) => matches(words, [namedLevel(known[at] as Level)]).length > 0),
  );

const standInsAmong = (table: readonly Level[]) =>
  table.filter((level) => areOurs(cellsOf(level))).map(({ name }) => name);

const standInsWarning = (names: readonly string[]) => ({
  es: `${names.join(', ')}: sus casillas son las de la tabla provisional de Tirada, no las del autor.`,
  en: `${names.join(', ')}: these cells are those of Tirada's stand-in table, not the author's.`,
});

function warnOfLostLevels(table: readonly Level[], { view, warn }: Reading) {
  const levels = table.map(namedLevel);
  for (const { value } of view.list(characters)) {
    const lost = Object.entries(sheet.find(value)?.skills ?? {}).filter(([, code]) => !matches(code, levels)[0]);
    if (lost.length === 0) continue;
    const skills = lost.map(([skill, code]) => `${skill} (${code})`).join(', ');
    warn({
      es: `${value.name} tiene niveles que no están en esta tabla; habrá que cambiarlos: ${skills}.`,
      en: `${value.name} has levels that this table lacks, which will need changing: ${skills}.`,
    });
  }
}

const headerOf = ({ name, english }: Level) => (english === undefined ? name : `${name} / ${english}`);

function rowsOf(table: readonly Level[], language: Language) {
  const columns = table.map((level) => [headerOf(level), cellsOf(level)] as const);
  return Array.from({ length: LAST_ROW + 1 }, (_, number) => {
    const cells = columns.flatMap(([header, cells]) =>
      cells
        .filter(({ row }) => row === number)
        .map(({ answer, victoryPoints }) => [header, `${answers[answer][language]} (${victoryPoints})`]),
    );
    return { rows: number, levels: Object.fromEntries(cells) };
  });
}

/** As the book prints it: a row for each result of the die, and a column for each level, the lowest first. */
export const tableList: List = {
  name: 'universal-table',
  spanish: 'tabla-de-resultados',
  title: { es: `${title.es} (resultados)`, en: `${title.en} (results)` },
  inRuleset: true,
  columns: () => tableColumns,
  spread: 'levels',
  plan(rows, reading) {
    const [ours, current] = [settings.of(defaultRuleset).table, settings.of(reading.view.ruleset).table];
    const read = tableIn(rows, reading.others);
    // A table that only went through a spreadsheet must come back exactly as it was.
    const table = [ours, current].find((known) => sameTable(read, known)) ?? read;
    const left = standInsAmong(table);
    if (left.length > 0) reading.warn(standInsWarning(left));
    warnOfLostLevels(table, reading);
    const [same, known] = [sameJson(table, current), current.map(namedLevel)];
    const records = table.map(({ name }) => {
      const familiar = matches(name, known).length > 0;
      const status = same ? 'unchanged' : familiar ? 'updated' : 'created';
      return { name, row: rows[0]?.number ?? 1, familiar, status } as const;
    });
    return { records, request: { action: 'campaign.adopt', input: { overrides: { universal: { table } } } } };
  },
  write({ ruleset }, language) {
    const { table } = settings.of(ruleset);
    const left = standInsAmong(table);
    const note = left.length === table.length ? standInNote : left.length > 0 ? standInsWarning(left) : undefined;
    return { rows: rowsOf(table, language), others: table.map(headerOf), note };
  },
};
