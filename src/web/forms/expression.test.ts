import { expect, it } from 'vitest';
import { withDie, withModifier, withName } from './expression.ts';

it.each([
  ['', 6, '1d6'],
  ['2d6+3', 6, '3d6+3'],
  ['d10', 10, '2d10'],
  ['1d100', 10, '1d100+1d10'],
  ['1d6-2', 8, '1d6+1d8-2'],
  ['1d20-1d6', 6, '1d20-1d6+1d6'],
  ['4d6kh3', 6, '4d6kh3+1d6'],
  ['1d20>=', 20, '1d20>=1d20'],
])('%s and a d%i is %s', (before, sides, after) => expect(withDie(before, sides)).toBe(after));

it.each([
  ['1d6', 1, '1d6+1'],
  ['1d6+1', -1, '1d6'],
  ['1d6-1', -1, '1d6-2'],
  ['4d6kh3', 1, '4d6kh3+1'],
  ['1d6+2d8', 1, '1d6+2d8+1'],
  ['1d20>=15', 1, '1d20+1>=15'],
])('%s and %i is %s', (before, by, after) => expect(withModifier(before, by)).toBe(after));

it('names a value of the sheet in one word', () =>
  expect(withName('1d20', 'Trato con animales')).toBe('1d20+@Trato_con_animales'));
