/** Weights of numbered outcomes, out of `total`. No number appears twice. */
export interface Row {
  ids: number[];
  ways: bigint[];
  total: bigint;
}

/** Where each number is in a row. Stale entries are harmless, so one list serves row after row without being cleared. */
export type Places = number[];

export function addWays(row: Row, places: Places, id: number, ways: bigint): void {
  const place = places[id];
  if (place !== undefined && place < row.ids.length && row.ids[place] === id) (row.ways[place] as bigint) += ways;
  else {
    places[id] = row.ids.push(id) - 1;
    row.ways.push(ways);
  }
}

/** Takes a number out of a row, and gives the weight that it had. The total is left as it was. */
export function takeWays({ ids, ways }: Row, places: Places, id: number): bigint {
  const place = ids[places[id] ?? 0] === id ? (places[id] ?? 0) : ids.indexOf(id);
  if (place < 0) return 0n;
  const taken = ways[place] as bigint;
  const moved = ids.at(-1) as number;
  ids[place] = moved;
  ways[place] = ways.at(-1) as bigint;
  places[moved] = place;
  ids.pop();
  ways.pop();
  return taken;
}

export function scaleRow(row: Row, factor: bigint): void {
  const { ways } = row;
  for (let at = 0; at < ways.length; at++) (ways[at] as bigint) *= factor;
  row.total *= factor;
}
