import type { Field } from '../kit/field.ts';
import { groupOdds, waysOf } from '../kit/measures.ts';
import type { Rule } from '../kit/rule.ts';
import type { StandIn } from '../kit/ruleset.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { inBoth, type Text } from '../words/text.ts';
import { difficultyIn, isContest } from './calibrate.ts';
import { termsFor } from './compare.ts';
import { bandsOf, type Reading } from './gauge.ts';
import { strengthIn } from './ladder.ts';
import { between, namesOf, type Step, stepsOf } from './spans.ts';
import { type Lab, ruleSubject, type Subject } from './subject.ts';
import { type Axis, axesOf, combinations, keyIn, solverOf, standInsIn, valueIn } from './sweep.ts';
import { type Asked, exampleOf } from './typed.ts';

/** One term at one value. */
export interface Setting {
  key: string;
  label: Text;
  step: Step;
}

export interface Point {
  /** The rating or level. */
  strength: Setting;
  reading: Reading;
  standIns: StandIn[];
}

/** The chance of success at each strength, in one case: a difficulty, a degree of wear. */
interface Curve {
  setting?: Setting;
  points: Point[];
}

export interface Drop {
  setting?: Setting;
  from: Point;
  to: Point;
}

export type Surprise = { subject: Subject; mode: Setting[]; standIns: StandIn[] } & (
  | { kind: 'higher-does-worse'; drops: [Drop, ...Drop[]] }
  | { kind: 'nobody-passes' | 'nobody-fails' | 'only-luck'; setting?: Setting; from: Point; to: Point }
  | { kind: 'out-of-order' | 'same-difficulty'; easier: Setting; harder: Setting }
  | { kind: 'impossible-outcome'; measure: string; band: string; label: Text }
);

export interface Inspection {
  surprises: Surprise[];
  rules: Subject[];
  /** How many sets of terms were solved. */
  cells: number;
}

const [LEAST_STRENGTHS, MOST_STRENGTHS] = [30, 150];
/** The search goes on while some chance has moved by more than this over the last few strengths. */
const [STILL_MOVING, LAST_FEW] = [0.01, 6];
/** An integer with no more values than this is a list of cases, as wear is. */
const FEW_VALUES = 6;

const order = (one: Reading, other: Reading) =>
  Math.sign(Number(one.ways * other.denominator - other.ways * one.denominator));
const chanceAt = (point: Point | undefined) => valueIn(point ?? {}) ?? 0;
export const asTerms = (settings: readonly (Setting | undefined)[]) =>
  Object.fromEntries(settings.flatMap((setting) => (setting ? [[setting.key, setting.step.value]] : [])));

/** Every value of each of the fields, one term at a time. */
const settingsOf = (fields: readonly [string, Field][], { ruleset }: Lab): Setting[] =>
  fields.flatMap(([key, field]) => stepsOf(field, 'all', ruleset).map((step) => ({ key, label: field.label, step })));

/** Walks up the strengths of one rule in one mode, in every case at once, and notes which bands come up. */
function survey({ subject, strengths, least }: Plan, base: Asked, cases: Plan['cases'], lab: Lab) {
  const solve = solverOf(lab);
  const { favours = () => false, measures } = subject.rule as Rule;
  const curves: Curve[] = cases.map((setting) => ({ setting, points: [] }));
  const unseen = new Map(measures.map((measure) => [measure, new Set<unknown>(Object.keys(measure.bands ?? {}))]));
  const isMoving = ({ points }: Curve) =>
    Math.abs(chanceAt(points.at(-1)) - chanceAt(points.at(-LAST_FEW))) > STILL_MOVING;
  for (const [count, strength] of strengths.entries()) {
    if (count > least && !curves.some(isMoving)) break;
    for (const { setting, points } of curves) {
      const odds = solve(subject, { ...base, ...asTerms([setting, strength]) });
      if (odds instanceof Refusal) continue;
      points.push({
        strength,
        reading: { ways: waysOf(odds, favours), denominator: odds.denominator },
        standIns: odds.standIns,
      });
      for (const [measure, bands] of unseen) {
        if (bands.size > 0) for (const { key } of groupOdds(odds, measure).bands) bands.delete(key);
      }
    }
  }
  return { curves: curves.filter(({ points }) => points.length > 0), unseen };
}

