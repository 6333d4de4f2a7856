import { describe, expect, test } from 'vitest';
import { openTable } from '../../../test/table.ts';
import { csystem } from '../csystem/game.ts';
import { gear } from './game.ts';

async function demo(now = undefined) {
  const table = await openTable([csystem, gear], { now });
  await table.demo();
  const act = (action, as, input, dice = undefined) => table.act(`gear.${action}`, { as, input, dice });
  return {
    table,
    act,
    sheet: (name) => table.character(name).gear,
    shoot: (dice, more = {}) => act('shot', 'Ana', { item: 'rifle', difficulty: 15, ...more }, dice),
  };
}

const refused = (attempt, code) => expect(attempt).rejects.toMatchObject({ code });
const FUMBLE = [1, 1, 1];

describe('shooting', () => {
  test('reads Destreza and Puntería, unless the weapon or the shot names others', async () => {
    const { act, shoot } = await demo();
    const rating = async (more) => (await shoot([5, 5, 5], more)).roll.terms.rating;
    await act('grant', 'Ana', { item: 'honda', magazines: 1, characteristic: 'Fuerza' });
    expect(await rating({})).toBe(12);
    expect(await rating({ item: 'honda' })).toBe(10);
    expect(await rating({ item: 'honda', characteristic: 'Percepción', skill: 'Pelea' })).toBe(12);
  });

  test("the last magazine's shot counts, and then the weapon cannot fire", async () => {
    const { shoot, sheet } = await demo();
    await shoot([4, 4, 4]);
    expect(sheet('Ana').magazines.rifle).toBe(4);
    for (let shots = 0; shots < 4; shots++) expect((await shoot([3, 3, 3])).outcome.success).toBe(true);
    expect(sheet('Ana').magazines.rifle).toBe(0);
    await refused(shoot([9, 9, 9]), 'no-magazines');
  });

  test('the fourth fumble breaks it for good', async () => {
    const { act, shoot, sheet } = await demo();
    for (const total of [13, 12, 11, 10]) expect((await shoot(FUMBLE)).outcome.total).toBe(total);
    expect(sheet('Ana').items.rifle.wear).toBe(-4);
    await refused(shoot([9, 9, 9]), 'broken');
    await refused(act('repair', 'Ana', { item: 'rifle' }), 'broken');
  });

  test('nobody fires with no health left', async () => {
    const { table, shoot } = await demo();
    await table.act('correct', { as: 'Ana', input: { path: 'csystem.healthLost', value: 25, reason: 'Caída' } });
    await refused(shoot([9, 9, 9]), 'out-of-the-fight');
  });

  test('a bat wears but does not fire', async () => {
    const { act, sheet } = await demo();
    await act('buy', 'Ana', { item: 'bate' });
    expect((await act('check', 'Ana', { item: 'bate', difficulty: 12 }, FUMBLE)).outcome.total).toBe(10);
    expect(sheet('Ana').items.Bate.wear).toBe(-1);
    await refused(act('shot', 'Ana', { item: 'bate', difficulty: 12 }), 'no-magazines');
  });

  test('the untrained read the low die', async () => {
    const { act } = await demo();
    const input = { characteristic: 'Habilidad', skill: 'Mantenimiento', difficulty: 10 };
    expect((await act('check', 'Begoña Núñez', input, [2, 5, 8])).outcome.die).toBe(2);
    expect((await act('check', 'Begoña Núñez', { ...input, read: 'middle' }, [2, 5, 8])).outcome.die).toBe(5);
  });
});

describe('repairs', () => {
  test('the rifle stuck at −2', async () => {
    const { act, shoot, sheet } = await demo();
    const mend = (dice = undefined) => act('repair', 'Íñigo', { item: 'rifle', owner: 'Ana' }, dice);
    for (let fumbles = 0; fumbles < 3; fumbles++) await shoot(FUMBLE);
    await mend([8, 9, 2]);
    expect(sheet('Ana').items.rifle).toEqual({ wear: -2, floor: 0 });
    await mend([4, 9, 2]);
    expect(sheet('Ana').items.rifle).toEqual({ wear: -2, floor: -2 });
    await refused(mend(), 'at-floor');
    await shoot(FUMBLE);
    await mend([9, 9, 9]);
    expect(sheet('Ana').items.rifle).toEqual({ wear: -2, floor: -2 });
  });

  test('a fumble wears the tool kit, which cannot mend itself', async () => {
    const { act, shoot, sheet } = await demo();
    await shoot(FUMBLE);
    await act('repair', 'Íñigo', { item: 'rifle', owner: 'Ana', tool: 'herramientas' }, FUMBLE);
    expect(sheet('Íñigo').items.herramientas).toMatchObject({ wear: -1, floor: 0 });
    expect(sheet('Ana').items.rifle).toEqual({ wear: -1, floor: -1 });
    await refused(act('repair', 'Íñigo', { item: 'herramientas', tool: 'herramientas' }), 'own-tool');
  });

  test("a player cannot risk another's item until it is handed over", async () => {
    const { table, shoot, sheet } = await demo();
    const [ana, smith] = [await table.seat('A', ['Ana']), await table.seat('I', ['Íñigo'])];
    await shoot(FUMBLE);
    await expect(smith.act('gear.repair', { as: 'Íñigo', input: { item: 'rifle', owner: 'Ana' } })).rejects.toThrow(
      /not your/,
    );
    await ana.act('gear.give', { as: 'Ana', input: { to: 'inigo', item: 'rifle', magazines: 1 } });
    expect(sheet('Ana')).toMatchObject({ items: {}, magazines: { rifle: 2 } });
    expect(sheet('Íñigo')).toMatchObject({ items: { rifle: { wear: -1 } }, magazines: { rifle: 1 } });
    expect((await smith.act('gear.repair', { as: 'Íñigo', input: { item: 'rifle' } })).roll.terms.rating).toBe(13);
  });
});

