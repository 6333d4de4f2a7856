import { describe, expect, test } from 'vitest';
import { openTable } from '../../../test/table.ts';
import { csystem } from './game.ts';

async function open(figures = {}) {
  const table = await openTable([csystem], { ruleset: { csystem: figures } });
  await table.demo();
  const acting =
    (act) =>
    (action, as, input = {}, more = {}) =>
      act(`csystem.${action}`, { as, input, ...more });
  const rows = (panels) =>
    Object.fromEntries(panels.flatMap(({ rows }) => rows.map(({ label, value }) => [label.es, value.es])));
  return {
    ...table,
    do: acting(table.act),
    player: async (name) => acting((await table.seat('Marta', [name])).act),
    sheet: (name) => table.character(name).csystem,
    shown: (name) => rows(csystem.showSheet(table.character(name), table.view().ruleset)),
    onTable: () => rows(csystem.showTable(table.view())),
  };
}

const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });
const said = ({ lines }) => lines.map(({ en }) => en).join('\n');
const brawl = { characteristic: 'DES', skill: 'pelea' };
const fight = { ...brawl, vsCharacteristic: 'DES', vsSkill: 'Pelea' };
const standardAnd = (more) => `FUE, DES, CON, Percepción, HAB, INT, CAR, VOL, ${more}`;

describe('rolls read the sheet', () => {
  test('Begoña tames the horse on Carisma + Trato con animales, 12', async () => {
    const t = await open();
    const tame = async (face) =>
      (
        await t.do(
          'check',
          'begona nunez',
          { characteristic: 'Charisma', skill: 'trato con animales' },
          { dice: [face] },
        )
      ).outcome;
    expect(await tame(7)).toMatchObject({ success: true, successes: 7 });
    expect(await tame(12)).toMatchObject({ success: false, fumble: true });
  });

  test('a brawl at 25 rolls against 17 and gains 3', async () => {
    const { outcome, roll } = await (await open()).do('check', 'Ana', { ...brawl, modifier: 14 }, { dice: [10] });
    expect([outcome.successes, roll.standIns]).toEqual([13, ['csystem.offScale']]);
  });

  test("the campaign's type needs no repeating, and either trait may be left out", async () => {
    const t = await open({ type: 3 });
    expect((await t.do('check', 'Ana', { characteristic: 'Carisma' })).roll.dice).toHaveLength(3 + 2);
    expect((await t.do('check', 'Ana', { skill: 'Puntería' })).roll.dice).toHaveLength(6 + 2);
    await refused(t.do('check', 'Ana'), 'missing-value');
  });

  test("another's skill counts as 0, and a slip is refused", async () => {
    const t = await open();
    expect((await t.do('check', 'Bandido', { characteristic: 'HAB', skill: 'Mantenimiento' })).roll.terms.rating).toBe(
      4,
    );
    await refused(t.do('check', 'Ana', { skill: 'Pelae' }), 'unknown-name');
    await t.do('buy-skill', 'Ana', { skill: 'Esquiva' });
    await refused(t.do('check', 'Ana', { skill: 'Esquivar' }), 'unknown-name');
    await refused(t.do('check', 'Ana', { characteristic: 'Suerte' }), 'characteristic-not-used');
    await refused(t.do('check', 'Ana', { ...brawl, die: 'd100' }), 'wrong-scale');
  });
});

