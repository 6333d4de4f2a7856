import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { disagreements, enumerate } from '../../test/support/enumerate.ts';
import { fractionText } from '../odds/fraction.ts';
import { sample } from './sample.ts';
import { newOddsCache, solve } from './solve.ts';
import { seededFaces } from './sources.ts';

const chances = ({ outcomes, denominator }) =>
  Object.fromEntries(outcomes.map(({ outcome, ways }) => [outcome, fractionText(ways, denominator)]));

const sum = (dice, [count, sides]) => dice.sum(count, sides);
const scores = [(total) => total, (total) => (total % 2 ? null : total), (total) => total * 1000, (total) => total / 2];

const [count, sides] = [fc.nat(2), fc.integer({ min: 1, max: 4 })];
const pool = fc.tuple(count, sides);
const call = fc.oneof(
  fc.tuple(fc.constant('roll'), sides),
  fc.tuple(fc.constant('pick'), fc.array(fc.integer({ min: -1, max: 2 }), { minLength: 1, maxLength: 4 })),
  fc.tuple(fc.constant('sum'), count, sides),
  fc.tuple(fc.constant('count'), count, sides, fc.integer({ min: -1, max: 6 })),
  fc.tuple(fc.constant('sorted'), fc.nat(3), sides),
  fc.tuple(fc.constant('run'), fc.constant(sum), pool),
  fc.tuple(fc.constant('contest'), fc.constant(sum), pool, pool, fc.constantFrom(...scores)),
);

test('any calls, each chosen by the one before, have the odds of playing every face', () => {
  fc.assert(
    fc.property(call, call, call, (first, ...next) => {
      function rule(dice) {
        const ask = ([method, ...given]) => dice[method](...given);
        const opening = ask(first);
        const then = next[[...JSON.stringify(opening)].reduce((sum, mark) => sum + mark.charCodeAt(0), 0) % 3];
        return then ? ask(then) : { opening };
      }
      expect(disagreements(solve(rule, null), enumerate(rule, null, Infinity))).toEqual([]);
    }),
  );
});

test('the oracle notices wrong odds', () => {
  const enumerated = enumerate(sum, [2, 6]);
  expect(
    disagreements(
      solve((dice) => dice.roll(11) + 1, null),
      enumerated,
    ),
  ).toHaveLength(11);
});

test('equal outcomes merge whatever the order of their keys', () => {
  const rule = (dice) => dice.pick([0, 1, 2]);
  const outcomes = [
    { a: 1, b: [2] },
    { b: [2], a: 1, c: undefined },
    { a: 1, b: { 0: 2 } },
  ];
  expect(solve((dice) => outcomes[rule(dice)], null).outcomes.map(({ ways }) => ways)).toEqual([2n, 1n]);
});

test('a shared cache solves a sub-rule once', () => {
  let plays = 0;
  const part = (dice, { size }) => (plays++ < 0 ? 0 : dice.roll(size));
  const cache = newOddsCache();
  for (const bonus of [1, 2]) solve((dice, added) => dice.run(part, { size: 6 }) + added, bonus, cache);
  expect(plays).toBe(6);
});

describe('loops', () => {
  const loop = (step, start, done) => solve((dice) => dice.until(step, start, done), null);

  test("the gambler's ruin has its textbook odds", () => {
    // Losing is twice as likely as winning: from 3 the chance of reaching 7 is (2^3 − 1)/(2^7 − 1).
    const odds = loop(
      (dice, coins) => coins + dice.pick([1, -1, -1]),
      3,
      (coins) => coins % 7 === 0,
    );
    expect(chances(odds)).toEqual({ 0: '120/127', 7: '7/127' });
  });

  test('craps is won 244 times in 495', () => {
    function step(dice, point) {
      const total = dice.sum(2, 6);
      if (point === 0) return [7, 11].includes(total) ? 'won' : [2, 3, 12].includes(total) ? 'lost' : total;
      return total === point ? 'won' : total === 7 ? 'lost' : point;
    }
    expect(chances(loop(step, 0, (state) => typeof state === 'string')).won).toBe('244/495');
  });

  test('in any chain, the odds from a state are the mean of the odds from where it leads', () => {
    const moves = fc.array(fc.array(fc.integer({ min: -2, max: 6 }), { maxLength: 4 }), { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(moves, (table) => {
        // Every state can step down, so the loop always ends.
        const exits = (state) => [state - 1, ...table[state]];
        const from = (start) => (dice) =>
          dice.until(
            (inner, state) => inner.pick(exits(state)),
            start,
            (state) => state < 0,
          );
        for (const state of table.keys()) {
          const stepped = solve((dice) => from(dice.pick(exits(state)))(dice), null);
          expect(chances(solve(from(state), null))).toEqual(chances(stepped));
        }
      }),
      { numRuns: 50 },
    );
  });

  test('a loop that starts at its end stays there', () => {
    expect(
      chances(
        loop(
          (dice) => dice.roll(6),
          9,
          () => true,
        ),
      ),
    ).toEqual({ 9: '1' });
  });

  test('a loop that may never end is refused', () => {
    const step = (dice, state) => (state === 0 ? dice.roll(3) : 5 - state);
    expect(() => loop(step, 0, (state) => state === 1)).toThrow(expect.objectContaining({ code: 'endless-loop' }));
  });
});

const again = (dice) => (dice.roll(6) === 6 ? dice.run(again, null) + 1 : 0);
const wear = (dice, [one, other]) => (dice.roll(2) === 1 ? [one - dice.roll(6), other] : [one, other - dice.roll(6)]);

test.each([
  ['a huge count', (dice) => dice.count(90_000, 6, 5)],
  ['a huge sum', (dice) => dice.sum(90_000, 6)],
  ['a huge die', (dice) => dice.roll(1e9)],
  ['a huge hand', (dice) => dice.sorted(200, 20)],
  ['a long duel', (dice) => dice.until(wear, [5000, 5000], (left) => Math.min(...left) <= 0)],
  ['too many paths', (dice) => [dice.roll(1000), dice.roll(1000), dice.roll(1000)]],
  ['recursion without until', again],
])('%s is over the limit', (_, rule) => {
  expect(() => solve(rule, null)).toThrow(expect.objectContaining({ kind: 'limit' }));
});

describe('sampling', () => {
  test('it tallies near the exact odds', () => {
    const { denominator, outcomes } = sample(sum, [2, 6], seededFaces(1), 36_000);
    expect(denominator).toBe(36_000n);
    for (const { outcome, ways } of outcomes) expect(Number(ways) / 1000).toBeCloseTo(6 - Math.abs(outcome - 7), 0);
  });

  test.each([
    [[2, 6], 1e9, 'limit'],
    [[90_000, 6], 1e6, 'limit'],
    [[2, 6], 0, 'invalid'],
  ])('%j dice %d times is refused', (terms, samples, kind) => {
    expect(() => sample(sum, terms, seededFaces(1), samples)).toThrow(expect.objectContaining({ kind }));
  });
});
