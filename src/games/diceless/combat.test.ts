import { expect, test } from 'vitest';
import { playRule } from '../../kit/results.ts';
import { readRuleset } from '../../kit/ruleset.ts';
import { csystem } from '../csystem/game.ts';
import { combat } from './combat.ts';
import { diceless } from './game.ts';

const games = [csystem, diceless];

test.each([
  [{ bid: 10, vsBid: 5, damage: 6 }, 'first', 10, 16, 0],
  [{ bid: 2, vsBid: 3, damage: 6, vsDamage: 1 }, 'second', 3, 4, 0],
  [{ bid: 4, vsBid: 4, damage: 6, vsArmour: 2 }, 'tie', 0, 0, 0],
  [{ bid: 0, vsBid: 0 }, 'tie', 0, 0, 0],
  [{ bid: 10, vsBid: 5, damage: 6, armour: 9 }, 'first', 10, 16, 0],
  [{ bid: 10, vsBid: 5, damage: 6, vsArmour: 4 }, 'first', 10, 12, 1],
  [{ bid: 0, vsBid: 1, armour: 4 }, 'second', 1, 0, 1],
])('%j', (input, winner, successes, damage, standIns) => {
  const result = playRule(combat, input, { games });
  expect(result.outcome).toEqual({ winner, successes, damage });
  expect(result.standIns).toHaveLength(standIns);
});

test('works the damage out', () => {
  const { working } = playRule(combat, { bid: 10, vsBid: 5, damage: 6, vsArmour: 4 }, { games }).ruling;
  expect(working.at(-1).es).toBe('Daño: 10 éxitos + 6 del arma − 4 de armadura = 12');
});

test("follows C-System's option for armour", () => {
  const ruleset = readRuleset(games, { csystem: { armourSubtracts: false } });
  expect(playRule(combat, { bid: 3, vsBid: 1, vsArmour: 4 }, { games, ruleset }).outcome.damage).toBe(3);
});