describe('extra and merged characteristics', () => {
  test.each([
    ['Reflejos', 'Destreza', 'Esquivar'],
    ['Astucia', 'Inteligencia', 'Deducción'],
    ['Técnica', 'Habilidad', 'informatica'],
    ['Presencia', 'Carisma', 'Intimidación'],
    ['Apariencia', 'Carisma', 'Seducción'],
    ['Movimiento', 'Destreza', 'Correr'],
    ['Magia', 'Voluntad', 'Lanzar conjuros'],
    ['Psiónica', 'Inteligencia', 'Leer mentes'],
  ])('%s replaces %s for %s', async (extra, characteristic, skill) => {
    const t = await open({ characteristics: standardAnd(extra) });
    await t.do('create', undefined, { name: 'Eva', characteristics: { [extra]: 9, [characteristic]: 2 } });
    const rating = async (input) => (await t.do('check', 'Eva', input)).roll.terms.rating;
    expect(await rating({ characteristic, skill })).toBe(9);
    expect(await rating({ characteristic, skill: 'Pelea' })).toBe(2);
  });

  test('Vitalidad gives health and stun, Rapidez metres, Astucia initiative, and Suerte rolls alone', async () => {
    const t = await open({ characteristics: standardAnd('VIT, RAP, AST, SUE'), initiative: 'AST' });
    await t.do('create', undefined, { name: 'Eva', characteristics: 'CON=2, VIT=8, VOL=4, RAP=6, AST=7, SUE=5' });
    expect(t.shown('Eva')).toMatchObject({ Salud: '40/40', Aturdimiento: '36/36', Andando: '6 m', Iniciativa: '7' });
    expect((await t.do('check', 'Eva', { characteristic: 'Luck' }, { dice: [4] })).outcome.success).toBe(true);
    await refused(t.do('buy-derived', 'Eva', { name: 'Movimiento', pg: 0 }), 'derived-replaced');
  });

  test('@per stands for nothing where it could be two characteristics', async () => {
    const t = await open();
    await t.do('characteristics', undefined, { add: 'Personalidad' });
    expect(csystem.values(t.character('Íñigo'), t.view().ruleset)).not.toHaveProperty('per');
  });

  test('the four merged ones stand in for their parts everywhere', async () => {
    const t = await open();
    await t.do('characteristics', undefined, { add: 'FOR, SAB, AGL, Personalidad' });
    expect(t.sheet('Íñigo').characteristics).toEqual({ fortaleza: 7, sabiduria: 3, agilidad: 5, personalidad: 4 });
    expect(t.shown('Íñigo')).toMatchObject({ Salud: '35/35', Aturdimiento: '33/33', Iniciativa: '5' });
    for (const [characteristic, rating] of Object.entries({
      Fuerza: 7,
      Percepción: 3,
      PER: 4,
      Magia: 4,
      Presencia: 4,
    })) {
      expect((await t.do('check', 'Íñigo', { characteristic })).roll.terms.rating).toBe(rating);
    }
    expect(csystem.values(t.character('Íñigo'), t.view().ruleset)).toMatchObject({
      destreza: 5,
      per: 4,
      salud: 35,
      Pelea: 4,
    });
    await refused(t.do('characteristics', undefined, { add: 'Vitalidad' }), 'characteristics-clash');
    await t.do('characteristics', undefined, { remove: 'Fortaleza' });
    expect(t.sheet('Íñigo').characteristics).toMatchObject({ fuerza: 7, constitucion: 7 });
  });
});

