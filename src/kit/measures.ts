import type { Odds } from '../dice/dice.ts';
import { ratio } from '../odds/fraction.ts';
import { sumOf } from '../odds/whole.ts';
import { figure, type Text, verbatim } from '../words/text.ts';
import type { Measure, Names } from './rule.ts';

interface Band {
  /** What the measure gave. */
  key: number | string;
  label: Text;
  ways: bigint;
  /** From 0 to 1. */
  chance: number;
}

/** Odds grouped by one measure. The chances add up to less than 1 if it leaves some outcomes out. */
export interface Grouping {
  name: string;
  label: Text;
  denominator: bigint;
  /** Named bands in the measure's order, then numbers from the lowest up. None is impossible. */
  bands: Band[];
  /** Among the outcomes that the measure counts, if it gives only numbers. */
  mean?: number;
}

/** The ways of the outcomes that pass a test. */
export const waysOf = <Outcome>({ outcomes }: Odds<Outcome>, passes: (outcome: Outcome) => boolean): bigint =>
  sumOf(outcomes.filter(({ outcome }) => passes(outcome)).map(({ ways }) => ways));

/** From 0 to 1. */
export const chanceOf = <Outcome>(odds: Odds<Outcome>, passes: (outcome: Outcome) => boolean): number =>
  ratio(waysOf(odds, passes), odds.denominator);

export function groupOdds<Outcome>({ denominator, outcomes }: Odds<Outcome>, measure: Measure<Outcome>): Grouping {
  const weights = new Map<number | string, bigint>();
  for (const { outcome, ways } of outcomes) {
    const key = measure.of(outcome);
    if (key !== null) weights.set(key, (weights.get(key) ?? 0n) + ways);
  }
  const labels = new Map(Object.entries(measure.bands ?? {}));
  const met = [...weights.keys()];
  const numbers = met.filter((key) => typeof key === 'number').sort((one, other) => one - other);
  const names = new Set([...labels.keys(), ...met].filter((key) => typeof key === 'string' && weights.has(key)));
  const bands = [...names, ...numbers].map((key) => {
    const ways = weights.get(key) as bigint;
    const label = labels.get(`${key}`) ?? verbatim(typeof key === 'number' ? figure(key) : key);
    return { key, label, ways, chance: ratio(ways, denominator) };
  });
  const grouping = { name: measure.name, label: measure.label, denominator, bands };
  if (names.size > 0 || bands.length === 0) return grouping;
  const counted = sumOf(weights.values());
  return { ...grouping, mean: bands.reduce((sum, { key, ways }) => sum + Number(key) * ratio(ways, counted), 0) };
}

export const measuresNaming = <Outcome>(measures: readonly Measure<Outcome>[], names: Names) =>
  measures.map((measure) => measure.naming?.(names) ?? measure);

/** A grouping for each of a rule's measures that counts any outcome, the chief one first. */
export const groupingsOf = <Outcome>(odds: Odds<Outcome>, measures: readonly Measure<Outcome>[]): Grouping[] =>
  measures.map((measure) => groupOdds(odds, measure)).filter(({ bands }) => bands.length > 0);
