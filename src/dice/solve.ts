import { gcd } from '../odds/whole.ts';
import { type Branches, branches, contests, counts, hands, picks, sums } from './branches.ts';
import { restingPlaces } from './chain.ts';
import type { Dice, Odds, Resolve } from './dice.ts';
import { Distinct } from './distinct.ts';
import { addWays, type Places, type Row, scaleRow } from './row.ts';
import { budget, type Spend, tooMuchWork } from './work.ts';

/** Solved sub-rules and pools, by function and terms. Share one between calls that have parts in common. */
export type OddsCache = WeakMap<object, { terms: Distinct; solved: Branches[] }>;

export const newOddsCache = (): OddsCache => new WeakMap();

// A rule that goes past either is looping or recursing without `until`.
const LONGEST_PATH = 2000;
const DEEPEST_RUN = 200;

const STEPS_A_PATH = 6;
const STEPS_AN_OUTCOME = 40;
const STEPS_A_STATE = 300;

/** One call on the dice along the present path, with the weight of the path before it. */
interface Fork {
  branches: Branches;
  taken: number;
  waysBefore: bigint;
  /** Of the path so far, this call included. */
  denominator: bigint;
  words: number;
}

/** Dice that replay a trail of choices, and take the first branch of each call past its end. */
class Solver implements Dice {
  private trail: Fork[] = [];
  private depth = 0;
  private nesting = 0;
  private readonly spend: Spend = budget();
  private readonly cache: OddsCache;

  constructor(cache: OddsCache) {
    this.cache = cache;
  }

  // A rule is pure, so a call that is already on the trail is not looked at again.

  roll = (sides: number) => this.sum(1, sides);

  pick = (faces: readonly number[]) => this.take<number>(this.trail[this.depth] ?? this.extend(picks(faces)));

  sum = (count: number, sides: number) =>
    this.take<number>(this.trail[this.depth] ?? this.extend(this.pool(sums, count, sides)));

  count = (count: number, sides: number, atLeast: number) =>
    this.take<number>(this.trail[this.depth] ?? this.extend(this.pool(counts, count, sides, atLeast)));

  sorted = (count: number, sides: number) =>
    this.take<number[]>(this.trail[this.depth] ?? this.extend(this.pool(hands, count, sides)));

  run: Dice['run'] = (resolve, terms) => this.take(this.trail[this.depth] ?? this.extend(this.solved(resolve, terms)));

  contest: Dice['contest'] = (resolve, first, second, score) =>
    this.take(this.trail[this.depth] ?? this.extend(this.contested(resolve, first, second, score)));

  until: Dice['until'] = (step, start, done) =>
    this.take(this.trail[this.depth] ?? this.extend(this.looped(step, start, done)));

  solved<Terms, Outcome>(resolve: Resolve<Terms, Outcome>, terms: Terms): Branches<Outcome> {
    return this.cached(resolve, terms, () => {
      const outcomes = new Distinct<Outcome>();
      return asBranches(this.explore(resolve, terms, outcomes, []), outcomes);
    });
  }

  private pool<Sizes extends number[]>(kernel: (spend: Spend, ...sizes: Sizes) => Branches, ...sizes: Sizes) {
    return this.cached(kernel, sizes, () => kernel(this.spend, ...sizes));
  }

  private contested<Terms, Outcome>(
    resolve: Resolve<Terms, Outcome>,
    first: Terms,
    second: Terms,
    score: (outcome: Outcome) => number | null,
  ) {
    return this.cached(score, [resolve, first, second], () =>
      contests(this.solved(resolve, first), this.solved(resolve, second), score, this.spend),
    );
  }

  private looped<State>(step: Resolve<State, State>, start: State, done: (state: State) => boolean) {
    const states = new Distinct<State>();
    states.idOf(start);
    const rows: (Row | undefined)[] = [];
    const places: Places = [];
    // The list grows as new states are met.
    for (const state of states.values) {
      this.spend(STEPS_A_STATE);
      rows.push(done(state) ? undefined : this.explore(step, state, states, places));
    }
    return asBranches(restingPlaces(rows, this.spend), states);
  }

