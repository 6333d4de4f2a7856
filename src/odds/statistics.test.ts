import { expect, test } from 'vitest';
import { sumOfDice } from './distribution.ts';
import { fractionText, ratio } from './fraction.ts';
import { statistics } from './statistics.ts';

const oddsOf = (...pairs) => ({ outcomes: pairs.map(([total, ways]) => ({ outcome: { total }, ways })) });

function dice(count, sides) {
  const { lowest, weights } = sumOfDice(count, sides);
  return oddsOf(...weights.map((ways, at) => [lowest + at, ways]));
}

test('the figures of 3d6', () => {
  const figures = statistics(dice(3, 6));
  expect(figures).toMatchObject({ mean: 10.5, median: 10, lowest: 3, highest: 18, denominator: 216n });
  expect(figures.deviation).toBeCloseTo(Math.sqrt(35 / 4), 12);
  expect(figures.exactMean()).toBe('21/2');
  expect([0, 0.4, 0.5, 50.01, 90, 100].map(figures.percentile)).toEqual([3, 3, 4, 11, 14, 18]);
  expect(figures.rows[1]).toEqual({ value: 4, ways: 3n, atLeast: 215n, atMost: 4n });
  expect(() => figures.percentile(101)).toThrow(expect.objectContaining({ code: 'bad-percentile' }));
});

test('figures stay right when weights have hundreds of digits', () => {
  const { mean, deviation, median } = statistics(dice(1000, 6));
  expect([mean, median]).toEqual([3500, 3500]);
  expect(deviation).toBeCloseTo(Math.sqrt(35_000 / 12), 9);
});

test('fractions and very large totals are ordered and averaged exactly', () => {
  const figures = statistics(oddsOf(['9/4', 1n], [-1, 2n], ['-1/3', 1n]));
  expect(figures.rows.map(({ value }) => value)).toEqual([-1, '-1/3', '9/4']);
  expect(figures.exactMean()).toBe('-1/48');
  expect(statistics(oddsOf([`${10n ** 30n}`, 1n], [`${10n ** 30n + 2n}`, 1n])).deviation).toBeCloseTo(1, 12);
});

test('any measure of any outcomes', () => {
  const outcomes = [
    { outcome: { success: true, damage: 0.5 }, ways: 1n },
    { outcome: { success: false, damage: 0 }, ways: 2n },
    { outcome: { success: true, damage: 0 }, ways: 1n },
  ];
  expect(statistics({ outcomes }).mean).toBe(0.5);
  expect(statistics({ outcomes }, ({ damage }) => damage).exactMean()).toBe('1/8');
});

test('fractions as text and as doubles', () => {
  expect([fractionText(6n, 8n), fractionText(-6n, 3n), fractionText(0n, 5n)]).toEqual(['3/4', '-2', '0']);
  expect(ratio(7n ** 4000n, 7n ** 4001n)).toBe(1 / 7);
  expect(ratio(-(10n ** 5000n), 10n ** 4700n)).toBe(-1e300);
  expect(ratio(10n ** 100n, 10n ** 400n) / 1e-300).toBeCloseTo(1, 14);
  expect([ratio(1n, 10n ** 5000n), ratio(0n, 10n ** 5000n)]).toEqual([0, 0]);
});
