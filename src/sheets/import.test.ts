import { describe, expect, it } from 'vitest';
import { openBooks, sample } from '../../test/support/spreadsheets.ts';
import { shop } from '../games/gear/shop.ts';
import { games } from '../games/index.ts';
import { standInAt } from '../kit/ruleset.ts';

const party = sample('party.csv');
const statuses = ({ records }) => records.map(({ status }) => status);

async function loaded(...files) {
  const books = await openBooks();
  for (const file of files) await books.load(file);
  return books;
}

describe('importing', () => {
  it.each([
    ['party', 'csystem'],
    ['cliches', 'cliche'],
    ['universal', 'universal'],
    ['gominolas', 'gominolas'],
    ['gear', 'gear'],
    ['shop', 'shop'],
  ])('tells %s.csv by its header, and has nothing to do the second time', async (name, kind) => {
    const books = await openBooks();
    const [first, second] = [await books.load(sample(`${name}.csv`)), await books.load(sample(`${name}.csv`))];
    expect([first.kind, new Set(statuses(first))]).toEqual([kind, new Set(['created'])]);
    expect([second.request, new Set(statuses(second))]).toEqual([undefined, new Set(['unchanged'])]);
    await expect(books.act(first.request.action, { input: first.request.input })).rejects.toThrow('changes nothing');
  });

  it('changes what the file mentions, under the stored spellings, and nothing else', async () => {
    const books = await loaded(party);
    await books.act('character.import', {
      input: { characters: [{ name: 'ana', sheets: { csystem: { px: 9, skills: { PELEA: 7 } } } }] },
    });
    const before = books.character('Ana');
    const { records } = await books.load('Name,punteria,Pelea,Nadar\nANA,8,,1\ninigo,1,4,');
    expect(records.map(({ name, changes }) => [name, ...changes.map(({ en }) => en)])).toEqual([
      ['Ana', 'Puntería: 6 → 8', 'Nadar: — → 1'],
      ['Íñigo'],
    ]);
    const skills = { Pelea: 7, Puntería: 8, 'Trato con animales': 2, Mantenimiento: 4, Nadar: 1 };
    expect(books.character('Ana')).toEqual({ ...before, csystem: { ...before.csystem, px: 9, skills } });
  });

  it('is all or nothing, and one undo', async () => {
    const books = await loaded(party);
    await books.seat('Marta', ['Ana']);
    await expect(books.load('Nombre,Carisma,Oculto\nNuevo,1,\nAna,3,sí')).rejects.toThrow('Marta plays them');
    expect(books.sheets()).toHaveLength(3);
    await books.load(sample('cliches.csv'));
    await books.act('undo');
    expect(books.sheets()).toHaveLength(3);
  });

  it('asks which game only when neither the header nor the values tell', async () => {
    const books = await openBooks();
    const file = 'Nombre,Fuerza,Pelea\nAna,3,2';
    await expect(books.plan(file)).rejects.toMatchObject({ detail: { rewrites: ['csystem', 'gominolas'] } });
    expect((await books.plan(file.replace('3', '7'))).kind).toBe('csystem');
    expect((await books.plan('Nombre,Fuerza,Carisma\nAna,experto,básico')).kind).toBe('universal');
    expect((await books.plan(file, { kind: 'gominolas' })).kind).toBe('gominolas');
    await books.act('campaign.configure', { input: { games: 'csystem' } });
    expect((await books.plan(file)).kind).toBe('csystem');
    await expect(books.plan(sample('gominolas.csv'))).rejects.toThrow('does not use');
  });

  it('keeps hidden characters from the table, and never reveals one', async () => {
    const books = await openBooks();
    const { request } = await books.plan('Nombre,Carisma,Oculto\nAna,3,\nEspía,9,x');
    const { entries } = await books.act(request.action, { input: request.input });
    expect(JSON.stringify(entries.filter(({ audience }) => audience === 'table'))).not.toMatch(/Espía|2 char/);
    const { warnings } = await books.load('Nombre,Carisma,Oculto\nAna,3,sí\nEspía,9,no');
    expect(warnings).toEqual([expect.stringContaining('Espía: still hidden')]);
    expect(books.sheets().map(({ audience, npc }) => `${audience} ${npc}`)).toEqual(Array(2).fill('referees true'));
  });
});

