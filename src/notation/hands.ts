// Dice on the table, as a choice among hands. Within a hand the dice are independent, and come in batches of like
// odds. Every modifier turns hands into hands, which makes this the general path behind the faster ones.

import { countOfDice } from '../odds/distribution.ts';
import { asTotal, compare } from '../odds/exact.ts';
import { multiply } from '../odds/polynomial.ts';
import {
  type Batch,
  byKey,
  denominatorOf,
  diceIn,
  type Places,
  type Step,
  sizeOfWalk,
  walk,
  walkOver,
} from '../odds/ranks.ts';
import { certain, given, highestOf, lowestOf, type Spread, split } from '../odds/spread.ts';
import { selections } from '../odds/sums.ts';
import { binomials, gcd, lcm, log2, powers, sumOf } from '../odds/whole.ts';
import { productCost, stepCost, type Work } from '../odds/work.ts';
import { compareDice, type Die, passes, placesAfter } from './die.ts';
import { type Attempt, changed, explosion, isChange } from './die-odds.ts';
import type { Explode, Filter, Modifier, Rank } from './syntax.ts';

export interface DiceBatch extends Batch {
  die: Die;
  /** Equal for dice of the same kind and odds. */
  key: string;
}

export interface Hand {
  batches: readonly DiceBatch[];
  ways: bigint;
  denominator: bigint;
}

/** A hand of which only some places are kept. */
export type Kept = Hand & Places;

/** What it costs to make a hand and later to plan for it. */
const HAND = 4000;

/** With its weights in lowest terms, so that like odds are seen to be alike. */
export function batchOf(count: number, die: Die, faces: Spread): DiceBatch {
  let common = faces.denominator;
  for (let at = 0; at < faces.weights.length && common > 1n; at++) common = gcd(common, faces.weights[at] as bigint);
  const weights = common === 1n ? faces.weights : faces.weights.map((ways) => ways / common);
  const key = `${typeof die === 'number' ? die : `{${die}}`}:${faces.values.map(asTotal)}:${weights}`;
  return { count, die, key, faces: { values: faces.values, weights, denominator: faces.denominator / common } };
}

export const surely = (batches: readonly DiceBatch[]): Hand => ({ batches, ways: 1n, denominator: 1n });

/** Like batches joined, empty ones left out, and the rest in the order that settles ties. */
export function tidy(batches: readonly DiceBatch[]): DiceBatch[] {
  const sorted = batches.filter(({ count }) => count > 0);
  if (sorted.length < 2) return sorted;
  sorted.sort(
    (one, other) => compareDice(one.die, other.die) || (one.key < other.key ? -1 : Number(one.key > other.key)),
  );
  const joined: DiceBatch[] = [];
  for (const batch of sorted) {
    const last = joined.at(-1);
    if (last?.key === batch.key) joined[joined.length - 1] = { ...last, count: last.count + batch.count };
    else joined.push(batch);
  }
  return joined;
}

/** Adds up the chances of equal hands. */
function merged<Item extends Hand & Partial<Places>>(hands: readonly Item[]): readonly Item[] {
  if (hands.length < 2) return hands;
  const ids = new Map<string, number>();
  const byBatches = new Map<string, Item>();
  for (const hand of hands) {
    let name = `${hand.from}-${hand.to}`;
    for (const { key, count } of hand.batches) {
      if (!ids.has(key)) ids.set(key, ids.size);
      name += ` ${count}d${ids.get(key)}`;
    }
    const twin = byBatches.get(name);
    if (!twin) byBatches.set(name, { ...hand });
    else if (twin.denominator === hand.denominator) twin.ways += hand.ways;
    else {
      const denominator = lcm(twin.denominator, hand.denominator);
      twin.ways = twin.ways * (denominator / twin.denominator) + hand.ways * (denominator / hand.denominator);
      twin.denominator = denominator;
    }
  }
  return [...byBatches.values()];
}

/** Every way to take one hand from each list. */
export function together(work: Work, lists: readonly (readonly Hand[])[]): readonly Hand[] {
  if (lists.length === 0) return [surely([])];
  return lists.reduce((ones, others) => {
    const longest = (hands: readonly Hand[]) => hands.at(-1)?.batches.length ?? 0;
    work.spend(ones.length * others.length * (HAND + 500 * (longest(ones) + longest(others))));
    const pairs = ones.flatMap((one) =>
      others.map((other) => ({
        batches: tidy([...one.batches, ...other.batches]),
        ways: one.ways * other.ways,
        denominator: one.denominator * other.denominator,
      })),
    );
    return merged(pairs);
  });
}

