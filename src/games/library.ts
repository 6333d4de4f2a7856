// The library's calls on rules. A rule is either a game's, or a bare function of dice and terms.
import type { Die, Odds, Resolve } from '../dice/dice.ts';
import { play as playBare } from '../dice/play.ts';
import { sample } from '../dice/sample.ts';
import { solve } from '../dice/solve.ts';
import { type DiceOptions, withFaces } from '../dice/sources.ts';
import type { Fields, Values } from '../kit/field.ts';
import { oddsReport, type ResultReport, resultReport } from '../kit/reports.ts';
import { playRule, ruleOdds, type SimulationOptions, simulateRule } from '../kit/results.ts';
import type { Rule } from '../kit/rule.ts';
import { type Ruleset, readRuleset, type Settings } from '../kit/ruleset.ts';
import { type Language, languageOf } from '../words/text.ts';
import { games as builtIn } from './index.ts';

/** A rule's input. Anything may also be given as it is typed, and is checked all the same. */
export type Input<Described extends Fields> = { [Key in keyof Described]?: Values<Described>[Key] | string | number };

export interface RuleOptions {
  /** Overrides of any part of the default ruleset, or what `ruleset` gave. */
  ruleset?: object;
  /** Games of your own, whose settings join the ruleset. */
  games?: readonly { settings: Settings }[];
  /** English, unless given. */
  lang?: Language;
}

// Checking a ruleset costs more than most rolls.
const checked = new WeakSet<object>();

/** A whole, checked ruleset from overrides of any part of the default one. */
export function ruleset(overrides: object = {}, { games = [] }: Pick<RuleOptions, 'games'> = {}): Ruleset {
  const whole = readRuleset([...builtIn, ...games], overrides);
  checked.add(whole);
  return whole;
}

function inForce(options: RuleOptions) {
  const given = options.ruleset;
  const whole = given === undefined || checked.has(given) ? (given as Ruleset | undefined) : ruleset(given, options);
  return { games: [...builtIn, ...(options.games ?? [])], ruleset: whole };
}

export type AnyRule = Rule | Resolve<unknown, unknown>;

/** Rolls a rule: with cryptographic dice, unless it is given `dice` or a `seed`. */
export function play<Described extends Fields, Terms, Outcome>(
  rule: Rule<Described, Terms, Outcome>,
  input: Input<NoInfer<Described>>,
  options?: RuleOptions & DiceOptions,
): ResultReport<Outcome>;
export function play<Terms, Outcome>(
  rule: Resolve<Terms, Outcome>,
  terms: Terms,
  options?: DiceOptions,
): { outcome: Outcome; dice: Die[] };
export function play(rule: AnyRule, input: unknown, options: RuleOptions & DiceOptions = {}) {
  if (typeof rule !== 'function') {
    return resultReport(playRule(rule, input, { ...options, ...inForce(options) }), languageOf(options.lang));
  }
  const { outcome, dice } = withFaces(options, (source) => playBare(rule, input, source));
  return { outcome, dice };
}

export function oddsOfRule(rule: AnyRule, input: unknown, options: RuleOptions = {}): Odds {
  if (typeof rule === 'function') return solve(rule, input);
  const odds = ruleOdds(rule, input, inForce(options));
  return oddsReport(odds, rule.measures, languageOf(options.lang));
}

export function simulationOfRule(rule: AnyRule, input: unknown, options: RuleOptions & SimulationOptions): Odds {
  const { samples, seed, onProgress } = options;
  if (typeof rule === 'function')
    return withFaces({ seed }, (source) => sample(rule, input, source, samples, onProgress));
  const odds = simulateRule(rule, input, { ...options, ...inForce(options) });
  return oddsReport(odds, rule.measures, languageOf(options.lang));
}
