import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceOf } from '../../kit/measures.ts';
import { playRule, ruleOdds } from '../../kit/results.ts';
import { readRuleset } from '../../kit/ruleset.ts';
import { csystem } from './game.ts';

const games = [csystem];
const rule = (name) => csystem.rules.find(({ id }) => id === `csystem.${name}`);
const inForce = (figures) => ({ games, ruleset: readRuleset(games, { csystem: figures }) });
const roll = (name, input, dice = undefined, figures = {}) =>
  playRule(rule(name), input, { ...inForce(figures), dice });
const outcome = (...given) => roll(...given).outcome;
const standIns = (...given) => roll(...given).standIns.map(({ path }) => path.replace('csystem.', ''));
const odds = (name, input, figures = {}) => ruleOdds(rule(name), input, inForce(figures));
const chance = (input, key, figures = {}) => chanceOf(odds('check', input, figures), (each) => each[key]);

const passed = (successes) => ({ success: true, successes, critical: false, fumble: false });
const critical = (successes) => ({ ...passed(successes), critical: true });
const failed = { ...passed(0), success: false };
const fumbled = { ...failed, fumble: true };

describe('a check', () => {
  test.each([
    ['a critical outranks the fumble', { rating: 1 }, [1], critical(1)],
    ['no critical over the target', { rating: 0 }, [1], failed],
    ['nor on two dice', { rating: 1, die: '2d10' }, [1, 1], failed],
    ['the maximum is on the scale', { rating: 20 }, [19], passed(19)],
    ['and fumbles', { rating: 20 }, [20], fumbled],
    ['21 rolls against 17', { rating: 21 }, [16], passed(18)],
    ['where 17 fumbles', { rating: 21 }, [17], fumbled],
    ['an off-scale critical gains too', { rating: 25 }, [1], critical(4)],
    ['2d12 goes off the scale at 25', { rating: 25, die: '2d12' }, [10, 10], passed(22)],
    ['d30 holds 25', { rating: 25, die: 'd30' }, [24], passed(24)],
    ['modifier and difficulty add up', { rating: 8, modifier: -3, difficulty: 'Very Easy' }, [15], fumbled],
    ['d100 criticals run to 5', { rating: 60, die: 'd100' }, [5], critical(5)],
    ['but not over the target', { rating: 3, die: 'd100' }, [4], failed],
    ['d100 fumbles start five below', { rating: 60, die: 'd100' }, [55], passed(55)],
    ['d100 names count five times', { rating: 30, die: 'd100', difficulty: 'normal' }, [56], fumbled],
    ['d100 off the scale', { rating: 125, die: 'd100' }, [50], passed(65)],
    ['type 1 reaches with no successes', { type: 1, rating: 9, difficulty: 18 }, [9], passed(0)],
    ['its highest roll always passes', { type: 1, rating: 0, difficulty: 50, die: '3d6' }, [6, 6, 6], critical(1)],
    ['its lowest always fails', { type: 1, rating: 50, difficulty: 5, die: '2d10' }, [1, 1], fumbled],
    ['its d100 criticals start at 91', { type: 1, rating: 50, difficulty: 100, die: 'd100' }, [91], critical(41)],
    ['and its fumbles end at 10', { type: 1, rating: 150, difficulty: 100, die: 'd100' }, [10], fumbled],
    ['type 3 with no dice can be critical', { type: 3, rating: 0, modifier: -4 }, [2, 1], critical(1)],
    ['a 2 is no critical', { type: 3, rating: 1 }, [4, 1, 1], failed],
    ['a 12 is no fumble', { type: 3, rating: 1 }, [5, 6, 6], passed(1)],
    ['type 4 takes another die', { type: 4, rating: 2, die: 'd8', difficulty: 10 }, [8, 7, 3, 3], passed(5)],
    ['its critical keeps the excess', { type: 4, rating: 2, difficulty: 4 }, [6, 6, 1, 2], critical(8)],
  ])('%s', (_, input, dice, expected) => {
    expect(outcome('check', input, dice)).toEqual(expected);
  });

  test.each([
    [{ type2Critical: 'target' }, { rating: 12 }, [1], critical(12)],
    [{ type2Fumble: 'over' }, { rating: 12 }, [12], passed(12)],
    [{ type2Fumble: 'over' }, { rating: 12 }, [13], fumbled],
    [{ type2Fumble: 'over' }, { rating: 60, die: 'd100' }, [65], fumbled],
    [{ offScale: { cap: true } }, { rating: 25 }, [19], passed(19)],
    [{ type1Extremes: false }, { type: 1, rating: 9, difficulty: 5 }, [1], passed(5)],
    [{ type: 3 }, { rating: 1 }, [6, 3, 3], passed(1)],
    [{ die: '2d10' }, { rating: 12 }, [3, 4], passed(7)],
    [{ die: '2d10' }, { rating: 1, type: 3 }, [6, 3, 3], passed(1)],
  ])('follows the option %j', (figures, input, dice, expected) => {
    expect(outcome('check', input, dice, figures)).toEqual(expected);
  });

  test('has the same chances on a d100 at five times the rating', () => {
    for (let rating = 0; rating <= 30; rating++) {
      for (const key of ['success', 'critical', 'fumble']) {
        expect(chance({ rating: 5 * rating, die: 'd100' }, key)).toBeCloseTo(chance({ rating }, key), 12);
      }
    }
  });

  test('passes less often at 21 than at 20', () => {
    expect([20, 21].map((rating) => chance({ rating }, 'success'))).toEqual([0.95, 0.8]);
  });

  test.each([
    [{ type: 1 }, 'bad-difficulty'],
    [{ type: 1, difficulty: 'normal' }, 'bad-difficulty'],
    [{ difficulty: 12 }, 'bad-difficulty'],
    [{ type: 4 }, 'bad-difficulty'],
    [{ type: 4, die: 'd8', difficulty: 'normal' }, 'bad-difficulty'],
    [{ die: 'd10' }, 'wrong-die'],
    [{ type: 3, divide: 2 }, 'bad-divide'],
    [{ type: 3, rating: 100_001 }, 'too-many-dice'],
  ])('refuses %j', (input, code) => {
    expect(() => roll('check', { rating: 4, ...input })).toThrow(expect.objectContaining({ code }));
  });

  test('says that dividing changes the odds, and gives both', () => {
    const input = { type: 4, rating: 12, divide: 3, difficulty: 48 };
    expect(odds('check', input).remarks[0].en).toContain('12d6, 21.4%; 4d6 × 3, 35.4%');
    expect(roll('check', input).ruling.working[1].en).toContain('changes the odds');
  });
});

