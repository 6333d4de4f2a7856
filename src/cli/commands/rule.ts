import { games } from '../../games/index.ts';
import { flag } from '../../kit/field.ts';
import { groupingsOf } from '../../kit/measures.ts';
import { oddsReport, resultReport } from '../../kit/reports.ts';
import { playRule, type RuleOdds, ruleOdds, simulateRule } from '../../kit/results.ts';
import type { Rule } from '../../kit/rule.ts';
import { resultLines, ruleOddsLines } from '../../render/rule-lines.ts';
import { type Call, type Command, defineCommand, type Reply } from '../command.ts';
import { checkFlags, diceFields, diceOptions, oddsFields, orOfferSimulation } from '../dice-options.ts';
import { loadRuleset, rulesetFields } from '../ruleset-option.ts';
import { withProgress } from '../terminal.ts';

/** What every rule takes besides its own terms. */
export const ruleFields = {
  ...diceFields,
  odds: flag({
    label: { es: 'Probabilidades', en: 'Odds' },
    help: { es: 'Da las probabilidades exactas en vez de tirar.', en: 'Give the exact odds instead of rolling.' },
  }),
  ...oddsFields,
  ...rulesetFields,
};

/** A rule's odds as a chart, as CSV or as JSON. */
export async function oddsReply(
  { title, measures }: Rule,
  odds: RuleOdds,
  { input, language, terminal }: Call<{ exact?: boolean; csv?: boolean }>,
): Promise<Reply> {
  const csv = input.csv ? await import('../../render/odds-csv.ts') : undefined;
  return {
    json: () => oddsReport(odds, measures, language),
    text() {
      const groupings = groupingsOf(odds, measures);
      const options = { language, exact: input.exact, width: terminal.stdout.columns };
      return csv?.ruleCsv(odds, groupings, options) ?? ruleOddsLines(title, odds, groupings, options);
    },
  };
}

/** A rule as a command that touches no campaign. Its flags are its fields. */
export const ruleCommand = (rule: Rule): Command =>
  defineCommand({
    summary: rule.summary,
    examples: [rule.example],
    fields: { ...rule.fields, ...ruleFields },
    async run(call) {
      const { input, typed, globals, language } = call;
      const { simulate: samples, seed } = input;
      const wantsOdds = input.odds || samples !== undefined;
      checkFlags(
        { ...input, ...globals, odds: wantsOdds },
        {
          apart: [
            ['dice', 'simulate'],
            ['dice', 'odds'],
            ['exact', 'simulate'],
            ['csv', 'json'],
          ],
          needs: [['exact', 'odds'], ['csv', 'odds'], ...(wantsOdds ? [['seed', 'simulate'] as const] : [])],
        },
      );
      const terms = Object.fromEntries(Object.entries(typed).filter(([key]) => Object.hasOwn(rule.fields, key)));
      const inForce = { games, ruleset: await loadRuleset(input.ruleset) };
      if (!wantsOdds) {
        const result = playRule(rule, terms, { ...inForce, ...diceOptions(input) });
        return { json: () => resultReport(result, language), text: () => resultLines(rule.title, result, language) };
      }
      const odds =
        samples === undefined
          ? orOfferSimulation(() => ruleOdds(rule, terms, inForce))
          : withProgress(call, (onProgress) => simulateRule(rule, terms, { ...inForce, samples, seed, onProgress }));
      return oddsReply(rule, odds, call);
    },
  });
