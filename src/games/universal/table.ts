import { choice, group, integer, list, name, nameOrNumber, optional, type ValueOf } from '../../kit/field.ts';
import { sameJson } from '../../kit/json.ts';
import { within } from '../../kit/read-field.ts';
import { standsInWhile } from '../../kit/ruleset.ts';
import { folded, labelled, matches, type Named } from '../../words/names.ts';
import { invalid, overLimit } from '../../words/refusal.ts';
import { inBoth, quoted, type Text, verbatim } from '../../words/text.ts';

export const answers = {
  yes: { es: 'Sí', en: 'Yes' },
  'yes-but': { es: 'Sí, pero…', en: 'Yes, but…' },
  no: verbatim('No'),
  'no-and': { es: 'No, y…', en: 'No, and…' },
};
export type Answer = keyof typeof answers;

// People leave out the dots, the comma or both.
const answerChoices = labelled(answers).map((answer) => ({
  ...answer,
  aliases: Object.values(answer.label).flatMap((words) => [/…/, /,/, /[,…]/g].map((mark) => words.replace(mark, ''))),
}));

export const victoryPointsLabel = { es: 'Puntos de victoria', en: 'Victory points' };
const tableLabel = { es: 'Tabla Universal', en: 'Universal Table' };

const resultField = group(
  {
    rows: nameOrNumber({
      label: { es: 'Filas', en: 'Rows' },
      help: { es: 'Una fila, como 10, o varias seguidas, como 3-5.', en: 'One row, as in 10, or a range, as in 3-5.' },
    }),
    answer: choice(answerChoices, { label: { es: 'Respuesta', en: 'Answer' } }),
    victoryPoints: integer({ label: victoryPointsLabel, min: -1000, max: 1000 }),
  },
  { label: { es: 'Resultado', en: 'Result' } },
);

const levelField = group(
  {
    name: name({ label: { es: 'Nombre', en: 'Name' } }),
    english: optional(name({ label: { es: 'Nombre en inglés', en: 'English name' } })),
    results: list(resultField, { label: { es: 'Resultados', en: 'Results' } }),
  },
  { label: { es: 'Nivel', en: 'Level' } },
);

/** One column of the table, as a ruleset writes it. */
export type Level = ValueOf<typeof levelField>;
type Result = ValueOf<typeof resultField>;

const standIn = (name: string, english: string, results: [Result['rows'], Answer, number][]): Level => ({
  name,
  english,
  results: results.map(([rows, answer, victoryPoints]) => ({ rows, answer, victoryPoints })),
});

const standInTable = [
  standIn('Básico', 'Basic', [
    ['0-2', 'no-and', -1],
    ['3-5', 'no', 0],
    ['6-8', 'yes-but', 1],
    ['9-10', 'yes', 2],
  ]),
  standIn('Avanzado', 'Advanced', [
    [1, 'no-and', -1],
    ['2-3', 'no', 0],
    ['4-6', 'yes-but', 1],
    ['7-9', 'yes', 2],
    [10, 'yes', 3],
  ]),
  standIn('Experto', 'Expert', [
    ['1-2', 'no', 0],
    ['3-4', 'yes-but', 1],
    ['5-8', 'yes', 2],
    ['9-10', 'yes', 3],
    [11, 'yes', 4],
  ]),
];

/** A level as people pick it. Its code, which outcomes and sheets hold, is its name in plain lower case. */
export function namedLevel({ name, english }: Level): Named {
  // A table copied from the book has no English, but it shares these names with ours.
  const en = english ?? standInTable.find((level) => folded(level.name) === folded(name))?.english ?? name;
  return { code: name.split(' ').map(folded).join('-'), label: { es: name, en } };
}

const fault = (code: string, level: Level, what: Text) =>
  invalid(
    code,
    inBoth((language) => `${tableLabel[language]}, ${level.name}: ${what[language]}`),
  );

