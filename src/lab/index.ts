// `tirada/lab`: sweep, compare, calibrate, check and forecast rules.
import { games as builtIn } from '../games/index.ts';
import type { Game } from '../kit/game.ts';
import type { Rule } from '../kit/rule.ts';
import { readRuleset } from '../kit/ruleset.ts';
import { type Language, languageOf, verbatim } from '../words/text.ts';
import { type CalibrationQuestion, calibrate as calibrateTerm } from './calibrate.ts';
import { type Contender, compare as compareSides } from './compare.ts';
import { findForecaster, forecast as foresee } from './forecasts.ts';
import { fitLadder as fitRungs, type LadderQuestion } from './ladder.ts';
import {
  calibrationReport,
  comparisonReport,
  forecastReport,
  inspectionReport,
  ladderReport,
  sweepReport,
} from './reports.ts';
import { type Lab, type LabOptions, labOf, rulesNamed, subjectOf } from './subject.ts';
import { inspect } from './surprises.ts';
import { sweep as sweepTerms } from './sweep.ts';
import type { Asked } from './typed.ts';

export interface Options extends Omit<LabOptions, 'games' | 'ruleset'> {
  /** Overrides of any part of the default ruleset. */
  ruleset?: object;
  /** Games of your own, besides those that come with Tirada. */
  games?: readonly Game[];
  /** The figure to read instead of the chance of success: `critical`, `damage`, `damage>=5`. */
  measure?: string;
  /** English, unless given. */
  lang?: Language;
}

/** A rule, its id or an expression, alone or with terms and a ruleset of its own. */
export type Side = Rule | string | { subject: Rule | string; terms?: Asked; ruleset?: object; label?: string };

type Exact = Omit<Options, 'samples' | 'seed'>;

function open({ games: own = [], ruleset, ...options }: Options): Lab {
  const games = [...builtIn, ...own];
  return labOf({ ...options, games, ruleset: ruleset && readRuleset(games, ruleset) });
}

function contenderOf(side: Side, { games, ruleset: base }: Lab): Contender {
  if (typeof side === 'string' || !('subject' in side)) return { subject: side };
  const { ruleset, label } = side;
  return { ...side, ruleset: ruleset && readRuleset(games, ruleset, base), label: label ? verbatim(label) : undefined };
}

/** One figure for every combination of the terms, each of which may be a list or a range such as `'2..12'`. */
export function sweep(subject: Rule | string, terms: Asked = {}, options: Options = {}) {
  const lab = open(options);
  return sweepReport(sweepTerms(subjectOf(subject, lab.games), terms, options.measure, lab), languageOf(options.lang));
}

/** The same sweep for each side. A side takes those of the shared terms that it has. */
export function compare(sides: readonly Side[], terms: Asked = {}, options: Options = {}) {
  const lab = open(options);
  const contenders = sides.map((side) => contenderOf(side, lab));
  return comparisonReport(compareSides(contenders, terms, options.measure, lab), languageOf(options.lang));
}

/** The difficulty, modifier or other term that comes nearest to a chance. */
export function calibrate(
  subject: Rule | string,
  terms: Asked,
  options: Exact & Pick<CalibrationQuestion, 'chance' | 'find'>,
) {
  const lab = open(options);
  return calibrationReport(
    calibrateTerm(subjectOf(subject, lab.games), { ...options, terms }, lab),
    languageOf(options.lang),
  );
}

/** A whole ladder of difficulties, fitted `to` another system or to given `chances`, with the ruleset that holds it. */
export function fitLadder(
  subject: Rule | string,
  terms: Asked,
  options: Exact & Pick<LadderQuestion, 'chances'> & { to?: Side },
) {
  const lab = open(options);
  const to = options.to === undefined ? undefined : contenderOf(options.to, lab);
  return ladderReport(
    fitRungs(subjectOf(subject, lab.games), { ...options, terms, to }, lab),
    languageOf(options.lang),
  );
}

/** Searches a ruleset for surprises: in every game, or `only` in one game or rule. */
export function check(options: Exact & { only?: string; terms?: Asked } = {}) {
  const lab = open(options);
  return inspectionReport(
    inspect(rulesNamed(options.only, lab.games), options.terms ?? {}, lab),
    languageOf(options.lang),
  );
}

/** How a `duel`, `shots`, `wear`, a `repair` or `practice` ends, and how long it takes. */
export function forecast(name: string, terms: Asked = {}, options: Options = {}) {
  return forecastReport(foresee(findForecaster(name), terms, open(options)), languageOf(options.lang));
}
