import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calibrate, check, fitLadder, sweep } from './index.ts';

const type = (code, more = {}) => ({ subject: 'csystem.check', terms: { type: code, ...more } });
const figures = ({ rungs }) => rungs.map(({ after }) => after);

describe('calibrate', () => {
  it.each([60, '60%', '0,6', '3/5', 0.6])('reads the chance %s', (chance) => {
    const [row] = calibrate('csystem.check', { rating: 9 }, { chance }).rows;
    expect(row).toMatchObject({ terms: { difficulty: 'complicado' }, chance: '3/5', reached: true });
  });

  it.each(['101', '-5', 'much', '3/0'])('refuses the chance %s', (chance) => {
    expect(() => calibrate('csystem.check', { rating: 9 }, { chance })).toThrow(/is not a chance/);
  });

  it.each([
    ['gear.check', { rating: 40 }, 'difficulty', '0..160'],
    ['csystem.check', { type: 4, die: 'd8', rating: 12 }, 'difficulty', '0..100'],
    ['csystem.check', { rating: 8, difficulty: 'hard' }, 'modifier', '-40..40'],
    ['cliche.check', { level: 6 }, 'dieModifier', '-30..30'],
    ['csystem.opposed', { type: 3, rating: 6, vsRating: 6 }, 'modifier', '-10..60'],
    ['universal.check', {}, 'level', 'all'],
    ['(3d6)>=@t', {}, 't', '0..20'],
  ])('does as well as trying every value: %s %j', (subject, terms, key, range) => {
    const all = sweep(subject, { ...terms, [key]: range }).rows;
    const property = fc.property(fc.integer({ min: 6, max: 94 }), (percent) => {
      const missOf = ({ value }) => Math.abs(value - percent / 100);
      const { find, rows } = calibrate(subject, terms, { chance: `${percent}%` });
      expect(find).toBe(key);
      expect(missOf(rows[0])).toBeCloseTo(Math.min(...all.map(missOf)), 10);
    });
    fc.assert(property, { numRuns: 12 });
  });

  it('says when a chance is out of reach, and answers for each rating', () => {
    const { rows } = calibrate('csystem.check', { rating: '5,15' }, { chance: '100%', find: 'modifier' });
    expect(rows.map(({ terms, chance, reached }) => [terms.modifier, chance, reached])).toEqual([
      [15, '19/20', false],
      [5, '19/20', false],
    ]);
  });
});

describe('fitting a ladder', () => {
  it("finds another ruleset's table again", () => {
    const type4Sums = {
      'muy-facil': 8,
      facil: 14,
      normal: 21,
      complicado: 22,
      dificil: 30,
      'muy-dificil': 41,
      imposible: 44,
      increible: 50,
      titanico: 55,
    };
    const ladder = fitLadder(
      'csystem.check',
      { type: 4, rating: '2..14:3' },
      { to: { ...type(4), ruleset: { csystem: { type4Sums } } } },
    );
    expect(ladder.ruleset).toEqual({ csystem: { type4Sums }, adopted: ['csystem.type4Sums'] });
  });

  it('writes a ruleset that keeps the changes in force, has no stand-in left and no two rungs alike', () => {
    const { ruleset, rungs } = fitLadder(
      'csystem.check',
      { type: 3 },
      { to: type(2), ruleset: { gear: { mustExceed: true }, adopted: ['universal'] } },
    );
    expect(ruleset).toMatchObject({ gear: { mustExceed: true }, adopted: ['universal', 'csystem.type3Dice'] });
    const { rows, standIns } = sweep('csystem.check', { type: 3, difficulty: 'all', rating: '4..16' }, { ruleset });
    expect(standIns).toEqual([]);
    expect(rows.slice(0, 13).reduce((sum, { value }) => sum + value / 13, 0)).toBeCloseTo(rungs[0].got, 10);
    expect(check({ only: 'csystem.check', terms: { type: 3 }, ruleset }).surprises).toEqual([]);
  });

  it('fits the chances given, and adopts only their rungs', () => {
    expect(fitLadder('csystem.check', { rating: 10 }, { chances: { easy: '75%', normal: '60%' } }).ruleset).toEqual({
      csystem: { type2Targets: { facil: 6, normal: 3 } },
      adopted: ['csystem.type2Targets.facil', 'csystem.type2Targets.normal'],
    });
  });

  it('gives numbers to type for a rule with no table', () => {
    const ladder = fitLadder(
      'csystem.check',
      { type: 1, rating: '8..12', difficulty: 'normal..hard' },
      { to: type(2) },
    );
    expect([figures(ladder), ladder.ruleset]).toEqual([[16, 18, 20], undefined]);
  });

  it('refuses ladders of different lengths, and two tables at once', () => {
    expect(() => fitLadder('csystem.check', {}, { to: type(1, { difficulty: '10,20' }) })).toThrow(/9 difficulties/);
    expect(() => fitLadder('csystem.check', { type: '3,4' }, { to: type(2) })).toThrow(/one table at a time/);
  });
});
