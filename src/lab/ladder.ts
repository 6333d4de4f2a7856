import type { Field, Fields } from '../kit/field.ts';
import { type JsonObject, own, sameJson } from '../kit/json.ts';
import { termsOf } from '../kit/results.ts';
import type { Rule } from '../kit/rule.ts';
import type { Ruleset, Settings, StandIn } from '../kit/ruleset.ts';
import { findNamed } from '../words/names.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { joined, type Text } from '../words/text.ts';
import { boundsOf, chanceGauge, difficultyIn, readChance } from './calibrate.ts';
import { changesIn } from './changes.ts';
import { type Contender, fixedLabel, termsFor } from './compare.ts';
import type { Gauge } from './gauge.ts';
import { type Gaps, inOrder, nearestValue, tried } from './search.ts';
import { checkCells, namesOf, type Step, stepsOf } from './spans.ts';
import { type Lab, type Solved, type Subject, subjectOf } from './subject.ts';
import { type Axis, axesOf, combinations, keyed, solverOf, standInsIn, sweepAxes, valueIn } from './sweep.ts';
import type { Asked } from './typed.ts';

export interface LadderQuestion {
  /** Those with several values, such as the rating, are what each rung is fitted over. */
  terms?: Asked;
  /** The system to imitate. It shares the terms that it does not give itself. */
  to?: Contender;
  /** Or else the chance wanted of each rung, by its name. */
  chances?: Readonly<Record<string, string | number>>;
  measure?: string;
}

export interface Rung {
  step: Step;
  /** The figure in force, when the ladder is a table of the ruleset. */
  before?: number;
  after: number;
  /** Each is a mean over the terms: the chance wanted, and the one that the fitted figure gives. */
  wanted: number;
  got: number;
  /** The root of the mean squared gap between those chances. */
  miss: number;
  missBefore?: number;
}

export interface Ladder {
  subject: Subject;
  gauge: Gauge;
  axes: Axis[];
  /** What was imitated. */
  model?: Text;
  /** The ruleset's table, if the rule reads its difficulties from one. Otherwise the rungs are numbers to type. */
  table?: { path: string; label: Text };
  rungs: Rung[];
  /** The changes to the default ruleset: those in force, and the fitted table, adopted. */
  ruleset?: JsonObject;
  /** Those that the model's chances rest on. */
  standIns: StandIn[];
}

const refuse = (code: string, es: string, en: string) => invalid(code, { es, en });

/** The first term that is the character's own rather than the referee's or the opponent's: a rating, a level. */
export const strengthIn = (fields: Fields) =>
  Object.entries(fields).find(
    ([, field]) => !field.discretion && field.side !== 'second' && (field.kind === 'integer' || field.kind === 'name'),
  )?.[0];

interface Table {
  settings: Settings;
  key: string;
  label: Text;
  cells: Fields;
}

function withFigures(ruleset: Ruleset, { settings, key }: Table, figures: Record<string, number>): Ruleset {
  const held = settings.of(ruleset) as JsonObject;
  return { ...ruleset, [settings.game]: { ...held, [key]: { ...(held[key] as JsonObject), ...figures } } };
}

const figureIn = (ruleset: Ruleset, { settings, key }: Table, code: string) =>
  own(own(settings.of(ruleset), key), code) as number;

