import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { games } from '../src/games/index.ts';
import { playRule } from '../src/kit/results.ts';
import { readRuleset } from '../src/kit/ruleset.ts';
import { readRulesetText } from '../src/kit/ruleset-file.ts';
import { rulesetYaml } from '../src/kit/ruleset-yaml.ts';
import { exampleOf } from '../src/lab/typed.ts';
import { Refusal } from '../src/words/refusal.ts';
import { damage, runs } from './support/fuzz.ts';
import { startServer } from './support/server.ts';

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.text.es).not.toMatch(/undefined|\[object/);
    return undefined;
  }
}

test('a damaged ruleset is refused, or every rule plays under it', () => {
  const whole = readRuleset(games, {});
  const printed = rulesetYaml(games, whole, 'es');
  const mistyped = fc
    .tuple(
      fc.nat(printed.length),
      fc.nat(12),
      fc.string({ unit: fc.constantFrom(...' \n\t:-[]{}&*!|>"\'#,?1ñ'), maxLength: 4 }),
    )
    .map(([at, cut, typed]) => printed.slice(0, at) + typed + printed.slice(at + cut));
  const files = fc.oneof(
    mistyped,
    damage.map((spoil) => stringify(spoil(whole))),
  );
  const property = fc.property(files, fc.nat(), (file, seed) => {
    const ruleset = unlessRefused(() => readRulesetText(games, file));
    for (const rule of ruleset ? games.flatMap(({ rules }) => rules) : []) {
      const result = unlessRefused(() => playRule(rule, exampleOf(rule), { games, ruleset, seed }));
      expect(JSON.stringify(result?.ruling ?? ''), rule.id).not.toMatch(/NaN|undefined|Infinity/);
    }
  });
  fc.assert(property, runs(60));
});

test('a damaged request is done or refused, and a refusal changes nothing', async () => {
  const server = await startServer({ limits: { rate: 1e6 } });
  const master = await server.campaign({ demo: true });
  const bid = { characteristic: 'des', sweets: 1, talents: [] };
  const requests = [
    ...games.flatMap((game) => game.demo),
    { action: 'roll', as: 'Ana', note: 'x', visibility: 'private', dice: [3], input: { expression: '1d6+@destreza' } },
    {
      action: 'gear.shot',
      as: 'Ana',
      hide: ['difficulty'],
      seed: 'x',
      input: { item: 'rifle', difficulty: 15, modifier: 1 },
    },
    {
      action: 'csystem.attack',
      as: 'Ana',
      vs: 'Bandido',
      input: { skill: 'Pelea', vsSkill: 'Pelea', type: 4, divide: 1, die: 'd6' },
    },
    {
      action: 'call.open',
      as: 'Ana',
      input: { roll: 'csystem.check', terms: { skill: 'Pelea', difficulty: 'facil' }, hidden: ['difficulty'] },
    },
    {
      action: 'challenge.open',
      as: 'Gule',
      vs: 'Narchla',
      salt: 'a'.repeat(32),
      input: { roll: 'gominolas.opposed', terms: {}, bid },
    },
    { action: 'challenge.bid', as: 'Narchla', input: { bid } },
    { action: 'correct', as: 'Ana', input: { path: ['gear', 'items', 'rifle'], value: { wear: -1 }, reason: 'x' } },
    {
      action: 'character.import',
      input: { characters: [{ name: 'Eva', sheets: { csystem: { skills: { Nadar: 1 } } } }] },
    },
    { action: 'campaign.adopt', input: { overrides: { cliche: { vigour: 5 }, adopted: ['universal'] } } },
    { action: 'seat.add', input: { name: 'Uno', role: 'player', characters: ['Ana'] } },
  ];
  const head = async () => (await master.get('log?limit=1')).json.entries[0].hash;
  const statuses = new Set();
  const routes = fc.constantFrom('', '', '/quote', '/preview');
  const property = fc.asyncProperty(
    fc.constantFrom(...requests),
    damage,
    routes,
    async ({ action, ...body }, spoil, route) => {
      const before = await head();
      const { status, json, text } = await master.post(action + route, spoil(body));
      statuses.add(status);
      expect(status, text).toBeLessThan(500);
      if (status !== 200 && !json.entries)
        expect([await head(), typeof json.error.message]).toEqual([before, 'string']);
    },
  );
  await fc.assert(property, runs(200));
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
});
