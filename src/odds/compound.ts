// The total of as many dice as another roll says: the count's polynomial, with the die's in place of its variable.
import { pack, unpack } from './polynomial.ts';
import { denseWeights, fromDense, highestOf, lowestOf, type Spread } from './spread.ts';
import { log2 } from './whole.ts';
import { type Plan, packingCost, productCost, shapeOf, type Work } from './work.ts';

/** Whether whole numbers fill enough of their range, taken together with 0, to be worth packing. */
function isDense(spread: Spread): boolean {
  const { values } = spread;
  if (!values.every(Number.isInteger)) return false;
  return Math.max(0, highestOf(spread) as number) - Math.min(0, lowestOf(spread) as number) <= 4 * values.length;
}

/** Nothing where the counts or the faces lie too far apart. No count may be negative. */
export function planCompound(work: Work, counts: Spread, die: Spread): Plan | undefined {
  if (!isDense(counts) || !isDense(die)) return undefined;
  const [fewest, most] = [lowestOf(counts), highestOf(counts)] as [number, number];
  const floor = Math.min(0, lowestOf(die) as number);
  const slots = most * (Math.max(0, highestOf(die) as number) - floor) + 1;
  const bits = log2(counts.denominator) + most * log2(die.denominator);
  const half = (slots * bits) / 2;
  const cost = (2 + Math.log2(most + 1) / 2) * productCost(half, half) + packingCost(slots, bits);

  return work.plan(shapeOf(slots, bits, most * floor, most * floor + slots - 1, true), cost, (tick) => {
    const denominator = counts.denominator * die.denominator ** BigInt(most);
    const digits = denominator.toString(16).length;
    const placeOf = (value: number) => BigInt(4 * digits * value);
    const ways = denseWeights(counts, 1);
    /** The die, thrown 1, 2, 4… times. */
    const doubled = [pack(denseWeights(die, 1), digits) << placeOf((lowestOf(die) as number) - floor)];
    while (2 ** doubled.length <= most) doubled.push((doubled.at(-1) as bigint) ** 2n);

    /** The counts from `from` to `to`, less their first `from` dice. A die that is not thrown shows 0 on every face. */
    function mixed(from: number, to: number): bigint {
      if (to < fewest) return 0n;
      if (from === to) return ways[from - fewest] as bigint;
      const level = 31 - Math.clz32(to - from);
      const middle = from + 2 ** level;
      const unthrown = to - middle + 1;
      const fewer = (mixed(from, middle - 1) * die.denominator ** BigInt(unthrown)) << placeOf(-floor * unthrown);
      tick(middle / (2 * most));
      return fewer + mixed(middle, to) * (doubled[level] as bigint);
    }
    return fromDense(most * floor + 0, 1, unpack(mixed(0, most), digits, slots), denominator);
  });
}
