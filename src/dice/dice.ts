/** Where faces come from: chance, a seed, real dice typed in, or a ticket. */
export interface FaceSource {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
  /** One of the listed faces, each place as likely as any other. */
  pick(faces: readonly number[]): number;
}

/** A rule as the rulebook reads: a pure function of dice and terms. Terms and outcomes are plain JSON. */
export type Resolve<Terms, Outcome> = (dice: Dice, terms: Terms) => Outcome;

/** Two scores compared. `first` and `second` say who scored at all; a side that did not counts as 0 in `gap`. */
export interface Contest {
  first: boolean;
  second: boolean;
  /** The first side's score less the second's. */
  gap: number;
}

/**
 * What a rule may ask of the dice. When playing, each call throws. For odds, each call is one choice among
 * aggregated outcomes, so ask for the least that the rule needs.
 */
export interface Dice extends FaceSource {
  sum(count: number, sides: number): number;
  /** How many of the dice show `atLeast` or more. */
  count(count: number, sides: number, atLeast: number): number;
  /** The faces, lowest first. */
  sorted(count: number, sides: number): readonly number[];
  /** A sub-rule. Odds solve it once and merge its equal outcomes, so `resolve` must not be a fresh closure. */
  run<Terms, Outcome>(resolve: Resolve<Terms, Outcome>, terms: Terms): Outcome;
  /** Runs a sub-rule for each side. Odds take one convolution instead of every pair of outcomes. */
  contest<Terms, Outcome>(
    resolve: Resolve<Terms, Outcome>,
    first: Terms,
    second: Terms,
    score: (outcome: Outcome) => number | null,
  ): Contest;
  /** Repeats `step` until `done`. Odds solve it as a Markov chain, so `step` may be a closure over the terms. */
  until<State>(step: Resolve<State, State>, start: State, done: (state: State) => boolean): State;
}

export interface Die {
  sides: number;
  face: number;
  /** Its faces are a list, as a Fudge die's are, rather than 1 to `sides`. */
  picked?: true;
}

/** One play of a rule. */
export interface Played<Terms = unknown, Outcome = unknown> {
  terms: Terms;
  outcome: Outcome;
  /** Every die in the order thrown, those of the parts included. */
  dice: Die[];
  /** The sub-rules that it ran, in order: one for a `run`, two for a `contest`, one for each step of an `until`. */
  parts: Played[];
}

/** Exact odds: whole-number weights over one denominator. */
export interface Odds<Outcome = unknown> {
  denominator: bigint;
  outcomes: { outcome: Outcome; ways: bigint }[];
}

export const MOST_DICE = 100_000;