function rowsOf(level: Level, { rows }: Result): number[] {
  const [, from, to = from] = /^(\d{1,2})(?: ?(?:[-–—]|\.\.|a|to) ?(\d{1,2}))?$/.exec(`${rows}`) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (first <= last && last <= 11) return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  const { es, en } = quoted(`${rows}`);
  throw fault('bad-rows', level, {
    es: `${es} no es una fila de 0 a 11 ni un tramo como 3-5.`,
    en: `${en} is neither a row from 0 to 11 nor a range such as 3-5.`,
  });
}

const misplaced = {
  0: { es: 'solo el nivel más bajo, el primero, tiene fila 0.', en: 'only the lowest level, the first, has a row 0.' },
  11: {
    es: 'solo el nivel más alto, el último, tiene fila 11.',
    en: 'only the highest level, the last, has a row 11.',
  },
};

function checkRows(level: Level, first: number, last: number): void {
  const seen = new Set<number>();
  function claim(result: Result) {
    for (const row of rowsOf(level, result)) {
      if (row < first || row > last) throw fault('misplaced-row', level, misplaced[row < first ? 0 : 11]);
      if (seen.has(row)) {
        throw fault('table-overlap', level, {
          es: `la fila ${row} aparece dos veces.`,
          en: `row ${row} appears twice.`,
        });
      }
      seen.add(row);
    }
  }
  for (const [index, result] of level.results.entries()) within(index, () => within('rows', () => claim(result)));
  for (let row = first; row <= last; row++) {
    if (!seen.has(row)) throw fault('table-gap', level, { es: `falta la fila ${row}.`, en: `row ${row} is missing.` });
  }
}

function checkName(level: Level, lower: readonly Named[]): void {
  if (Object.values(namedLevel(level).label).every((words) => matches(words, lower).length === 0)) return;
  throw fault('repeated-name', level, { es: 'ya hay un nivel con ese nombre.', en: 'another level has that name.' });
}

const MOST_LEVELS = 100;

function checkTable(table: Level[]): void {
  if (table.length === 0 || table.length > MOST_LEVELS) {
    throw (table.length === 0 ? invalid : overLimit)('bad-table', {
      es: `La Tabla Universal debe tener de 1 a ${MOST_LEVELS} niveles.`,
      en: `The Universal Table takes from 1 to ${MOST_LEVELS} levels.`,
    });
  }
  const named = table.map(namedLevel);
  for (const [index, level] of table.entries()) {
    within(index, () => {
      within('name', () => checkName(level, named.slice(0, index)));
      within('results', () => checkRows(level, index === 0 ? 0 : 1, index === table.length - 1 ? 11 : 10));
    });
  }
}

const levelsField = list(levelField, {
  label: tableLabel,
  help: {
    es: 'La original era una imagen y no se conserva: esta es de Tirada. Pon la del libro, del nivel más bajo al más alto, con las filas 1 a 10 en cada uno, la 0 en el primero y la 11 en el último.',
    en: "The original was a picture and is missing: this one is Tirada's. Enter the book's, from the lowest level to the highest, with rows 1 to 10 in each, row 0 in the first and row 11 in the last.",
  },
  default: standInTable,
  provenance: 'house',
  check: checkTable,
});

export const tableField = standsInWhile(levelsField, (table) => table.some((level) => areOurs(cellsOf(level))));

export interface Cell {
  row: number;
  answer: Answer;
  victoryPoints: number;
}

/** A level's column, a cell a row, in order. */
export const cellsOf = (level: Level): Cell[] =>
  level.results
    .flatMap((result) =>
      rowsOf(level, result).map((row) => ({ row, answer: result.answer, victoryPoints: result.victoryPoints })),
    )
    .sort((one, other) => one.row - other.row);

/** Whether these are the cells of a stand-in level, whatever its name now. Rows 0 and 11 come and go with its place. */
export function areOurs(cells: readonly Cell[]): boolean {
  const shared = cells.filter(({ row }) => row >= 1 && row <= 10);
  return standInTable.map(cellsOf).some((ours) => shared.every((cell) => ours.some((each) => sameJson(each, cell))));
}
