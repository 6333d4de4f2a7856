import type { Field, Fields } from '../kit/field.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { figure, quoted, type Text, verbatim } from '../words/text.ts';
import { type Gauge, gaugeOf } from './gauge.ts';
import { type Bounds, nearestValue } from './search.ts';
import { checkCells, namesOf, type Step, stepsOf } from './spans.ts';
import type { Lab, Solved, Subject } from './subject.ts';
import { type Axis, axesOf, type Cell, cellCount, combinations, keyIn, solverOf, valueIn } from './sweep.ts';
import type { Asked } from './typed.ts';

/** A chance from 0 to 1, out of `60`, `60%`, `0.6` or `3/5`. A bare number up to 1 is a share. */
export function readChance(raw: string | number): number {
  const [, digits = '', percent, over] = /^(\d*[.,]?\d+)\s*(?:(%)|\/\s*(\d+))?$/.exec(`${raw}`.trim()) ?? [];
  const number = Number.parseFloat(digits.replace(',', '.'));
  const chance = over ? number / Number(over) : percent || number > 1 ? number / 100 : number;
  if (chance >= 0 && chance <= 1) return chance;
  const { es, en } = quoted(`${raw}`);
  throw invalid('bad-chance', {
    es: `${es} no es una probabilidad. Escríbela como 60%, 0,6 o 3/5.`,
    en: `${en} is not a chance. Write it as 60%, 0.6 or 3/5.`,
  });
}

const isNumeric = (field: Field) => field.kind === 'integer' || (field.kind === 'name' && field.numbers === true);

/** The key of a rule's difficulty, if it has one that is a name or a number. */
export const difficultyIn = (fields: Fields) =>
  Object.entries(fields).find(([, { discretion, kind }]) => discretion === 'difficulty' && kind !== 'choice')?.[0];

export const isContest = (fields: Fields) => Object.values(fields).some(({ side }) => side === 'second');

/** A term that is still needed, or else the difficulty, or else the modifier. */
function termToFind(fields: Fields, axes: readonly Axis[]): string {
  const open = Object.entries(fields).filter(([key]) => !axes.some((axis) => axis.key === key));
  const needed = open.find(([, field]) => field.default === undefined && !field.optional);
  const modifier = open.find(
    ([, field]) => field.discretion === 'modifier' && field.kind === 'integer' && field.min < 0,
  );
  // In a contest the difficulty falls on both sides alike.
  const difficulty = isContest(fields) ? undefined : difficultyIn(Object.fromEntries(open));
  const key = needed?.[0] ?? difficulty ?? modifier?.[0];
  if (key !== undefined) return key;
  throw invalid('nothing-to-find', {
    es: 'No queda ningún dato por ajustar. Deja uno sin valor, o indica cuál buscar (--find).',
    en: 'No term is left to adjust. Leave one without a value, or say which to find (--find).',
  });
}

export function chanceGauge(solved: Pick<Solved, 'measures' | 'favours'>, measure: string | undefined): Gauge {
  const gauge = gaugeOf(solved, measure);
  if (gauge.kind === 'chance') return gauge;
  throw invalid('not-a-chance', {
    es: `Para calibrar hace falta una probabilidad, no una media. Usa una prueba, como (3d6)>=@n, o una medida como ${gauge.code}>=10.`,
    en: `Calibrating needs a chance, not a mean. Use a test, such as (3d6)>=@n, or a measure such as ${gauge.code}>=10.`,
  });
}

/** A difficulty costs nothing to raise, whereas any other number may be a pool of dice. */
export const boundsOf = (field: Field, start: number, window: number): Bounds => ({
  min: field.kind === 'integer' ? field.min : Number.NEGATIVE_INFINITY,
  max: field.kind === 'integer' ? field.max : Number.POSITIVE_INFINITY,
  start,
  window,
  reach: field.discretion === 'difficulty' ? 65_536 : 512,
});

export interface Found extends Cell {
  step?: Step;
  /** Whether the wanted chance lies between those that can be had. */
  reached?: boolean;
}