function filtered(work: Work, filter: Filter, { count, die, faces }: DiceBatch): Hand[] {
  const [part] = split(faces, (value) => passes(filter, value));
  if (part.values.length === 0) return [surely([])];
  const kept = batchOf(count, die, given(part));
  if (part.values.length === faces.values.length) return [surely([kept])];
  work.hold(count, count * log2(faces.denominator));
  work.spend(count * HAND);
  const { weights, denominator } = countOfDice(count, sumOf(part.weights), faces.denominator);
  return weights.map((ways, dice) => ({ batches: tidy([{ ...kept, count: dice }]), ways, denominator }));
}

/**
 * The dice that so many explosions add. Each is a row of dice that explode again and one that does not, or is cut
 * short; given how many there are of either kind, they are independent.
 */
function chains(work: Work, count: number, die: Die, again: Spread, last: Spread, depth: number): Hand[] {
  const [goes, stops, sides] = [sumOf(again.weights), sumOf(last.weights), last.denominator];
  const stopped = batchOf(count, die, given(last));
  if (goes === 0n) return [surely(tidy([stopped]))];
  const going = batchOf(0, die, given(again));
  const bits = count * depth * log2(sides);
  work.spend((((count + 1) * (count + 2)) / 2) * depth * (HAND + 4 * stepCost(bits) + productCost(bits, depth * 64)));
  const sidesPowers = powers(sides, depth - 1).reverse();
  const lengths = powers(goes, depth - 1).map((ways, dice) => ways * stops * (sidesPowers[dice] as bigint));
  const denominator = sides ** BigInt(count * depth);
  const hands: Hand[] = [];
  let byLength = [1n];
  binomials(count).forEach((choices, ended) => {
    const cutDice = (count - ended) * depth;
    const factor = choices * goes ** BigInt(cutDice);
    if (ended > 0) byLength = multiply(byLength, lengths);
    byLength.forEach((ways, dice) => {
      const batches = tidy([
        { ...going, count: dice + cutDice },
        { ...stopped, count: ended },
      ]);
      hands.push({ batches, ways: ways * factor, denominator });
    });
  });
  return hands;
}

function withExplosions(attempt: Attempt, modifier: Explode, batch: DiceBatch): readonly Hand[] {
  const { count, die, faces } = batch;
  const parts = explosion(attempt, modifier, die, faces);
  if (!parts) return [surely([batch])];
  const { first, quiet, again, last, depth } = parts;
  const exploding = batchOf(0, die, given(first));
  const still = quiet.values.length > 0 ? batchOf(0, die, given(quiet)) : exploding;
  const alike = (one: Spread, other: Spread) => batchOf(0, die, one).key === batchOf(0, die, other).key;
  const fresh = faces.denominator === last.denominator && sumOf(first.weights) === sumOf(again.weights);
  // A fresh die is only the first of its row.
  if (fresh && alike(given(first), given(again)) && alike(given(quiet), given(last)))
    return chains(attempt, count, die, again, last, depth + 1);
  attempt.hold(count, count * log2(faces.denominator));
  const { weights, denominator } = countOfDice(count, sumOf(first.weights), faces.denominator);
  return weights.flatMap((ways, dice) => {
    if (ways === 0n) return [];
    const before = {
      batches: [
        { ...exploding, count: dice },
        { ...still, count: count - dice },
      ],
      ways,
      denominator,
    };
    return together(attempt, [[before], chains(attempt, dice, die, again, last, depth)]);
  });
}

/** Leaves out the dice that are sure to fall outside the kept places. */
function trimmed(hand: Kept): Kept {
  const { batches, from, to } = hand;
  if (from === to) return { ...hand, batches: [], from: 0, to: 0 };
  const dice = diceIn(batches);
  for (const batch of batches) {
    const { count, faces } = batch;
    const spare = (outside: number) => (faces.values.length === 1 || outside >= count ? Math.min(count, outside) : 0);
    const others = batches.filter((other) => other !== batch).map((other) => other.faces);
    const below =
      spare(from) > 0 && others.every((other) => compare(highestOf(faces), lowestOf(other)) < 0) ? spare(from) : 0;
    const above =
      spare(dice - to) > 0 && others.every((other) => compare(lowestOf(faces), highestOf(other)) > 0)
        ? spare(dice - to)
        : 0;
    if (below + above === 0) continue;
    const rest = batches.flatMap((other) =>
      other !== batch ? other : count > below + above ? { ...batch, count: count - below - above } : [],
    );
    return trimmed({ ...hand, batches: rest, from: from - below, to: to - below });
  }
  return hand;
}

/** Each hand with the places that a row of keeps and drops leaves. */
function keptOf(hands: readonly Hand[], ranks: readonly Rank[]): readonly Kept[] {
  const kept = hands.map((hand) => {
    const { from, to } = placesAfter(ranks, diceIn(hand.batches));
    return hand.batches.length === 1 && from < to ? { ...hand, from, to } : trimmed({ ...hand, from, to });
  });
  return merged(kept);
}

