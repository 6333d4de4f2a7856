import { invalid } from '../words/refusal.ts';
import { approximate, asFraction, asTotal, type Exact, fromTotal, type Total } from './exact.ts';
import { fractionText, ratio } from './fraction.ts';
import { highestOf, lowestOf, type Spread, Tally } from './spread.ts';
import { lcm, sumOf } from './whole.ts';

/** One value, with the ways to get it, to get it or more, and to get it or less. */
export interface Row {
  value: Total;
  ways: bigint;
  atLeast: bigint;
  atMost: bigint;
}

export interface Statistics {
  mean: number;
  /** The mean as a fraction in lowest terms. */
  exactMean(): string;
  /** The standard deviation. */
  deviation: number;
  median: Total;
  lowest: Total;
  highest: Total;
  /** The least value that is reached or undercut at least so many times in a hundred. */
  percentile(percent: number): Total;
  /** What the ways of the rows add up to. */
  denominator: bigint;
  /** In rising order. */
  rows: Row[];
}

interface Weighed<Outcome> {
  outcomes: readonly { outcome: Outcome; ways: bigint }[];
}

/** Past this, a common denominator for the values would cost more than the odds did. */
const LONGEST_SCALE = 1n << 4096n;

/** The mean, over the least denominator common to the values. */
function meanOf({ values, weights, denominator }: Spread, longest?: bigint): [bigint, bigint] | undefined {
  let scale = 1n;
  for (const value of values) {
    if (typeof value !== 'number') scale = lcm(scale, value.bottom);
    if (longest && scale > longest) return undefined;
  }
  const terms = values.map((value, at) => {
    const { top, bottom } = asFraction(value);
    return top * (scale / bottom) * (weights[at] as bigint);
  });
  return [sumOf(terms), scale * denominator];
}

function momentsOf(spread: Spread): { mean: number; deviation: number } {
  const { values, weights, denominator } = spread;
  const chances = weights.map((ways) => ratio(ways, denominator));
  const [top, bottom] = meanOf(spread, LONGEST_SCALE) ?? [];
  let mean = 0;
  if (top !== undefined && bottom) mean = ratio(top, bottom);
  else mean = values.reduce<number>((sum, value, at) => sum + approximate(value) * (chances[at] as number), 0);
  // Gaps are taken exactly, since values may be large and close together.
  const gapTo = (value: Exact) => {
    if (top === undefined || !bottom || (typeof value === 'number' && Math.abs(mean) < 1e6))
      return approximate(value) - mean;
    const fraction = asFraction(value);
    return ratio(fraction.top * bottom - top * fraction.bottom, fraction.bottom * bottom);
  };
  const deviation = values.reduce<number>(
    (sum, value, at) => Math.hypot(sum, gapTo(value) * Math.sqrt(chances[at] as number)),
    0,
  );
  return { mean, deviation };
}

function rowsOf({ values, weights, denominator }: Spread): Row[] {
  let atMost = 0n;
  return values.map((value, at) => {
    const ways = weights[at] as bigint;
    const atLeast = denominator - atMost;
    atMost += ways;
    return { value: asTotal(value), ways, atLeast, atMost };
  });
}

/** A total, or a success as 1 and a failure as 0. */
function totalOf(outcome: unknown): Total {
  const { total, success } = outcome as { total?: Total; success?: boolean };
  if (total !== undefined || success !== undefined) return total ?? Number(success);
  throw invalid('no-measure', { es: 'Estos resultados no tienen total.', en: 'These outcomes have no total.' });
}

/** What designers read off odds. `measure` gives each outcome's number: its total, unless told otherwise. */
export function statistics<Outcome>(
  { outcomes }: Weighed<Outcome>,
  measure: (outcome: Outcome) => Total = totalOf,
): Statistics {
  const tally = new Tally();
  for (const { outcome, ways } of outcomes) if (ways > 0n) tally.add(fromTotal(measure(outcome)), ways);
  const denominator = sumOf(outcomes.map(({ ways }) => ways));
  const spread = tally.spread(denominator);
  const rows = rowsOf(spread);

  function percentile(percent: number): Total {
    if (!(percent >= 0 && percent <= 100)) {
      throw invalid('bad-percentile', { es: 'Un percentil va de 0 a 100.', en: 'A percentile goes from 0 to 100.' });
    }
    const { top, bottom } = asFraction(fromTotal(percent));
    const needed = (top * denominator + 100n * bottom - 1n) / (100n * bottom);
    return (rows.find(({ atMost }) => atMost >= needed) as Row).value;
  }

  return {
    ...momentsOf(spread),
    exactMean: () => fractionText(...(meanOf(spread) as [bigint, bigint])),
    median: percentile(50),
    lowest: asTotal(lowestOf(spread)),
    highest: asTotal(highestOf(spread)),
    percentile,
    denominator,
    rows,
  };
}
