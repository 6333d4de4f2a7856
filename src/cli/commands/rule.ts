import { games } from '../../games/index.ts';
import { flag, type Values } from '../../kit/field.ts';
import { groupingsOf, measuresNaming } from '../../kit/measures.ts';
import { oddsReport, resultReport } from '../../kit/reports.ts';
import { playRule, type RuleOdds, simulateRule, termsOdds, termsOf } from '../../kit/results.ts';
import { defaultNames, type Rule } from '../../kit/rule.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { noteLines } from '../../render/chart.ts';
import { resultLines, ruleOddsLines } from '../../render/rule-lines.ts';
import { type Call, type Command, defineCommand, type Reply, titled } from '../command.ts';
import { checkFlags, diceFields, diceOptions, oddsFields, orOfferSimulation } from '../dice-options.ts';
import { formatFields, inFormat, passagesReply } from '../format-option.ts';
import { loadRuleset, rulesetFields } from '../ruleset-option.ts';
import { print, withProgress } from '../terminal.ts';

const unread = {
  es: 'Sin --as no se usa la campaña: ni su reglamento ni su registro.',
  en: 'Without --as the campaign is not used: neither its ruleset nor its log.',
};

/** How any roll's odds are asked for. */
export const previewFields = {
  odds: flag({
    label: { es: 'Probabilidades', en: 'Odds' },
    help: { es: 'Da las probabilidades exactas en vez de tirar.', en: 'Give the exact odds instead of rolling.' },
  }),
  ...oddsFields,
};

/** What every rule takes besides its own terms. */
export const ruleFields = { ...diceFields, ...previewFields, ...rulesetFields, ...formatFields };

/** A rule's odds as a chart, as CSV or as JSON. */
async function oddsReply(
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

type PreviewCall = Call<Partial<Values<typeof previewFields & typeof diceFields & typeof formatFields>>>;

/** Whether odds are asked for instead of a roll. Refuses flags that would do nothing. */
export function wantsOdds({ input, globals }: PreviewCall): boolean {
  const odds = input.odds || input.simulate !== undefined;
  checkFlags(
    { ...input, ...globals, odds },
    {
      apart: [
        ['dice', 'simulate'],
        ['dice', 'odds'],
        ['exact', 'simulate'],
        ['csv', 'json'],
        ['csv', 'format'],
      ],
      needs: [['exact', 'odds'], ['csv', 'odds'], ...(odds ? [['seed', 'simulate'] as const] : [])],
    },
  );
  return odds;
}

/** The odds of terms that are already looked up: exact, or estimated with `--simulate`. */
export async function solvedReply(
  rule: Rule,
  terms: unknown,
  ruleset: Ruleset,
  call: PreviewCall,
  names = defaultNames,
): Promise<Reply> {
  const { simulate: samples, seed, format } = call.input;
  const [settled, inForce] = [
    { ...rule, fields: {}, terms: () => terms },
    { games, ruleset, names },
  ];
  const odds =
    samples === undefined
      ? orOfferSimulation(() => termsOdds(rule, terms, inForce))
      : withProgress(call, (onProgress) => simulateRule(settled, {}, { ...inForce, samples, seed, onProgress }));
  return inFormat(format, await oddsReply({ ...rule, measures: measuresNaming(rule.measures, names) }, odds, call));
}

/** A rule as a command that writes to no campaign. Its flags are its fields. */
export const ruleCommand = (rule: Rule): Command =>
  defineCommand({
    summary: titled(rule),
    examples: [rule.example],
    fields: { ...rule.fields, ...ruleFields },
    async run(call) {
      const { input, typed, globals, language, terminal } = call;
      const previews = wantsOdds(call);
      const terms = Object.fromEntries(Object.entries(typed).filter(([key]) => Object.hasOwn(rule.fields, key)));
      // Here `--as` comes only with a rule that keeps no books, such as a price: the campaign lends its ruleset.
      const lent = globals.as === undefined ? undefined : await (await import('../campaigns.ts')).consult(call);
      if (!lent && globals.campaign !== undefined && !globals.json)
        print(terminal, 'stderr', noteLines([unread], language));
      const ruleset = await loadRuleset(input.ruleset, lent?.ruleset);
      if (previews) return solvedReply(rule, termsOf(rule, terms, ruleset), ruleset, call);
      const result = playRule(rule, terms, { games, ruleset, ...diceOptions(input) });
      const lines = () => [{ lines: resultLines(rule.title, result, language) }];
      return passagesReply(input.format, () => resultReport(result, language), lines);
    },
  });
