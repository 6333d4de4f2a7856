import type { Odds, Played } from '../dice/dice.ts';
import { play } from '../dice/play.ts';
import { type Simulated, sample } from '../dice/sample.ts';
import { newOddsCache, type OddsCache, solve } from '../dice/solve.ts';
import { type DiceOptions, withFaces } from '../dice/sources.ts';
import type { Text } from '../words/text.ts';
import type { Fields } from './field.ts';
import { readFields } from './read-field.ts';
import { defaultNames, type Names, type Rule, type Ruling } from './rule.ts';
import { defaultRuleset, type Ruleset, type Settings, type StandIn, standInAt } from './ruleset.ts';

/** The figures that a rule is played with. */
export interface InForce {
  /** The games whose settings its stand-ins belong to. */
  games: readonly { settings: Settings }[];
  ruleset?: Ruleset;
}

export interface RuleResult<Terms = unknown, Outcome = unknown> extends Played<Terms, Outcome> {
  ruling: Ruling;
  standIns: StandIn[];
}

export interface RuleOdds<Outcome = unknown> extends Odds<Outcome> {
  /** Those that any outcome rests on. */
  standIns: StandIn[];
  remarks: Text[];
  /** Only on an estimate. */
  simulated?: Simulated;
}

/** A rule's terms from unchecked input. */
export const termsOf = <Terms>(rule: Rule<Fields, Terms>, input: unknown, ruleset: Ruleset = defaultRuleset): Terms =>
  rule.terms(readFields(rule.fields, input), ruleset);

/** The stand-ins that any of the outcomes rests on, and that the group has neither replaced nor adopted. */
export function standInsOf<Terms, Outcome>(
  rule: Rule<Fields, Terms, Outcome>,
  terms: Terms,
  outcomes: readonly { outcome: Outcome; parts?: Played[] }[],
  { games, ruleset = defaultRuleset }: InForce,
): StandIn[] {
  const paths = new Set<string>();
  for (const { outcome, parts } of outcomes) {
    for (const path of rule.standIns?.(terms, outcome, parts) ?? []) paths.add(path);
  }
  return [...paths].flatMap((path) => standInAt(games, ruleset, path) ?? []);
}

/** Reads unchecked input, rolls the rule and explains it. */
export function playRule<Terms, Outcome>(
  rule: Rule<Fields, Terms, Outcome>,
  input: unknown,
  options: InForce & DiceOptions & { names?: Names },
): RuleResult<Terms, Outcome> {
  const terms = termsOf(rule, input, options.ruleset);
  const played = withFaces(options, (source) => play(rule.resolve, terms, source));
  const ruling = rule.explain(played, options.names ?? defaultNames);
  return { ...played, ruling, standIns: standInsOf(rule, terms, [played], options) };
}

/** The exact odds for terms that are already looked up, as an action prepares them. */
export function termsOdds<Terms, Outcome>(
  rule: Rule<Fields, Terms, Outcome>,
  terms: Terms,
  options: InForce & { cache?: OddsCache; names?: Names },
): RuleOdds<Outcome> {
  const cache = options.cache ?? newOddsCache();
  const oddsFor = (given: Terms) => rule.odds?.(given) ?? solve(rule.resolve, given, cache);
  const odds = oddsFor(terms);
  const standIns = standInsOf(rule, terms, odds.outcomes, options);
  return { ...odds, standIns, remarks: rule.remarks?.(terms, oddsFor, options.names ?? defaultNames) ?? [] };
}

/** Reads unchecked input and gives the rule's exact odds. */
export const ruleOdds = <Terms, Outcome>(
  rule: Rule<Fields, Terms, Outcome>,
  input: unknown,
  options: InForce & { cache?: OddsCache },
): RuleOdds<Outcome> => termsOdds(rule, termsOf(rule, input, options.ruleset), options);

export interface SimulationOptions {
  samples: number;
  seed?: string | number;
  /** Called now and then with the share that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

/** An estimate of the odds, labelled as one, for when the exact ones are too much work. */
export function simulateRule<Terms, Outcome>(
  rule: Rule<Fields, Terms, Outcome>,
  input: unknown,
  { samples, seed, onProgress, ...inForce }: InForce & SimulationOptions,
): RuleOdds<Outcome> {
  const terms = termsOf(rule, input, inForce.ruleset);
  const tally = withFaces({ seed }, (source) => sample(rule.resolve, terms, source, samples, onProgress));
  const standIns = standInsOf(rule, terms, tally.outcomes, inForce);
  return { ...tally, standIns, remarks: [] };
}
