import { groupOdds } from '../kit/measures.ts';
import type { Total } from '../odds/exact.ts';
import type { Statistics } from '../odds/statistics.ts';
import { type Text, verbatim } from '../words/text.ts';
import { statisticsOf } from './gauge.ts';
import type { Sweep } from './sweep.ts';

/** All of one cell's odds, grouped by its gauge's measure. */
export interface Spread {
  label: Text;
  denominator: bigint;
  bands: { key: Total; label: Text; ways: bigint }[];
  /** The ways of numbers that are higher than any band, and not listed. */
  beyond?: bigint;
  /** When the measure gives numbers. */
  statistics?: Statistics;
}

export function spreadOf({ solved, gauge: { measure } }: Sweep): Spread | undefined {
  if (!measure || measure.bands) return measure && groupOdds(solved, measure);
  const statistics = statisticsOf(solved, measure);
  const bands = statistics?.rows.map(({ value, ways }) => ({ key: value, label: verbatim(value), ways })) ?? [];
  return { label: measure.label, denominator: solved.denominator, bands, statistics };
}
