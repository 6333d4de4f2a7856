import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../test/support/fuzz.ts';
import { enumerated, expressions, inLowestTerms } from '../../test/support/notation.ts';
import { fractionText } from '../odds/fraction.ts';
import { statistics } from '../odds/statistics.ts';
import { odds } from './odds.ts';
import { simulate } from './simulate.ts';

const chances = (expression, options) => inLowestTerms(odds(expression, options));
const refusal = (kind, code) => expect.objectContaining({ kind, code });

function outcomeOrRefusal(solve) {
  try {
    return solve();
  } catch (error) {
    if (error.name !== 'Refusal') throw error;
    return error.kind;
  }
}

describe('against every face put through the roller', () => {
  test('generated expressions', () => {
    let compared = 0;
    const property = fc.property(expressions, fc.integer({ min: 1, max: 2 }), (expression, depth) => {
      const slow = outcomeOrRefusal(() => enumerated(expression, depth));
      fc.pre(slow !== undefined && slow !== 'limit');
      // Enumeration stops at the first division by zero, so an invalid expression may also be too much work.
      const allowed = slow === 'invalid' ? [slow, 'limit'] : [slow];
      expect(allowed).toContainEqual(outcomeOrRefusal(() => chances(expression, { depth })));
      if (typeof slow === 'object') compared++;
    });
    fc.assert(property, runs(300));
    expect(compared).toBeGreaterThan(150);
  }, 600_000);

  test.each(['1d6/(1d2-1)', '1d6//(1d2-1)', '1d6>1d4//1d2cs1'])(
    '%s is refused: it may divide by zero',
    (expression) => {
      expect(() => odds(expression)).toThrow(refusal('invalid', 'division-by-zero'));
    },
  );

  test.each([
    '3d4!kh2',
    '3d4!>=3dl1',
    '3d3ro1!kl2',
    '2d4!pkh1',
    '(4d3kh2)!',
    '(3d4kl2)!!>2cs>=4',
    '(pool(1d3,1d4)kh1)!',
    '(pool(2d3,1d4)kl2)ro1',
    '4d3kh3ro1kl2',
    '4d4k>1km2',
    'pool(3d3kh2,2d4kl1)dl1',
    '(1d3)d(1d3+1)!kh2',
    '4d{1,1000000,5}kh3',
    '5d{-7,0,1000000}',
    '{1d4/3,1d3/2,2d2}kh2',
    '{1d3*10^20,1d4}kl1',
    'matching(6d4)',
    'matching(7d3)',
    'straight(5d5)',
    'matching(3d3,2d4)',
    'straight(2d3!,2d{1,2,4,5})',
    'straight(5d4kh3)',
    'max(2d4,1d6,3)-2d4+1d4',
    '2d6/1d4>=1d3',
  ])('%s', (expression) => {
    expect(chances(expression, { depth: 2 })).toEqual(enumerated(expression, 2, 1e6));
  });
});

