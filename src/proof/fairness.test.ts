import { expect, test } from 'vitest';
import { seededFaces } from '../dice/sources.ts';
import { chiSquaredTail, fairnessOf } from './fairness.ts';

// Critical values from the standard tables.
test.each([
  [3.841, 1, 0.05],
  [15.086, 5, 0.01],
  [18.307, 10, 0.05],
  [43.82, 19, 0.001],
  [123.225, 99, 0.05],
  [0, 5, 1],
])('χ² = %d with %i degrees has a tail of %d', (statistic, degrees, tail) => {
  expect(chiSquaredTail(statistic, degrees) / tail).toBeCloseTo(1, 2);
});

const rolls = (seat, count, face, origin = 'host') =>
  Array.from({ length: count }, (_, at) => ({
    act: `${seat} ${at}`,
    seat,
    roll: { origin, dice: [{ sides: 6, face: face() }] },
  }));

test('a loaded die is called unusual, a fair one is not, and a few throws say nothing', async () => {
  const source = seededFaces(1);
  const { seats } = await fairnessOf([
    ...rolls('fair', 600, () => source.roll(6)),
    ...rolls('loaded', 600, () => Math.min(6, source.roll(7)), 'typed'),
    ...rolls('new', 20, () => 6),
    ...rolls('seeded', 600, () => 6, 'seed'),
  ]);
  expect(
    seats.flatMap(({ seat, dice }) => dice.map(({ finding, expected }) => [seat, finding, Math.round(expected)])),
  ).toEqual([
    ['fair', 'ordinary', 100],
    ['loaded', 'unusual', 100],
    ['new', 'few', 3],
  ]);
});
