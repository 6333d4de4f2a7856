import { beforeEach, describe, expect, test } from 'vitest';
import { openTable } from '../../../test/table.ts';
import { csystem } from '../csystem/game.ts';
import { pointsOf } from '../csystem/health.ts';
import { diceless } from './game.ts';

let table: Awaited<ReturnType<typeof openTable>>;
async function open(options = {}) {
  table = await openTable([csystem, diceless], { ruleset: { diceless: options } });
  for (const { action, input } of diceless.demo.filter(({ as }) => !as)) await table.act(action, { input });
}
const act = (verb, as, input = {}, vs = undefined) => table.act(`diceless.${verb}`, { as, vs, input });
const said = ({ lines }) => lines.map(({ en }) => en).join(' ');
const health = (who) => pointsOf(table.view().ruleset, table.character(who)).left;

function left(who, ...pools) {
  const values = diceless.values(table.character(who), table.view().ruleset);
  return pools.map((pool) => values[`pa_${pool}`]);
}

async function spend(who, input, points) {
  for (let point = 0; point < points; point++) await act('spend', who, input);
}

beforeEach(() => open());

describe('the barbarian', () => {
  test('lifts the stone for a point of athletics, and keeps his level', async () => {
    await act('spend', 'Bárbaro', { skill: 'atletismo', characteristic: 'FUE' });
    expect(left('Bárbaro', 'Atletismo', 'Fuerza')).toEqual([3, 7]);
    expect(table.character('Bárbaro').csystem.skills.Atletismo).toBe(4);
  });

  test('turns to strength when athletics runs dry, if it is named', async () => {
    await spend('Bárbaro', { skill: 'atletismo' }, 4);
    await expect(act('spend', 'Bárbaro', { skill: 'atletismo' })).rejects.toThrow(
      /cannot spend 1 point: Atletismo 0\/4/,
    );
    await act('spend', 'Bárbaro', { skill: 'atletismo', characteristic: 'fuerza' });
    expect(left('Bárbaro', 'Atletismo', 'Fuerza')).toEqual([0, 6]);
  });

  test('pays nothing for what the referee rules automatic or impossible', async () => {
    const giant = await act('impossible', 'Bárbaro', { characteristic: 'fuerza', deed: 'Beat the giant' });
    expect(said(giant)).toBe('Beat the giant: Bárbaro (Strength 7) cannot succeed, and spends nothing.');
    expect(said(await act('automatic', 'Bárbaro'))).toBe('Bárbaro succeeds, and spends nothing.');
    expect(table.character('Bárbaro').diceless).toBeUndefined();
    const player = await table.seat('Eva', ['Bárbaro']);
    await expect(player.act('diceless.automatic', { as: 'Bárbaro' })).rejects.toThrow(/cannot do that/);
  });
});

describe('the thief and the guard', () => {
  const thief = { bid: 10, skill: 'pelea', characteristic: 'destreza', weapon: 'espada' };
  const fight = (input) => act('combat', 'Ladrón', { ...thief, vsBid: 5, vsSkill: 'pelea', ...input }, 'Guarda');

  test('with sealed bids, paid only when they open', async () => {
    const player = await table.seat('Eva', ['Ladrón']);
    await player.act('challenge.open', { as: 'Ladrón', vs: 'Guarda', input: { roll: 'diceless.combat', bid: thief } });
    expect(left('Ladrón', 'Pelea', 'Destreza')).toEqual([8, 7]);
    const { outcome } = await table.act('challenge.bid', { as: 'Guarda', input: { bid: { bid: 5, skill: 'pelea' } } });
    expect(outcome).toEqual({ winner: 'first', successes: 10, damage: 16 });
    expect([...left('Ladrón', 'Pelea', 'Destreza'), ...left('Guarda', 'Pelea')]).toEqual([0, 5, 2]);
    expect(health('Guarda')).toBe(0);
    await expect(fight({ bid: 1 })).rejects.toMatchObject({ code: 'out-of-the-fight' });
  });

  test('a tie hurts nobody, and both pay', async () => {
    await fight({ bid: 5, fromCharacteristic: 4 });
    expect([...left('Ladrón', 'Pelea', 'Destreza'), ...left('Guarda', 'Pelea'), health('Guarda')]).toEqual([
      7, 3, 2, 15,
    ]);
  });

  test('a blow to stun leaves health alone, as in C-System', async () => {
    await fight({ stun: true, damage: 1 });
    expect([health('Guarda'), table.character('Guarda').csystem.stunLost]).toEqual([15, 17]);
  });

  test('a bid of nothing needs no pool, and loses', async () => {
    await act('combat', 'Ladrón', { bid: 0, armour: 1, vsBid: 2, vsSkill: 'pelea', vsDamage: 3 }, 'Guarda');
    expect(health('Ladrón')).toBe(20 - 4);
  });

  test.each([
    [{ bid: 16 }, 'not-enough-points'],
    [{ vsBid: 8 }, 'not-enough-points'],
    [{ fromCharacteristic: 1 }, 'not-enough-points'],
    [{ bid: 2, fromCharacteristic: 3 }, 'bad-split'],
    [{ vsFromCharacteristic: 1 }, 'bad-split'],
    [{ vsSkill: undefined }, 'missing-value'],
    [{ weapon: 'hacha' }, 'unknown-name'],
  ])('refuses %j, and nobody pays', async (input, code) => {
    await expect(fight(input)).rejects.toMatchObject({ code });
    expect(left('Ladrón', 'Pelea')).toEqual([8]);
  });
});