/** The table that a named difficulty is read from: the one that changes the rule's terms when its figure does. */
function tableOf(rule: Rule, input: Asked, code: string, { games, ruleset }: Lab): Table | undefined {
  const tables = games.flatMap(({ settings }) =>
    Object.entries(settings.field.kind === 'group' ? settings.field.fields : {}).flatMap(([key, field]) =>
      field.kind === 'group' && field.fields[code]?.kind === 'integer'
        ? [{ settings, key, label: field.label, cells: field.fields }]
        : [],
    ),
  );
  try {
    return tables.find((table) => {
      const figure = figureIn(ruleset, table, code);
      const changed = withFigures(ruleset, table, { [code]: figure > 0 ? figure - 1 : figure + 1 });
      return !sameJson(termsOf(rule, input, ruleset), termsOf(rule, input, changed));
    });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function rulesetWith(table: Table, rungs: readonly Rung[], { games, ruleset }: Lab): JsonObject {
  const { game } = table.settings;
  const inForce = changesIn(games, ruleset);
  const figures = Object.fromEntries(rungs.map(({ step, after }) => [step.value, after]));
  const path = `${game}.${table.key}`;
  const isWhole = rungs.length === Object.keys(table.cells).length;
  const fitted = isWhole ? [path] : rungs.map(({ step }) => `${path}.${step.value}`);
  const cells = isWhole ? figures : { ...(own(inForce[game], table.key) as JsonObject), ...figures };
  return {
    ...inForce,
    [game]: { ...(inForce[game] as JsonObject), [table.key]: cells },
    adopted: [...new Set([...ruleset.adopted, ...fitted])],
  };
}

interface Targets {
  steps: Step[];
  /** For each rung, the chance wanted at each combination of the terms. */
  chances: number[][];
  model?: Text;
  standIns: StandIn[];
}

/** The model's chances. Its own difficulties, if it gives any, answer to the rungs in order. */
function modelTargets(
  fitted: Subject,
  to: Contender,
  named: Step[],
  axes: Axis[],
  measure: string | undefined,
  lab: Lab,
): Targets {
  const model = subjectOf(to.subject, lab.games);
  const ruleset = to.ruleset ?? lab.ruleset;
  const ownAxes = axesOf(model.fields, to.terms, ruleset);
  const key = difficultyIn(model.fields) ?? ownAxes.find(({ steps }) => steps.length > 1)?.key;
  if (key === undefined) {
    throw refuse(
      'no-difficulty',
      'El sistema que se imita no tiene dificultades.',
      'The system to imitate has no difficulties.',
    );
  }
  const field = model.fields[key] as Field;
  const values = named.length > 0 ? named.map(({ value }) => value) : 'all';
  const theirs = ownAxes.find((axis) => axis.key === key)?.steps ?? stepsOf(field, values, ruleset);
  const steps = named.length > 0 ? named : theirs;
  const fixed = ownAxes.filter((axis) => axis.key !== key);
  if (theirs.length !== steps.length || fixed.some((axis) => axis.steps.length > 1)) {
    throw refuse(
      'uneven-ladders',
      `Al sistema que se imita dale ${steps.length} dificultades, una por peldaño, y un solo valor en sus demás datos.`,
      `Give the system to imitate ${steps.length} difficulties, one for each rung, and one value for each of its other terms.`,
    );
  }
  const base = combinations(fixed)[0];
  const cellsAt = (terms: Asked) => {
    const asked = { ...termsFor(model, terms), ...base, [key]: theirs.map(({ value }) => value) };
    const { cells, gauge, solved } = sweepAxes(model, axesOf(model.fields, asked, ruleset), measure, {
      ...lab,
      ruleset,
      onProgress: undefined,
    });
    chanceGauge(solved, gauge.code);
    const refusal = cells.find((cell) => cell.refusal)?.refusal;
    if (refusal) throw refusal;
    return cells;
  };
  const columns = combinations(axes).map(cellsAt);
  return {
    steps,
    chances: steps.map((_, rung) => columns.map((cells) => valueIn(cells[rung] ?? {}) as number)),
    model: joined([
      ...(model.id === fitted.id && fixed.length > 0 ? [] : [model.title]),
      ...fixed.map(fixedLabel),
      ...(to.label ? [to.label] : []),
    ]),
    standIns: standInsIn(columns.flat()),
  };
}

function givenTargets(
  chances: NonNullable<LadderQuestion['chances']>,
  field: Field,
  count: number,
  ruleset: Ruleset,
): Targets {
  const names = namesOf(field, ruleset);
  const rungs = Object.entries(chances).map(([typed, chance]) => {
    const { code, label } =
      names.length > 0 ? findNamed(typed, names, field.label) : { code: typed, label: { es: typed, en: typed } };
    return { step: { value: code, label }, chances: new Array<number>(count).fill(readChance(chance)) };
  });
  return { steps: rungs.map(({ step }) => step), chances: rungs.map((rung) => rung.chances), standIns: [] };
}

const USUAL_RATINGS = '4..16';
const WINDOW = 2;
const average = (chances: readonly number[]) => chances.reduce((sum, chance) => sum + chance, 0) / chances.length;

/** For each difficulty, the figure whose chances are nearest, by least squares, to another system's or to those given. */
export function fitLadder(subject: Subject, { terms, to, chances, measure }: LadderQuestion, lab: Lab): Ladder {
  const { rule, fields } = subject;
  const key = difficultyIn(fields);
  if (!rule || key === undefined) {
    throw refuse(
      'no-difficulty',
      `${subject.title.es} no tiene dificultades que ajustar.`,
      `${subject.title.en} has no difficulties to fit.`,
    );
  }
  const field = fields[key] as Field;
  const strength = strengthIn(fields);
  const given = axesOf(
    fields,
    { ...(strength && fields[strength]?.kind === 'integer' && { [strength]: USUAL_RATINGS }), ...keyed(fields, terms) },
    lab.ruleset,
  );
  const axes = given.filter((axis) => axis.key !== key);
  const grid = combinations(axes);
  const names = namesOf(field, lab.ruleset).length > 0 ? stepsOf(field, 'all', lab.ruleset) : [];
  const named = given.find((axis) => axis.key === key)?.steps ?? names;
  checkCells(grid.length * 10 * Math.max(1, named.length));
  const gauge = chanceGauge(rule, measure);
  const targets = to
    ? modelTargets(subject, to, named, axes, measure, lab)
    : givenTargets(chances ?? {}, field, grid.length, lab.ruleset);
  const code = `${targets.steps[0]?.value}`;
  const [table, ...others] = grid.map((input) => tableOf(rule, { ...input, [key]: code }, code, lab));
  if (targets.steps.length === 0 || others.some((other) => other?.key !== table?.key)) {
    throw refuse(
      'which-ladder',
      'Ajusta una sola tabla cada vez, con una dificultad al menos.',
      'Fit one table at a time, with at least one difficulty.',
    );
  }
  const solve = solverOf(lab);
  let refusal: Refusal | undefined;
  const gaps = targets.steps.map(
    ({ value }, at): Gaps =>
      (figure) => {
        const ruleset = table ? withFigures(lab.ruleset, table, { [`${value}`]: figure }) : lab.ruleset;
        const results = grid.map((input) => solve(subject, { ...input, [key]: table ? value : figure }, { ruleset }));
        const odds = results.filter((result): result is Solved => !(result instanceof Refusal));
        refusal ??= results.find((result) => result instanceof Refusal);
        if (odds.length < results.length) return undefined;
        return odds.map(
          (each, place) =>
            (valueIn({ reading: gauge.read(each) }) as number) - (targets.chances[at]?.[place] as number),
        );
      },
  );
  const before = targets.steps.map(({ value }) => table && figureIn(lab.ruleset, table, `${value}`));
  const nearest = targets.steps.map(({ value }, at) => {
    lab.onProgress?.(at / targets.steps.length);
    const best = nearestValue(gaps[at] as Gaps, boundsOf(table?.cells[`${value}`] ?? field, before[at] ?? 0, WINDOW));
    if (!best) throw refusal;
    return best;
  });
  // A coarser die would otherwise give two of the model's rungs one figure.
  const isRanked =
    to && targets.chances.every((each, at) => at === 0 || average(each) < average(targets.chances[at - 1] ?? []));
  const rungs = (isRanked ? inOrder(nearest, gaps) : nearest).map(({ value, lean, miss }, at): Rung => {
    const [was, wanted] = [before[at], average(targets.chances[at] ?? [])];
    const missBefore = was === undefined ? undefined : tried(was, gaps[at]?.(was) ?? []).miss;
    return { step: targets.steps[at] as Step, before: was, after: value, wanted, got: wanted + lean, miss, missBefore };
  });
  const written = table && {
    table: { path: `${table.settings.game}.${table.key}`, label: table.label },
    ruleset: rulesetWith(table, rungs, lab),
  };
  return { subject, gauge, axes, model: targets.model, rungs, standIns: targets.standIns, ...written };
}
