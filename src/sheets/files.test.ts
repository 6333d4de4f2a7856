import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { runs } from '../../test/support/fuzz.ts';
import { openBooks, sample, sampleBytes, workbook } from '../../test/support/spreadsheets.ts';
import { Refusal } from '../words/refusal.ts';

const party = sample('party.csv');
const grid = Papa.parse(party.trim()).data;
const saved = (rows, options = {}) => Papa.unparse(rows, { newline: '\n', ...options });
const semicolons = saved(grid, { delimiter: ';' });
const header = (change) => saved([grid[0].map(change), ...grid.slice(1)]);
const strength = (cell) => semicolons.replace(';4;6;5;7;', `;${cell};6;5;7;`);
const typed = grid.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));
const withCell = (cell) => workbook({ Grupo: typed.with(1, typed[1].with(2, cell)) });

async function read(file, options = {}) {
  const books = await openBooks();
  const { warnings } = await books.load(file, options);
  return { sheets: books.sheets(), warnings };
}
const clean = (await read(party)).sheets;

it('reads the sample party', () => {
  expect(clean.map(({ name }) => name)).toEqual(['Ana', 'Íñigo', 'Begoña Núñez']);
  expect(clean[0]).toMatchObject({
    description: 'Exploradora, de pocas palabras',
    csystem: {
      characteristics: { fuerza: 4, destreza: 6, constitucion: 5, percepcion: 7, habilidad: 5, voluntad: 5 },
      skills: { Pelea: 5, Puntería: 6, 'Trato con animales': 2, Mantenimiento: 4 },
    },
  });
});

describe('a file as people save it', () => {
  it.each(
    Object.entries({
      semicolons,
      tabs: saved(grid, { delimiter: '\t' }),
      'sep=;': `sep=;\n${semicolons}`,
      'Windows-1252': Buffer.from(semicolons, 'latin1'),
      'UTF-16': Buffer.from(`\ufeff${saved(grid, { delimiter: '\t' })}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${party}`, 'utf16le').swap16(),
      BOM: `\ufeff${party}`,
      CRLF: party.replaceAll('\n', '\r\n'),
      CR: party.replaceAll('\n', '\r'),
      'empty rows and columns': `\n${saved(
        grid.flatMap((row) => [
          ['', ...row.toSpliced(3, 0, '')],
          ['', ''],
        ]),
      )}`,
      'trailing delimiters': party.replaceAll('\n', ',,\n'),
      'spaces after the delimiter': saved(grid, { delimiter: '|', quotes: true }).replaceAll('|', ', '),
      capitals: header((cell) => cell.toUpperCase()),
      'no accents': party.replace('Descripción', 'descripcion').replace('Constitución', 'CONSTITUCION'),
      abbreviations: party.replace('Fuerza,Destreza,Constitución,Percepción', 'STR,Des.,Constitución (CON),PER'),
      'a header on two lines': party.replace('Fuerza', '"Fuerza\n(FUE)"'),
      'a tab with only a chart': workbook(
        { Gráfico: [], Grupo: typed },
        { 'xl/worksheets/0.xml': '<chartsheet><drawing/></chartsheet>' },
        { Gráfico: 'chartsheet' },
      ),
      'decomposed accents': party.normalize('NFD'),
      'non-breaking spaces': party.replaceAll(' ', '\u00a0'),
      'reversed columns': saved(grid.map((row) => row.toReversed())),
      ...Object.fromEntries(['4,0', '4.0', '+4', "'4", '4E+00', '４'].map((cell) => [cell, strength(cell)])),
      xlsx: sampleBytes('party.xlsx'),
      'a formula with its result': withCell({ xml: '<f>0.1*40</f><v>4.0000000000000009</v>' }),
    }),
  )('reads like the clean one: %s', async (_, file) => {
    expect(await read(file)).toEqual({ sheets: clean, warnings: [] });
  });

  it.each([
    [`Grupo de los jueves, 2027\n\n${semicolons}`, 'Row 1: not read (above the header)'],
    [`Nombre:;La campaña\n${semicolons}`, 'Row 1: not read (above the header)'],
    [`${party}Total,,15,15,16,16,15,13,14,16,10,9,10,11\n`, 'Row 5: not read (it looks like a total)'],
    [`${party}\nActualizado en mayo\n`, 'Row 6: not read (it has no values)'],
    [saved(grid.map((row, at) => [...row, at ? 'Marta' : 'Jugador'])), 'Column O ("Jugador"): not read'],
    [saved(grid.map((row, at) => [at || 'Nº', ...row])), 'Column A ("Nº"): not read'],
    [workbook({ Portada: [['Campaña']], Vacía: [], Grupo: typed }), 'Worksheet "Portada" is not read'],
  ])('says what it passed over: %#', async (file, warning) => {
    expect(await read(file)).toEqual({ sheets: clean, warnings: [expect.stringContaining(warning)] });
  });

  it('keeps a quoted line break, and takes a dash for a blank', async () => {
    const { sheets } = await read('Nombre,Descripción,Carisma,Pelea\r\nAna,"Uno\r\ndos",4,-\r\n');
    expect([sheets[0].description, sheets[0].csystem.skills]).toEqual(['Uno\ndos', {}]);
  });

  it('reads the worksheet that is named', async () => {
    const file = workbook({ PJ: typed.slice(0, 2), PNJ: typed.toSpliced(1, 2) });
    await expect(read(file)).rejects.toMatchObject({ kind: 'ambiguous', detail: { rewrites: ['PJ', 'PNJ'] } });
    expect((await read(file, { worksheet: 'pnj' })).sheets).toEqual(clean.slice(2));
  });
});