describe('a contest', () => {
  test('ties on equal successes', () => {
    expect(outcome('opposed', { rating: 12, vsRating: 10 }, [6, 6])).toEqual({ winner: 'tie', successes: 0 });
  });

  test('goes to a bare pass over a failure', () => {
    const input = { type: 1, rating: 5, vsRating: 5, difficulty: 15 };
    expect(outcome('opposed', input, [9, 10])).toEqual({ winner: 'second', successes: 0 });
  });

  test("divides each side's pool apart", () => {
    const input = { type: 4, rating: 2, vsRating: 4, vsDivide: 4 };
    expect(outcome('opposed', input, [6, 6, 3, 3, 4, 3, 3])).toEqual({ winner: 'second', successes: 4 });
    expect(odds('opposed', input).remarks).toHaveLength(1);
  });

  test.each([
    [[9, 4], { winner: 'first', successes: 5, damage: 9 }],
    [[4, 5], { winner: 'second', successes: 1, damage: 0 }],
    [[4, 4], { winner: 'tie', successes: 0, damage: 0 }],
    [[19, 19], { winner: 'none', successes: 0, damage: 0 }],
  ])('with weapons, on %j', (dice, expected) => {
    const input = { rating: 12, damage: 6, armour: 5, vsRating: 10, vsDamage: 1, vsArmour: 2 };
    expect(outcome('attack', input, dice)).toEqual(expected);
  });
});

describe('a result names only the stand-ins that it used', () => {
  const fight = { rating: 12, vsRating: 10, vsArmour: 2 };
  test.each([
    ['check', { rating: 8, difficulty: 'imposible' }, [3], []],
    ['check', { rating: 8, difficulty: 'titanico' }, [3], ['type2Targets.titanico']],
    ['check', { rating: 21 }, [3], ['offScale']],
    ['check', { type: 3, rating: 0 }, [3, 3], []],
    ['check', { type: 4, rating: 0, difficulty: 'facil' }, [3, 3], ['type4Sums.facil']],
    ['opposed', { type: 1, rating: 1, vsRating: 1 }, [3, 4], []],
    ['opposed', { type: 1, rating: 1, vsRating: 1 }, [3, 20], ['type1Extremes']],
    ['attack', fight, [9, 4], ['armourSubtracts']],
    ['attack', fight, [4, 9], []],
    ['skill-cost', { from: 7, to: 8 }, undefined, []],
    ['skill-cost', { from: 6, to: 8 }, undefined, ['skillPrices.factor']],
    ['adversary-award', { pc: 10, factor: 'stronger' }, undefined, ['adversaryFactors.superior']],
    ['adversary-award', { pc: 10, factor: 8 }, undefined, []],
  ])('%s %j %j', (name, input, dice, expected) => {
    expect(standIns(name, input, dice)).toEqual(expected);
  });
});

