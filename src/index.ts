import type { Odds, Resolve } from './dice/dice.ts';
import type { Simulated } from './dice/sample.ts';
import { type AnyRule, type Input, oddsOfRule, type RuleOptions, simulationOfRule } from './games/library.ts';
import type { Fields } from './kit/field.ts';
import type { OddsReport } from './kit/reports.ts';
import type { Rule } from './kit/rule.ts';
import { type ExpressionOdds, type OddsOptions, odds as oddsOfExpression } from './notation/odds.ts';
import { type SimulatedOdds, type SimulateOptions, simulate as simulateExpression } from './notation/simulate.ts';

export type { Dice, Odds } from './dice/dice.ts';
export * as cliche from './games/cliche/library.ts';
export * as csystem from './games/csystem/library.ts';
export * as diceless from './games/diceless/library.ts';
export * as gear from './games/gear/library.ts';
export * as gominolas from './games/gominolas/library.ts';
export { play, ruleset } from './games/library.ts';
export * as universal from './games/universal/library.ts';
export type { Ruleset } from './kit/ruleset.ts';
export type { Rolled } from './notation/roll.ts';
export { roll } from './notation/roll.ts';
export { statistics } from './odds/statistics.ts';
export { Refusal } from './words/refusal.ts';

/** Exact odds, as whole-number weights over one denominator. Too much work is refused as `limit`. */
export function odds(expression: string, options?: OddsOptions): ExpressionOdds;
export function odds<Described extends Fields, Terms, Outcome>(
  rule: Rule<Described, Terms, Outcome>,
  input: Input<NoInfer<Described>>,
  options?: RuleOptions,
): OddsReport<Outcome>;
export function odds<Terms, Outcome>(rule: Resolve<Terms, Outcome>, terms: Terms): Odds<Outcome>;
export function odds(subject: string | AnyRule, given?: unknown, options?: RuleOptions): Odds {
  return isRule(subject) ? oddsOfRule(subject, given, options) : oddsOfExpression(subject, given as OddsOptions);
}

type Sampling = Pick<SimulateOptions, 'seed' | 'onProgress'>;

/** An estimate from so many rolls, in the shape of odds and labelled `simulated`. */
export function simulate(expression: string, samples: number, options?: SimulateOptions): SimulatedOdds;
export function simulate<Described extends Fields, Terms, Outcome>(
  rule: Rule<Described, Terms, Outcome>,
  input: Input<NoInfer<Described>>,
  samples: number,
  options?: RuleOptions & Sampling,
): OddsReport<Outcome> & { simulated: Simulated };
export function simulate<Terms, Outcome>(
  rule: Resolve<Terms, Outcome>,
  terms: Terms,
  samples: number,
  options?: Sampling,
): Odds<Outcome> & { simulated: Simulated };
export function simulate(
  subject: string | AnyRule,
  second: unknown,
  third?: unknown,
  options?: RuleOptions & Sampling,
): Odds {
  return isRule(subject)
    ? simulationOfRule(subject, second, { ...options, samples: third as number })
    : simulateExpression(subject, second as number, third as SimulateOptions);
}

/** Anything else is left for the notation to refuse. */
function isRule(subject: string | AnyRule): subject is AnyRule {
  return typeof subject === 'function' || (typeof subject === 'object' && subject !== null && 'resolve' in subject);
}