describe('C-System', () => {
  it('reads the other known columns, and says which characteristics it filled in', async () => {
    const books = await openBooks();
    const { warnings } = await books.load(
      'Name,NPC,STR,XP,Armor,Weapons,Health\nGuarda,yes,6,3,2,"Espada=6, Arco 4",15',
    );
    expect(books.character('Guarda')).toMatchObject({
      npc: true,
      csystem: { px: 3, armour: 2, weapons: { Espada: 6, Arco: 4 }, fixedHealth: 15, skills: {} },
    });
    expect(warnings).toEqual([expect.stringMatching(/Row 2: Guarda: not given.*Dexterity, Constitution/)]);
  });

  it("follows the campaign's characteristics and limits", async () => {
    const magic = party.replace('Mantenimiento', 'Magia');
    const standard = await openBooks();
    expect((await standard.load(magic)).warnings).toEqual([expect.stringContaining('read as a skill')]);
    const characteristics = 'FUE DES CON PER HAB INT CAR VOL MAG'.replace('PER', 'percepcion').split(' ');
    const extra = await openBooks({ ruleset: { csystem: { characteristics, limits: { skill: 6 } } } });
    await extra.load(magic);
    expect(extra.character('Ana').csystem.characteristics.magia).toBe(4);
    await expect(extra.plan(party)).rejects.toThrow(
      'Row 3, column N ("Mantenimiento"): Mantenimiento cannot go over 6',
    );
    const merged = await openBooks({
      ruleset: { csystem: { characteristics: ['fortaleza', 'sabiduria', 'agilidad', 'personalidad'] } },
    });
    await expect(merged.plan(party, { kind: 'csystem' })).rejects.toThrow('does not use the characteristic Strength');
  });
});

describe('Clichés', () => {
  it('holds a character to the budget, unless marked', async () => {
    const books = await openBooks();
    const cliches = sample('cliches.csv');
    await expect(books.plan(cliches.replace('",sí,,', '",,,'))).rejects.toThrow(
      /Row 2, column C.*add up to 20.*Veteran/,
    );
    await expect(books.plan(cliches.replace(',,sí,\n', ',,,\n'))).rejects.toThrow(/Row 4.*no cliché starts over 8/);
    await expect(books.plan(cliches.replace('(10)', '(12)'))).rejects.toThrow('no higher than 11');
    await books.load(cliches);
    expect(books.character('Galerna')).toMatchObject({ npc: true, cliche: { hazard: true } });
  });

  it('reads a row a cliché, and leaves spent vigour spent', async () => {
    const books = await loaded('Nombre,Cliché,Nivel,Vigor\nAna,Marinera,8,1\n,Tahúr,6,');
    await books.load('Nombre,Clichés\nAna,"marinera (7), Tahur (6)"');
    expect(books.character('Ana').cliche.cliches).toMatchObject({
      Marinera: { level: 7, vigour: 1 },
      Tahúr: { level: 6, vigour: 4 },
    });
  });
});

