import { beforeEach, describe, expect, test } from 'vitest';
import { openTable } from '../../../test/table.ts';
import { cliche } from './game.ts';

const as = 'Capitán Nik-Ar';
let table: Awaited<ReturnType<typeof openTable>>;
const held = (name, who = as) => table.character(who).cliche.cliches[name];
const act = (verb, input = {}, more = {}) => table.act(`cliche.${verb}`, { as, input, ...more });
const create = (input) => table.act('cliche.create', { input: { name: 'Brisa', ...input } });
const said = ({ lines }) => lines.map(({ en }) => en).join(' ');
const panels = () => cliche.showTable(table.view()).map(({ title }) => title.en);

beforeEach(async () => {
  table = await openTable([cliche]);
  await table.demo();
});

describe('creation', () => {
  const nikAr = 'Marinero (8), Mujeriego (4), Jugador (4), Líder (4)';

  test("Nik-Ar's 20 points need a good description", async () => {
    await expect(create({ cliches: nikAr })).rejects.toThrow(/add up to 20 points, and the budget is 18/);
    await expect(create({ cliches: nikAr, goodDescription: true })).rejects.toThrow(/write one/);
    expect(table.character('Brisa')).toBeUndefined();
    await create({ cliches: nikAr, goodDescription: true, description: 'Alta, terca y golosa.' });
    expect(held('Marinero', 'Brisa')).toMatchObject({ level: 8, vigour: 4, fullVigour: 4 });
  });

  test.each([
    ['Pirata=9', 'level-too-high'],
    ['Pirata=0', 'out-of-range'],
    ['', 'no-cliches'],
    ['A=8, B=8, C=5', 'over-budget'],
  ])('refuses "%s"', async (cliches, code) => {
    await expect(create({ cliches, goodDescription: true, description: 'Terca.' })).rejects.toMatchObject({ code });
  });

  test('mentions unused points, and never overwrites a sheet', async () => {
    expect(said(await create({ cliches: 'Pirata=8' }))).toContain('10 points unused');
    await expect(create({ cliches: 'Maga=3' })).rejects.toMatchObject({ code: 'sheet-exists' });
  });

  test("a hazard has no budget, stops at 11 and is the referee's", async () => {
    const fortress = (cliches) => ({ input: { name: 'Fortaleza', cliches } });
    await expect(table.act('cliche.hazard', fortress('Muros=12'))).rejects.toThrow(/no higher than 11/);
    const player = await table.seat('Eva');
    await expect(player.act('cliche.hazard', fortress('Muros=3'))).rejects.toThrow(/cannot do that/);
    await table.act('cliche.hazard', fortress('Muros=11, Vigías=11, Fosos=11'));
    expect(table.character('Fortaleza')).toMatchObject({ npc: true, cliche: { hazard: true } });
  });
});