  private cached<Value>(owner: object, terms: unknown, solve: () => Branches<Value>): Branches<Value> {
    let table = this.cache.get(owner);
    if (!table) {
      table = { terms: new Distinct(), solved: [] };
      this.cache.set(owner, table);
    }
    const id = table.terms.idOf(terms);
    table.solved[id] ??= solve();
    return table.solved[id] as Branches<Value>;
  }

  private take<Value>(fork: Fork): Value {
    this.depth++;
    return fork.branches.values[fork.taken] as Value;
  }

  private extend(found: Branches): Fork {
    if (this.depth >= LONGEST_PATH) throw tooMuchWork();
    const last = this.trail.at(-1);
    const fork = {
      branches: found,
      taken: 0,
      waysBefore: last ? last.waysBefore * (last.branches.ways[last.taken] as bigint) : 1n,
      denominator: last ? last.denominator * found.denominator : found.denominator,
      words: (last?.words ?? 0) + found.words,
    };
    const product = ((fork.words - found.words) * found.words) / 16;
    this.spend(STEPS_A_PATH + found.values.length * (STEPS_A_PATH + this.depth + fork.words + product));
    this.trail.push(fork);
    return fork;
  }

  /** Runs a rule once for each path, and weighs its outcomes by their numbers in `outcomes`. */
  private explore<Terms, Outcome>(
    resolve: Resolve<Terms, Outcome>,
    terms: Terms,
    outcomes: Distinct<Outcome>,
    places: Places,
  ): Row {
    if (++this.nesting > DEEPEST_RUN) throw tooMuchWork();
    const { trail: outerTrail, depth: outerDepth } = this;
    const trail: Fork[] = [];
    const row: Row = { ids: [], ways: [], total: 1n };
    let scaled: Fork | undefined;
    let scale = 1n;
    let paidFor = outcomes.values.length;
    this.trail = trail;
    do {
      this.depth = 0;
      const id = outcomes.idOf(resolve(this, terms));
      if (id === paidFor) {
        paidFor++;
        this.spend(STEPS_AN_OUTCOME);
      }
      const last = trail[trail.length - 1];
      if (!last) {
        addWays(row, places, id, 1n);
        break;
      }
      if (last !== scaled) {
        scaled = last;
        scale = this.scaleIn(row, last);
      }
      const ways = last.branches.ways[last.taken] as bigint;
      addWays(row, places, id, scale === 1n ? ways : scale * ways);
    } while (advance(trail));
    this.trail = outerTrail;
    this.depth = outerDepth;
    this.nesting--;
    return row;
  }

  /** What a last fork's weights are multiplied by in a row, whose total is first made a multiple of its denominator. */
  private scaleIn(row: Row, { denominator, waysBefore, words }: Fork): bigint {
    if (denominator === row.total) return waysBefore;
    if (row.total % denominator !== 0n) {
      this.spend(row.ids.length * (STEPS_A_PATH + words));
      scaleRow(row, denominator / gcd(row.total, denominator));
    }
    return waysBefore * (row.total / denominator);
  }
}

/** Moves the trail on to the next path, if there is one. */
function advance(trail: Fork[]): boolean {
  while (trail.length > 0) {
    const last = trail[trail.length - 1] as Fork;
    if (++last.taken < last.branches.values.length) return true;
    trail.pop();
  }
  return false;
}

const asBranches = <Value>({ ids, ways, total }: Row, { values }: Distinct<Value>) =>
  branches(
    ids.map((id) => values[id] as Value),
    ways,
    total,
  );

/**
 * The exact odds of a rule, from the same function that `play` rolls. Equal outcomes are merged. They may be shared
 * with the cache, so they must not be changed. Too much work is refused as `limit`, a loop with no way out as `invalid`.
 */
export function solve<Terms, Outcome>(
  resolve: Resolve<Terms, Outcome>,
  terms: Terms,
  cache: OddsCache = newOddsCache(),
): Odds<Outcome> {
  const { values, ways, denominator } = new Solver(cache).solved(resolve, terms);
  return { denominator, outcomes: values.map((outcome, at) => ({ outcome, ways: ways[at] as bigint })) };
}