export const keepsAll = ({ batches, from, to }: Kept) => to - from === diceIn(batches);

/** How many sets of faces the kept dice can show, what listing them costs, and how many batches one has on average. */
function sizeOfSpelling(kept: Kept) {
  const route = walkOver(kept.batches, kept);
  const { states, bits } = sizeOfWalk(route);
  const [faces, dice] = [route.steps.length, kept.to - kept.from];
  const sets = selections(faces, dice);
  const cost = sets * (HAND + 1000 * Math.min(dice, faces)) + selections(faces + 1, dice) * states * 3 * stepCost(bits);
  return { route, sets, cost, batches: (faces * dice) / (faces + dice - 1) };
}

/** Lists every set of faces that the kept dice can show. */
export function spelledOut(work: Work, kept: Kept): readonly Hand[] {
  const { batches } = kept;
  if (keepsAll(kept)) return [{ batches, ways: kept.ways, denominator: kept.denominator }];
  const { route, cost } = sizeOfSpelling(kept);
  work.spend(cost);
  const single = route.steps.map(({ batch, value }: Step) =>
    batchOf(1, (batches[batch] as DiceBatch).die, certain(value)),
  );
  const found = walk(
    route,
    byKey('', (key, step, dice) => (dice > 0 ? `${key} ${dice}d${step}` : key)),
    () => {},
  );
  const denominator = kept.denominator * denominatorOf(batches);
  return [...found].flatMap(([key, ways]) => {
    const shown = key
      .slice(1)
      .split(' ')
      .map((entry) => {
        const [count, step] = entry.split('d').map(Number) as [number, number];
        return { ...(single[step] as DiceBatch), count };
      });
    return ways > 0n ? { batches: tidy(shown), ways: ways * kept.ways, denominator } : [];
  });
}

function afterOne(attempt: Attempt, hands: readonly Hand[], modifier: Exclude<Modifier, Rank>): readonly Hand[] {
  const known = new Map<string, readonly Hand[]>();
  function outcomesOf(batch: DiceBatch): readonly Hand[] {
    const { count, die, faces, key } = batch;
    let outcomes = known.get(`${count} ${key}`);
    if (outcomes) return outcomes;
    if (isChange(modifier)) outcomes = [surely([batchOf(count, die, changed(attempt, modifier, die, faces))])];
    else
      outcomes =
        modifier.kind === 'filter' ? filtered(attempt, modifier, batch) : withExplosions(attempt, modifier, batch);
    known.set(`${count} ${key}`, outcomes);
    return outcomes;
  }
  return merged(
    hands.flatMap((hand) => {
      const lists = hand.batches.map(outcomesOf);
      return together(attempt, hands.length === 1 ? lists : [[{ ...hand, batches: [] }], ...lists]);
    }),
  );
}

/** Where the row of keeps and drops that ends a list of modifiers begins. */
const startOfRanks = (modifiers: readonly Modifier[]) => modifiers.findLastIndex(({ kind }) => kind !== 'rank') + 1;

/** About what it costs to list the sets, take each through so many more modifiers, and plan for it. */
function costAhead(kept: Kept, modifiers: number): number {
  if (keepsAll(kept)) return 0;
  const { sets, cost, batches } = sizeOfSpelling(kept);
  return cost + sets * batches * (modifiers * (HAND + 250 * (batches + 1)) + 1000);
}

/** `ahead` is how many modifiers are still to come. */
export function afterAll(
  attempt: Attempt,
  hands: readonly Hand[],
  modifiers: readonly Modifier[],
  ahead = 0,
): readonly Hand[] {
  const last = modifiers.at(-1);
  if (!last) return hands;
  if (last.kind !== 'rank') return afterOne(attempt, afterAll(attempt, hands, modifiers.slice(0, -1), ahead + 1), last);
  const kept = keptAfter(attempt, hands, modifiers);
  // The sets of different hands mostly coincide, so only the dearest hand is sure to cost this much.
  attempt.foresee(kept.reduce((most, each) => Math.max(most, costAhead(each, ahead)), 0));
  return merged(kept.flatMap((each) => spelledOut(attempt, each)));
}

/** The same, but with the last keeps and drops left as places, for a kernel to take from there. */
export function keptAfter(attempt: Attempt, hands: readonly Hand[], modifiers: readonly Modifier[]): readonly Kept[] {
  const start = startOfRanks(modifiers);
  return keptOf(afterAll(attempt, hands, modifiers.slice(0, start)), modifiers.slice(start) as Rank[]);
}