describe('prices and awards', () => {
  test.each([
    ['budget', { points: 15, characteristics: 9 }, {}, { pc: 16, pg: 8 }],
    ['budget', {}, {}, { pc: 15, pg: 0 }],
    ['scale', { value: -3, from: 'd10' }, {}, { value: -30, factor: 10 }],
    ['skill-cost', { from: 0, to: 3 }, {}, { px: 70, hours: 70 }],
    ['skill-cost', { from: 0, to: 3, half: true, tutor: true }, {}, { px: 36, hours: 18 }],
    ['skill-cost', { from: 2, tutor: true }, {}, { px: 45, hours: 23 }],
    ['skill-cost', { from: 0, to: 3 }, { skillPrices: { table: [1, 2] } }, { px: 48, hours: 48 }],
    ['skill-cost', { from: 35, to: 40 }, { die: 'd100' }, { px: 1600, hours: 320 }],
    ['characteristic-cost', { from: 5 }, { halfPrice: true }, { px: 900 }],
    ['pg-cost', { pg: 5 }, {}, { px: 500 }],
    ['power-cost', { points: 2 }, {}, { px: 1000 }],
    ['machine-award', { pcr: 20, among: 'A, B, C' }, {}, { px: 100, shares: { A: 34, B: 33, C: 33 } }],
    ['machine-award', { pcr: 20, factor: 'muy superior' }, {}, { px: 200, shares: {} }],
    ['adversary-award', { pc: 7, factor: 1, shares: 'A=45, B=35, C=20' }, {}, { px: 7, shares: { A: 3, B: 3, C: 1 } }],
  ])('%s %j %j', (name, input, figures, expected) => {
    expect(outcome(name, input, undefined, figures)).toEqual(expected);
  });

  test.each([
    ['skill-cost', { from: 4, to: 3 }, 'level-below'],
    ['adversary-award', { pc: 7, factor: 1, shares: 'A=50, B=40' }, 'bad-shares'],
    ['adversary-award', { pc: 7, factor: 1, among: 'A, A' }, 'bad-shares'],
    ['adversary-award', { pc: 7, factor: -1 }, 'out-of-range'],
  ])('%s refuses %j', (name, input, code) => {
    expect(() => roll(name, input)).toThrow(expect.objectContaining({ code }));
  });

  test('shares add up, each within one PX of its percentage', () => {
    const percent = fc.integer({ min: 0, max: 50 });
    fc.assert(
      fc.property(fc.nat(1000), percent, percent, (pc, A, B) => {
        const wanted = { A, B, constructor: 100 - A - B };
        const { shares } = outcome('adversary-award', { pc, factor: 1, shares: wanted });
        expect(shares.A + shares.B + shares.constructor).toBe(pc);
        for (const name of Object.keys(wanted))
          expect(Math.abs(shares[name] - (pc * wanted[name]) / 100)).toBeLessThan(1);
      }),
    );
  });
});

test.each([
  [{ characteristics: 'Fortaleza, Fuerza, Destreza, Voluntad' }, 'characteristics-clash'],
  [{ characteristics: 'CON, DES, VOL, Movimiento, Rapidez' }, 'characteristics-clash'],
  [{ characteristics: 'CON, DES, VOL, CON' }, 'characteristics-clash'],
  [{ characteristics: 'CON, DES, VOL, PER' }, 'ambiguous-name'],
  [{ characteristics: 'FUE, DES, VOL' }, 'characteristic-needed'],
  [{ initiative: 'Suerte' }, 'characteristic-needed'],
  [{ type: 3, die: 'd20' }, 'wrong-die'],
])('the ruleset %j is refused', (figures, code) => {
  expect(() => inForce(figures)).toThrow(expect.objectContaining({ code }));
});
