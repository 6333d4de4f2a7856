import { describe, expect, it } from 'vitest';
import { defineRule, defineSettings, integer, verbatim } from '../kit/index.ts';
import { check } from './index.ts';

const found = (only, ruleset, terms = {}) => check({ only, ruleset, terms }).surprises;
const capped = { offScale: { cap: true } };

describe('the ruleset check', () => {
  it('finds the drop from 20 to 21, and nothing but such drops in the rules as they come', () => {
    const { surprises } = check();
    expect(surprises[0]).toMatchObject({
      rule: 'csystem.check',
      from: { terms: { rating: 20 }, chance: '19/20' },
      to: { terms: { rating: 21 }, chance: '4/5' },
      standIns: ['csystem.offScale'],
    });
    expect(new Set(surprises.map(({ kind }) => kind))).toEqual(new Set(['higher-does-worse']));
    expect(surprises.find(({ terms }) => terms.die === 'd100').to.terms.rating).toBe(101);
  });

  it('finds none once the target is capped', () => {
    expect(found('csystem.check', { csystem: capped }, { type: 2 })).toEqual([]);
  });

  it.each([
    [{ type2Targets: { titanico: -500 } }, 2, { kind: 'nobody-passes', from: { terms: { difficulty: 'titanico' } } }],
    [
      { type2Targets: { 'muy-facil': 50 }, type2Fumble: 'over' },
      2,
      { kind: 'nobody-fails', from: { terms: { difficulty: 'muy-facil' } } },
    ],
    [{ type4Sums: { titanico: 5000 } }, 4, { kind: 'only-luck', from: { chance: '1/18' } }],
    [{ type3Dice: { dificil: -4 } }, 3, { kind: 'out-of-order', easier: 'complicado', harder: 'dificil' }],
    [{ type3Dice: { dificil: -5 } }, 3, { kind: 'same-difficulty', easier: 'complicado', harder: 'dificil' }],
    [{ type1Extremes: false }, 1, { kind: 'impossible-outcome', band: 'fumble' }],
  ])('finds what %j does', (changes, type, surprise) => {
    const surprises = found('csystem.check', { csystem: { ...capped, ...changes } }, { type });
    expect(surprises.find(({ kind, band }) => kind === surprise.kind && band === surprise.band)).toMatchObject(
      surprise,
    );
  });

  it("searches the other games' tables", () => {
    expect(found('gear', { gear: { repairDifficulty: { wear3: 9000 } } })[0]).toMatchObject({
      kind: 'nobody-passes',
      rule: 'gear.repair',
    });
  });

  it("searches a game of one's own", () => {
    const name = verbatim('Unlucky');
    const rule = defineRule({
      id: 'unlucky.check',
      title: name,
      example: verbatim('--skill 3'),
      fields: { skill: integer({ label: verbatim('Skill') }) },
      terms: (input) => input,
      resolve: (dice, { skill }) => dice.roll(20) <= (skill === 13 ? 1 : skill),
      measures: [],
      favours: (passed) => passed,
    });
    const games = [{ name: 'unlucky', title: name, settings: defineSettings('unlucky', name, {}), rules: [rule] }];
    expect(check({ games, only: 'unlucky' }).surprises.map(({ message }) => message)).toEqual([
      'Skill 13 succeeds less often than 12: down from 60.0% to 5.0%.',
    ]);
  });

  it('searches all of the ratings that it is given', () => {
    const ruleset = { csystem: { type2Targets: { normal: -60 } } };
    expect(
      found('csystem.check', ruleset, { type: 2, die: 'd20', difficulty: 'normal', rating: '90..0' })[0].to.terms
        .rating,
    ).toBe(81);
  });

  it('does not call a search that the rule refused clean', () => {
    expect(() => found('csystem.check', {}, { type: 3, die: 'd20' })).toThrow(/not played with d20/);
    expect(() => found('csystem.budget', {})).toThrow(/nothing to check/);
  });
});
