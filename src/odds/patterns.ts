// The largest set of equal faces, and the longest run.
import { zeros } from './polynomial.ts';
import {
  byKey,
  denominatorOf,
  diceIn,
  type Gatherer,
  joinedWalk,
  type Step,
  sizeOfWalk,
  type Walk,
  walk,
} from './ranks.ts';
import { fromDense, type Spread, Tally } from './spread.ts';
import { binomials, sumOf } from './whole.ts';
import { type Plan, productCost, shapeOf, stepCost, type Tick, type Work } from './work.ts';

export type PatternName = 'matching' | 'straight';

/** Odds from the ways for a value to be at most 1, 2, …, where the last entry is all of them. */
function fromAtMost(atMost: readonly bigint[]): Spread {
  const weights = atMost.map((ways, at) => ways - (atMost[at - 1] ?? 0n));
  return fromDense(1, 1, weights, atMost.at(-1) as bigint);
}

/** The ways to throw the dice with no face more than `most` times: Miller's recurrence, on labelled dice. */
function withSetsUpTo(most: number, count: number, sides: number, pascal: readonly (readonly bigint[])[]): bigint {
  const ways = [1n];
  for (let dice = 1; dice <= count; dice++) {
    const row = pascal[dice] as readonly bigint[];
    let sum = 0n;
    for (let set = Math.min(most, dice); set > 0; set--) {
      sum += BigInt((sides + 1) * set - dice) * (row[set] as bigint) * (ways[dice - set] as bigint);
    }
    ways.push(sum / BigInt(dice));
  }
  return ways[count] as bigint;
}

function matchingOfEven(count: number, sides: number, tick: Tick): Spread {
  const pascal: bigint[][] = [];
  for (let dice = 0; dice <= count; dice++) pascal.push(binomials(dice, Math.min(dice, count >> 1)));
  const choices = binomials(count);
  const atMost = [BigInt(sides) ** BigInt(count)];
  // Only one face can have more than half of the dice, so those sets are counted directly.
  for (let set = count; set > 1; set--) {
    const exactly = () => BigInt(sides) * (choices[set] as bigint) * BigInt(sides - 1) ** BigInt(count - set);
    atMost.push(2 * set > count ? (atMost.at(-1) as bigint) - exactly() : withSetsUpTo(set - 1, count, sides, pascal));
    tick(Math.max(0, 1 - ((2 * set) / count) ** 2));
  }
  return fromAtMost(atMost.reverse());
}

/** The ways for `count` dice to show exactly 0, 1, … `most` given faces. */
function coverings(count: number, most: number): bigint[] {
  const differences = Array.from({ length: most + 1 }, (_, faces) => BigInt(faces) ** BigInt(count));
  for (let round = 1; round <= most; round++) {
    for (let at = most; at >= round; at--)
      differences[at] = (differences[at] as bigint) - (differences[at - 1] as bigint);
  }
  return differences;
}

/** By which faces show at all: those that do not leave gaps, and the runs fill the gaps. */
function straightOfEven(count: number, sides: number, tick: Tick): Spread {
  const most = Math.min(count, sides);
  const covers = coverings(count, most);
  const atMost = new Array<bigint>(most).fill(0n);
  for (let shown = 1; shown <= most; shown++) {
    const gaps = sides - shown + 1;
    const overfull = binomials(gaps, shown >> 1);
    const fillings = [1n];
    for (let faces = 1; faces <= shown; faces++)
      fillings.push(((fillings.at(-1) as bigint) * BigInt(gaps + faces - 1)) / BigInt(faces));
    for (let run = 1; run <= most; run++) {
      // Inclusion and exclusion over the gaps that hold a longer run.
      let sets = 0n;
      for (let long = 0; long * (run + 1) <= shown; long++) {
        const ways = (overfull[long] as bigint) * (fillings[shown - long * (run + 1)] as bigint);
        sets += long % 2 === 0 ? ways : -ways;
      }
      atMost[run - 1] = (atMost[run - 1] as bigint) + sets * (covers[shown] as bigint);
    }
    tick(shown / most);
  }
  return fromAtMost(atMost);
}

// A key is the best so far times this, plus what is under way.
const BEST = 2 ** 20;

function largestSet(steps: readonly Step[]): Gatherer<Map<number, bigint>> {
  return byKey(0, (key, step, kept) => {
    const set = (key % BEST) + kept;
    const goesOn = steps[step + 1]?.value === steps[step]?.value;
    return Math.max(Math.floor(key / BEST), set) * BEST + (goesOn ? set : 0);
  });
}

/** What is under way is twice the run, plus one if this face has been seen in another batch. */
function longestRun(steps: readonly Step[]): Gatherer<Map<number, bigint>> {
  return byKey(0, (key, step, kept) => {
    const seenBefore = key % 2 === 1;
    const seen = seenBefore || kept > 0;
    const run = ((key % BEST) >> 1) + Number(seen && !seenBefore);
    const gap = Math.abs((steps[step + 1]?.value as number) - (steps[step]?.value as number));
    const best = Math.max(Math.floor(key / BEST), run) * BEST;
    if (gap === 0) return best + 2 * run + Number(seen);
    return gap === 1 && seen ? best + 2 * run : best;
  });
}

