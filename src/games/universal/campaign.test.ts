import { beforeEach, describe, expect, test } from 'vitest';
import { openTable } from '../../../test/table.ts';
import { universal } from './game.ts';

let table: Awaited<ReturnType<typeof openTable>>;
const held = (who = 'Lía') => table.character(who).universal;
const act = (verb, input = {}, more = {}) => table.act(`universal.${verb}`, { as: 'Lía', input, ...more });
const create = (name, more = {}) => table.act('universal.create', { input: { name, skills: 'Correr=basic', ...more } });
const said = ({ lines }) => lines.map(({ en }) => en).join(' ');

beforeEach(async () => {
  table = await openTable([universal]);
  await table.demo();
});

describe('skills', () => {
  test('give a check its level, which a referee can change', async () => {
    expect((await act('check', { skill: 'estudiar' }, { dice: [7] })).outcome.answer).toBe('yes-but');
    await act('train', { skills: 'ESTUDIAR=Advanced, Cantar=básico' });
    expect(held().skills).toEqual({
      Hechizos: 'experto',
      Atletismo: 'avanzado',
      Estudiar: 'avanzado',
      Cantar: 'basico',
    });
    expect((await act('check', { skill: 'estudiar' }, { dice: [7] })).outcome.answer).toBe('yes');
  });

  test("one that the sheet lacks needs a level, shown as the player's choice", async () => {
    await expect(act('check', { skill: 'Hechisos' })).rejects.toThrow(/Did you mean "Hechizos"/);
    await expect(act('check')).rejects.toMatchObject({ code: 'missing-value' });
    const player = await table.seat('Eva', ['Lía']);
    const { roll } = await player.act('universal.check', { as: 'Lía', input: { skill: 'Nadar', level: 'basico' } });
    expect(roll).toMatchObject({ chosen: ['level'], outcome: { level: 'basico' }, standIns: ['universal.table'] });
  });

  test('creation refuses an unknown level, and a second sheet', async () => {
    await expect(create('Leo', { skills: 'Correr=divino' })).rejects.toThrow(/"divino" was not found/);
    await expect(create('lia')).rejects.toMatchObject({ code: 'sheet-exists' });
  });
});

describe('victory points', () => {
  test('add up apart for each task, until it is settled', async () => {
    for (const [task, face] of [
      ['Exámenes', 9],
      ['examenes', 1],
      ['Exámenes', 6],
    ])
      await act('check', { skill: 'Estudiar', task }, { dice: [face] });
    await act('save', { skill: 'Atletismo' }, { dice: [1] });
    expect(held()).toMatchObject({ tasks: { Exámenes: 2 }, victoryPoints: -1 });
    expect(said(await act('settle', { task: 'examenes' }))).toBe('Lía finishes Exámenes with 2 victory points.');
    expect(said(await act('settle'))).toBe('Lía finishes with −1 victory point.');
    expect([held().tasks, held().victoryPoints]).toEqual([{}, 0]);
  });

  test("an attack's become stress only when the referee says so", async () => {
    const player = await table.seat('Eva', ['Lía']);
    const attack = await player.act('universal.attack', {
      as: 'Lía',
      input: { against: 'gargola', skill: 'Hechizos' },
      dice: [9],
    });
    expect(said(attack)).toContain("Lía's attack on Gárgola: 3 victory points.");
    expect(held('Gárgola').stress).toBe(0);
    await expect(player.act('universal.stress', { as: 'Lía', input: { amount: -1 } })).rejects.toThrow(
      /cannot do that/,
    );
    await act('stress', { amount: 3 }, { as: 'Gárgola' });
    expect(universal.values(table.character('Gárgola')).estrés).toBe(3);
    await act('stress', { amount: -5 }, { as: 'Gárgola' });
    expect(held('Gárgola').stress).toBe(0);
  });
});

test('an attack on a hidden character stays among the referees', async () => {
  await create('Sombra', { hidden: true });
  const { entries } = await act('attack', { against: 'Sombra', skill: 'Hechizos' }, { dice: [9] });
  const naming = entries.filter((entry) => JSON.stringify(entry).includes('Sombra'));
  expect(naming.map(({ audience }) => audience)).toEqual(['referees']);
});

describe('initiative', () => {
  const order = () => universal.showTable(table.view()).flatMap(({ rows }) => rows.map(({ value }) => value.en));

  test('goes from the highest down, with ties shown, until the combat ends', async () => {
    await create('Leo');
    await act('initiative', { disadvantages: 1 }, { as: 'Leo', dice: [2] });
    await act('initiative', { advantages: 1 }, { dice: [4] });
    await act('initiative', {}, { as: 'Gárgola', dice: [7] });
    expect(order()).toEqual(['Gárgola = Lía (7, tied)', 'Leo (−1)']);
    await table.act('universal.end-combat');
    expect(order()).toEqual([]);
  });

  test('a player rolls it once', async () => {
    const player = await table.seat('Eva', ['Lía']);
    await player.act('universal.initiative', { as: 'Lía' });
    await expect(player.act('universal.initiative', { as: 'Lía' })).rejects.toMatchObject({ code: 'already-rolled' });
    await act('initiative', {}, { dice: [10] });
    expect(universal.showSheet(table.character('Lía'), table.view().ruleset)[0].rows.at(-1).value.en).toBe('10');
  });

  test('the table is not told of a hidden character', async () => {
    await create('Sombra', { hidden: true });
    await act('initiative', {}, { as: 'Sombra', dice: [9] });
    expect(said(await act('initiative', {}, { dice: [4] }))).toBe('Initiative order: Lía (4).');
    const { entries } = await table.act('universal.end-combat');
    const seen = JSON.stringify(entries.filter(({ audience }) => audience === 'table'));
    expect(seen).toContain('The combat ends');
    expect(seen).not.toContain('Sombra');
    expect(held('Sombra').initiative).toBeUndefined();
  });
});

test("a blind roll's victory points wait for the reveal, unless the sheet is hidden too", async () => {
  const blind = { dice: [9], visibility: 'blind' };
  const { entries } = await act('check', { skill: 'Estudiar', task: 'Exámenes' }, blind);
  expect(held().tasks).toEqual({});
  await table.act('reveal.roll', { input: { act: entries[0].act } });
  expect(held().tasks).toEqual({ Exámenes: 2 });

  await create('Sombra', { hidden: true });
  const unseen = await act('save', { skill: 'Correr' }, { as: 'Sombra', dice: [9] });
  expect(held('Sombra').victoryPoints).toBe(2);
  await table.act('reveal.roll', { input: { act: unseen.entries[0].act } });
  expect(held('Sombra').victoryPoints).toBe(2);
});
