import type { Die, Played } from '../dice/dice.ts';
import type { Grouping } from '../kit/measures.ts';
import type { RuleOdds, RuleResult } from '../kit/results.ts';
import type { Ruling } from '../kit/rule.ts';
import { standInLine } from '../kit/ruleset.ts';
import { ratio } from '../odds/fraction.ts';
import { figure, type Language, type Text } from '../words/text.ts';
import {
  bar,
  barLength,
  type ChartOptions,
  chanceCells,
  checkFractions,
  condensed,
  noteLines,
  simulationNote,
} from './chart.ts';
import { decimal } from './figures.ts';
import { columns, type Line, paragraphs, styled, verdictLine } from './lines.ts';

/** The first die of each part, and the first after it: where one handful ends and the next begins. */
function breaksIn({ dice, parts }: Pick<Played, 'dice' | 'parts'>, places: Map<Die, number>, breaks: Set<number>) {
  const first = dice[0] && places.get(dice[0]);
  if (first === undefined) return;
  breaks.add(first).add(first + dice.length);
  for (const part of parts) breaksIn(part, places, breaks);
}

/** The dice in the handfuls that they were thrown in: `5d6 [5 6 4 1 6]  2d6 [3 4]`. */
export function diceLine(played: Pick<Played, 'dice' | 'parts'>): Line {
  const breaks = new Set<number>();
  breaksIn(played, new Map(played.dice.map((die, at) => [die, at])), breaks);
  const handfuls: { sides: number; faces: string[] }[] = [];
  played.dice.forEach(({ sides, face }, at) => {
    const last = handfuls.at(-1);
    if (last?.sides === sides && !breaks.has(at)) last.faces.push(figure(face));
    else handfuls.push({ sides, faces: [figure(face)] });
  });
  return handfuls.flatMap(({ sides, faces }) => [
    styled('faint', `  ${faces.length > 1 ? faces.length : ''}d${sides} `),
    styled('accent', `[${faces.join(' ')}]`),
  ]);
}

/** The sum worked out, the verdict, and what follows from it. */
export const rulingLines = ({ working, verdict, tone, consequences }: Ruling, language: Language): Line[] => [
  ...working.map((step) => [`  ${step[language]}`]),
  verdictLine(tone, verdict[language]),
  ...consequences.map((consequence) => [`  ${consequence[language]}`]),
];

export const resultLines = (title: Text, result: RuleResult, language: Language): Line[] => [
  [styled('strong', title[language])],
  ...(result.dice.length > 0 ? [diceLine(result)] : []),
  ...rulingLines(result.ruling, language),
  ...noteLines([standInLine(result.standIns)], language),
];

const MOST_BANDS = 24;

/** One measure as a labelled bar chart. Its longest bar fills the width. */
function groupingLines({ label, bands, denominator, mean }: Grouping, options: ChartOptions): Line[] {
  const { language, exact } = options;
  if (exact) checkFractions(bands.length, denominator);
  const all = bands.map((band) => ({ label: band.label[language], ways: [band.ways] }));
  const rows = mean === undefined || exact ? all : condensed(all, [denominator], MOST_BANDS);
  const chances = rows.map(({ ways: [ways = 0n] }) => ratio(ways, denominator));
  // Named bands are read against certainty, numbers against each other.
  const whole = mean === undefined ? 1 : chances.reduce((most, chance) => Math.max(most, chance), Number.MIN_VALUE);
  const length = barLength(options, 16 + rows.reduce((widest, row) => Math.max(widest, row.label.length), 0));
  const cells = rows.map(({ label: name, ways: [ways = 0n] }, at) => [
    name,
    ...chanceCells(ways, denominator, options),
    bar((chances[at] as number) / whole, length),
  ]);
  const average = mean === undefined ? '' : `  ${{ es: 'media', en: 'mean' }[language]} ${decimal(mean, 2, language)}`;
  const heading = [styled('strong', label[language]), styled('faint', average)];
  return [heading, ...columns(cells, mean === undefined ? 'lr' : 'rr')];
}

const nothingToChart = { es: 'Esta regla no tiene nada que medir.', en: 'This rule has nothing to chart.' };

/** A rule's odds: a chart for each measure, then its remarks and small print. */
export function ruleOddsLines(
  title: Text,
  odds: RuleOdds,
  groupings: readonly Grouping[],
  options: ChartOptions,
): Line[] {
  const { language } = options;
  const { remarks, simulated, standIns } = odds;
  const kind = simulated ? { es: 'simulación', en: 'simulation' } : { es: 'probabilidades exactas', en: 'exact odds' };
  return paragraphs([
    [[styled('strong', title[language]), styled('faint', ` · ${kind[language]}`)]],
    ...groupings.map((grouping) => groupingLines(grouping, options)),
    groupings.length === 0 ? [[nothingToChart[language]]] : [],
    remarks.map((remark) => [remark[language]]),
    noteLines([simulated && simulationNote(simulated), standInLine(standIns)], language),
  ]);
}
