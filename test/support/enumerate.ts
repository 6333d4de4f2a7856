import { play } from '../../src/dice/play.ts';
import { seededFaces } from '../../src/dice/sources.ts';
import { gcd } from '../../src/odds/whole.ts';

/** JSON text that does not depend on the order of keys. */
const keyOf = (value) =>
  JSON.stringify(value, (_, member) =>
    member?.constructor === Object
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );

/**
 * The oracle for `solve`: plays every sequence of faces, the likeliest first, up to `mostPlays` of them.
 * `unplayed` is the weight of those that it did not get to.
 */
export function enumerate(resolve, terms, mostPlays = 50_000) {
  // Chance finishes each sequence, since one fixed face could keep a loop going for ever.
  const chance = seededFaces('enumerate');
  const waiting = [[[]]];
  const found = new Map();
  let denominator = 1n;
  let plays = 0;
  for (let length = 0; length < waiting.length; length++) {
    for (const start of waiting[length] ?? []) {
      if (++plays > mostPlays) break;
      const faces = [];
      let sequences = 1n;
      function roll(sides) {
        const face = start[faces.length] ?? chance.roll(sides);
        for (let other = 1; faces.length >= length && other <= sides; other++) {
          waiting[faces.length + 1] ??= [];
          const queue = waiting[faces.length + 1];
          if (other !== face && queue.length < mostPlays) queue.push([...faces, other]);
        }
        faces.push(face);
        sequences *= BigInt(sides);
        return face;
      }
      const played = play(resolve, terms, { roll, pick: (listed) => listed[roll(listed.length) - 1] });
      const key = JSON.stringify(played.outcome);
      if (!found.has(key)) found.set(key, { played, oneIn: [] });
      found.get(key).oneIn.push(sequences);
      if (denominator % sequences !== 0n) denominator *= sequences / gcd(denominator, sequences);
    }
  }
  const ways = new Map();
  let unplayed = denominator;
  for (const { played, oneIn } of found.values()) {
    const weight = oneIn.reduce((sum, sequences) => sum + denominator / sequences, 0n);
    ways.set(keyOf(played.outcome), (ways.get(keyOf(played.outcome)) ?? 0n) + weight);
    unplayed -= weight;
  }
  return { denominator, ways, unplayed, plays: [...found.values()].map(({ played }) => played) };
}

/** The outcomes whose solved chance is not what was enumerated, give or take what was left unplayed. */
export function disagreements(odds, { denominator, ways, unplayed }) {
  const solved = new Map(odds.outcomes.map(({ outcome, ways: weight }) => [keyOf(outcome), weight]));
  const faults = [...new Set([...solved.keys(), ...ways.keys()])].filter((key) => {
    const excess = (solved.get(key) ?? 0n) * denominator - (ways.get(key) ?? 0n) * odds.denominator;
    return excess < 0n || excess > unplayed * odds.denominator;
  });
  if (solved.size !== odds.outcomes.length) faults.push('equal outcomes are not merged');
  if (odds.outcomes.reduce((sum, each) => sum + each.ways, 0n) !== odds.denominator) faults.push('not a whole');
  return faults;
}
