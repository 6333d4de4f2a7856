import type { Game } from '../kit/game.ts';
import { membersOf } from '../kit/read-field.ts';
import type { Rule } from '../kit/rule.ts';
import { defaultRuleset, type Ruleset } from '../kit/ruleset.ts';
import { matches } from '../words/names.ts';
import { invalid, overLimit, Refusal } from '../words/refusal.ts';
import { inBoth, joined, type Text } from '../words/text.ts';
import { checkCells, type Step } from './spans.ts';
import { type Lab, partOf, ruleAtStart, type Subject, subjectOf } from './subject.ts';
import { type Axis, axesOf, cellCount, keyed, keyIn, type Sweep, sweepAxes } from './sweep.ts';
import { type Asked, readTerms } from './typed.ts';

/** One of the things that are compared. */
export interface Contender {
  /** A rule, its id, or an expression. */
  subject: Rule | string;
  /** These take the place of the shared terms. */
  terms?: Asked;
  ruleset?: Ruleset;
  /** What to call it, besides what sets it apart. */
  label?: Text;
}

/** A side is refused only when the rule takes none of its cells. */
export type Side = { label: Text; subject: Subject; axes: Axis[] } & (
  | { sweep: Sweep; refusal?: never }
  | { refusal: Refusal; sweep?: never }
);

export interface Comparison {
  sides: Side[];
  /** The fixed terms that every side has alike. */
  common: Axis[];
}

export const MOST_SIDES = 12;

/** Reads `type=1,difficulty=20`, `gear check difficulty=15` or an expression. Terms alone vary the `usual` subject. */
export function readContender(typed: string, usual: Rule | string, games: readonly Game[]): Contender {
  const named = ruleAtStart(typed, games);
  if (named) return { subject: named.rule, terms: readTerms(named.rest) };
  return /^\s*(--\p{L}|@?\p{L}[\p{L}_-]*\s*=)/u.test(typed)
    ? { subject: usual, terms: readTerms(typed) }
    : { subject: typed };
}

/** Those of the terms that a subject has. */
export const termsFor = ({ fields }: Pick<Subject, 'fields'>, shared: Asked = {}) =>
  keyed(
    fields,
    Object.fromEntries(Object.entries(shared).filter(([key]) => matches(key, membersOf(fields)).length > 0)),
  );

/** "Rating 12". A name that starts with its own term, as "Type 3: count successes" does, stands alone. */
export const termLabel = (term: Pick<Axis, 'label'>, { label, value: held }: Step): Text =>
  inBoth((language) => {
    const [name, value] = [term.label[language], label[language]];
    if (typeof held === 'boolean') return `${name}: ${value}`;
    return value.startsWith(`${name.split(' ')[0]} `) ? value : `${name} ${value}`;
  });

export const fixedLabel = (axis: Axis) => termLabel(axis, axis.steps[0] as Step);

const isFixed = ({ steps }: Axis) => steps.length === 1;

const sameTerm = (one: Axis, other: Axis) =>
  one.key === other.key && isFixed(other) && fixedLabel(one).en === fixedLabel(other).en;

/** Each side's sweep over the same shared terms, named by what sets it apart. */
export function compare(
  contenders: readonly Contender[],
  shared: Asked | undefined,
  measure: string | undefined,
  lab: Lab,
): Comparison {
  if (contenders.length > MOST_SIDES) {
    throw overLimit('too-many-sides', {
      es: `Se pueden comparar ${MOST_SIDES} cosas como mucho.`,
      en: `At most ${MOST_SIDES} things can be compared.`,
    });
  }
  const planned = contenders.map(({ terms, label, ruleset = lab.ruleset, ...contender }) => {
    const subject = subjectOf(contender.subject, lab.games);
    const own = keyed(subject.fields, terms);
    // Its own terms come first, since they name it.
    const axes = axesOf(subject.fields, { ...own, ...termsFor(subject, shared), ...own }, ruleset);
    return { subject, axes, ruleset, label };
  });
  const [first] = planned;
  if (!first) throw nothingToCompare();
  // A shared term that no side has is a slip.
  for (const key of Object.keys(shared ?? {}))
    keyIn(Object.assign({}, ...planned.map(({ subject }) => subject.fields)), key);
  checkCells(planned.reduce((count, { axes }) => count + cellCount(axes), 0));

  // What most sides have goes in the heading, so long as the others say what they have instead.
  const isCommon = (axis: Axis) =>
    2 * planned.filter(({ axes }) => axes.some((other) => sameTerm(axis, other))).length > planned.length &&
    planned.every(
      ({ subject, axes }) => !Object.hasOwn(subject.fields, axis.key) || axes.some(({ key }) => key === axis.key),
    );
  const fixed = planned.flatMap(({ axes }) => axes.filter(isFixed));
  const common = [...new Map(fixed.filter(isCommon).map((axis) => [axis.key, axis])).values()];
  const isMixed = planned.some(({ subject }) => subject.id !== first.subject.id);
  const sides = planned.map(({ subject, axes, ruleset, label: given }, at): Side => {
    const own = axes.filter((axis) => isFixed(axis) && !isCommon(axis)).map(fixedLabel);
    const parts = [...(isMixed ? [subject.rule?.title ?? subject.title] : []), ...own, ...(given ? [given] : [])];
    const label = parts.length > 0 ? joined(parts) : subject.title;
    try {
      return {
        label,
        subject,
        axes,
        sweep: sweepAxes(subject, axes, measure, { ...partOf(lab, at, planned.length), ruleset }),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { label, subject, axes, refusal: error };
    }
  });
  if (sides.every(({ refusal }) => refusal)) throw sides[0]?.refusal;
  return { sides, common };
}

const nothingToCompare = () =>
  invalid('nothing-to-compare', {
    es: 'No hay nada que comparar. Da varios valores a un dato, como --type 2,3,4, o nombra variantes, como type=2 type=3.',
    en: 'There is nothing to compare. Give one term several values, as in --type 2,3,4, or name variants, as in type=2 type=3.',
  });

/** A side for each value of the term that has the fewest, among those with several. */
export function splitByTerm(named: Rule | string, terms: Asked, { games, ruleset }: Lab): Contender[] {
  const varying = axesOf(subjectOf(named, games).fields, terms, ruleset).filter((axis) => !isFixed(axis));
  const split = varying.toSorted((one, other) => other.steps.length - one.steps.length).at(-1);
  if (!split) throw nothingToCompare();
  return split.steps.map(({ value }) => ({ subject: named, terms: { [split.key]: value } }));
}

/** The rules as Tirada comes with them, against a group's own. */
export const againstTheText = (contender: Contender, house: Ruleset, label: Text): Contender[] => [
  { ...contender, ruleset: defaultRuleset, label: { es: 'Reglas de serie', en: 'Default rules' } },
  { ...contender, ruleset: house, label },
];
