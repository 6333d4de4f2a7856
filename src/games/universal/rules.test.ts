import { describe, expect, test } from 'vitest';
import { groupOdds } from '../../kit/measures.ts';
import { playRule, ruleOdds } from '../../kit/results.ts';
import { defaultRuleset, readRuleset } from '../../kit/ruleset.ts';
import { check } from './check.ts';
import { universal } from './game.ts';
import { initiative } from './initiative.ts';

const games = [universal];
const roll = (rule, input, face, ruleset = undefined) => playRule(rule, input, { games, dice: [face], ruleset });
const level = (name, ...rows) => ({
  name,
  results: rows.map((each, victoryPoints) => ({ rows: each, answer: 'Sí, pero...', victoryPoints })),
});
const withTable = (...table) => readRuleset(games, { universal: { table } });

describe('a check', () => {
  test.each([
    ['basico', 0, 0, 10, 'basico', 10, 'yes', 2],
    ['Básico', 3, 1, 7, 'avanzado', 7, 'yes', 2],
    ['BASIC', 100, 0, 10, 'avanzado', 10, 'yes', 3],
    ['basico', 0, 100, 1, 'basico', 0, 'no-and', -1],
    ['basico', 0, 1, 6, 'basico', 5, 'no', 0],
    ['advanced', 2, 2, 5, 'avanzado', 5, 'yes-but', 1],
    ['avanzado', 1, 0, 10, 'experto', 10, 'yes', 3],
    ['avanzado', 0, 1, 1, 'basico', 1, 'no-and', -1],
    ['experto', 1, 0, 10, 'experto', 11, 'yes', 4],
    ['expert', 1, 2, 1, 'avanzado', 1, 'no-and', -1],
  ])(
    '%s with %i for and %i against, on a %i',
    (typed, advantages, disadvantages, face, level, row, answer, victoryPoints) => {
      const { outcome } = roll(check, { level: typed, advantages, disadvantages }, face);
      expect(outcome).toEqual({ level, row, answer, victoryPoints, success: answer.startsWith('yes') });
    },
  );

  test('says why the die was raised', () => {
    const { working } = roll(check, { level: 'experto', advantages: 2, kind: 'salvación' }, 10).ruling;
    expect(working.map(({ es }) => es)).toEqual([
      'Tirada de salvación a nivel Experto',
      '2 ventajas: no hay nivel superior, así que +1 al dado',
      'Fila 10 + 1 = 11 de Experto',
    ]);
  });

  test('has odds by answer', () => {
    const { bands } = groupOdds(ruleOdds(check, { level: 'basico', disadvantages: 1 }, { games }), check.measures[0]);
    expect(bands.map(({ key, chance }) => `${key} ${chance}`)).toEqual([
      'yes 0.1',
      'yes-but 0.3',
      'no 0.3',
      'no-and 0.3',
    ]);
  });

  test('names the stand-in until the group replaces or adopts it', () => {
    const named = (ruleset) => roll(check, { level: 'basico' }, 5, ruleset).standIns.map(({ path }) => path);
    expect(named()).toEqual(['universal.table']);
    expect(named(readRuleset(games, { adopted: ['universal.table'] }))).toEqual([]);
    expect(named(withTable(level('Básico', '0-11')))).toEqual([]);
  });

  test('names it for each level that is still ours, even renamed, when others are replaced', () => {
    const [, advanced, expert] = universal.settings.of(defaultRuleset).table;
    const ruleset = withTable(level('Básico', '0-10'), { ...advanced, name: 'Medio' }, expert);
    const marked = (terms) => roll(check, terms, 5, ruleset).standIns.length;
    expect(marked({ level: 'basico' })).toBe(0);
    expect(marked({ level: 'basico', advantages: 1 })).toBe(1);
    expect(marked({ level: 'medio', disadvantages: 1 })).toBe(0);
    expect(marked({ level: 'experto', advantages: 1 })).toBe(1);
  });
});

describe("a group's own table", () => {
  test('may have any number of levels, and rows in any order', () => {
    const ruleset = withTable(
      level('Básico', '0-10'),
      level('Muy capaz', '6–10', 1, '2 a 5'),
      level('Diestro', '1-10'),
      level('Experto', '1-11'),
    );
    const { outcome } = roll(check, { level: 'basic', advantages: 1 }, 3, ruleset);
    expect(outcome).toMatchObject({ level: 'muy-capaz', row: 3, answer: 'yes-but', victoryPoints: 2 });
  });

  test('with one level has both ends', () => {
    const ruleset = withTable(level('Único', '0-11'));
    expect(roll(check, { level: 'unico', advantages: 1 }, 10, ruleset).outcome.row).toBe(11);
    expect(roll(check, { level: 'unico', disadvantages: 1 }, 1, ruleset).outcome.row).toBe(0);
  });

  const [low, high] = [level('Bajo', '0-10'), level('Alto', '1-11')];
  test.each([
    [[low, level('Alto', '1-4', '6-11')], /Alto: row 5 is missing/, [1, 'results']],
    [[level('Bajo', '1-10'), high], /row 0 is missing/, [0, 'results']],
    [[low, level('Alto', '1-10')], /row 11 is missing/, [1, 'results']],
    [[low, level('Alto', '1-5', '5-11')], /row 5 appears twice/, [1, 'results', 1, 'rows']],
    [[low, level('Alto', 0, '1-11')], /only the lowest/, [1, 'results', 0, 'rows']],
    [[level('Bajo', '0-11'), high], /only the highest/, [0, 'results', 0, 'rows']],
    [[low, level('Alto', '11-1')], /neither a row/, [1, 'results', 0, 'rows']],
    [[low, level('Alto', '1-12')], /neither a row/, [1, 'results', 0, 'rows']],
    [[low, level('bajo', '1-11')], /another level has that name/, [1, 'name']],
    [[], /from 1 to 100 levels/, []],
  ])('is refused with the place of its fault (%#)', (table, message, path) => {
    const fault = { message: expect.stringMatching(message), detail: { path: ['universal', 'table', ...path] } };
    expect(() => withTable(...table)).toThrow(expect.objectContaining(fault));
  });
});

test.each([
  [0, 0, 2],
  [5, 1, 5],
  [0, 1, -1],
  [2, 2, 2],
])('initiative with %i for and %i against turns a 2 into %i', (advantages, disadvantages, total) => {
  expect(roll(initiative, { advantages, disadvantages }, 2).outcome).toEqual({ total });
});
