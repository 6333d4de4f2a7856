import { gcd } from '../odds/whole.ts';
import { invalid } from '../words/refusal.ts';
import { wordsOf } from './branches.ts';
import { addWays, type Places, type Row, scaleRow, takeWays } from './row.ts';
import type { Spend } from './work.ts';

/** For each state, where it may go next. A state with no row is final. */
type Rows = readonly (Row | undefined)[];

/** For each state, the later ones that lead back to it. */
type Returns = Map<number, Set<number>>;

const noteReturn = (returns: Returns, from: number, to: number) =>
  returns.set(to, (returns.get(to) ?? new Set()).add(from));

const [OPEN, CLOSED] = [1, 2];

/** The states that have a row, each before those that it leads to, as far as cycles allow. */
function reversePostorder(rows: Rows, returns: Returns): number[] {
  const order: number[] = [];
  const marks = new Uint8Array(rows.length);
  // A state's complement marks the point where everything after it is done.
  const stack = rows[0] ? [0] : [];
  for (let state = stack.pop(); state !== undefined; state = stack.pop()) {
    if (state < 0) {
      marks[~state] = CLOSED;
      order.push(~state);
    } else if (!marks[state]) {
      marks[state] = OPEN;
      stack.push(~state);
      const { ids } = rows[state] as Row;
      for (let at = 0; at < ids.length; at++) {
        const next = ids[at] as number;
        if (!marks[next] && rows[next]) stack.push(next);
        else if (marks[next] === OPEN && next !== state) noteReturn(returns, state, next);
      }
    }
  }
  return order.reverse();
}

function reduce(row: Row, spend: Spend) {
  let common = row.total;
  spend(20 * (row.ways.length + wordsOf(common)) * (1 + wordsOf(common)));
  for (const ways of row.ways) common = gcd(ways, common);
  row.ways = row.ways.map((ways) => ways / common);
  row.total /= common;
}

/** Shares out the weight that `row` gives to `state` among that state's exits. */
function bypass(row: Row, places: Places, state: number, { ids, ways, total }: Row, spend: Spend) {
  const weight = takeWays(row, places, state);
  const words = 2 + wordsOf(weight) * (1 + wordsOf(total));
  const common = gcd(total, weight % total);
  spend(words * (ids.length + (common === total ? 0 : row.ids.length)));
  if (common !== total) scaleRow(row, total / common);
  const share = weight / common;
  for (let at = 0; at < ids.length; at++) addWays(row, places, ids[at] as number, share * (ways[at] as bigint));
}

const endless = () =>
  invalid('endless-loop', {
    es: 'Con estos datos la tirada podría no terminar nunca.',
    en: 'With these terms the roll might never end.',
  });

/**
 * Where a Markov chain that starts in state 0 comes to rest. The rows are used up.
 *
 * Each state in turn is cut out, and whatever led to it leads to its exits instead. Without cycles only the start
 * ever leads to the next state in the order, so this is one push of weight from start to finish.
 */
export function restingPlaces(rows: Rows, spend: Spend): Row {
  const start: Row = { ids: [0], ways: [1n], total: 1n };
  const startPlaces: Places = new Array(rows.length).fill(0);
  const places: Places = new Array(rows.length).fill(0);
  const returns: Returns = new Map();
  const order = reversePostorder(rows, returns);
  const rank = new Int32Array(rows.length).fill(rows.length);
  order.forEach((state, at) => {
    rank[state] = at;
  });

  for (const state of order) {
    const exits = rows[state] as Row;
    // A return to the same state only delays things.
    exits.total -= takeWays(exits, places, state);
    if (exits.total === 0n) throw endless();
    bypass(start, startPlaces, state, exits, spend);
    returns.get(state)?.forEach((later) => {
      const row = rows[later] as Row;
      for (const [place, id] of row.ids.entries()) places[id] = place;
      bypass(row, places, state, exits, spend);
      reduce(row, spend);
      for (const next of exits.ids)
        if ((rank[next] as number) < (rank[later] as number)) noteReturn(returns, later, next);
    });
  }
  return start;
}
