import { assemble } from '../../campaign/catalogue.ts';
import { topicOf } from '../../client/mentions.ts';
import type { Odds } from '../../dice/dice.ts';
import { loadGames } from '../../games/load.ts';
import { chanceOf, type Grouping, groupingsOf } from '../../kit/measures.ts';
import { termsOdds } from '../../kit/results.ts';
import type { Rule, Tone } from '../../kit/rule.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { standInLine } from '../../kit/ruleset.ts';
import type { Text } from '../../words/text.ts';

/** Whose odds are wanted. Plain data, since it goes to a worker. */
export interface OddsJob {
  rule: string;
  terms: unknown;
  ruleset: Ruleset;
}

/** Odds as a screen shows them. */
export interface OddsSummary {
  /** That it goes well for whoever rolls, from 0 to 1. */
  favourable?: number;
  groupings: Grouping[];
  /** The colour of each band of the first grouping, if its bands have names. */
  tones?: Tone[];
  notes: Text[];
}

/** A rule, with only the code that its odds take. */
async function loadRule(id: string) {
  if (id === 'roll')
    return { rule: (await import('../../campaign/actions/roll-odds.ts')).rollWithOdds.rule, games: [] };
  const [game] = await loadGames([topicOf(id)]);
  const games = await loadGames([topicOf(id), ...(game?.needs ?? [])]);
  return { rule: assemble(games, [], []).rules.get(id) as Rule, games };
}

const namedTones: Record<string, Tone> = {
  success: 'success',
  failure: 'failure',
  critical: 'critical',
  fumble: 'fumble',
  tie: 'neutral',
  none: 'neutral',
};

function toneOf(rule: Rule, { outcomes }: Odds, key: number | string): Tone {
  const example = outcomes.find(({ outcome }) => rule.measures[0]?.of(outcome) === key);
  return namedTones[key] ?? (rule.favours?.(example?.outcome) ? 'success' : 'failure');
}

/** `onLoaded` is called when the fetching is over and the work begins. */
export async function summaryOf({ rule: id, terms, ruleset }: OddsJob, onLoaded: () => void): Promise<OddsSummary> {
  const { rule, games } = await loadRule(id);
  onLoaded();
  const odds = termsOdds(rule, terms, { games, ruleset });
  const groupings = groupingsOf(odds, rule.measures);
  const [chief] = groupings;
  const named =
    (rule.favours || id === 'roll') &&
    chief?.name === rule.measures[0]?.name &&
    chief?.bands.every(({ key }) => typeof key === 'string');
  return {
    favourable: rule.favours && chanceOf(odds, rule.favours),
    groupings,
    tones: named ? chief?.bands.map((band) => toneOf(rule, odds, band.key)) : undefined,
    notes: [...odds.remarks, standInLine(odds.standIns)].filter((note) => note !== undefined),
  };
}