describe('figures computed independently', () => {
  const cases = readFileSync('test/cases/notation.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ run, refuse }) => run[0] === 'odds' && !refuse);

  test.each(cases)('$run.1', ({ run: [, expression, flag], mean, totals, chance }) => {
    const result = odds(expression, { depth: flag && Number(flag.split('=')[1]) });
    expect(inLowestTerms(result)).toMatchObject(totals ?? { true: chance });
    if (mean) expect(statistics(result).exactMean()).toBe(mean);
  });
});

describe('sizes too large to enumerate agree by another route', () => {
  test.each([
    ['60d6!', '30d6!+30d6!!'],
    ['40d6-38d6', '40d6min1-38d{1,2,3,4,5,6}'],
    ['30d6dl1', '210-6-(30d6dh1)-1'],
    ['12d10!kh12cs>=1', '12'],
    ['8d6!dl0', '8d6!'],
    ['pool(20d6,20d{1,2,3,4,5,6})dl2', '40d6dl2'],
    ['pool(9d12,8d10,7d8,3d10)kh11', 'pool(9d12min1,11d10,7d8)kh11'],
    ['9d1000000000cs>500000000', '9d2cs2'],
    ['40d6min1dh3', '40d6dh3'],
    ['straight(8d6,8d{1,1,2,5,6,9})', 'straight(pool(8d6,8d{1,1,2,5,6,9},1d{9})dh1)'],
    ['20d8kh1', 'max(10d8kh1,10d8kh1)'],
    ['pool(10d6,10d{1,2,3,4,5,6})km6', '20d6km6'],
    ['matching(14d6)', 'matching(7d6,7d{1,2,3,4,5,6})'],
    ['straight(12d9)', 'straight(6d9,6d{1,2,3,4,5,6,7,8,9})'],
    ['700d6+300d8>=3800', '700d6>=3800-300d8'],
  ])('%s', (one, other) => {
    expect(chances(one, { depth: 3 })).toEqual(chances(other, { depth: 3 }));
  });
});

describe('explosions are cut short, and say so', () => {
  test.each([
    ['1d6!', 11],
    ['1d10!', 9],
    ['1d10!+1d6!!', 11],
    ['1d10!>=9', 12],
    ['(1d4!)d2', 14],
  ])('%s by default after %i', (expression, depth) => {
    const result = odds(expression);
    expect(result.depth).toBe(depth);
    expect(result.cutOff).toBeLessThan(1e-9);
    expect(odds(expression, { depth: depth - 1 }).cutOff).toBeGreaterThanOrEqual(1e-9);
  });

  test('the last throw does not explode', () => {
    expect(chances('1d2!', { depth: 1 })).toEqual({ 1: '1/2', 3: '1/4', 4: '1/4' });
    expect(odds('1d2!', { depth: 1 }).cutOff).toBe(1 / 4);
    expect(chances('1d2!', { depth: 0 })).toEqual({ 1: '1/2', 2: '1/2' });
  });

  test.each(['3d6', '1d6!o', '1d6rr1', '1d6max5!'])('%s has nothing to cut', (expression) => {
    expect(odds(expression)).not.toHaveProperty('cutOff');
  });

  test.each([-1, 1.5, Number.NaN])('a depth of %d is refused', (depth) => {
    expect(() => odds('1d6!', { depth })).toThrow(refusal('invalid', 'bad-depth'));
  });
});

test('rerolling until it stops is exact', () => {
  expect(chances('2d3rr1')).toEqual({ 4: '1/4', 5: '1/2', 6: '1/4' });
});

test('a repeat gives the odds of each roll, and says how many there are', () => {
  expect(odds('6#1d2 fuerza')).toEqual({ ...odds('1d2'), repeats: 6, reading: '6#1d2', note: 'fuerza' });
});

test('dialects and names reach the odds', () => {
  expect(chances('2d2>2', { dialect: 'roll20' })).toEqual({ 0: '1/4', 1: '1/2', 2: '1/4' });
  expect(chances('1d2+@fuerza', { values: { Fuerza: 3 } })).toEqual({ 4: '1/2', 5: '1/2' });
});

test.each([
  '90000d90000',
  '1d1000000000',
  '100000d6',
  '1d1000000000kh1',
  '1000d100*1000d100',
  '5000d100kh2500',
  '1d100!>1',
  '(1d1000)d(1d1000)',
  '1000d6!kh500',
  'matching(5000d100)',
  'pool(60d20kh30,60d20kh30)kh5',
  '100d100/100d100',
])('%s is too much work, and none of it is started', (expression) => {
  const reports = [];
  expect(() => odds(expression, { onProgress: (done) => reports.push(done) })).toThrow(
    refusal('limit', 'too-much-work'),
  );
  expect(reports).toEqual([]);
});

test('long work reports rising progress', () => {
  const reports = [];
  odds('120d20km40', { onProgress: (done) => reports.push(done) });
  expect(reports.length).toBeGreaterThan(5);
  expect(reports).toEqual(reports.toSorted((one, other) => one - other));
  expect(reports.at(-1)).toBe(1);
});

describe('a simulation', () => {
  test('is labelled, repeatable, and within its error of the exact odds', () => {
    const result = simulate('4d6kh3>=13', 20_000, { seed: 'a' });
    expect(result).toEqual(simulate('4d6kh3>=13', 20_000, { seed: 'a' }));
    expect(result.simulated).toEqual({ samples: 20_000, error: expect.closeTo(0.00693, 5) });
    expect(result.denominator).toBe(20_000n);
    expect(Math.abs(statistics(result).mean - statistics(odds('4d6kh3>=13')).mean)).toBeLessThan(
      result.simulated.error,
    );
  });

  test('reaches what exact odds cannot', () => {
    const { outcomes, denominator } = simulate('90000d90000/2', 3, { seed: 1 });
    expect(outcomes.map(({ ways }) => fractionText(ways, denominator))).toEqual(['1/3', '1/3', '1/3']);
  });

  test('is bounded', () => {
    expect(() => simulate('1d6', 0)).toThrow(refusal('invalid', 'bad-samples'));
    expect(() => simulate('1d6', 1e8)).toThrow(refusal('limit', 'too-many-samples'));
    expect(() => simulate('10000d6', 1e6)).toThrow(refusal('limit', 'too-many-samples'));
  });
});