describe('gear', () => {
  it('gives items that can be fired, and leaves their wear alone', async () => {
    const books = await loaded(party, sample('gear.csv'));
    await books.act('gear.shot', { as: 'Ana', input: { item: 'rifle', difficulty: 15 }, dice: [9, 8, 7] });
    await books.load('Nombre,Objeto,Cargadores,Munición\nÍñigo,,,\n,pistola,2,9 mm\nAna,Rifle,9,');
    expect(books.character('Ana').gear).toMatchObject({ items: { rifle: { wear: -1 } }, magazines: { rifle: 9 } });
    expect(books.character('Íñigo').gear).toMatchObject({ items: { pistola: {} }, magazines: { '9 mm': 2 } });
  });

  it.each([
    ['Ana,1,rifle,,\nAna,,RIFLE,,', 'Row 3, column C ("Objeto"): "RIFLE" appears twice'],
    ['Ana,1,rifle,,\nAna,2,arco,,', 'Row 3, column B ("Puntos"): an earlier row'],
    ['Ana,1,rifle,2,bala\nAna,,fusil,3,bala', 'Row 3, column D ("Cargadores"): another row gives 2'],
    ['Ana.,1,rifle,,\nAna,,arco,,', 'Row 2, column A ("Nombre"): "Ana." differs from "Ana" only'],
    ['Ana,1,,2,', 'Row 2, column C ("Objeto"): name an item'],
  ])('refuses rows that disagree: %j', async (rows, message) => {
    await expect(loaded(`Nombre,Puntos,Objeto,Cargadores,Munición\n${rows}`)).rejects.toThrow(message);
  });

  it('reprices the shop without restocking it', async () => {
    const books = await loaded(party, sample('gear.csv'), sample('shop.csv'));
    await books.act('gear.buy', { as: 'Ana', input: { item: 'Pistola' } });
    await books.load('Artículo;Precio\npistola;9');
    expect(books.view().list(shop)[0].value).toMatchObject({ name: 'Pistola', price: 9, stock: 1, magazines: 2 });
    await expect(books.plan('Artículo;Precio;Existencias\nArco;;1')).rejects.toThrow('Row 2, column B ("Precio")');
    await expect(books.plan(sample('shop.csv'), { kind: 'characters' })).rejects.toMatchObject({ code: 'other-kind' });
  });
});

describe('the Tabla Universal', () => {
  const theirs = 'd10;Novato;Maestro\n0-5;No y -1;\n1-5;;"Sí, pero... (+1)"\n6-10;Sí 1;Sí (2)\n11;;Yes (5)';
  const isStandIn = (books) => standInAt(games, books.view().ruleset, 'universal.table') !== undefined;

  it('becomes the ruleset, and our own stays a stand-in', async () => {
    const books = await loaded(sample('universal.csv'));
    const english = books.csv('universal-table', 'en');
    expect(books.csv('universal-table')).toBe(`\ufeff${sample('universal-table.csv')}`);
    for (const ours of [sample('universal-table.csv'), english.replace(/[^,\n]+ \/ /g, '')]) {
      expect((await books.load(theirs)).warnings[0]).toContain('Noa has levels that this table lacks');
      expect([isStandIn(books), books.csv('universal-table')]).toEqual([false, expect.not.stringContaining('Tirada')]);
      expect((await books.plan(books.csv('universal-table'))).request).toBeUndefined();
      expect((await books.load(ours)).warnings.at(-1)).toContain("Tirada's stand-in table");
      expect(isStandIn(books)).toBe(true);
    }
  });

  it('reads levels from the highest down, beside notes', async () => {
    const books = await loaded(theirs);
    const file = 'Maestro;Notas;Novato;Fila\n;ojo;No y -1;0-5\nSí pero 1;;;1-5\nSí 2;;Sí 1;6-10\nSí 5;;;11,0';
    expect(await books.load(file)).toMatchObject({ request: undefined, warnings: [expect.stringContaining('Notas')] });
  });

  it.each([
    ['Sí 1', 'Quizá 1', /Row 4, column B \("Novato"\).*"Quizá 1" is not an answer/],
    ['Sí 1', 'Sí', /Row 4, column B.*not an answer with its victory points/],
    ['6-10', '5-10', /Row 4, column B.*row 5 appears twice/],
    ['6-10', '6-12', /Row 4, column A.*neither a row from 0 to 11/],
    ['6-10', '7-10', /Novato: row 6 is missing/],
  ])('refuses %s written as %s', async (right, wrong, message) => {
    await expect(loaded(theirs.replace(right, wrong))).rejects.toThrow(message);
  });
});
