import { describe, expect, test } from 'vitest';
import { playRule } from '../../kit/results.ts';
import { readRuleset } from '../../kit/ruleset.ts';
import { check } from './check.ts';
import { attack, opposed } from './contests.ts';
import { gominolas } from './game.ts';

const games = [gominolas];
const played = (rule, input, options = {}) =>
  playRule(rule, input, { games, ruleset: readRuleset(games, { gominolas: options }) });
const outcome = (rule, input, options = {}) => played(rule, input, options).outcome;

describe('a simple roll', () => {
  test.each([
    [6, { success: false, revealed: false, category: null, nextDifficulty: 9 }],
    [7, { success: false, revealed: true, category: null, nextDifficulty: 8 }],
    [8, { success: true, revealed: true, category: 0, nextDifficulty: 8 }],
    [11, { success: true, revealed: true, category: 3, nextDifficulty: 8 }],
  ])('of %i against 8', (sweets, expected) => {
    expect(outcome(check, { sweets, difficulty: 8 })).toMatchObject(expected);
  });

  test('works the sum out', () => {
    const input = { characteristic: 2, skill: 1, talents: 1, modifier: -2, sweets: 3, fatigue: 1, difficulty: 4 };
    expect(played(check, input).ruling.working[0].en).toBe(
      'Characteristic 2 + skill 1 + talents 1 − modifier 2 + sweets 3 − fatigue 1 = 4, against difficulty 4',
    );
  });

  test('tells the roller the difficulty only when it is revealed, and the table never', () => {
    const told = (sweets, options = {}) => {
      const { outcome, terms } = played(check, { sweets, difficulty: 8 }, options);
      expect(Object.keys(check.secrecy.toTable(outcome, terms))).toEqual([
        'total',
        'success',
        ...(outcome.success ? ['revealed'] : []),
      ]);
      return check.secrecy.toRoller(outcome, terms)?.difficulty;
    };
    expect([told(6), told(7), told(9), told(9, { revealOnSuccess: false })]).toEqual([undefined, 8, 8, undefined]);
  });

  test('takes the penalty at skill 0 only under the option', () => {
    const total = (skill, options) => outcome(check, { characteristic: 3, skill, difficulty: 1 }, options).total;
    expect([total(0, {}), total(0, { unskilledPenalty: 2 }), total(1, { unskilledPenalty: 2 })]).toEqual([3, 1, 4]);
  });
});

test.each([
  [{ skill: 3, vsSweets: 1 }, 'first', 'total', 2],
  [{ skill: 2, vsSweets: 2 }, 'second', 'sweets', 0],
  [{ sweets: 3, fatigue: 3, vsFatigue: 1, vsSweets: 1 }, 'first', 'sweets', 0],
  [{ characteristic: 2, vsSkill: 2 }, 'second', 'skill', 0],
  [{ characteristic: 2, vsTalents: 2 }, 'first', 'characteristic', 0],
  [{ modifier: 2, vsTalents: 2 }, 'second', 'talents', 0],
  [{ sweets: 2, fatigue: 1, modifier: 1, vsSweets: 2 }, 'first', 'modifier', 0],
  [{ skill: 1, vsSkill: 1 }, 'tie', null, null],
])('the opposed roll %j', (input, winner, decidedBy, category) => {
  expect(outcome(opposed, input)).toMatchObject({ winner, decidedBy, category });
});

describe('an attack', () => {
  test('does nothing to a higher defence, and 1 on a tie whatever the weapon or the tie-breaks', () => {
    expect(outcome(attack, { skill: 2, vsSkill: 3, multiplier: 4 })).toMatchObject({ damage: 0, dessert: false });
    expect(outcome(attack, { skill: 2, vsSweets: 2, multiplier: 4 })).toMatchObject({ damage: 1, dessert: true });
  });

  test('adds for allies and for surprise', () => {
    expect(outcome(attack, { attackers: 3, surprise: true, multiplier: 2 })).toMatchObject({ total: 3, damage: 6 });
  });

  test("prompts for the Postre, in the group's words if it has any", () => {
    expect(played(attack, {}).ruling.consequences[1].en).toMatch(/text is lost/);
    expect(played(attack, {}, { dessertRule: 'Otra ronda' }).ruling.consequences[1].es).toMatch(/Otra ronda/);
  });

  test('caps the sweets that add, but never those of the defence', () => {
    const cap = { sweetsCap: 2 };
    expect(() => played(attack, { sweets: 3 }, cap)).toThrow(/cap is 2 sweets/);
    expect(() => played(opposed, { vsSweets: 3 }, cap)).toThrow(/cap is 2 sweets/);
    expect(outcome(attack, { sweets: 3, fatigue: 1, vsSweets: 9 }, cap)).toMatchObject({ total: 2, vsTotal: 9 });
  });
});
