import { gcd, sumOf } from '../odds/whole.ts';
import { type Branches, branches, contests, counts, hands, picks, sums } from './branches.ts';
import { type Row, restingPlaces } from './chain.ts';
import type { Dice, Odds, Resolve } from './dice.ts';
import { Distinct } from './distinct.ts';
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

const waysThrough = ({ branches, taken, waysBefore }: Fork) =>
  waysBefore === 1n ? (branches.ways[taken] as bigint) : waysBefore * (branches.ways[taken] as bigint);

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

  roll = (sides: number) => this.sum(1, sides);

  pick = (faces: readonly number[]) => this.choose(() => picks(faces));

  sum = (count: number, sides: number) =>
    this.choose(() => this.cached(sums, [count, sides], () => sums(count, sides, this.spend)));

  count = (count: number, sides: number, atLeast: number) =>
    this.choose(() => this.cached(counts, [count, sides, atLeast], () => counts(count, sides, atLeast, this.spend)));

  sorted = (count: number, sides: number) =>
    this.choose(() => this.cached(hands, [count, sides], () => hands(count, sides, this.spend)));

  run: Dice['run'] = (resolve, terms) => this.choose(() => this.solved(resolve, terms));

  contest: Dice['contest'] = (resolve, first, second, score) =>
    this.choose(() =>
      this.cached(score, [resolve, first, second], () =>
        contests(this.solved(resolve, first), this.solved(resolve, second), score, this.spend),
      ),
    );

  until: Dice['until'] = (step, start, done) =>
    this.choose(() => {
      const states = new Distinct<typeof start>();
      states.idOf(start);
      const rows: (Row | undefined)[] = [];
      // The list grows as new states are met.
      for (const state of states.values) {
        this.spend(STEPS_A_STATE);
        rows.push(done(state) ? undefined : this.explore(step, state, states));
      }
      return asBranches(restingPlaces(rows, this.spend), states);
    });

  solved<Terms, Outcome>(resolve: Resolve<Terms, Outcome>, terms: Terms): Branches<Outcome> {
    return this.cached(resolve, terms, () => {
      const outcomes = new Distinct<Outcome>();
      return asBranches(this.explore(resolve, terms, outcomes), outcomes);
    });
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

  /** The branch that this path takes. A rule is pure, so a call that is already on the trail is not looked at again. */
  private choose<Value>(find: () => Branches<Value>): Value {
    const fork = this.trail[this.depth] ?? this.extend(find());
    this.depth++;
    return fork.branches.values[fork.taken] as Value;
  }

  private extend(found: Branches): Fork {
    if (this.depth >= LONGEST_PATH) throw tooMuchWork();
    const last = this.trail[this.depth - 1];
    const fork = {
      branches: found,
      taken: 0,
      waysBefore: last ? waysThrough(last) : 1n,
      denominator: last ? last.denominator * found.denominator : found.denominator,
      words: (last?.words ?? 0) + found.words,
    };
    this.spend(STEPS_A_PATH + (fork.words - found.words) * found.words);
    this.trail.push(fork);
    return fork;
  }

  /** Runs a rule once for each path, and weighs its outcomes by their numbers in `outcomes`. */
  private explore<Terms, Outcome>(resolve: Resolve<Terms, Outcome>, terms: Terms, outcomes: Distinct<Outcome>): Row {
    if (++this.nesting > DEEPEST_RUN) throw tooMuchWork();
    const { trail: outerTrail, depth: outerDepth } = this;
    const trail: Fork[] = [];
    const row: Row = new Map();
    let denominator = 1n;
    this.trail = trail;
    do {
      this.depth = 0;
      const id = outcomes.idOf(resolve(this, terms));
      const last = trail[trail.length - 1];
      if (!last) {
        row.set(id, 1n);
        break;
      }
      let ways = waysThrough(last);
      if (last.denominator !== denominator) {
        if (denominator % last.denominator !== 0n) denominator = this.widen(row, denominator, last);
        ways *= denominator / last.denominator;
      }
      const known = row.get(id);
      row.set(id, known === undefined ? ways : known + ways);
      const kept = id === outcomes.values.length - 1 && known === undefined ? STEPS_AN_OUTCOME : 0;
      const { words } = last.branches;
      this.spend(STEPS_A_PATH + trail.length + kept + last.words + ((last.words - words) * words) / 16);
    } while (advance(trail));
    this.trail = outerTrail;
    this.depth = outerDepth;
    this.nesting--;
    return row;
  }

  /** Puts a row's weights over a denominator that the path's divides. */
  private widen(row: Row, denominator: bigint, path: Fork): bigint {
    this.spend(row.size * (STEPS_A_PATH + path.words));
    const factor = path.denominator / gcd(denominator, path.denominator);
    for (const [id, ways] of row) row.set(id, ways * factor);
    return denominator * factor;
  }
}

/** Moves the trail on to the next path, if there is one. */
function advance(trail: Fork[]): boolean {
  for (let last = trail[trail.length - 1]; last; last = trail[trail.length - 1]) {
    if (++last.taken < last.branches.values.length) return true;
    trail.pop();
  }
  return false;
}

function asBranches<Value>(row: Row, { values }: Distinct<Value>): Branches<Value> {
  const ways = [...row.values()];
  const reached = Array.from(row.keys(), (id) => values[id] as Value);
  return branches(reached, ways, sumOf(ways));
}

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