describe('budgets', () => {
  const six = 'Fortaleza, Agilidad, Percepción, INT, CAR, VOL';

  test('a game of six gives 11 PC and 2 PG, which a player assigns', async () => {
    const t = await openTable([csystem], { ruleset: { csystem: { characteristics: six } } });
    const { act } = await t.seat('Marta');
    const assign = (characteristics) => act('csystem.assign', { as: 'Eva', input: { characteristics } });
    await act('csystem.create', { input: { name: 'Eva' } });
    expect(t.character('Eva').csystem).toMatchObject({ pc: 11, pg: 2 });
    await refused(assign('FOR=15'), 'not-enough-pc');
    await refused(assign('FUE=5, CON=6'), 'repeated-name');
    await assign('FOR=9, AGL=9, CAR=2');
    expect(t.character('Eva').csystem).toMatchObject({ pc: 0, characteristics: { fortaleza: 9, carisma: 2 } });
    await refused(assign('FOR=8, CAR=3'), 'not-reassigning');
    await refused(act('csystem.create', { input: { name: 'eva' } }), 'sheet-exists');
  });

  test("a player's sheet is held to the budget, and a referee's whole one is taken as it is", async () => {
    const t = await open();
    const { act } = await t.seat('Marta');
    const input = { name: 'Eva', characteristics: 'FUE=9, DES=9, CON=9' };
    await refused(act('csystem.create', { input }), 'not-enough-pc');
    await refused(act('csystem.create', { input: { ...input, moved: true } }), 'referee-only');
    await refused(act('csystem.create', { input: { name: 'Eva', health: 999 } }), 'referee-only');
    const made = await t.do('create', undefined, { ...input, skills: 'Pelea=50', powers: 'Vuelo=9', armour: 7 });
    expect(said(made)).toContain('Skills: Pelea 50.\nPowers: Vuelo 9.\nArmour: 7.');
    expect(t.sheet('Eva')).toMatchObject({ pc: 0, pcOwed: 3, reassigning: true });
    expect(t.sheet('Íñigo')).toMatchObject({ pc: 0, pcOwed: 0, reassigning: false });
  });

  test('going from eight to six takes 4 PC and gives 2 PG, and going back undoes it', async () => {
    const t = await open();
    const worth = () => {
      const { characteristics, pc, pcOwed, pg } = t.sheet('Ana');
      return [Object.values(characteristics).reduce((sum, level) => sum + level - 3, pc - pcOwed), pg];
    };
    expect(worth()).toEqual([15, 0]);
    expect(said(await t.do('characteristics', undefined, { add: 'FOR, AGL' }))).toContain(
      'Ana goes from 8 to 6 characteristics: −4 PC and +2 PG',
    );
    expect(worth()).toEqual([11, 2]);
    await t.do('characteristics', undefined, { remove: 'FOR, AGL' });
    expect(worth()).toEqual([15, 0]);
  });

  test('PG that were spent come out of a PC', async () => {
    const t = await open();
    await t.do('characteristics', undefined, { add: 'FOR, AGL' });
    await t.do('buy-gear', 'Ana', { name: 'Cuerda', pg: 2 });
    await t.do('characteristics', undefined, { remove: 'FOR, AGL' });
    expect(t.sheet('Ana')).toMatchObject({ pg: 8, pc: 1, px: 200 });
  });

  test('a character arrives from another game, and gives back what is over', async () => {
    const t = await openTable([csystem], { ruleset: { csystem: { characteristics: six } } });
    const characteristics = 'FUE=3, DES=3, CON=3, Percepción=8, HAB=3, INT=8, CAR=8, VOL=3';
    await t.act('csystem.create', { input: { name: 'Eva', moved: true, characteristics } });
    expect(t.character('Eva').csystem).toMatchObject({ pc: 0, pcOwed: 4, pg: 2 });
    await refused(t.act('csystem.move', { as: 'Eva' }), 'nothing-to-do');
    await t.act('csystem.assign', { as: 'Eva', input: { characteristics: 'INT=4' } });
    expect(t.character('Eva').csystem).toMatchObject({ pcOwed: 0, reassigning: false });
  });

  test('a sheet left behind by a new ruleset is moved', async () => {
    const t = await open();
    await t.act('campaign.adopt', { input: { overrides: { csystem: { characteristics: six } } } });
    await refused(t.do('check', 'Ana', brawl), 'no-characteristic');
    await t.do('move', 'Ana');
    expect(t.sheet('Ana')).toMatchObject({ pg: 2, characteristics: { agilidad: 5 } });
  });

  test('limits bind player characters only', async () => {
    const t = await open({ limits: { characteristic: 8, skill: 7 } });
    await refused(t.do('create', undefined, { name: 'Eva', characteristics: 'FUE=9' }), 'over-level-limit');
    await refused(t.do('buy-skill', 'Íñigo', { skill: 'Mantenimiento' }), 'over-level-limit');
    await t.do('create', undefined, { name: 'Gigante', npc: true, characteristics: 'FUE=20' });
    expect(t.sheet('Gigante').characteristics.fuerza).toBe(20);
  });
});