/** Each face in order, and its kind: faces of one kind have the same weight in each batch. */
function kindsOf({ batches, steps }: Walk) {
  const byFace = new Map<number, bigint[]>();
  for (const { batch, value, weight } of steps) {
    byFace.set(value as number, (byFace.get(value as number) ?? zeros(batches.length)).with(batch, weight));
  }
  const kinds = new Map<string, { weights: bigint[]; faces: number; stride: number }>();
  const faces = Array.from(byFace, ([value, weights]) => {
    const kind = kinds.get(`${weights}`) ?? { weights, faces: 0, stride: 0 };
    kinds.set(`${weights}`, kind);
    kind.faces++;
    return { value, kind };
  });
  let choices = 1;
  for (const kind of kinds.values()) {
    kind.stride = choices;
    choices *= kind.faces + 1;
  }
  return { faces, kinds: [...kinds.values()], choices };
}

/**
 * The ways to show exactly some faces come, by inclusion and exclusion, from the ways to show none but some, and
 * those depend only on how many faces of each kind are allowed. So the number of dice hardly matters.
 */
function straightByKinds(
  { batches }: Walk,
  { faces, kinds }: ReturnType<typeof kindsOf>,
  most: number,
  tick: Tick,
): Spread {
  // A key holds the allowed faces, the best run and the run under way.
  const base = most + 1;
  let signs = new Map([[0, 1n]]);
  faces.forEach(({ value, kind }, at) => {
    const next = new Map<number, bigint>();
    const add = (key: number, sign: bigint) => next.set(key, (next.get(key) ?? 0n) + sign);
    const goesOn = Math.abs((faces[at + 1]?.value as number) - value) === 1;
    signs.forEach((sign, key) => {
      const run = key % base;
      add(key - run, sign);
      if (run === most) return;
      const shown = key + (goesOn ? 1 : -run) + (run === Math.floor(key / base) % base ? base : 0);
      add(shown, -sign);
      add(shown + kind.stride * base * base, sign);
    });
    signs = next;
    tick((at / faces.length) ** 3);
  });
  const within: bigint[] = [];
  const allowedWeight = (allowed: number, batch: number) =>
    sumOf(
      kinds.map(
        ({ weights, faces, stride }) => (weights[batch] as bigint) * BigInt(Math.floor(allowed / stride) % (faces + 1)),
      ),
    );
  const weights = zeros(base);
  signs.forEach((sign, key) => {
    const allowed = Math.floor(key / base / base);
    within[allowed] ??= batches.reduce(
      (ways, { count }, batch) => ways * allowedWeight(allowed, batch) ** BigInt(count),
      1n,
    );
    (weights[Math.floor(key / base) % base] as bigint) += sign * within[allowed];
  });
  return fromDense(0, 1, weights, denominatorOf(batches));
}

function isEven({ batches, from, to }: Walk, inRow: boolean): boolean {
  const [batch] = batches;
  if (!batch || batches.length > 1 || to - from < batch.count) return false;
  const { values, weights } = batch.faces;
  const gapless = (values.at(-1) as number) - (values[0] as number) < values.length;
  return (gapless || !inRow) && weights.every((ways) => ways === weights[0]);
}

/** A pattern among dice with faces 1 to `sides`, of which there is at least one. */
export function planEvenPattern(work: Work, name: PatternName, count: number, sides: number): Plan {
  const runs = name === 'straight';
  const most = runs ? Math.min(count, sides) : count;
  const bits = count * Math.log2(sides);
  const products = runs ? most ** 2 * (2 + Math.log(most)) : count ** 3 / 18;
  const cost = products * (2 * stepCost(bits / 2) + productCost(bits / 2, runs ? bits / 2 : count / 2));
  return work.plan(shapeOf(most, bits, 1, most, true), cost, (tick) =>
    (runs ? straightOfEven : matchingOfEven)(count, sides, tick),
  );
}

/** A pattern among the kept dice, of which there is at least one. Their values must be whole. */
export function planPattern(work: Work, name: PatternName, route: Walk): Plan {
  const { steps, batches } = route;
  const kept = route.to - route.from;
  const shortest = joinedWalk(route);
  const { branches, bits } = sizeOfWalk(shortest);
  const runs = name === 'straight';
  if (isEven(route, runs)) return planEvenPattern(work, name, kept, steps.length);
  const most = runs ? Math.min(kept, steps.length) : kept;
  const shape = shapeOf(most, bits, 1, most, true);
  const keys = runs || (batches.length > 1 && !shortest.joined) ? (most * most) / 8 + 1 : most / 3 + 1;
  const byWalking = branches * (keys / 2 + 2) * (100 + stepCost(bits));
  if (runs && kept === diceIn(batches)) {
    const kinds = kindsOf(route);
    const cost = kinds.choices * (kinds.faces.length * keys * 100 + 2 * most * productCost(bits / 2, bits / 2));
    if (cost < byWalking) return work.plan(shape, cost, (tick) => straightByKinds(route, kinds, most, tick));
  }
  return work.plan(shape, byWalking, (tick) => {
    const tally = new Tally();
    for (const [key, ways] of walk(shortest, (runs ? longestRun : largestSet)(shortest.steps), tick)) {
      if (ways > 0n) tally.add(Math.floor(key / BEST), ways);
    }
    return tally.spread(denominatorOf(batches));
  });
}
