import { gcd, sumOf } from '../odds/whole.ts';
import { invalid } from '../words/refusal.ts';
import { wordsOf } from './branches.ts';
import type { Spend } from './work.ts';

/** Where a state may go next: weights by state number. Only their proportions matter. */
export type Row = Map<number, bigint>;

/** The states that have a row, each before those that it leads to, as far as cycles allow. */
function reversePostorder(rows: readonly (Row | undefined)[]): number[] {
  const order: number[] = [];
  const seen = new Uint8Array(rows.length);
  // A state's complement marks the point where everything after it is done.
  const stack = [0];
  for (let state = stack.pop(); state !== undefined; state = stack.pop()) {
    if (state < 0) order.push(~state);
    else if (!seen[state] && rows[state]) {
      seen[state] = 1;
      stack.push(~state, ...(rows[state] as Row).keys());
    }
  }
  return order.reverse();
}

function reduce(row: Row, spend: Spend) {
  let common = 0n;
  for (const ways of row.values()) {
    spend(20 * (1 + wordsOf(ways)) ** 2);
    common = gcd(ways, common);
    if (common === 1n) return;
  }
  row.forEach((ways, state) => {
    row.set(state, ways / common);
  });
}

/** Shares out the weight that `row` gives to `state` among that state's exits, which add up to `total`. */
function bypass(row: Row, state: number, exits: Row, total: bigint, spend: Spend) {
  const weight = row.get(state) as bigint;
  row.delete(state);
  const words = 2 + wordsOf(weight) * (1 + wordsOf(total));
  const common = gcd(total, weight % total);
  if (common !== total) {
    spend(row.size * words);
    const factor = total / common;
    row.forEach((ways, other) => {
      row.set(other, ways * factor);
    });
  }
  spend(exits.size * words);
  const share = weight / common;
  exits.forEach((ways, next) => {
    row.set(next, (row.get(next) ?? 0n) + share * ways);
  });
}

const endless = () =>
  invalid('endless-loop', {
    es: 'Con estos datos la tirada podría no terminar nunca.',
    en: 'With these terms the roll might never end.',
  });

/**
 * Where a Markov chain that starts in state 0 comes to rest. A state with no row is final. The rows are used up.
 *
 * Each state in turn is cut out, and whatever led to it leads to its exits instead. Without cycles only the start
 * ever leads to the next state in the order, so this is one push of weight from start to finish.
 */
export function restingPlaces(rows: readonly (Row | undefined)[], spend: Spend): Row {
  const start: Row = new Map([[0, 1n]]);
  const order = reversePostorder(rows);
  const place = new Int32Array(rows.length).fill(rows.length);
  order.forEach((state, at) => {
    place[state] = at;
  });
  // For each state, the later ones that lead back to it.
  const returning = new Map<number, Set<number>>();
  function noteReturns(from: number, exits: Row) {
    exits.forEach((_, to) => {
      if ((place[to] as number) < (place[from] as number))
        returning.set(to, (returning.get(to) ?? new Set()).add(from));
    });
  }
  for (const state of order) noteReturns(state, rows[state] as Row);

  for (const state of order) {
    const exits = rows[state] as Row;
    exits.delete(state);
    if (exits.size === 0) throw endless();
    const total = sumOf(exits.values());
    bypass(start, state, exits, total, spend);
    for (const later of returning.get(state) ?? []) {
      bypass(rows[later] as Row, state, exits, total, spend);
      reduce(rows[later] as Row, spend);
      noteReturns(later, exits);
    }
  }
  return start;
}