describe('a fight', () => {
  test('takes health or stun from the loser, less armour', async () => {
    const t = await open();
    await t.do('attack', 'Ana', { ...fight, weapon: 'cuchillo' }, { vs: 'Íñigo', dice: [9, 4] });
    await t.do('attack', 'Ana', { ...fight, vsWeapon: 'Martillo', vsStun: true }, { vs: 'Íñigo', dice: [19, 4] });
    expect(t.shown('Íñigo')).toMatchObject({ Salud: '28/35', Aturdimiento: '36/36' });
    expect(t.shown('Ana')).toMatchObject({ Salud: '25/25', Aturdimiento: '21/30' });
  });

  test('ends at 0, until a referee heals', async () => {
    const t = await open();
    await t.do('create', undefined, {
      name: 'Guarda',
      npc: true,
      characteristics: 'DES=6',
      skills: 'Pelea=7',
      health: 15,
    });
    await t.do('equip', 'Ana', { weapons: 'Espada=6', drop: 'cuchillo' });
    expect(t.sheet('Ana').weapons).toEqual({ Espada: 6 });
    const strike = () => t.do('attack', 'Ana', { ...fight, weapon: 'Espada' }, { vs: 'Guarda', dice: [10, 20] });
    expect(said(await strike())).toBe('Guarda: health 15 → 0/15. Out of the fight.');
    await refused(strike(), 'out-of-the-fight');
    await t.do('heal', 'Guarda', { health: 4 });
    expect(t.shown('Guarda').Salud).toBe('4/15');
    await t.do('heal', 'Guarda');
    expect(t.shown('Guarda').Salud).toBe('15/15');
  });

  test('has maxima that follow the formulas', async () => {
    const t = await open();
    await t.do('damage', 'Ana', { health: 4 });
    await t.do('award', 'Ana', { px: 700, reason: 'Meta' });
    await t.do('buy-characteristic', 'Ana', { characteristic: 'CON', reason: 'Corre a diario' });
    expect(t.shown('Ana')).toMatchObject({ Salud: '26/30', Aturdimiento: '33/33', PX: '0' });
  });

  test('goes by initiative, with ties shown and hidden foes kept from the table', async () => {
    const t = await open();
    await t.do('create', undefined, { name: 'Sombra', hidden: true, characteristics: 'DES=9' });
    await t.do('initiative', undefined, { join: 'Sombra' });
    const { entries } = await t.do('initiative', undefined, { join: 'Íñigo, Bandido, Begoña Núñez, Ana' });
    const seen = entries.find(({ audience }) => audience === 'table');
    expect(said(seen)).toBe('Initiative: 1. Ana (6), 2. Begoña Núñez (5), 2. Bandido (5), 4. Íñigo (4).');
    expect(Object.keys(t.onTable())[0]).toBe('1. Sombra');
    await t.do('initiative', undefined, { end: true });
    expect(t.onTable()).toEqual({});
  });
});

