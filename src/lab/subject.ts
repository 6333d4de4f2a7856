import type { Odds } from '../dice/dice.ts';
import type { Simulated } from '../dice/sample.ts';
import { newOddsCache, type OddsCache } from '../dice/solve.ts';
import { games as builtIn } from '../games/index.ts';
import { type Fields, integer, LARGEST, nameOrNumber } from '../kit/field.ts';
import type { Game } from '../kit/game.ts';
import { readFields } from '../kit/read-field.ts';
import { ruleOdds, simulateRule } from '../kit/results.ts';
import type { Measure, Rule } from '../kit/rule.ts';
import { defaultRuleset, type Ruleset, type StandIn } from '../kit/ruleset.ts';
import { type ExpressionOdds, type OddsOutcome, odds } from '../notation/odds.ts';
import { simulate } from '../notation/simulate.ts';
import type { Dialect } from '../notation/syntax.ts';
import { findNamed, matches } from '../words/names.ts';
import { type Text, verbatim } from '../words/text.ts';
import type { Asked } from './typed.ts';

export interface LabOptions {
  games?: readonly Game[];
  ruleset?: Ruleset;
  dialect?: Dialect;
  /** Estimate from so many rolls, instead of solving. */
  samples?: number;
  seed?: string | number;
  /** Told the share that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

/** What one question is worked out with. Its cells share the cache. */
export interface Lab extends LabOptions {
  games: readonly Game[];
  ruleset: Ruleset;
  cache: OddsCache;
}

export const labOf = (options: LabOptions): Lab => ({
  ...options,
  games: options.games ?? builtIn,
  ruleset: options.ruleset ?? defaultRuleset,
  cache: newOddsCache(),
});

/** The same lab for one of several equal parts of the work. */
export const partOf = (lab: Lab, part: number, parts: number): Lab => ({
  ...lab,
  onProgress: (done) => lab.onProgress?.((part + done) / parts),
});

/** Odds, with the ways to read them. */
export interface Solved extends Odds, Pick<Rule, 'measures' | 'favours'> {
  standIns: StandIn[];
  simulated?: Simulated;
  /** How an expression was read, and where its explosions were cut. */
  expression?: ExpressionOdds;
}

/** A rule or an expression: anything with terms and odds. */
export interface Subject {
  /** A rule's id, or the expression. */
  id: string;
  title: Text;
  fields: Fields;
  rule?: Rule;
  solve(input: Asked, lab: Lab): Solved;
}

/** `gear.shot` as things to pick by name after their game. */
export const namedRules = ({ rules }: Game) =>
  rules.map((rule) => ({ code: rule.id.slice(rule.id.indexOf('.') + 1), label: rule.title, rule }));

export const namedGames = (games: readonly Game[]) =>
  games.map((game) => ({ code: game.name, label: game.title, game }));

export function ruleSubject(rule: Rule, games: readonly Game[]): Subject {
  const game = games.find(({ rules }) => rules.includes(rule));
  const { measures, favours } = rule;
  // Remarks solve other terms too, and no cell shows them.
  const quiet = { ...rule, remarks: undefined };
  return {
    id: rule.id,
    title: game ? { es: `${game.title.es}: ${rule.title.es}`, en: `${game.title.en}: ${rule.title.en}` } : rule.title,
    fields: rule.fields,
    rule,
    solve(input, lab) {
      const { samples } = lab;
      const solved =
        samples === undefined ? ruleOdds(quiet, input, lab) : simulateRule(quiet, input, { ...lab, samples });
      return { ...solved, measures, favours };
    },
  };
}

const totalMeasure: Measure<OddsOutcome> = {
  name: 'total',
  label: verbatim('Total'),
  of: ({ total }) => total ?? null,
};

const testMeasure: Measure<OddsOutcome> = {
  name: 'result',
  label: { es: 'Resultado', en: 'Result' },
  of: ({ success }) => (success ? 'success' : 'failure'),
  bands: { success: { es: 'Éxito', en: 'Success' }, failure: { es: 'Fallo', en: 'Failure' } },
};

const asTest = { measures: [testMeasure], favours: ({ success }: OddsOutcome) => success === true };
const asTotal = { measures: [totalMeasure] };

// `@{n}` is replaced by its text, so that it can stand where the notation takes no name: `@{n}d6kh@{k}`.
const BLANK = /@\{([\p{L}\p{N}_]+)\}|@([\p{L}\p{M}\p{N}_]+)/gu;

export function expressionSubject(text: string): Subject {
  const blanks = [...text.matchAll(BLANK)].map(([, replaced, named]) => {
    const key = (replaced ?? named) as string;
    const label = verbatim(key);
    return [key, replaced ? nameOrNumber({ label }) : integer({ label, min: -LARGEST })] as const;
  });
  const fields: Fields = Object.fromEntries(blanks);
  return {
    id: text,
    title: verbatim(text),
    fields,
    solve(input, { dialect, samples, seed, onProgress }) {
      const values = readFields(fields, input) as Record<string, number>;
      const filled = text.replace(BLANK, (whole, replaced?: string) => (replaced ? `${values[replaced]}` : whole));
      const options = { dialect, values, seed, onProgress };
      const expression = samples === undefined ? odds(filled, options) : simulate(filled, samples, options);
      const isTest = expression.outcomes[0]?.outcome.success !== undefined;
      return { ...expression, ...(isTest ? asTest : asTotal), standIns: [], expression };
    },
  };
}

/** The rule that a text such as `csystem.check` or `gear shot` starts with, and what follows it. */
export function ruleAtStart(text: string, games: readonly Game[]): { rule: Rule; rest: string } | undefined {
  const [, first = '', second = '', rest = ''] = /^\s*([^\s.]+)[\s.]*([^\s,;]*)[\s,;]*(.*)$/s.exec(text) ?? [];
  const game = matches(first, namedGames(games))[0]?.game;
  return game && { rule: findNamed(second, namedRules(game), game.title).rule, rest };
}

/** A rule, a rule's id, or else an expression. */
export function subjectOf(named: Rule | string, games: readonly Game[]): Subject {
  if (typeof named !== 'string') return ruleSubject(named, games);
  const found = ruleAtStart(named, games);
  return found?.rest === '' ? ruleSubject(found.rule, games) : expressionSubject(named);
}

/** The rules of every game, of the one that is named, or just the rule that is. */
export function rulesNamed(text: string | undefined, games: readonly Game[]): readonly Rule[] {
  if (!text) return games.flatMap(({ rules }) => rules);
  const [first = '', ...rest] = text.trim().split(/[\s.]+/);
  const { game } = findNamed(first, namedGames(games), { es: 'Juego', en: 'Game' });
  return rest.length === 0 ? game.rules : [findNamed(rest.join(' '), namedRules(game), game.title).rule];
}
