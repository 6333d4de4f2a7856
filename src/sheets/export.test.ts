import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { openBooks, sample } from '../../test/support/spreadsheets.ts';
import { shop } from '../games/gear/shop.ts';
import { folded } from '../words/names.ts';

const goods = (books) =>
  books
    .view()
    .list(shop)
    .map(({ value }) => value);
const byName = (books) => Object.fromEntries(books.sheets().map((sheet) => [sheet.name, sheet]));

/** Exports each kind, which must hold no formula and change nothing at home, and imports it elsewhere. */
async function copyOf(books, kinds, language) {
  const copy = await openBooks();
  for (const kind of kinds) {
    const csv = books.csv(kind, language);
    const cells = Papa.parse(csv, { delimiter: language === 'es' ? ';' : ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    expect(await books.plan(csv)).toMatchObject({ kind, request: undefined });
    await copy.load(csv);
  }
  return copy;
}

it.each(['es', 'en'])('brings a campaign in play back whole, in %s', async (language) => {
  const books = await openBooks();
  await books.demo();
  await books.load(sample('cliches.csv'));
  await books.act('gear.buy', { as: 'Ana', input: { item: 'Cargador de pistola' } });
  await books.act('gear.award', { input: { source: 'monthly', points: 3, to: 'Ana' } });
  await books.act('cliche.buy', { as: 'Capitán Nik-Ar', input: { cliche: 'Bergantín' } });
  const attempt = { characteristic: 'DES', obstacle: 'Balcón' };
  await books.act('gominolas.check', { as: 'Riocavi', input: attempt });
  const kinds = ['csystem', 'diceless', 'cliche', 'universal', 'gominolas', 'gear', 'shop'];
  const copy = await copyOf(books, kinds, language);
  expect(byName(copy)).toEqual(byName(books));
  expect(goods(copy)).toEqual(goods(books));
});

const awkward = ['=1+1', '+34', '-', '@Ana', "'=x", "'Tis", 'Total', 'Fuerza', 'Armas', 'Nombre', 'ID', '#N/A', '007'];
const name = fc
  .oneof(
    fc.constantFrom(...awkward, 'constructor', 'a, b', 'a;b=c', '"x"', '{}', 'Peña', 'Pena', '3-5', 'sep=;'),
    fc.string({ minLength: 1, maxLength: 8 }),
  )
  .map((text) => text.replace(/\s+/g, ' ').trim())
  .filter((text) => text !== '' && text !== '__proto__');
const mapOf = (value, minLength = 0) =>
  fc
    .uniqueArray(fc.tuple(name, value), { selector: ([key]) => folded(key), minLength, maxLength: 4 })
    .map(Object.fromEntries);
const upTo = (max) => fc.integer({ min: 1, max });
const standard = 'fuerza destreza constitucion percepcion habilidad inteligencia carisma voluntad'.split(' ');
const sheets = fc.record({
  csystem: fc.record({
    characteristics: fc.record(Object.fromEntries(standard.map((code) => [code, fc.nat(10)]))),
    skills: mapOf(fc.nat(10)),
    weapons: mapOf(fc.nat(10)),
    px: fc.nat(5000),
  }),
  cliche: fc.record({
    cliches: mapOf(
      fc.record({ level: upTo(11), vigour: fc.nat(4), fullVigour: fc.constant(5), isGear: fc.boolean() }),
      1,
    ),
  }),
  universal: fc.record({
    skills: mapOf(fc.constantFrom('basico', 'experto')),
    tasks: mapOf(fc.integer({ min: -5, max: 5 })),
  }),
  gominolas: fc.record({ skills: mapOf(fc.nat(4)), talents: mapOf(fc.integer({ min: -2, max: 2 })) }),
  gear: fc.record({
    items: mapOf(fc.record({ wear: fc.integer({ min: -4, max: 0 }), ammo: name }, { requiredKeys: ['wear'] })),
    magazines: mapOf(fc.nat(9)),
  }),
});
const description = fc.oneof(name, fc.constantFrom('', 'uno\n=dos'));
const party = fc.uniqueArray(fc.record({ name, description, npc: fc.boolean(), hidden: fc.boolean(), sheets }), {
  selector: (character) => folded(character.name),
  minLength: 1,
  maxLength: 3,
});

it('exports any sheets as text that is no formula and that reads back to them', async () => {
  const property = fc.asyncProperty(party, fc.constantFrom('es', 'en'), async (characters, language) => {
    const books = await openBooks();
    await books.act('character.import', { input: { characters } });
    const copy = await copyOf(books, Object.keys(characters[0].sheets), language);
    expect(copy.sheets()).toEqual(books.sheets());
  });
  await fc.assert(property, { numRuns: 60 });
}, 60_000);