describe('experience', () => {
  test('is shared out by a referee, whole', async () => {
    const t = await open();
    await t.do('defeat', undefined, { pc: 15, factor: 'igual', shares: 'inigo=50, Begoña Núñez=50' });
    await t.do('destroy', undefined, { pcr: 2, among: 'Íñigo' });
    expect([t.sheet('Íñigo').px, t.sheet('Begoña Núñez').px]).toEqual([48, 37]);
    await refused(t.do('defeat', undefined, { pc: 15, factor: 5 }), 'bad-shares');
    await refused(t.do('defeat', undefined, { pc: 15, factor: 5, among: 'Íñigo, inigo' }), 'bad-shares');
    await refused(t.do('award', 'Ana', { px: 5, reason: ' ' }), 'missing-value');
    const marta = await t.player('Ana');
    await refused(marta('award', 'Ana', { px: 5, reason: 'Porque sí' }), 'forbidden');
    await refused(marta('heal', 'Ana'), 'forbidden');
  });

  test('1340 PX buy level 8 for 320, a derived trait for 500 and a background for 300', async () => {
    const t = await open();
    await t.do('award', 'Íñigo', { px: 1340, reason: 'Campaña' });
    await t.do('buy-skill', 'Íñigo', { skill: 'Mantenimiento' });
    await t.do('buy-derived', 'Íñigo', { name: 'Salud', points: 5, pg: 5 });
    await t.do('buy-advantage', 'Íñigo', { name: 'Casa', pg: 3 });
    expect(t.shown('Íñigo')).toMatchObject({ Mantenimiento: '8', Salud: '40/40', Casa: '3', PX: '220' });
    await refused(t.do('buy-power', 'Íñigo', { name: 'Vuelo' }), 'not-enough-px');
    expect(t.sheet('Íñigo').powers).toEqual({});
  });

  test('buys a new skill only when told that it is new', async () => {
    const t = await open({ halfPrice: true });
    await refused(t.do('buy-skill', 'Ana', { skill: 'constructor' }), 'unknown-name');
    await t.do('buy-skill', 'Ana', { skill: 'constructor', new: true, to: 2 });
    expect(t.sheet('Ana')).toMatchObject({ px: 187, skills: { constructor: 2 } });
  });

  test("a player's other purchases wait for a referee", async () => {
    const t = await open();
    await t.do('create', undefined, { name: 'Eva', characteristics: 'FUE=3', disadvantages: 'Deudas=2' });
    await t.do('award', 'Eva', { px: 1000, reason: 'Meta' });
    const marta = await t.player('Eva');
    await marta('buy-characteristic', 'Eva', { characteristic: 'FUE', reason: 'La forja' });
    await marta('buy-power', 'Eva', { name: 'Vuelo' });
    await marta('buy-off', 'Eva', { name: 'deudas' });
    await refused(marta('buy-power', 'Eva', { name: 'Rayo', points: 3 }), 'not-enough-px');
    await refused(marta('approve', 'Eva', { name: 'Vuelo' }), 'forbidden');
    expect(t.sheet('Eva')).toMatchObject({ px: 1000, characteristics: { fuerza: 3 } });
    await refused(t.do('approve', 'Eva'), 'missing-value');
    await t.do('approve', 'Eva', { name: 'Strength' });
    await t.do('approve', 'Eva', { name: 'Vuelo', decline: true });
    await t.do('approve', 'Eva');
    const { px, characteristics, powers, disadvantages, requests } = t.sheet('Eva');
    expect([px, characteristics.fuerza, powers, disadvantages, requests]).toEqual([400, 4, {}, {}, []]);
  });

  test.each([
    [false, 80],
    [true, 40],
  ])('level 4 takes 80 PX and, with tutor %s, %i hours', async (tutor, hours) => {
    const t = await open({ study: true });
    const skill = 'Trato con animales';
    await t.do('award', 'Íñigo', { px: 80, reason: 'Meta' });
    await t.do('study', 'Íñigo', { skill, hours: hours - 1, tutor });
    await refused(t.do('buy-skill', 'Íñigo', { skill }), 'not-enough-study');
    await t.do('study', 'Íñigo', { skill, hours: 1, tutor });
    await t.do('buy-skill', 'Íñigo', { skill });
    const { px, skills, study } = t.sheet('Íñigo');
    expect([px, skills[skill], study]).toEqual([0, 4, {}]);
  });
});

