import { wordsOf } from '../dice/branches.ts';
import { checkSamples, type Simulated } from '../dice/sample.ts';
import { newOddsCache } from '../dice/solve.ts';
import type { Fields } from '../kit/field.ts';
import { membersOf, within } from '../kit/read-field.ts';
import type { Ruleset, StandIn } from '../kit/ruleset.ts';
import type { ExpressionOdds } from '../notation/odds.ts';
import { ratio } from '../odds/fraction.ts';
import { findNamed } from '../words/names.ts';
import { ambiguous, invalid, overLimit, Refusal } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';
import { type Gauge, gaugeOf, type Reading } from './gauge.ts';
import { checkCells, type Step, stepsOf } from './spans.ts';
import { type Lab, partOf, type Solved, type Subject } from './subject.ts';
import type { Asked } from './typed.ts';

/** A term with every value that it takes. A fixed term has one. */
export interface Axis {
  key: string;
  label: Text;
  steps: Step[];
}

export interface Cell {
  terms: Record<string, unknown>;
  reading?: Reading;
  /** Why the rule would not take these terms. */
  refusal?: Refusal;
  standIns: StandIn[];
}

export interface Sweep {
  subject: Subject;
  gauge: Gauge;
  axes: Axis[];
  /** Every combination of the axes' steps, the first axis outermost. */
  cells: Cell[];
  simulated?: Simulated;
  /** Of the last cell that was solved, which is all there is to a sweep of one. */
  solved: Solved;
  /** The expression that is likeliest to have had its explosions cut short, or else any one. */
  expression?: ExpressionOdds;
}

export const valueIn = ({ reading }: Pick<Cell, 'reading'>) => reading && ratio(reading.ways, reading.denominator);

const termsLabel = { es: 'Datos', en: 'Terms' };

/** A term's own key, from its flag or its label. */
export const keyIn = (fields: Fields, typed: string) => findNamed(typed, membersOf(fields), termsLabel).code;

/** The same terms under their own keys, without those that were left empty. */
export function keyed(fields: Fields, asked: Asked = {}): Record<string, unknown> {
  const terms = new Map<string, unknown>();
  for (const [typed, raw] of Object.entries(asked)) {
    if (raw === undefined || raw === null) continue;
    const key = keyIn(fields, typed);
    if (terms.has(key))
      throw invalid('repeated-name', { es: `${key} aparece dos veces.`, en: `${key} appears twice.` });
    terms.set(key, raw);
  }
  return Object.fromEntries(terms);
}

export const cellCount = (axes: readonly Axis[]) => axes.reduce((count, { steps }) => count * steps.length, 1);

export function axesOf(fields: Fields, asked: Asked | undefined, ruleset: Ruleset): Axis[] {
  const axes = Object.entries(keyed(fields, asked)).map(([key, raw]) => {
    const field = fields[key] as Fields[string];
    return { key, label: field.label, steps: within(key, () => stepsOf(field, raw, ruleset)) };
  });
  checkCells(cellCount(axes));
  return axes;
}

export const combinations = (axes: readonly Axis[]) =>
  axes.reduce<Cell['terms'][]>(
    (outer, { key, steps }) => outer.flatMap((terms) => steps.map(({ value }) => ({ ...terms, [key]: value }))),
    [{}],
  );

/** The odds, or the refusal. */
function attempt(subject: Subject, terms: Asked, lab: Lab): Solved | Refusal {
  try {
    return subject.solve(terms, lab);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

// Effort counts outcomes, more for those with long weights, and simulated rolls. All of it is about a minute's worth.
const MOST_EFFORT = 40_000_000;
/** What a cell has cost when it is refused as too much work. */
const EFFORT_OF_A_LIMIT = 1_000_000;
/** What the cache may hold before a fresh one takes its place. */
const EFFORT_KEPT = 1_000_000;

function effortOf(result: Solved | Refusal): number {
  if (result instanceof Refusal) return result.code === 'too-much-work' ? EFFORT_OF_A_LIMIT : 0;
  return result.simulated?.samples ?? result.outcomes.length * (2 + wordsOf(result.denominator) / 8);
}

const tooHeavy = () =>
  overLimit('too-much-work', {
    es: 'Calcular todas esas casillas llevaría demasiado. Prueba con menos, o con cifras menores.',
    en: 'Working out all those cells would take too much work. Try fewer, or smaller figures.',
  });

// The notation counts the dice of 3d6>=5 and tests the total of 3d6>=12, and one table cannot hold both.
const countOrTest = () =>
  ambiguous('count-or-test', {
    es: 'Con unos valores la expresión cuenta dados y con otros pone a prueba el total. Escribe (3d6)>=@n para el total, o 3d6cs>=@n para contar.',
    en: 'With some values the expression counts dice, and with others it tests the total. Write (3d6)>=@n for the total, or 3d6cs>=@n to count.',
  });

/** Solves one subject's cell after cell, within one bound on all their work and memory. */
export function solverOf(lab: Lab) {
  let [spent, kept, cache] = [0, 0, lab.cache];
  let measures: Solved['measures'] | undefined;
  return (subject: Subject, terms: Asked, changes: Partial<Lab> = {}) => {
    const result = attempt(subject, terms, { ...lab, onProgress: undefined, ...changes, cache });
    if (!(result instanceof Refusal)) {
      measures ??= result.measures;
      if (measures !== result.measures) throw countOrTest();
    }
    const effort = effortOf(result);
    [spent, kept] = [spent + effort, kept + effort];
    if (spent > MOST_EFFORT) throw tooHeavy();
    if (kept > EFFORT_KEPT) [kept, cache] = [0, newOddsCache()];
    return result;
  };
}

/** One figure for every combination of the axes. It refuses only if the rule refuses them all. */
export function sweepAxes(subject: Subject, axes: Axis[], measure: string | undefined, lab: Lab): Sweep {
  if (lab.samples !== undefined) checkSamples(lab.samples);
  const grid = combinations(axes);
  const solve = solverOf(lab);
  let gauge = subject.rule && gaugeOf(subject.rule, measure);
  let solved: Solved | undefined;
  let expression: ExpressionOdds | undefined;
  // From the last cell, which is mostly the heaviest: it tells at once whether the whole would be too much.
  const cells = grid.toReversed().map((terms, done): Cell => {
    const result = solve(subject, terms, { onProgress: partOf(lab, done, grid.length).onProgress });
    if (done === 0 && effortOf(result) * grid.length > 4 * MOST_EFFORT) throw tooHeavy();
    lab.onProgress?.((done + 1) / grid.length);
    if (result instanceof Refusal) return { terms, refusal: result, standIns: [] };
    solved = result;
    gauge ??= gaugeOf(result, measure);
    if ((result.expression?.cutOff ?? 0) >= (expression?.cutOff ?? 0)) expression = result.expression;
    return { terms, reading: gauge.read(result), standIns: result.standIns };
  });
  cells.reverse();
  if (!solved || !gauge) throw cells[0]?.refusal;
  return { subject, gauge, axes, cells, solved, expression, simulated: solved.simulated };
}

export const sweep = (subject: Subject, terms: Asked | undefined, measure: string | undefined, lab: Lab): Sweep =>
  sweepAxes(subject, axesOf(subject.fields, terms, lab.ruleset), measure, lab);

/** Each stand-in once. */
export const standInsIn = (users: readonly { standIns: readonly StandIn[] }[]): StandIn[] => [
  ...new Map(users.flatMap(({ standIns }) => standIns).map((standIn) => [standIn.path, standIn])).values(),
];
