import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { disagreements, enumerate } from '../../test/support/enumerate.ts';
import { play } from '../dice/play.ts';
import { solve } from '../dice/solve.ts';
import { seededFaces } from '../dice/sources.ts';
import { groupingsOf } from '../kit/measures.ts';
import { standInsOf, termsOf } from '../kit/results.ts';
import { defaultNames } from '../kit/rule.ts';
import { defaultRuleset } from '../kit/ruleset.ts';
import { Refusal } from '../words/refusal.ts';
import { games } from './index.ts';

const small = (min, max) => {
  const within = (from, to) =>
    fc.integer({ min: Math.max(min, Math.min(from, max)), max: Math.min(max, Math.max(to, min)) });
  return fc.oneof({ arbitrary: within(0, 2), weight: 2 }, { arbitrary: within(-4, 24), weight: 1 });
};

function arbitrary(field) {
  const among = (field.choices ?? field.among?.({ ruleset: defaultRuleset }) ?? []).map(({ code }) => code);
  const named = fc.constantFrom(...(among.length > 0 ? among : ['Ana', 'Íñigo']));
  const byKind = {
    integer: () => small(field.min, field.max),
    flag: () => fc.boolean(),
    name: () => (field.numbers ? fc.oneof(named, small(0, 30)) : named),
    list: () => fc.array(arbitrary(field.item), { maxLength: 3 }),
    map: () => fc.dictionary(named, arbitrary(field.value), { maxKeys: 3 }),
    group: () => inputOf(field.fields),
  };
  return byKind[field.kind]?.() ?? named;
}

const inputOf = (fields) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([key, field]) => {
        const needed = field.default === undefined && !field.optional;
        return [key, needed ? arbitrary(field) : fc.option(arbitrary(field), { nil: undefined, freq: 2 })];
      }),
    ),
  );

function validTerms(rule, input) {
  try {
    return termsOf(rule, input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return fc.pre(false);
  }
}

const sequencesIn = ({ dice }) => dice.reduce((product, { sides }) => product * sides, 1);

function expectWords(text) {
  for (const language of ['es', 'en']) {
    expect(text[language]).toMatch(/\S/);
    expect(text[language]).not.toMatch(/undefined|NaN|null|Infinity|\[object/);
  }
}

function expectExplained(rule, played) {
  const { working, verdict, consequences } = rule.explain(played, defaultNames);
  for (const text of [...working, verdict, ...consequences]) expectWords(text);
}

// Few generated terms are both valid for a pool of d6 and small enough to enumerate.
const pools = [
  { type: 3, rating: 1, vsRating: 1, damage: 2, vsArmour: 3 },
  { type: 4, rating: 1, vsRating: 1, difficulty: 3 },
  { type: 4, rating: 3, divide: 3, vsRating: 1, difficulty: 5 },
];
const examplesFor = ({ id, fields }) =>
  (/^csystem.(check|opposed|attack)/.test(id) ? pools : []).map((input) => [
    Object.fromEntries(Object.entries(input).filter(([key]) => key in fields)),
  ]);

const options = { maxSkipsPerRun: 2000, unbiased: true };

describe.each(games.flatMap(({ rules }) => rules))('$id', (rule) => {
  test('its odds are those of playing every face, and it explains every outcome', () => {
    fc.assert(
      fc.property(inputOf(rule.fields), (input) => {
        const terms = validTerms(rule, input);
        fc.pre(sequencesIn(play(rule.resolve, terms, seededFaces(1))) <= 50_000);
        const enumerated = enumerate(rule.resolve, terms);
        // Loops and explosions have no last sequence, but a bracket says little unless it is narrow.
        fc.pre(enumerated.unplayed * 4n < enumerated.denominator);
        expect(disagreements(solve(rule.resolve, terms), enumerated)).toEqual([]);
        for (const played of enumerated.plays) expectExplained(rule, played);
      }),
      {
        ...options,
        examples: examplesFor(rule),
        numRuns: rule.id.startsWith('gear') || rule.id.endsWith('duel') ? 4 : 16,
      },
    );
  });

  test('with larger terms too, a roll is among its odds, and everything is put in words', () => {
    fc.assert(
      fc.property(inputOf(rule.fields), fc.nat(), (input, seed) => {
        const terms = validTerms(rule, input);
        const played = play(rule.resolve, terms, seededFaces(seed));
        const odds = solve(rule.resolve, terms);
        expect(odds.outcomes.map(({ outcome }) => outcome)).toContainEqual(played.outcome);
        expect(JSON.parse(JSON.stringify(played.outcome))).toEqual(played.outcome);
        expectExplained(rule, played);
        for (const { label } of standInsOf(rule, terms, odds.outcomes, { games })) expectWords(label);
        for (const { label } of groupingsOf(odds, rule.measures).flatMap(({ bands }) => bands)) expectWords(label);
      }),
      { ...options, numRuns: 30 },
    );
  });
});
