import { describe, expect, test } from 'vitest';
import { playRule, ruleOdds } from '../../kit/results.ts';
import { readRuleset } from '../../kit/ruleset.ts';
import { gear } from './game.ts';
import { check, repair, shot } from './rules.ts';

const games = [gear];
const inForce = (options = {}) => ({ games, ruleset: readRuleset(games, { gear: options }) });
const played = (rule, input, dice, options = {}) =>
  playRule(rule, { rating: 10, ...input }, { ...inForce(options), dice });
const checked = (input, dice, options = {}) => played(check, { difficulty: 15, ...input }, dice, options).outcome;

describe('the 3d10 roll', () => {
  test('reads the die that is asked for', () => {
    expect(['low', 'middle', 'high'].map((read) => checked({ read }, [7, 2, 5]).die)).toEqual([2, 5, 7]);
  });

  test('reaches the difficulty, or exceeds it under the option', () => {
    expect(checked({}, [5, 5, 5]).success).toBe(true);
    expect(checked({}, [5, 5, 5], { mustExceed: true }).success).toBe(false);
  });

  test('is a critical from 10 over, but never on a 1', () => {
    expect([4, 5].map((die) => checked({ difficulty: 5 }, [die, die, die]).critical)).toEqual([false, true]);
    expect(checked({ difficulty: 0 }, [1, 1, 9])).toMatchObject({ success: false, critical: false });
  });

  test('stops after nine more throws, and a later 1 is only a 1', () => {
    expect(checked({}, Array(30).fill(10))).toMatchObject({ die: 10, total: 110 });
    expect(checked({}, [10, 10, 10, 1, 1, 1])).toMatchObject({ total: 21, success: true, fumble: false });
  });

  test.each([
    ['middle', [1, 1, 5], true],
    ['middle', [1, 1, 6], false],
    ['low', [1, 5, 9], true],
    ['low', [1, 6, 6], false],
    ['high', [1, 1, 1], true],
  ])('read %s, %j is a fumble: %s', (read, dice, fumble) => {
    expect(checked({ read }, dice).fumble).toBe(fumble);
    expect(checked({ read }, dice, { everyOneFumbles: true }).fumble).toBe(true);
  });

  test('wears an item only if there is one', () => {
    expect(checked({}, [1, 1, 1])).not.toHaveProperty('wear');
    expect(checked({ wear: -1 }, [1, 1, 1])).toMatchObject({ total: 10, wear: -2, broken: false });
  });
});

test('a magazine goes on 3 or less, or below 3 under the option', () => {
  const spent = (die, options = {}) => played(shot, { difficulty: 5 }, [die, die, die], options).outcome.magazineSpent;
  expect([spent(3), spent(4), spent(3, { magazineUpTo: 2 })]).toEqual([true, false, false]);
});

test('a hidden difficulty keeps a critical back', () => {
  const told = (difficulty) => {
    const { outcome, terms } = played(shot, { difficulty }, [3, 3, 3]);
    const known = shot.secrecy.toTable(outcome, terms);
    return [known, shot.secrecy.explain(known)];
  };
  expect(told(1)).toEqual(told(13));
  expect(told(1)[0]).toMatchObject({ success: true, magazineSpent: true });
});

describe('a repair', () => {
  test.each([
    [-1, 15],
    [-2, 18],
    [-3, 21],
  ])('at %i needs %i, with no penalty for that wear', (wear, needed) => {
    const mend = (rating) => played(repair, { rating, wear }, [5, 5, 5]).outcome;
    expect(mend(needed - 5)).toMatchObject({ wear: wear + 1, floor: 0 });
    expect(mend(needed - 6)).toMatchObject({ wear, floor: wear });
  });

  test('that fumbles wears the tool kit, and not the item', () => {
    const { outcome } = played(repair, { wear: -3, floor: -1, toolWear: -1 }, [1, 1, 1]);
    expect(outcome).toMatchObject({ total: 10, wear: -3, floor: -3, toolWear: -2 });
  });

  test.each([
    [{ wear: 0 }, /no wear/],
    [{ wear: -4 }, /broken/],
    [{ wear: -1, floor: -1 }, /never be better/],
    [{ wear: -1, floor: -2 }, /floor is −2/],
    [{ wear: -1, toolWear: -4 }, /tool kit is broken/],
    [{}, /value is needed/],
  ])('of %j is refused', (input, cause) => {
    expect(() => ruleOdds(repair, { rating: 10, ...input }, inForce())).toThrow(cause);
  });
});
