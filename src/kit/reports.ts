import type { Language } from '../words/text.ts';
import { groupingsOf } from './measures.ts';
import type { RuleOdds, RuleResult } from './results.ts';
import type { Measure } from './rule.ts';
import { standInLine } from './ruleset.ts';

// The public shapes of a rule's results, in one language: what `--json` prints and the library returns.

export function resultReport<Outcome>(result: RuleResult<unknown, Outcome>, language: Language) {
  const { outcome, dice, standIns, ruling } = result;
  return {
    outcome,
    dice,
    standIns: standIns.map(({ path }) => path),
    ruling: {
      working: ruling.working.map((step) => step[language]),
      verdict: ruling.verdict[language],
      tone: ruling.tone,
      consequences: ruling.consequences.map((consequence) => consequence[language]),
      note: standInLine(standIns)?.[language],
    },
  };
}

export type ResultReport<Outcome> = ReturnType<typeof resultReport<Outcome>>;

export function oddsReport<Outcome>(
  odds: RuleOdds<Outcome>,
  measures: readonly Measure<Outcome>[],
  language: Language,
) {
  const { denominator, outcomes, standIns, remarks, simulated } = odds;
  return {
    denominator,
    outcomes,
    measures: groupingsOf(odds, measures).map(({ name, label, mean, bands }) => ({
      name,
      label: label[language],
      mean,
      bands: bands.map((band) => ({ ...band, label: band.label[language] })),
    })),
    standIns: standIns.map(({ path }) => path),
    remarks: remarks.map((remark) => remark[language]),
    simulated,
  };
}

export type OddsReport<Outcome> = ReturnType<typeof oddsReport<Outcome>>;