describe('practice points', () => {
  const aim = { characteristic: 'FUE', skill: 'Puntería' };

  test('come from successes and criticals, and fumbles take them down to 0', async () => {
    const t = await open({ practice: true });
    const pxh = async (face) => {
      await t.do('check', 'Íñigo', aim, { dice: [face] });
      return t.sheet('Íñigo').practice.Puntería ?? 0;
    };
    expect([await pxh(1), await pxh(2), await pxh(15), await pxh(9), await pxh(9)]).toEqual([6, 8, 8, 3, 0]);
  });

  test('are not kept unless the campaign uses them', async () => {
    const t = await open();
    await t.do('check', 'Íñigo', aim, { dice: [7] });
    expect(t.sheet('Íñigo').practice).toEqual({});
  });

  test('raise a skill in mid-combat, with no study, and are then lost', async () => {
    const t = await open({ practice: true, study: true });
    const strike = () => t.do('attack', 'Begoña Núñez', { ...fight, modifier: 10 }, { vs: 'Íñigo', dice: [14, 2] });
    await strike();
    expect(t.shown('Begoña Núñez').Pelea).toBe('1 · 12 PXH, a 8 de subir');
    expect(said(await strike())).toContain('It rises to level 2!');
    expect([t.sheet('Begoña Núñez').practice, t.sheet('Íñigo').practice]).toEqual([{}, {}]);
    expect((await strike()).roll.terms.first.rating).toBe(7);
  });

  test('leave PX to pay the rest', async () => {
    const t = await open({ practice: true });
    await t.do('check', 'Ana', brawl, { dice: [10] });
    await t.do('buy-skill', 'Ana', { skill: 'Pelea' });
    expect([t.sheet('Ana').px, t.sheet('Ana').practice]).toEqual([30, {}]);
  });

  test('wait, with the dice, until a hidden difficulty is revealed', async () => {
    const t = await open({ practice: true });
    const { entries } = await t.do(
      'check',
      'Ana',
      { ...brawl, difficulty: 'facil' },
      { hide: ['difficulty'], dice: [18] },
    );
    const { disclosure, act } = entries.find(({ audience }) => audience === 'table');
    expect([disclosure.outcome, disclosure.dice]).toEqual([
      { success: true, critical: false, fumble: false },
      undefined,
    ]);
    expect(t.sheet('Ana').practice).toEqual({});
    await t.act('reveal.roll', { input: { act } });
    expect(t.sheet('Ana').practice).toEqual({ Pelea: 18 });
  });
});

describe('going to d100', () => {
  test('multiplies sheets by 5, and progress keeps its pace', async () => {
    const t = await open({ limits: { skill: 7 } });
    await t.do('create', undefined, { name: 'Sombra', hidden: true, advantages: 'Sigilo=2' });
    await t.do('damage', 'Ana', { health: 3 });
    const { entries } = await t.do('to-d100');
    expect(said(entries.find(({ audience }) => audience === 'table'))).toContain('multiplied by 5');
    expect(t.shown('Ana')).toMatchObject({ Destreza: '30', Pelea: '25', Salud: '110/125', Cuchillo: '15', PX: '1000' });
    expect(t.sheet('Sombra').advantages).toEqual({ Sigilo: 10 });
    expect((await t.do('check', 'Ana', { ...brawl, difficulty: 'normal' }, { dice: [81] })).outcome.fumble).toBe(true);
    await t.do('buy-skill', 'Ana', { skill: 'Pelea', to: 30 });
    expect(t.sheet('Ana').px).toBe(5 * (200 - 180));
    await refused(t.do('buy-skill', 'Ana', { skill: 'Pelea', to: 36 }), 'over-level-limit');
    await t.do('create', undefined, { name: 'Eva' });
    expect(t.sheet('Eva')).toMatchObject({ pc: 75, characteristics: { fuerza: 15 } });
    await refused(t.do('to-d100'), 'cannot-scale');
  });

  test.each([
    ['d10', 10, 91],
    ['d20', 5, 96],
  ])('type 1 from %s multiplies by %i', async (die, factor, lowestCritical) => {
    const t = await open({ type: 1, die });
    await t.do('to-d100');
    const isCritical = async (face) =>
      (await t.do('check', 'Ana', { ...brawl, difficulty: 100 }, { dice: [face] })).outcome.critical;
    expect([
      t.sheet('Ana').skills.Pelea,
      await isCritical(lowestCritical - 1),
      await isCritical(lowestCritical),
    ]).toEqual([5 * factor, false, true]);
  });

  test('is refused for pools of dice', async () => {
    await refused((await open({ type: 4 })).do('to-d100'), 'cannot-scale');
  });
});