type Found<Kind = Surprise> = Kind extends Surprise ? Omit<Kind, 'subject' | 'mode'> : never;

function dropsIn(curves: readonly Curve[]): Found[] {
  const [first, ...rest] = curves.flatMap(({ setting, points }) =>
    points.slice(1).flatMap((to, at) => {
      const from = points[at] as Point;
      return order(to.reading, from.reading) < 0 ? [{ setting, from, to }] : [];
    }),
  );
  return first
    ? [{ kind: 'higher-does-worse', drops: [first, ...rest], standIns: standInsIn([first.from, first.to]) }]
    : [];
}

function foregoneIn({ setting, points }: Curve): Found[] {
  const [from, to] = [points[0], points.at(-1)] as [Point, Point];
  if (points.some(({ reading }) => order(reading, from.reading) !== 0)) return [];
  const { ways, denominator } = from.reading;
  const kind = ways === 0n ? 'nobody-passes' : ways === denominator ? 'nobody-fails' : 'only-luck';
  return kind === 'only-luck' && from === to ? [] : [{ kind, setting, from, to, standIns: standInsIn(points) }];
}

/** Neighbouring rungs of a ladder that do not differ, or that go against the way that most of it goes. */
function disorderIn(rungs: readonly Curve[]): Found[] {
  const pairs = rungs.slice(1).map((next, at) => {
    const last = rungs[at] as Curve;
    const orders = last.points.map(({ reading }, place) => order(next.points[place]?.reading ?? reading, reading));
    return {
      last,
      next,
      isSame: orders.every((each) => each === 0),
      way: Math.sign(orders.reduce((sum, each) => sum + each, 0)),
    };
  });
  const usual = pairs.reduce((sum, { way }) => sum + way, 0) > 0 ? 1 : -1;
  return pairs.flatMap(({ last, next, isSame, way }) => {
    if (!isSame && way !== -usual) return [];
    const [easier, harder] = (usual > 0 ? [next.setting, last.setting] : [last.setting, next.setting]) as [
      Setting,
      Setting,
    ];
    return [
      {
        kind: isSame ? 'same-difficulty' : 'out-of-order',
        easier,
        harder,
        standIns: standInsIn([...last.points, ...next.points].slice(0, 1)),
      },
    ];
  });
}

interface Plan {
  subject: Subject;
  base: Asked;
  mode: Setting[];
  strengths: Setting[];
  /** How many of them to try, even if no chance moves. */
  least: number;
  cases: (Setting | undefined)[];
}

/** What to try of a rule: its example, with each choice in turn, in each of the cases that can be listed. */
function plansFor(subject: Subject, given: readonly Axis[], lab: Lab): Plan[] {
  const key = strengthIn(subject.fields);
  if (key === undefined) return [];
  const field = subject.fields[key] as Field;
  const axis = given.find((each) => each.key === key);
  const lowest = field.kind === 'integer' ? Math.max(0, field.min) : 0;
  const usual = field.kind === 'integer' ? between(lowest, Math.min(field.max, lowest + MOST_STRENGTHS)) : 'all';
  const rising = (axis?.steps ?? []).map(({ value }) => value).sort((one, other) => Number(one) - Number(other) || 0);
  const strengths = stepsOf(field, axis ? rising : usual, lab.ruleset).map((step) => ({
    key,
    label: field.label,
    step,
  }));
  const least = axis ? strengths.length : LEAST_STRENGTHS;
  const pinned = given.filter((each) => each !== axis);
  const open = Object.entries(subject.fields).filter(
    ([name]) => name !== key && !pinned.some((each) => each.key === name),
  );
  const isListed = (each: Field) =>
    each.kind === 'integer'
      ? each.max - each.min < FEW_VALUES
      : each.kind === 'name' && namesOf(each, lab.ruleset).length > 0;
  // A contest is made of checks, which are searched in their own right.
  const varied = isContest(subject.fields) ? [] : open;
  const cases = settingsOf(
    varied.filter(([, each]) => isListed(each)),
    lab,
  );
  const choices = settingsOf(
    varied.filter(([, each]) => each.kind === 'choice'),
    lab,
  );
  const example = termsFor(subject, exampleOf(subject.rule as Rule));
  const isNeeded = ([name]: [string, unknown]) =>
    !subject.fields[name]?.optional && subject.fields[name]?.default === undefined;
  const base = Object.fromEntries(
    Object.entries(example).filter((term) => isNeeded(term) || isContest(subject.fields)),
  );
  return combinations(pinned).flatMap((terms) => {
    const mode = pinned.map(({ key: name, label, steps }) => ({
      key: name,
      label,
      step: steps.find(({ value }) => value === terms[name]) as Step,
    }));
    return [[], ...choices.map((choice) => [choice])].map((more) => ({
      subject,
      base,
      mode: [...mode, ...more],
      strengths,
      least,
      cases: [undefined, ...cases],
    }));
  });
}