describe('vigour', () => {
  test('a failure costs the difference, and an exhausted cliché waits to be restored', async () => {
    await act('check', { cliche: 'lider' }, { dice: [7] });
    expect(held('Líder').vigour).toBe(1);
    await act('check', { cliche: 'lider' }, { dice: [12] });
    expect(held('Líder').vigour).toBe(0);
    await expect(act('check', { cliche: 'lider' })).rejects.toMatchObject({ code: 'no-vigour' });
    await act('restore', { cliche: 'lider', points: 1, price: 30 });
    expect(table.character(as).cliche).toMatchObject({ money: 470, cliches: { Líder: { vigour: 1 } } });
    await act('restore');
    expect(held('Líder').vigour).toBe(4);
    await expect(act('restore')).rejects.toMatchObject({ code: 'nothing-to-restore' });
  });

  test('a cliché goes without saying only when it is the only one', async () => {
    await expect(act('check')).rejects.toThrow(/say which \(Marinero, /);
    await create({ cliches: 'constructor=8' });
    await act('check', {}, { as: 'Brisa', dice: [9] });
    expect(held('constructor', 'Brisa').vigour).toBe(3);
  });

  test('against a hidden modifier it is taken at the reveal', async () => {
    const { entries } = await act(
      'check',
      { cliche: 'Marinero', dieModifier: 5 },
      { dice: [6], hide: ['dieModifier'] },
    );
    const told = entries.find(({ audience }) => audience === 'table');
    expect(told.disclosure.outcome).toEqual({ success: false });
    expect(held('Marinero').vigour).toBe(4);
    await table.act('reveal.roll', { input: { act: told.act } });
    expect(held('Marinero').vigour).toBe(1);
  });

  test('a hidden character loses it at once, and only once', async () => {
    await table.act('cliche.hazard', { input: { name: 'Kraken', cliches: 'Tentáculos=6', hidden: true } });
    const { entries } = await act('check', {}, { as: 'Kraken', dice: [7] });
    expect(held('Tentáculos', 'Kraken').vigour).toBe(3);
    await table.act('reveal.roll', { input: { act: entries[0].act } });
    expect(held('Tentáculos', 'Kraken').vigour).toBe(3);
  });
});

describe('gear', () => {
  const level = async (input = {}) => {
    const { outcome } = await act('check', { cliche: 'Marinero', ...input }, { dice: [12] });
    await act('restore');
    return 12 - outcome.vigourLost;
  };

  test('adds when better, halves when lost, and is nothing when essential', async () => {
    await act('equip', { cliche: 'Marinero', gearBonus: 2, price: 50 });
    expect(await level()).toBe(10);
    await act('lose-gear', { cliche: 'Marinero' });
    expect([await level(), await level({ gearEssential: true })]).toEqual([4, 0]);
    expect(cliche.values(table.character(as)).Marinero).toBe(4);
    await act('equip', { cliche: 'Marinero' });
    expect(await level()).toBe(10);
    expect(table.character(as).cliche.money).toBe(450);
  });

  test("a gear cliché costs the referee's price for each level, and takes no PX", async () => {
    await act('buy', { cliche: 'bergantin', level: 3 });
    await table.act('cliche.price', { input: { cliche: 'BERGANTIN', price: 150 } });
    await act('buy', { cliche: 'Bergantín' });
    expect(table.character(as).cliche).toMatchObject({ money: 50, cliches: { Bergantín: { level: 4, isGear: true } } });
    await expect(act('buy', { cliche: 'Bergantín' })).rejects.toThrow(/needs 150 in money and has 50/);
    await expect(act('buy', { cliche: 'Bergantín', level: 2 })).rejects.toThrow(/already has/);
    await expect(act('buy', { cliche: 'Galeón' })).rejects.toMatchObject({ code: 'unknown-name' });
    await expect(act('improve', { cliche: 'Bergantín' })).rejects.toMatchObject({ code: 'gear-cliche' });
    await expect(act('money', { amount: -51 })).rejects.toMatchObject({ code: 'not-enough-money' });
  });

  test('money buys no level of an ordinary cliché', async () => {
    await table.act('cliche.price', { input: { cliche: 'Marinero', price: 1 } });
    await expect(act('buy', { cliche: 'Marinero' })).rejects.toMatchObject({ code: 'not-gear' });
  });
});

describe('a duel', () => {
  const vs = 'Tormenta';
  const exchange = (dice, input = {}) => act('duel', input, { vs, dice });

  test('holds each side to its cliché until it is exhausted, then lets it switch or yield', async () => {
    await exchange([7, 5], { cliche: 'Marinero', vsCliche: 'Rayos' });
    expect(held('Rayos', vs).vigour).toBe(2);
    await expect(exchange([1, 2], { cliche: 'Líder' })).rejects.toMatchObject({ code: 'cliche-committed' });
    expect(said(await exchange([1, 6]))).toContain(
      'must switch to another cliché (Mujeriego, Jugador, Líder) or yield',
    );
    await expect(exchange([1, 2])).rejects.toThrow(/say which/);
    await exchange([4, 3], { cliche: 'Líder' });
    expect(cliche.showTable(table.view())[0].rows[0].value.en).toBe('Líder (vigour 4/4) – Rayos (vigour 1/4)');
    const player = await table.seat('Eva', [as]);
    expect(said(await player.act('cliche.yield', { as, input: { against: vs } }))).toContain('Tormenta wins the duel');
    await expect(act('yield', { against: vs })).rejects.toMatchObject({ code: 'no-duel' });
  });

  test('ends when a side has no cliché left, or is broken off', async () => {
    await create({ cliches: 'Pirata=8' });
    await act('duel', { cliche: 'Marinero' }, { vs: 'Brisa', dice: [3, 3] });
    await act('break-off', { against: 'Brisa' });
    expect(panels()).not.toContain('Duels under way');
    const last = await act('duel', { cliche: 'Jugador' }, { vs: 'Brisa', dice: [1, 12] });
    expect(said(last)).toContain(`Brisa has no cliché left: ${as} wins the duel.`);
    expect(panels()).not.toContain('Duels under way');
  });

  test('is played through challenges by two players', async () => {
    await create({ cliches: 'Pirata=8, Maga=4' });
    const [eva, leo] = [await table.seat('Eva', [as]), await table.seat('Leo', ['Brisa'])];
    await act('duel', { cliche: 'Marinero', vsCliche: 'Pirata' }, { vs: 'Brisa', dice: [3, 3] });
    await eva.act('challenge.open', { as, vs: 'Brisa', input: { roll: 'cliche.duel', bid: {} } });
    const answer = (bid) => leo.act('challenge.bid', { as: 'Brisa', input: { bid } });
    await expect(answer({ cliche: 'Maga' })).rejects.toMatchObject({ code: 'cliche-committed' });
    const { outcome } = await answer({});
    expect(held('Marinero').vigour + held('Pirata', 'Brisa').vigour).toBe(8 - Math.min(4, outcome.vigourLost));
  });

  test('with a hidden hazard leaves no trace of it at the table', async () => {
    await table.act('cliche.hazard', { input: { name: 'Kraken', cliches: 'Tentáculos=6', hidden: true } });
    const { entries } = await act('duel', { cliche: 'Marinero' }, { vs: 'Kraken', dice: [2, 4] });
    entries.push(...(await act('yield', { against: 'Kraken' })).entries);
    const seen = JSON.stringify(entries.filter(({ audience }) => audience === 'table'));
    expect(seen).toContain('Marinero');
    expect(seen).not.toMatch(new RegExp(`Kraken|Tentáculos|${table.character('Kraken').id}`));
  });

  test('one opposed roll starts none', async () => {
    await act('opposed', { cliche: 'Marinero', vsCliche: 'Rayos' }, { vs, dice: [9, 8] });
    expect([held('Marinero').vigour, held('Rayos', vs).vigour]).toEqual([3, 4]);
    expect(panels()).not.toContain('Duels under way');
  });
});

describe('experience', () => {
  test("an award is 4 to 12 PX, and a referee's", async () => {
    for (const px of [3, 13]) await expect(act('award', { px })).rejects.toThrow(/from 4 to 12/);
    const player = await table.seat('Eva', [as]);
    await expect(player.act('cliche.award', { as, input: { px: 4 } })).rejects.toThrow(/cannot do that/);
  });

  test('a new cliché costs 3, and a level or a point of vigour its new value', async () => {
    await act('award', { px: 12 });
    await act('learn', { cliche: 'Cocinero' });
    for (let level = 2; level <= 4; level++) await act('improve', { cliche: 'Cocinero' });
    await act('improve', { cliche: 'Cocinero', vigour: true });
    expect(held('Cocinero')).toMatchObject({ level: 4, vigour: 5, fullVigour: 5 });
    expect(table.character(as).cliche.px).toBe(20 - 3 - (2 + 3 + 4) - 5);
    await expect(act('improve', { cliche: 'Cocinero' })).rejects.toThrow(/needs 5 PX and has 3/);
    expect(held('Cocinero').level).toBe(4);
    await expect(act('learn', { cliche: 'lider' })).rejects.toThrow(/already has Líder/);
  });

  test('no level goes over 11', async () => {
    for (let games = 0; games < 3; games++) await act('award', { px: 12 });
    for (let level = 9; level <= 11; level++) await act('improve', { cliche: 'Marinero' });
    await expect(act('improve', { cliche: 'Marinero' })).rejects.toMatchObject({ code: 'level-too-high' });
  });

  test('buying vigour does not bring an exhausted cliché back', async () => {
    await act('check', { cliche: 'Líder' }, { dice: [12] });
    await act('improve', { cliche: 'Líder', vigour: true });
    const { rows } = cliche.showSheet(table.character(as))[0];
    expect(rows.find(({ label }) => label.es === 'Líder').value.es).toBe('nivel 4, vigor 0/5, agotado');
  });
});
