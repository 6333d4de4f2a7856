import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceOf, groupingsOf, waysOf } from '../../kit/measures.ts';
import { playRule, ruleOdds } from '../../kit/results.ts';
import { readRuleset } from '../../kit/ruleset.ts';
import { check } from './check.ts';
import { duel } from './duel.ts';
import { cliche } from './game.ts';
import { opposed } from './opposed.ts';

const games = [cliche];
const roll = (rule, input, dice, overrides = undefined) =>
  playRule(rule, input, { games, dice, ruleset: overrides && readRuleset(games, { cliche: overrides }) });

describe('a check', () => {
  test.each([
    [{ level: 8 }, 8, true, 0],
    [{ level: 8 }, 9, false, 1],
    [{ level: 8, dieModifier: 1 }, 10, false, 3],
    [{ level: 1, dieModifier: -11 }, 12, true, 0],
    [{ level: 11, gearBonus: 2 }, 12, true, 0],
    [{ level: 7, gearLost: true }, 4, true, 0],
    [{ level: 7, gearLost: true, gearBonus: 2 }, 5, false, 1],
    [{ level: 7, gearLost: true, gearEssential: true }, 1, false, 1],
    [{ level: 7, gearEssential: true }, 7, true, 0],
    [{ level: 15, die: 'd20' }, 20, false, 5],
    [{ level: 8, die: 'carta' }, 12, false, 4],
  ])('%j on a %i', (input, face, success, vigourLost) => {
    expect(roll(check, input, [face]).outcome).toEqual({ success, vigourLost });
  });

  test.each([
    [{ level: 0 }, /least is 1/],
    [{ level: 12 }, /no higher than 11/],
    [{ level: 20, die: 'd20' }, /no higher than 19/],
    [{ level: 5, gearBonus: 3 }, /most is 2/],
    [{ level: 5, die: 'd6' }, /not found/],
  ])('refuses %j', (input, message) => {
    expect(() => roll(check, input, [1])).toThrow(message);
  });

  test("takes the ruleset's die and highest level", () => {
    expect(roll(check, { level: 25 }, [20], { die: 'd20', highestLevel: 30 }).dice).toEqual([{ sides: 20, face: 20 }]);
  });

  test('shows how the gear changed the level', () => {
    const { working, consequences } = roll(check, { level: 7, gearLost: true, dieModifier: -1 }, [6]).ruling;
    expect(working[0].es).toBe('Dado: 6 − 1 = 5 contra nivel 4 (la mitad de 7, sin su equipo)');
    expect(consequences[0].en).toBe('The cliché loses 1 point of vigour.');
  });

  test('passes as many times in 12 as its level', () => {
    const odds = ruleOdds(check, { level: 8 }, { games });
    expect(chanceOf(odds, check.favours)).toBeCloseTo(8 / 12);
    expect(groupingsOf(odds, check.measures)[1].mean).toBeCloseTo((1 + 2 + 3 + 4) / 12);
  });
});

describe('an opposed roll', () => {
  test.each([
    ['the higher of two passes wins', {}, [3, 5], 'second', 2],
    ['a pass beats a failure', {}, [2, 11], 'first', 9],
    ['a pass beats a lower failure', {}, [8, 6], 'first', 2],
    ['the lower of two failures wins', {}, [12, 7], 'second', 5],
    ['equal dice tie, though only one passed', {}, [7, 7], 'tie', 0],
    ['it is the modified dice that tie', { vsDieModifier: 2 }, [4, 2], 'tie', 0],
    ['the gap is between the modified dice', { dieModifier: 3 }, [6, 1], 'second', 8],
  ])('%s', (_, more, dice, winner, vigourLost) => {
    expect(roll(opposed, { level: 8, vsLevel: 5, ...more }, dice).outcome).toEqual({ winner, vigourLost });
  });

  test('does not care which side is first', () => {
    const side = fc.record({
      level: fc.integer({ min: 1, max: 11 }),
      by: fc.integer({ min: -4, max: 4 }),
      face: fc.integer({ min: 1, max: 12 }),
    });
    const between = (one, other) =>
      roll(opposed, { level: one.level, dieModifier: one.by, vsLevel: other.level, vsDieModifier: other.by }, [
        one.face,
        other.face,
      ]).outcome;
    const swapped = { first: 'second', second: 'first', tie: 'tie' };
    fc.assert(
      fc.property(side, side, (one, other) => {
        const { winner, vigourLost } = between(one, other);
        expect(between(other, one)).toEqual({ winner: swapped[winner], vigourLost });
      }),
    );
  });
});

describe('a duel', () => {
  test('tells each exchange', () => {
    const { outcome, ruling } = roll(duel, { level: 8, vsLevel: 5 }, [6, 4, 3, 3, 2, 5, 8, 10]);
    expect(ruling.working.map(({ en }) => en).slice(2, 5)).toEqual([
      '1. 6 (passes) against 4 (passes): the second side loses 2, down to 2',
      '2. 3 (passes) against 3 (passes): a tie',
      '3. 2 (passes) against 5 (passes): the first side loses 3, down to 1',
    ]);
    expect(outcome).toEqual({ winner: 'first', vigourLeft: 1 });
  });

  test("starts from the vigour given, or else the ruleset's", () => {
    const { outcome } = roll(duel, { level: 8, vsLevel: 5, vsVigour: 1 }, [2, 1], { vigour: 9 });
    expect(outcome).toEqual({ winner: 'first', vigourLeft: 9 });
    expect(() => roll(duel, { level: 8, vsLevel: 5, vigour: 0 }, [])).toThrow(/least is 1/);
  });

  test('has the odds that were worked out independently', () => {
    const odds = ruleOdds(duel, { level: 8, vsLevel: 5 }, { games });
    expect(waysOf(odds, duel.favours) * 151532241696n).toBe(96978282161n * odds.denominator);
  });
});

test('a range of awards cannot be upside down', () => {
  expect(() => readRuleset(games, { cliche: { experience: { leastAward: 13 } } })).toThrow(/over the most/);
});