describe('a file that cannot be trusted', () => {
  const cell = 'Row 2, column C ("Fuerza"): ';
  it.each([
    [strength('1.234'), `${cell}"1.234" could have decimals or a thousands separator`],
    [strength('4,5'), `${cell}"4,5" is not a whole number`],
    [strength('−2'), `${cell}the least is 0`],
    [strength('mucha'), `${cell}"mucha" is not a whole number`],
    [strength('04/01/1900'), `${cell}"04/01/1900" is a date`],
    [strength('#¡DIV/0!'), `${cell}the cell holds the error #¡DIV/0!`],
    [withCell({ attributes: 's="1"', xml: '<v>4</v>' }), 'is a date'],
    [withCell({ attributes: 't="e"', xml: '<f>1/0</f><v>#DIV/0!</v>' }), `${cell}the cell holds the error #DIV/0!`],
    [withCell({ xml: '<f>2+2</f><v/>' }), `${cell}the formula was saved without its result`],
    [party.replace('5,5,6,2', '5,alta,6,2'), 'Row 2, column K ("Pelea"): "alta" is not a whole number'],
    [party.replace('Íñigo', 'ANA'), 'Row 3, column A ("Nombre"): "ANA" is already in row 2'],
    [party.replace('Íñigo', ''), 'Row 3, column A ("Nombre"): the cell is empty'],
    [party.replace('Pelea', 'FUE'), 'Row 1, column K ("FUE"): it repeats column C ("Fuerza")'],
    [party.replace('Pelea', 'punteria'), 'Row 1, column L ("Puntería"): it repeats column K'],
    [party.replace('Fuerza', 'Fuersa'), 'column C ("Fuersa"): did you mean "Fuerza"?'],
    [party.replace('Constitución', 'Const.'), 'did you mean "Constitución"?'],
    [party.replace('Constitución', 'Constituci—n'), 'its accents are garbled'],
    ['Nombre,Ana,Bo\nFuerza,4,5\nDestreza,6,3\nCarisma,2,2\n', 'Row 1: the headers run down a column'],
    [party.replace('Pelea', ''), 'Row 2, column K: a number has no header'],
    [party.replaceAll('"', ''), 'Row 2: it has 15 cells, and the header has 14'],
    [party.replace('8,4,7', '8,7'), 'Row 3: it has 13 cells'],
    [party.replace('8,4,7,3,6,4,4,5,4,1,3,7', '8,0,4,7,3,6,4,4,5,4,1,3,'), 'Row 3: it has 15 cells'],
    [party.replace('Herrero', '"Herrero'), 'Row 3: a quote is not closed'],
    [party.replace('Nombre', 'Quién'), 'No header was found'],
    [party.split('\n')[0], 'no rows of data'],
    [' \n', 'The file is empty'],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), 'an old .xls'],
    [zipSync({ mimetype: Buffer.from('application/vnd.oasis.opendocument.spreadsheet') }, { level: 0 }), '(.ods)'],
    [sampleBytes('party.xlsx').subarray(0, 900), 'damaged'],
  ])('is refused with the place and the cause: %#', async (file, message) => {
    await expect(read(file)).rejects.toMatchObject({ name: 'Refusal', message: expect.stringContaining(message) });
  });

  it('is refused past a limit', async () => {
    const bomb = Buffer.from(workbook({ Grupo: typed }, { 'xl/sharedStrings.xml': ' '.repeat(26_000_000) }));
    const rows = (count) => `Nombre,Carisma\n${Array.from({ length: count }, (_, at) => `P${at},1\n`).join('')}`;
    const files = [
      [new Uint8Array(5_000_001), '5,000,000 bytes'],
      [bomb, 'once unpacked'],
      [workbook({ Grupo: [[{ at: 'XFD1048576', xml: '<v>1</v>' }]] }), '20,000 rows'],
      [rows(20_000), '20,000 rows'],
      [rows(5001), '5,000 characters'],
      [`Nombre${',a'.repeat(250)}`, '250 columns'],
    ];
    for (const [file, limit] of files) {
      await expect(read(file)).rejects.toMatchObject({ kind: 'limit', message: expect.stringContaining(limit) });
    }
  }, 60_000);

  it('gives, whatever its bytes, a plan that the campaign takes or a refusal', async () => {
    const names = ['party', 'cliches', 'universal', 'gominolas', 'gear', 'shop', 'universal-table'];
    const originals = [...names.map((name) => sampleBytes(`${name}.csv`)), sampleBytes('party.xlsx')];
    const scraps = fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.constantFrom(...'",;\n\t-\'09{[(=', '__proto__', 'constructor', '').map((text) => Buffer.from(text)),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), scraps), { maxLength: 4 });
    const edited = fc.tuple(fc.constantFrom(...originals), edits).map(([original, changes]) =>
      changes.reduce((bytes, [at, cut, scrap]) => {
        const from = at % bytes.length;
        return Buffer.concat([bytes.subarray(0, from), scrap, bytes.subarray(from + cut)]);
      }, original),
    );
    const files = fc.oneof({ arbitrary: edited, weight: 9 }, { arbitrary: fc.uint8Array(), weight: 1 });
    const property = fc.asyncProperty(files, async (file) => {
      const books = await openBooks();
      const plan = await books.plan(file).catch((error) => expect(error).toBeInstanceOf(Refusal) && undefined);
      if (!plan?.request) return;
      await books.act(plan.request.action, { input: plan.request.input });
      expect((await books.plan(file)).request).toBeUndefined();
    });
    await fc.assert(property, runs(400));
  }, 60_000);
});