describe('a point-a-turn contest', () => {
  const push = (as, against, input = {}) => act('contest', as, { against, ...input });

  test('takes each point from its own side, in turn, until one withdraws', async () => {
    const [eva, leo] = [await table.seat('Eva', ['Bárbaro']), await table.seat('Leo', ['Ladrón'])];
    const barbarian = { as: 'Bárbaro', input: { against: 'Ladrón', skill: 'atletismo' } };
    const thief = { as: 'Ladrón', input: { against: 'Bárbaro' } };
    await eva.act('diceless.contest', barbarian);
    expect(table.character('Ladrón').diceless).toBeUndefined();
    await expect(eva.act('diceless.contest', barbarian)).rejects.toMatchObject({ code: 'not-your-turn' });
    await expect(eva.act('diceless.withdraw', thief)).rejects.toThrow(/not your character/);
    await leo.act('diceless.contest', { ...thief, input: { against: 'Bárbaro', characteristic: 'fuerza' } });
    await eva.act('diceless.contest', { ...barbarian, input: { against: 'Ladrón' } });
    expect(diceless.showTable(table.view())[0].rows[0].value.en).toBe('2 – 1');
    expect(said(await leo.act('diceless.withdraw', thief))).toBe('Ladrón withdraws: Bárbaro wins the contest.');
    expect([...left('Bárbaro', 'Atletismo'), ...left('Ladrón', 'Fuerza')]).toEqual([2, 3]);
    await expect(leo.act('diceless.withdraw', thief)).rejects.toMatchObject({ code: 'no-contest' });
  });

  async function fourEach(first, second) {
    const answers = [];
    for (let turn = 0; turn < 4; turn++) {
      await push('Bárbaro', 'Guarda', first);
      answers.push(await push('Guarda', 'Bárbaro', second));
    }
    return answers.at(-1);
  }

  test('is lost by a side that runs dry', async () => {
    await fourEach({ characteristic: 'fuerza' }, { characteristic: 'fuerza' });
    expect(said(await push('Bárbaro', 'Guarda'))).toContain('Guarda has run dry: Bárbaro wins the contest.');
    expect(diceless.showTable(table.view())).toEqual([]);
  });

  test('is a tie when both do', async () => {
    expect(said(await fourEach({ characteristic: 'voluntad' }, { characteristic: 'voluntad' }))).toContain('a tie');
  });

  test('waits for a side that has yet to turn to a characteristic', async () => {
    await fourEach({ skill: 'atletismo' }, { skill: 'pelea' });
    expect(said(await push('Guarda', 'Bárbaro'))).toContain('Bárbaro must match it or withdraw.');
    await push('Bárbaro', 'Guarda', { characteristic: 'fuerza' });
    expect(left('Bárbaro', 'Atletismo', 'Fuerza')).toEqual([0, 6]);
  });
});

describe('recovery', () => {
  test('the hangover', async () => {
    for (const [characteristic, points] of Object.entries({ fuerza: 7, destreza: 4, inteligencia: 3, carisma: 2 })) {
      await spend('Bárbaro', { characteristic }, points);
    }
    await act('sleep', 'Bárbaro', { half: 'DES, Intelligence', none: 'carisma' });
    expect(left('Bárbaro', 'Fuerza', 'Destreza', 'Inteligencia', 'Carisma')).toEqual([7, 2, 3, 2]);
    await act('sleep', 'Bárbaro', { others: 'nada', full: 'carisma' });
    expect(left('Bárbaro', 'Destreza', 'Carisma')).toEqual([2, 4]);
    await expect(act('sleep', 'Bárbaro', { half: 'fuerza', none: 'FUE' })).rejects.toThrow(/appears twice/);
  });

  test('only at the end of the adventure, if the group prefers', async () => {
    await open({ recovery: 'adventure' });
    await act('contest', 'Ladrón', { against: 'Guarda', skill: 'pelea' });
    await expect(act('sleep', 'Ladrón')).rejects.toMatchObject({ code: 'option-off' });
    await expect(act('idle', 'Ladrón')).rejects.toMatchObject({ code: 'option-off' });
    await act('end-adventure');
    expect(left('Ladrón', 'Pelea')).toEqual([8]);
    expect(diceless.showTable(table.view())).toEqual([]);
  });

  test('a point for each idle turn, where the player chooses and up to the level', async () => {
    await open({ idleRecovery: true });
    const player = await table.seat('Eva', ['Ladrón']);
    const regain = (input) => player.act('diceless.regain', { as: 'Ladrón', input });
    await spend('Ladrón', { skill: 'pelea' }, 3);
    await expect(regain({ skill: 'pelea' })).rejects.toMatchObject({ code: 'not-rested' });
    await act('idle', 'Ladrón', { skill: 'pelea' });
    await act('idle', 'Ladrón', { turns: 9 });
    const { rows } = diceless.showSheet(table.character('Ladrón'), table.view().ruleset)[0];
    expect(rows.slice(-2).map(({ value }) => value.en)).toEqual(['6/8', '2']);
    await expect(regain({ characteristic: 'destreza' })).rejects.toMatchObject({ code: 'pool-full' });
    await expect(regain({ characteristic: 'destreza', skill: 'pelea' })).rejects.toMatchObject({ code: 'one-pool' });
    await regain({ skill: 'pelea', points: 2 });
    expect(table.character('Ladrón').diceless).toEqual({ characteristics: {}, skills: {}, rested: 0 });
  });
});
