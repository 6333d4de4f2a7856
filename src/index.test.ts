import { expect, test } from 'vitest';
import { games } from './games/index.ts';
import * as library from './index.ts';
import { defineRule, defineSettings, integer, verbatim } from './kit/index.ts';

const { csystem, gear, odds, play, Refusal, roll, ruleset, simulate, statistics, universal } = library;

test.each(games)('every rule of $name is there by name', ({ name, rules }) => {
  const keyOf = (id) => id.split('.')[1].replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  expect({ ...{ ...library }[name] }).toEqual(Object.fromEntries(rules.map((rule) => [keyOf(rule.id), rule])));
});

test('notation rolls, and has odds and statistics', () => {
  expect(roll('4d6kh3', { dice: [1, 3, 5, 6] }).outcome.total).toBe(14);
  expect(odds('3d6')).toMatchObject({ denominator: 216n, outcomes: { 0: { outcome: { total: 3 }, ways: 1n } } });
  expect(statistics(odds('1d6!', { depth: 1 })).exactMean()).toBe('49/12');
  expect(simulate('3d6', 50, { seed: 1 })).toMatchObject({ denominator: 50n, simulated: { samples: 50 } });
});

test("a game's rule is played and explained in either language", () => {
  const played = (lang) => play(gear.shot, { rating: 12, difficulty: 15 }, { dice: [9, 3, 2], lang });
  expect(played().outcome).toMatchObject({ total: 15, magazineSpent: true });
  expect(played('es').ruling.verdict).not.toBe(played('en').ruling.verdict);
});

test("a game's rule has odds, exact or simulated", () => {
  const { measures } = odds(universal.check, { level: 'Básico' });
  expect(measures[0].bands[0]).toMatchObject({ key: 'yes', chance: 0.2 });
  expect(statistics(odds(csystem.check, { rating: 12 }), ({ successes }) => successes).exactMean()).toBe('33/10');
  const estimate = simulate(universal.check, { level: 'Básico' }, 100, { seed: 1 });
  expect(estimate).toMatchObject({ denominator: 100n, simulated: { samples: 100 }, standIns: ['universal.table'] });
});

test('a ruleset is checked, whether it is given whole or as overrides', () => {
  const overrides = { universal: { initiativeBonus: 5 } };
  for (const given of [overrides, ruleset(overrides)]) {
    expect(play(universal.initiative, { advantages: 1 }, { dice: [2], ruleset: given }).outcome.total).toBe(7);
  }
  expect(() => odds(universal.initiative, {}, { ruleset: { universal: { bonus: 5 } } })).toThrow(Refusal);
});

test('a bare function is played, solved and simulated', () => {
  const doubled = (dice, { sides }) => 2 * dice.roll(sides);
  expect(play(doubled, { sides: 4 }, { dice: [3] })).toEqual({ outcome: 6, dice: [{ sides: 4, face: 3 }] });
  expect(odds(doubled, { sides: 2 }).outcomes.map(({ outcome }) => outcome)).toEqual([2, 4]);
  expect(simulate(doubled, { sides: 2 }, 10).simulated.samples).toBe(10);
});

test("a game of one's own has settings and stand-ins", () => {
  const title = verbatim('Coin');
  const settings = defineSettings('coin', title, { sides: integer({ label: title, default: 2, provenance: 'house' }) });
  const toss = defineRule({
    id: 'coin.toss',
    fields: {},
    terms: (_, inForce) => settings.of(inForce),
    resolve: (dice, { sides }) => dice.roll(sides),
    standIns: () => ['coin.sides'],
    measures: [],
  });
  const own = [{ settings }];
  expect(odds(toss, {}, { games: own })).toMatchObject({ denominator: 2n, standIns: ['coin.sides'] });
  expect(odds(toss, {}, { games: own, ruleset: { coin: { sides: 3 } } })).toMatchObject({
    denominator: 3n,
    standIns: [],
  });
});

test.each([
  ['ambiguous', () => roll('3d6>4')],
  ['limit', () => odds('90000d90000')],
  ['invalid', () => odds(undefined)],
  ['invalid', () => play(csystem.check, { rating: 'doce' })],
  ['invalid', () => play(csystem.check, { rating: 12, dificulty: 'normal' })],
  ['limit', () => odds(csystem.check, { type: 3, rating: 90_000 })],
])('a refusal is thrown with its kind: %s', (kind, call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'Refusal', kind }));
});