describe('resource points', () => {
  test('the monthly award comes once a calendar month, and the others at any time', async () => {
    let now = '2027-01-31T23:00:00.000Z';
    const { table, act, sheet } = await demo(() => new Date(now));
    const award = (input) => act('award', undefined, { source: 'mensual', points: 2, ...input });
    await award({ to: 'Ana, ana' });
    await refused(award({ to: 'Íñigo, Ana' }), 'already-paid');
    await award({});
    await refused(award({}), 'nobody-to-pay');
    expect(['Ana', 'Íñigo', 'Begoña Núñez'].map((name) => sheet(name).points)).toEqual([14, 14, 2]);
    expect(table.character('Bandido').gear).toBeUndefined();
    now = '2027-02-01T00:00:00.000Z';
    await award({});
    await award({ month: '2026-12' });
    await refused(award({ month: '2027-01', to: 'Ana' }), 'already-paid');
    await refused(award({ month: '2027-13' }), 'bad-value');
    await refused(award({ source: 'mission', month: '2027-03' }), 'misplaced');
    for (const source of ['plot', 'plot', 'mission']) await award({ source });
    expect(sheet('Ana').points).toBe(24);
  });

  test('buy while points and stock last', async () => {
    const { act, sheet } = await demo();
    await refused(act('buy', 'Ana', { item: 'pistola', quantity: 2 }), 'not-enough-points');
    await act('buy', 'Ana', { item: 'pistola' });
    await act('buy', 'Ana', { item: 'cargador de pistola', quantity: 4 });
    expect(sheet('Ana')).toMatchObject({ points: 0, magazines: { rifle: 4, Pistola: 6 } });
    expect(Object.keys(sheet('Ana').items)).toEqual(['rifle', 'Pistola']);
    await act('buy', 'Íñigo', { item: 'pistola' });
    await refused(act('buy', 'Íñigo', { item: 'pistola' }), 'out-of-stock');
  });

  test('a second rifle wears apart and shares the magazines', async () => {
    const { act, shoot, sheet } = await demo();
    await act('stock', undefined, { name: 'Rifle', price: 5, magazines: 1 });
    await act('buy', 'Ana', { item: 'rifle', quantity: 2 });
    await shoot(FUMBLE, { item: 'rifle 3' });
    expect(Object.values(sheet('Ana').items).map(({ wear }) => wear)).toEqual([0, 0, -1]);
    expect(sheet('Ana').magazines).toEqual({ rifle: 5 });
  });

  test('stocking replaces by name, and is for referees, as awards are', async () => {
    const { table, act } = await demo();
    await act('stock', undefined, { name: 'BATE', price: 4 });
    await act('unstock', undefined, { item: 'Herramientas' });
    const { rows } = gear.showTable(table.view())[0];
    expect(rows.map(({ label }) => label.en)).toEqual(['Cargador de rifle', 'Pistola', 'Cargador de pistola', 'BATE']);
    await refused(act('stock', undefined, { name: 'Arco', price: 1, characteristic: 'Destresa' }), 'unknown-name');
    const player = await table.seat('A', ['Ana']);
    for (const action of ['stock', 'unstock', 'award', 'grant'])
      await expect(player.act(`gear.${action}`)).rejects.toThrow(/cannot do that/);
  });
});

test('dropping takes what there is and no more, under any name', async () => {
  const { table, act, sheet } = await demo();
  await act('grant', 'Ana', { item: 'constructor', magazines: 1, wear: -2, floor: -1 });
  await refused(act('drop', 'Ana', { item: 'rifle', magazines: 5 }), 'not-enough-magazines');
  await refused(act('drop', 'Ana', {}), 'missing-value');
  await refused(act('give', 'Ana', { to: 'Ana', item: 'rifle' }), 'same-character');
  await act('drop', 'Ana', { item: 'rifle' });
  await act('drop', 'Ana', { ammo: 'rifle', magazines: 3 });
  expect(sheet('Ana').magazines).toEqual({ rifle: 1, constructor: 1 });
  const [{ rows }] = gear.showSheet(table.character('Ana'));
  expect(rows.map(({ value }) => value.en)).toEqual(['12', 'wear −2, never better than −1']);
});