export interface Calibration {
  subject: Subject;
  gauge: Gauge;
  wanted: number;
  find: { key: string; label: Text };
  /** The other terms. */
  axes: Axis[];
  /** The nearest value for each combination of them. */
  rows: Found[];
  /** When there is one combination: its answer among the values beside it. */
  around: Found[];
}

export interface CalibrationQuestion {
  terms?: Asked;
  chance: string | number;
  /** The term to adjust. If it is among the terms too, those are the values to choose from. */
  find?: string;
  measure?: string;
}

const WINDOW = 16;
const NEIGHBOURS = 2;
/** About how many cells one search solves. */
const CELLS_A_SEARCH = 50;

const numberStep = (value: number): Step => ({ value, label: verbatim(figure(value)) });

/** The value of one term that comes nearest to a chance. Names are preferred to numbers, where the rule takes them. */
export function calibrate(
  subject: Subject,
  { terms, chance, find, measure }: CalibrationQuestion,
  lab: Lab,
): Calibration {
  const wanted = readChance(chance);
  const given = axesOf(subject.fields, terms, lab.ruleset);
  const key = find === undefined ? termToFind(subject.fields, given) : keyIn(subject.fields, find);
  const field = subject.fields[key] as Field;
  const axes = given.filter((axis) => axis.key !== key);
  const offered = given.find((axis) => axis.key === key)?.steps;
  const hasList = field.kind === 'flag' || namesOf(field, lab.ruleset).length > 0;
  const listed = offered ?? (hasList ? stepsOf(field, 'all', lab.ruleset) : []);
  checkCells(cellCount(axes) * (offered?.length ?? CELLS_A_SEARCH));
  const solve = solverOf(lab);
  let gauge = subject.rule && chanceGauge(subject.rule, measure);

  function cellAt(fixed: Asked, step: Step): Found {
    const all = { ...fixed, [key]: step.value };
    const result = solve(subject, all);
    if (result instanceof Refusal) return { terms: all, refusal: result, standIns: [] };
    gauge ??= chanceGauge(result, measure);
    return { terms: all, step, reading: gauge.read(result), standIns: result.standIns };
  }
  const gapOf = (cell: Cell) => (valueIn(cell) ?? Number.NaN) - wanted;

  function search(fixed: Asked): { best: Found; around: Found[] } {
    const cells = listed.map((step) => cellAt(fixed, step));
    const taken = cells.filter(({ reading }) => reading);
    const [nearest] = taken.toSorted((one, other) => Math.abs(gapOf(one)) - Math.abs(gapOf(other)));
    if (nearest) {
      const at = taken.indexOf(nearest);
      const reached = taken.some((cell) => gapOf(cell) <= 0) && taken.some((cell) => gapOf(cell) >= 0);
      return { best: { ...nearest, reached }, around: taken.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1) };
    }
    const bounds = boundsOf(field, 0, WINDOW);
    const numbered = (value: number) => cellAt(fixed, numberStep(value));
    const gapsAt = (value: number) => {
      const gap = gapOf(numbered(value));
      return Number.isNaN(gap) ? undefined : [gap];
    };
    const found = isNumeric(field) && !offered ? nearestValue(gapsAt, bounds) : undefined;
    if (!found) {
      const { refusal } = cells[0] ?? numbered(Math.min(bounds.max, Math.max(bounds.min, 1)));
      return { best: { terms: fixed, refusal, standIns: [] }, around: [] };
    }
    const beside = Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, at) => numbered(found.value + at - NEIGHBOURS));
    return {
      best: { ...numbered(found.value), reached: found.reached },
      around: beside.filter(({ reading }) => reading),
    };
  }

  const grid = combinations(axes);
  const searches = grid.map((fixed, done) => {
    lab.onProgress?.(done / grid.length);
    return search(fixed);
  });
  const rows = searches.map(({ best }) => best);
  if (!gauge || rows.every(({ refusal }) => refusal)) throw rows[0]?.refusal;
  const around = searches.length === 1 ? searches.flatMap((each) => each.around) : [];
  return { subject, gauge, wanted, find: { key, label: field.label }, axes, rows, around };
}
