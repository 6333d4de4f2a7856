import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { games } from '../games/index.ts';
import { waysOf } from '../kit/measures.ts';
import { ruleOdds } from '../kit/results.ts';
import { fractionText } from '../odds/fraction.ts';
import { compare, sweep } from './index.ts';
import { exampleOf } from './typed.ts';

const valuesOf = (subject, key, typed, more = {}) =>
  sweep(subject, { ...more, [key]: typed }).rows.map(({ terms }) => terms[key]);
const chances = ({ rows }) => rows.map(({ chance }) => chance);
const refusal = (code) => expect.objectContaining({ code });

describe('sweep', () => {
  it('gives numbers, code names and lowest terms, with the first term outermost', () => {
    const { rows, standIns } = sweep('csystem.check', { type: '3', rating: '2..3', difficulty: 'Easy, complicado' });
    expect(rows.map(({ terms, chance }) => [terms, chance])).toEqual([
      [{ type: 3, rating: 2, difficulty: 'facil' }, '19/54'],
      [{ type: 3, rating: 2, difficulty: 'complicado' }, '1/18'],
      [{ type: 3, rating: 3, difficulty: 'facil' }, '89/162'],
      [{ type: 3, rating: 3, difficulty: 'complicado' }, '1/18'],
    ]);
    expect(standIns).toEqual(['csystem.type3Dice.facil', 'csystem.type3Dice.complicado']);
    expect(
      sweep('csystem.check', { type: 3, rating: 2, difficulty: 'facil' }, { ruleset: { adopted: ['csystem'] } })
        .standIns,
    ).toEqual([]);
  });

  it.each([
    ['modifier', '-2..1', [-2, -1, 0, 1]],
    ['modifier', '−1..−3', [-1, -2, -3]],
    ['modifier', '0..10:4', [0, 4, 8]],
    ['modifier', '7, 1..2; 7', [7, 1, 2]],
    ['modifier', [3, '5..6'], [3, 5, 6]],
    ['difficulty', 'fácil..very hard:2', ['facil', 'complicado', 'muy-dificil']],
    ['type', '2..3', [2, 3]],
    ['die', 'd20,2d10', ['d20', '2d10']],
  ])('reads %s %s', (key, typed, values) => {
    expect(valuesOf('csystem.check', key, typed, { rating: 5 })).toEqual(values);
  });

  it('takes all of a switch, of a list of names and of a short range', () => {
    expect(valuesOf('cliche.check', 'gearLost', 'all', { level: 5 })).toEqual([false, true]);
    expect(valuesOf('cliche.check', 'gearBonus', 'todas', { level: 5 })).toEqual([0, 1, 2]);
    expect(valuesOf('universal.check', 'level', 'all')).toEqual(['basico', 'avanzado', 'experto']);
  });

  it.each([
    [{ rating: '1..' }, 'bad-range'],
    [{ rating: '1..5:0' }, 'bad-range'],
    [{ rating: '-1..5' }, 'out-of-range'],
    [{ rating: '' }, 'bad-value'],
    [{ rating: 5, difficulty: 'facil,compliado' }, 'unknown-name'],
    [{ rating: 5, colour: 1 }, 'unknown-name'],
    [{ difficulty: 'all' }, 'missing-value'],
    [{ rating: '0..999999999' }, 'too-many-cells'],
    [{ rating: '0..100', modifier: '0..100' }, 'too-many-cells'],
    [{ type: 4, rating: '1..3000', difficulty: 100 }, 'too-much-work'],
  ])('refuses %j', (terms, code) => {
    expect(() => sweep('csystem.check', terms)).toThrow(refusal(code));
  });

  it('keeps the cells that the rule refuses, with the reason', () => {
    const { rows } = sweep('csystem.check', { type: 4, difficulty: 20, divide: 3, rating: '5..7' });
    expect(rows.map(({ error }) => error?.code)).toEqual(['bad-divide', undefined, 'bad-divide']);
    expect(rows[0].chance).toBeUndefined();
  });

  it("agrees with each rule's own odds, worked out alone", () => {
    for (const rule of games.flatMap(({ rules }) => rules)) {
      const odds = ruleOdds(rule, exampleOf(rule), { games });
      const [row] = sweep(rule, exampleOf(rule)).rows;
      if (rule.favours) expect(row.chance, rule.id).toBe(fractionText(waysOf(odds, rule.favours), odds.denominator));
      else expect(row.mean, rule.id).toMatch(/^-?\d/);
    }
  });

  it('gives a cell the same figure in a grid, which shares its cache, as alone', () => {
    const grid = sweep('csystem.opposed', { type: '2..4', rating: '0..6', vsRating: '0..6' }).rows;
    fc.assert(
      fc.property(
        fc.constantFrom(...grid),
        ({ terms, chance }) => sweep('csystem.opposed', terms).rows[0].chance === chance,
      ),
    );
  });

  it.each([
    ['failure', { chance: '9/20' }],
    ['pifia', { chance: '1/20' }],
    ['result=success', { chance: '1/2' }],
    ['successes', { mean: '6' }],
    ['successes>=10', { chance: '1/10' }],
    ['successes<3', { chance: '1/10' }],
  ])('measures %s', (measure, figure) => {
    expect(sweep('csystem.check', { rating: 12 }, { measure }).rows[0]).toMatchObject(figure);
  });

  it('sweeps an expression by its names and blanks', () => {
    expect(chances(sweep('(@{n}d6)>=@t', { n: '1..2', t: '6,12' }))).toEqual(['1/6', '0', '13/18', '1/36']);
    expect(sweep('@{die}+@b', { die: 'd20,2d10', b: -1 }).rows.map(({ mean }) => mean)).toEqual(['19/2', '10']);
    expect(() => sweep('3d6>=@t', { t: '2..12' })).toThrow(refusal('count-or-test'));
  });

  it('labels an estimate, and reports progress up to the end', () => {
    const done = [];
    const { simulated, rows } = sweep(
      'csystem.check',
      { rating: '11..12' },
      { samples: 4000, seed: 1, onProgress: (share) => done.push(share) },
    );
    expect(Math.abs(rows[1].value - 0.55)).toBeLessThan(2 * simulated.error);
    expect([done.at(-1), done]).toEqual([1, done.toSorted((one, other) => one - other)]);
  });
});

describe('compare', () => {
  const check = (terms, more = {}) => ({ subject: 'csystem.check', terms, ...more });

  it('names each side by what sets it apart, and keeps one that is refused', () => {
    const { sides } = compare(
      [1, 2, 3].map((type) => check({ type })),
      { rating: 12, difficulty: 'normal' },
    );
    expect(sides.map(({ label, error }) => [label, error?.code])).toEqual([
      ['Type 1: add a die', 'bad-difficulty'],
      ['Type 2: roll under', undefined],
      ['Type 3: count successes', undefined],
    ]);
    expect(sides[1].bands.map(({ chance }) => chance)).toEqual(['1/20', '4/5', '1/10', '1/20']);
  });

  it('sets a house rule against the text, and a rule against an expression', () => {
    const house = check({}, { ruleset: { csystem: { offScale: { cap: true } } }, label: 'House' });
    const { sides } = compare([check({}), house, '1d20<@rating'], { rating: '20..21' });
    expect(sides.map(chances)).toEqual([
      ['19/20', '4/5'],
      ['19/20', '19/20'],
      ['19/20', '1'],
    ]);
  });

  it('refuses a shared term that no side has', () => {
    expect(() => compare(['1d6', 'gear.check'], { ratting: 3 })).toThrow(refusal('unknown-name'));
  });
});