/** For a mode that takes none of the named difficulties. */
const SOME_DIFFICULTY = 15;

function search(plan: Plan, lab: Lab) {
  const { subject, base, mode, strengths, cases } = plan;
  const difficulty = difficultyIn(subject.fields);
  const terms = { ...base, ...asTerms(mode) };
  let found = survey(plan, terms, cases, lab);
  if (found.curves.length === 0 && difficulty) {
    found = survey(plan, { [difficulty]: SOME_DIFFICULTY, ...terms }, [undefined], lab);
  }
  const { curves, unseen } = found;
  if (isContest(subject.fields) || curves.length === 0) return { curves, surprises: dropsIn(curves) };
  // Levels with names are the ruleset's own columns, so each answers for itself.
  const isNamed = typeof strengths[0]?.step.value === 'string';
  const judged = isNamed
    ? curves.flatMap(({ setting, points }) => points.map((point) => ({ setting, points: [point] })))
    : curves;
  const impossible = [...unseen].flatMap(([measure, bands]) =>
    bandsOf(measure)
      .filter(({ code }) => bands.has(code) && bands.size < Object.keys(measure.bands ?? {}).length)
      .map(({ code, label }): Found => {
        const whole = inBoth((language) => `${measure.label[language]}: ${label[language]}`);
        return { kind: 'impossible-outcome', measure: measure.name, band: code, label: whole, standIns: [] };
      }),
  );
  const rungs = curves.filter(({ setting }) => setting && setting.key === difficulty);
  return {
    curves,
    surprises: [...dropsIn(curves), ...judged.flatMap(foregoneIn), ...disorderIn(rungs), ...impossible],
  };
}

/** Searches rules for what their authors would not expect. `terms` fix or widen the search, in the rules that have them. */
export function inspect(rules: readonly Rule[], terms: Asked, lab: Lab): Inspection {
  const subjects = rules.filter(({ favours }) => favours).map((rule) => ruleSubject(rule, lab.games));
  for (const key of Object.keys(terms)) keyIn(Object.assign({}, ...subjects.map(({ fields }) => fields)), key);
  const plans = subjects.flatMap((subject) =>
    plansFor(subject, axesOf(subject.fields, termsFor(subject, terms), lab.ruleset), lab),
  );
  const seen = new Set<string>();
  let cells = 0;
  const surprises = plans.flatMap((plan, done) => {
    lab.onProgress?.(done / plans.length);
    const { subject, mode } = plan;
    const { curves, surprises: found } = search(plan, lab);
    // A choice that changes no chance, such as the ruleset's own die, would only repeat what was found.
    const signature = `${subject.id} ${found.length} ${curves.map(({ points }) => points.map(chanceAt))}`;
    if (seen.has(signature)) return [];
    seen.add(signature);
    cells += curves.reduce((count, { points }) => count + points.length, 0);
    return found.map((surprise): Surprise => ({ ...surprise, subject, mode }));
  });
  if (cells > 0) return { surprises, rules: subjects, cells };
  // To say "no surprises" would mislead. If the rule refused the terms, it says why.
  const [plan] = plans;
  plan?.subject.solve({ ...plan.base, ...asTerms([...plan.mode, plan.strengths[0]]) }, lab);
  throw invalid('nothing-to-check', {
    es: 'No hay nada que revisar: hace falta una regla que se supere o se falle.',
    en: 'There is nothing to check: that takes a rule that is passed or failed.',
  });
}
