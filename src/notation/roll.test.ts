import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../test/support/fuzz.ts';
import { expressions } from '../../test/support/notation.ts';
import { seededFaces } from '../dice/sources.ts';
import { Refusal } from '../words/refusal.ts';
import { odds } from './odds.ts';
import { parse } from './parse.ts';
import { check, roll, rollOn } from './roll.ts';

function attempt(act) {
  try {
    return act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function refusalOf(expression, options) {
  const { kind, code, detail } = attempt(() => check(expression, { values: {}, ...options }));
  return { kind, code, ...detail };
}

describe('totals', () => {
  test.each([
    ['d20', [7], 7],
    ['(1d4)d6', [2, 5, 6], 11],
    ['1d(1d4+2)', [4, 6], 6],
    ['2d{1,1,-2,30}', [-2, 30], 28],
    ['4d6km1', [6, 1, 4, 3], 3],
    ['5d6km2', [5, 4, 3, 2, 1], 5],
    ['3d6dh', [6, 1, 4], 5],
    ['4d6k>3', [3, 4, 1, 6], 10],
    ['4d6d<3', [3, 4, 1, 6], 13],
    ['2d6kh5', [3, 4], 7],
    ['2d6dl2', [3, 4], 0],
    ['15d20kl2', [9, 8, 7, 6, 5, 4, 3, 20, 19, 18, 17, 16, 3, 15, 14], 6],
    ['1d6ro1ro2', [1, 2], 2],
    ['1d6ro1rr2', [1, 2, 1], 1],
    ['2d6rr<3', [1, 2, 1, 5, 3], 8],
    ['2d6x', [6, 6, 6, 1, 2], 21],
    ['1d6!5', [5, 6], 11],
    ['1d10!>=9', [9, 10, 8], 27],
    ['1d6!o', [6, 6], 12],
    ['2d6!pkh1', [6, 6, 6, 1, 3], 11],
    ['1d6ro1!', [1, 6, 1], 7],
    ['1d6!ro1', [6, 1, 4], 10],
    ['1dF!', [1, -1], 0],
    ['2d6max5min2', [6, 1], 7],
    ['3d6cf<=2', [1, 2, 3], 2],
    ['3d10cs>=8f1f2', [1, 2, 8], -1],
    ['3d6>4f1', [5, 6, 1], 1],
    ['(10d10>=7)+2', [7, 1, 1, 1, 1, 1, 1, 1, 1, 10], 4],
    ['{1d6+3,2d4,5}cs>=6', [3, 1, 2], 1],
    ['{1d6/2,1}kh1', [3], '3/2'],
    ['(pool(1d8,1d6)kh1)!', [6, 6], 6],
    ['matching(2d6,2d8)', [3, 4, 4, 4], 3],
    ['straight(0d6)', [], 0],
    ['0.1+0.2', [], '3/10'],
    ['1d6*.5', [4], 2],
    ['-7//2', [], -4],
    ['2**3^2', [], 512],
    ['2^-2', [], '1/4'],
    ['-1d6*0', [3], 0],
    ['8/2/2-1-1', [], 0],
    ['floor(-1/2)+ceil(7/2)*10+round(5/2)*100+abs(-1000)', [], 1339],
    ['min(1d6,3,4)+max(1d6,3)', [5, 5], 8],
    ['9007199254740991+1d2', [2], '9007199254740993'],
    ['9007199254740993-2', [], 9007199254740991],
    ['1d2*3000000001*3000000001', [1], '9000000006000000001'],
  ])('%s with %j is %s', (expression, dice, total) => {
    expect(roll(expression, { dice }).outcome).toEqual({ total });
  });

  test.each([
    ['1d20>10', [10], { total: 10, success: false, margin: 0 }],
    ['1d20<=12', [9], { total: 9, success: true, margin: 3 }],
    ['1d6=1d8', [2, 5], { total: 2, success: false, margin: -3 }],
    ['1d6/2<>1', [1], { total: '1/2', success: true, margin: '-1/2' }],
    ['2d20kh1>=15', [3, 16], { total: 16, success: true, margin: 1 }],
    ['2d6cs>=5>=2', [5, 6], { total: 2, success: true, margin: 0 }],
    ['2#1d6>3', [4, 1], { rolls: [4, 1].map((total) => ({ total, success: total > 3, margin: total - 3 })) }],
  ])('%s with %j', (expression, dice, outcome) => {
    expect(roll(expression, { dice }).outcome).toEqual(outcome);
  });
});

describe('how text is read', () => {
  test.each([
    ['２Ｄ６＋１', '2d6+1'],
    ['1d20\u00a0–\u00a02 — 1 × 3 ÷ 2', '1d20-2-1*3/2'],
    ['1d20 ➕ 2 ✖️ 3', '1d20+2*3'],
    ['floor(7/2)d6', 'floor(7/2)d6'],
    ['1d20 ≤ 5', '1d20<=5'],
    ['4d6 KH 3', '4d6kh3'],
    ['4DF + 1', '4dF+1'],
    ['4dfkh2', '4dFkh2'],
    ['1d6x>=5', '1d6!>=5'],
    ['12d6>=48', '(12d6)>=48'],
    ['10d10>=7', '10d10cs>=7'],
    ['10d6=6', '10d6cs6'],
    ['3d6rr1>5', '3d6rr1cs>5'],
    ['10d10!10>=7', '10d10!10cs>=7'],
    ['3d6>4+1', '(3d6)>4+1'],
    ['9d1000000000>4000000000', '(9d1000000000)>4000000000'],
    ['3d6>1d4', '(3d6)>1d4'],
    ['1+3d6>4', '1+3d6>4'],
    ['{1d20+5}>15', '{1d20+5}>15'],
    ['1d20+5!=3', '1d20+5<>3'],
    ['2d6 [Fuego Ñ] + 3[x]', '2d6[Fuego Ñ]+3[x]'],
    ['6 # 4d6k3', '6#4d6kh3'],
  ])('%s as %s', (expression, reading) => {
    expect(check(expression)).toEqual({ names: [], reading });
  });

  test.each([
    ['1d20 daño', '1d20', 'daño'],
    ['1d20 esquivar', '1d20', 'esquivar'],
    ['1d20+5 Fuerza', '1d20+5', 'Fuerza'],
    ['1d20+5 de fuego', '1d20+5', 'de fuego'],
    ['4d6 kh3 destreza', '4d6kh3', 'destreza'],
    ['1d20 máximo', '1d20', 'máximo'],
    ['1d20 maxi', '1d20', 'maxi'],
    ['1d20 AK-47', '1d20', 'AK-47'],
    ['1d20 ¡Al ataque!', '1d20', '¡Al ataque!'],
    ['1d20 (sigilo)', '1d20', '(sigilo)'],
    ['1d20 🔥', '1d20', '🔥'],
    ['1d20 # +2 si es de día', '1d20', '+2 si es de día'],
    ['6 # golpe', '6', 'golpe'],
    ['10d10>=7 sigilo', '10d10cs>=7', 'sigilo'],
  ])('%s ends in a note', (expression, reading, note) => {
    expect(check(expression)).toMatchObject({ reading, note });
  });

  test.each([
    ['roll20', '3d6>4', '3d6cs>=4'],
    ['roll20', '1d20>10', '1d20cs>=10'],
    ['roll20', '1+5d10>7f<2+2', '1+5d10cs>=7f<=2+2'],
    ['roll20', '1d20+5>15', '1d20+5>=15'],
    ['roll20', '(3d6)<9', '(3d6)<=9'],
    ['roll20', '2d6r<2!>5', '2d6rr<=2!>=5'],
    ['roll20', '2d6kh1!', '2d6!kh1'],
    ['roll20', '5d10>7!', '5d10!cs>=7'],
    ['roll20', '{3d6}>4', '(3d6)cs>=4'],
    ['roll20', '{4d6+3d8}kh4', 'pool(4d6,3d8)kh4'],
    ['foundry', '1d6r<3', '1d6ro<3'],
    ['foundry', '2d6x2', '2d6!2'],
    ['foundry', '2d6kh1x', '(2d6kh1)!'],
    ['foundry', '{4d6}kh3', '{(4d6)}kh3'],
  ])('%s reads %s as %s', (dialect, expression, reading) => {
    expect(check(expression, { dialect }).reading).toBe(reading);
  });
});

describe('refusals', () => {
  test.each([
    ['3d6>4 daño', 3, ['3d6cs>4 daño', '(3d6)>4 daño']],
    ['3d6>20', 3, ['3d6cs>20', '(3d6)>20']],
    ['4dF>-1', 3, ['4dFcs>-1', '(4dF)>-1']],
    ['{3d6}>10', 5, ['3d6cs>10', '(3d6)>10']],
    ['{4d6}kh3', 0, ['(4d6)kh3', '{(4d6)}kh3']],
    ['1d6r1+1d8r2', 3, ['1d6ro1+1d8ro2', '1d6rr1+1d8rr2']],
    ['1d6e6', 3, ['1d6!6', '1d(6*10^6)']],
    ['1d6!=3', 3, ['1d6!3', '(1d6)<>3']],
    ['1d6! >= 4', 3, ['1d6!>= 4', '(1d6!) >= 4']],
    ['2d6 x 2', 4, ['2d6 * 2', '2d6 !2']],
    ['2d6kh1! + 1', 6, ['2d6!kh1 + 1', '(2d6kh1)! + 1']],
    ['6 4d6', 2, ['6#4d6', '6*4d6', '6+4d6']],
    ['1d1.000', 3, ['1d1000', '1d1']],
    ['2d6 fuego + 1d6', 4, ['2d6[fuego]+ 1d6', '2d6 # fuego + 1d6']],
  ])('%s is ambiguous', (expression, position, rewrites) => {
    expect(refusalOf(expression)).toMatchObject({ kind: 'ambiguous', position, rewrites });
  });

  test.each([
    ['roll20', '2d6x2'],
    ['roll20', '1d6!=3'],
    ['foundry', '3d6>4'],
    ['foundry', '6 4d6'],
  ])('%s still refuses %s', (dialect, expression) => {
    expect(refusalOf(expression, { dialect }).kind).toBe('ambiguous');
  });

  test.each([
    ['', 'unfinished', 0],
    ['(1d6', 'unfinished', 4],
    ['1d6[fuego', 'unfinished', 9],
    ['2d', 'unfinished', 2],
    ['5d10>=8!', 'after-counting', 7],
    ['1d6)', 'unexpected', 3],
    ['1d20+FUE', 'unexpected', 5],
    ['1d20 + 5 3', 'unexpected', 9],
    ['1d20 1d6', 'unexpected', 5],
    ['1d20+5[a] d6', 'modifier-without-dice', 10],
    ['4d6kk3z', 'unexpected', 6],
    ['1d20 % 3', 'unexpected', 5],
    ['1d20 ± 3', 'unexpected', 5],
    ['1d20²', 'unexpected', 4],
    ['1d6.5', 'bad-sides', 2],
    ['1d6*1,5', 'decimal-comma', 5],
    ['1d6+1 x2', 'other-spelling', 6],
    ['4d6 mi2', 'other-spelling', 4],
    ['2d20+5 kh1', 'modifier-without-dice', 7],
    ['(1d6+1d8)kh1', 'modifier-without-dice', 9],
    ['1d6f1', 'bad-counting', 3],
    ['5d10cs>7!', 'after-counting', 8],
    ['{1d6,1d8}!', 'group-throws', 9],
    ['matching(1d6+1)', 'needs-dice', 12],
    ['max(2d20)', 'bad-arguments', 0],
    ['floor(1d6*1,5)', 'bad-arguments', 0],
    ['(1d20>=10)*2', 'test-inside', 1],
    ['1<1d6<5', 'unexpected', 5],
    ['1d6!>=1', 'endless', 3],
    ['1d{2,2}!!', 'endless', 7],
    ['pool(1d6,1d1)!', 'endless', 13],
    ['1.5d6', 'bad-count', 0],
    ['(0-1)d6', 'bad-count', 0],
    ['4d6kh2dl3', 'drops-too-many', 6],
    ['1d6//(2-2)', 'division-by-zero', 3],
    ['0^-1', 'division-by-zero', 1],
    ['4^0.5', 'fractional-exponent', 1],
    ['0#1d6', 'bad-repeats', 0],
    ['1d4#1d6', 'bad-repeats', 3],
    ['1d20+@nada', 'unknown-name', 5],
  ])('%s is invalid', (expression, code, position) => {
    expect(refusalOf(expression)).toMatchObject({ kind: 'invalid', code, position });
  });

  test.each([
    ['30d20!p>=400', ['(30d20!p)>=400']],
    ['1d6!>6', ['1d6!>=6', '(1d6!)>6']],
    ['4d6ro<1', ['4d6ro<=1']],
    ['2d20k>=25', ['(2d20k)>=25']],
    ['pool(1d6,1d8)!9', undefined],
  ])('no die can meet the condition of %s', (expression, rewrites) => {
    const refusal = refusalOf(expression);
    expect([refusal.code, refusal.rewrites]).toEqual(['never-applies', rewrites]);
  });

  test.each(['pool(1d6,1d8)!8', '1d6!!ro>10', '1d(1d8)!8', '4d6cs>=7'])('%s is taken as it stands', (expression) => {
    expect(() => roll(expression)).not.toThrow();
  });

  test.each([
    [`${'1+'.repeat(499)}10`, `${'1+'.repeat(500)}1`],
    [`${'('.repeat(50)}1${')'.repeat(50)}`, `${'('.repeat(51)}1${')'.repeat(51)}`],
    ['50000d6+50000d6', '50000d6+50001d6'],
    ['1000#100d6', '1001#100d6'],
    ['100000#1', '100001#1'],
    ['1d1000000000', '1d1000000001'],
    ['10^999', '10^1000'],
  ])('limit %# is reached, and not passed', (within, past) => {
    expect(roll(within)).toHaveProperty('outcome');
    expect(refusalOf(past).kind).toBe('limit');
  });

  test.each([
    ['1d6/(1d2-1)', [3, 1], 'division-by-zero'],
    ['(1d4-2)d6', [1], 'bad-count'],
    ['(1d4)d6dl2', [1, 3], 'drops-too-many'],
    ['1d(1d2)!', [1, 1], 'endless'],
  ])('%s can depend on its dice', (expression, dice, code) => {
    expect(attempt(() => roll(expression, { dice })).code).toBe(code);
    expect(attempt(() => odds(expression)).code).toBe(code);
  });

  test.each(['1d1000000000rr>1', `100000d6${'min2'.repeat(30)}`, '100000#1d6*7^1000/3^2000'])(
    'a runaway roll stops',
    (expression) => {
      expect(attempt(() => roll(expression, { seed: 1 })).kind).toBe('limit');
    },
  );
});

describe('names', () => {
  const values = { Destreza: 3, 'Armas de fuego': -2, puntería: 0.5, constructor: 4 };

  test('match loosely, and are written into the reading', () => {
    const rolled = roll('(@DESTREZA)d6kh@destreza+@armas_de_fuego*@punteria+@constructor', { values, dice: [1, 2, 3] });
    expect(rolled.outcome.total).toBe(9);
    expect(rolled.reading).toBe('(3[DESTREZA])d6kh3+(-2)[armas_de_fuego]*(1/2)[punteria]+4[constructor]');
  });

  test('are listed with no values and no dice', () => {
    expect(check('(@a)d10dl1>=@b+@a ataque')).toEqual({ names: ['a', 'b'], note: 'ataque' });
  });

  test('that are missing get a suggestion', () => {
    expect(refusalOf('1d20+@destresa', { values }).rewrites).toEqual(['1d20+@Destreza']);
    expect(refusalOf('1d20+destreza', { values }).rewrites).toEqual(['1d20+@destreza']);
    expect(refusalOf('@toString').code).toBe('unknown-name');
    expect(refusalOf('@a', { values: { a: Number.NaN } }).code).toBe('not-a-number');
  });
});

test('the record says what became of each die', () => {
  const { dice, worked } = roll('3d6ro1!kh3cs>=5f2[x]+1d4min3', { dice: [1, 6, 2, 5, 2, 1], worked: true });
  expect(dice).toEqual([
    { sides: 6, face: 1, rerolled: true },
    { sides: 6, face: 6, exploded: true, counted: 1 },
    { sides: 6, face: 2, dropped: true },
    { sides: 6, face: 5, counted: 1 },
    { sides: 6, face: 2, counted: -1 },
    { sides: 4, face: 1, value: 3 },
  ]);
  expect(worked).toEqual(['3d6ro1!kh3cs>=5f2 [~1r~, 6!✓, ~2~, 5✓, 2✗] + 1d4min3 [1→3]']);
});

describe('properties', () => {
  const dialect = fc.constantFrom(undefined, 'roll20', 'foundry');
  const pieces = [
    ...'0123456 ()[]{},.+-*/^!<>=#@%dkxrefop−',
    'kh',
    'dl',
    'ro',
    'rr',
    'cs',
    'min',
    'pool(',
    'max(',
    '1o3',
    '@a',
  ];
  const jumble = fc
    .array(fc.constantFrom(...pieces, '3d6', '3d6', '1d4', '2dF', 'daño'), { maxLength: 8 })
    .map((parts) => `2d4${parts.join('')}`);
  const mutated = fc
    .tuple(expressions, fc.nat(), fc.constantFrom('', ...pieces))
    .map(([text, at, piece]) => text.slice(0, at % text.length) + piece + text.slice((at % text.length) + (at % 2)));

  test('the reading parses back to the same expression', () => {
    const shape = ({ left, test, repeats }) =>
      JSON.stringify({ left, test, repeats }, (key, value) =>
        key === 'at' ? undefined : typeof value === 'bigint' ? `${value}` : value,
      );
    const property = fc.property(fc.oneof(expressions, mutated, jumble), dialect, (text, dialect) => {
      const parsed = attempt(() => parse(text, dialect, {}));
      fc.pre(!(parsed instanceof Refusal));
      expect(shape(parse(check(text, { dialect }).reading))).toBe(shape(parsed));
    });
    fc.assert(property, runs(1500));
  });

  test('a roll replays from its reading and its faces', () => {
    const property = fc.property(expressions, dialect, fc.nat(), (text, dialect, seed) => {
      const rolled = attempt(() => rollOn(seededFaces(seed), text, { dialect }));
      fc.pre(!(rolled instanceof Refusal));
      expect(roll(rolled.reading, { dice: rolled.dice.map(({ face }) => face) })).toEqual(rolled);
    });
    fc.assert(property, runs(300));
  });

  test('any text gives a result, or a refusal whose place is in the text and whose rewrites parse', () => {
    const property = fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), mutated, jumble, jumble),
      dialect,
      (text, dialect) => {
        const options = { dialect, values: { a: 2 } };
        const result = attempt(() => roll(text, { ...options, seed: 1, worked: true }));
        if (!(result instanceof Refusal))
          return void expect(`${result.reading} ${result.worked}`).not.toMatch(/NaN|undefined/);
        expect(result.text.es).not.toBe(result.text.en);
        expect(result.detail.position ?? 0).toBeLessThanOrEqual(text.length);
        for (const rewrite of result.detail.rewrites ?? []) check(rewrite, options);
      },
    );
    fc.assert(property, runs(3000));
  });
});
