import type { Text } from '../words/text.ts';
import type { Entry } from './entry.ts';

const MOST_SIDES = 100;
/** The usual floor for the chi-squared test: each face expected five times. */
const LEAST_EXPECTED = 5;
/** How often a report on fair dice calls anything unusual, shared among all of its tests. */
const FALSE_ALARMS = 0.01;

export const findings = {
  few: { es: 'Todavía hay pocas tiradas para decir nada.', en: 'Too few throws to say anything yet.' },
  ordinary: {
    es: 'Nada raro: unos dados justos se desvían así a menudo.',
    en: 'Nothing unusual: fair dice often stray this far.',
  },
  unusual: {
    es: 'Es raro: unos dados justos casi nunca se desvían tanto. Conviene mirarlo, aunque no prueba que haya trampa.',
    en: 'Unusual: fair dice hardly ever stray this far. It is worth a look, though it is no proof of cheating.',
  },
} satisfies Record<string, Text>;

export interface DieReport {
  sides: number;
  /** Real dice are judged apart from the host's. */
  typed: boolean;
  throws: number;
  /** How often each face came up, from 1. */
  seen: number[];
  expected: number;
  /** The chance that fair dice stray at least this far; `null` with too few throws. */
  chance: number | null;
  finding: keyof typeof findings;
}

export interface Fairness {
  campaign: DieReport[];
  /** By seat id, and by the character's name. */
  seats: { seat: string; dice: DieReport[] }[];
  characters: { name: string; dice: DieReport[] }[];
}

/** The upper tail of the chi-squared distribution, from the series of the incomplete gamma function. */
export function chiSquaredTail(statistic: number, degrees: number): number {
  const [a, x] = [degrees / 2, statistic / 2];
  if (x > a + 500) return 0;
  // ln Γ(a + 1), for a whole or a half-whole a.
  let logGamma = degrees % 2 === 0 ? 0 : Math.log(Math.PI) / 2;
  for (let factor = a; factor > 0; factor--) logGamma += Math.log(factor);
  let term = Math.exp(a * Math.log(x) - x - logGamma);
  let below = 0;
  for (let n = 1; term > below * 1e-17; n++) {
    below += term;
    term *= x / (a + n);
  }
  return Math.max(0, 1 - below);
}

type Tally = Map<string, Pick<DieReport, 'sides' | 'typed' | 'seen'>>;

function reportsOf(tally: Tally): DieReport[] {
  const dice = [...tally.values()].sort((one, other) => one.sides - other.sides || +one.typed - +other.typed);
  return dice.map(({ sides, typed, seen }) => {
    const throws = seen.reduce((sum, count) => sum + count);
    const expected = throws / sides;
    const statistic = seen.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    const chance = expected < LEAST_EXPECTED ? null : chiSquaredTail(statistic, sides - 1);
    return { sides, typed, throws, seen, expected, chance, finding: chance === null ? 'few' : 'ordinary' };
  });
}

/** Faces seen against expected, over the entries that a seat may see. Undone rolls count; seeded ones do not. */
export async function fairnessOf(entries: AsyncIterable<Entry> | Iterable<Entry>): Promise<Fairness> {
  const whole: Tally = new Map();
  const [bySeat, byCharacter] = [new Map<string, Tally>(), new Map<string, Tally>()];
  const names = new Map<string, string>();
  const tallyIn = (tallies: Map<string, Tally>, key: string) =>
    tallies.get(key) ?? (tallies.set(key, new Map()).get(key) as Tally);
  let counted = '';
  for await (const { act, seat, as, roll, disclosure, reveals } of entries) {
    const { dice, origin } = roll ?? disclosure ?? {};
    // A referee chooses what to reveal, so revealed rolls are no fair sample.
    if (!dice?.length || origin === 'seed' || reveals || act === counted) continue;
    counted = act;
    if (as) names.set(as.id, as.name);
    for (const tally of [whole, tallyIn(bySeat, seat), ...(as ? [tallyIn(byCharacter, as.id)] : [])]) {
      for (const { sides, face, picked } of dice) {
        if (picked || sides < 2 || sides > MOST_SIDES) continue;
        const typed = origin === 'typed';
        const die = tally.get(`${sides} ${typed}`) ?? { sides, typed, seen: new Array<number>(sides).fill(0) };
        tally.set(`${sides} ${typed}`, die);
        die.seen[face - 1] = (die.seen[face - 1] ?? 0) + 1;
      }
    }
  }
  const campaign = reportsOf(whole);
  const seats = [...bySeat].map(([seat, tally]) => ({ seat, dice: reportsOf(tally) }));
  const characters = [...byCharacter].map(([id, tally]) => ({ name: names.get(id) ?? id, dice: reportsOf(tally) }));
  const tests = [...campaign, ...[...seats, ...characters].flatMap(({ dice }) => dice)].filter(
    ({ chance }) => chance !== null,
  );
  for (const test of tests) if ((test.chance as number) < FALSE_ALARMS / tests.length) test.finding = 'unusual';
  return { campaign, seats, characters };
}
