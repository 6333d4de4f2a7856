import { describe, expect, test } from 'vitest';
import { fromWords, randomFaces, seededFaces, typedFaces, withFaces } from './sources.ts';

const throws = (source, count, sides) => Array.from({ length: count }, () => source.roll(sides));

/** Pearson's test on equal bands of faces. A fair source fails it less than once in 10^9 runs. */
function looksUniform(source, sides, bands) {
  const each = 3000;
  const counts = new Array(bands).fill(0);
  for (const face of throws(source, each * bands, sides)) counts[Math.floor(((face - 1) * bands) / sides)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const [freedom, odds] = [bands - 1, Math.log(1e9)];
  return counts.length === bands && chiSquared < freedom + 2 * Math.sqrt(freedom * odds) + 2 * odds;
}

describe('uniformity', () => {
  const dice = [
    [2, 2],
    [6, 6],
    [100, 100],
    [1e9, 20],
  ];

  test.each(dice)('the default and the seeded d%i pass', (sides, bands) => {
    expect(looksUniform(randomFaces, sides, bands)).toBe(true);
    expect(looksUniform(seededFaces('x'), sides, bands)).toBe(true);
  });

  test('a source that only takes the remainder fails', () => {
    const words = seededFaces('x');
    const biased = (range) => ({
      roll: (sides) => ((((words.roll(65_536) - 1) * 65_536 + words.roll(65_536) - 1) % range) % sides) + 1,
    });
    expect(looksUniform(biased(2 ** 32), 1e9, 20)).toBe(false);
    expect(looksUniform(biased(256), 100, 100)).toBe(false);
  });
});

test('exactly the words past the last whole multiple are thrown away', () => {
  const from = (...words) => fromWords(() => words.shift());
  expect(from(4_294_967_291).roll(6)).toBe(6);
  expect(from(4_294_967_292, 4_294_967_295, 2).roll(6)).toBe(3);
  expect(from(4_294_967_295).roll(8)).toBe(8);
  expect(from(4e9, 4e9 - 1).roll(1e9)).toBe(1e9);
  expect(from(4).pick([-1, 0, 1])).toBe(0);
});

test('a seed repeats its dice, and no other seed does', () => {
  const from = (seed) => throws(seededFaces(seed), 20, 20).join();
  expect(from(7)).toBe(from('7'));
  expect(new Set(['', '7', '8', '07', 'ñ', 'n'].map(from)).size).toBe(6);
});

test('null asks for neither a seed nor typed dice', () => {
  expect(withFaces({ dice: null, seed: null }, (source) => source)).toBe(randomFaces);
});

describe('typed dice', () => {
  const twoDice = (options) => withFaces(options, (source) => throws(source, 2, 6));

  test('come in order', () => {
    expect(twoDice({ dice: [6, 1] })).toEqual([6, 1]);
    expect(typedFaces([-1]).pick([-1, 0, 1])).toBe(-1);
  });

  test.each([
    [{ dice: [6] }, 'too-few-dice'],
    [{ dice: [1, 2, 3] }, 'too-many-dice'],
    [{ dice: [1, 7] }, 'impossible-face'],
    [{ dice: [0, 1] }, 'impossible-face'],
    [{ dice: [1.5, 1] }, 'impossible-face'],
    [{ dice: [1, 1], seed: 1 }, 'dice-and-seed'],
    [{ dice: ['1', '2'] }, 'bad-dice'],
    [{ dice: '1,2' }, 'bad-dice'],
    [{ seed: '' }, 'bad-seed'],
    [{ seed: Number.NaN }, 'bad-seed'],
    [{ seed: {} }, 'bad-seed'],
  ])('%j is refused', (options, code) => {
    expect(() => twoDice(options)).toThrow(expect.objectContaining({ kind: 'invalid', code }));
  });
});
