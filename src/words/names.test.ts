import { expect, test } from 'vitest';
import { asNamed, findNamed, labelled } from './names.ts';

const what = { es: 'Nombre', en: 'Name' };
const find = (typed, names) => findNamed(typed, asNamed(names), what).code;

test.each(['muy difícil', 'MUY-DIFICIL', ' Muy\u00a0Difi\u0301cil ', 'very hard'])(
  '%j finds its difficulty',
  (typed) => {
    const ladder = labelled({
      'muy-dificil': { es: 'muy difícil', en: 'very hard' },
      dificil: { es: 'difícil', en: 'hard' },
    });
    expect(findNamed(typed, ladder, what).code).toBe('muy-dificil');
  },
);

test('ñ matches n, but a closer match wins', () => {
  expect(find('inigo', ['Íñigo'])).toBe('Íñigo');
  expect([find('peña', ['Pena', 'Peña']), find('pena', ['Peña', 'Pena'])]).toEqual(['Peña', 'Pena']);
  expect(() => find('péna', ['Pena', 'Peña'])).toThrow(expect.objectContaining({ kind: 'ambiguous' }));
});

test('a near miss is refused with a suggestion, and a far one with the choices', () => {
  expect(() => find('Pelae', ['Pelea', 'Sigilo'])).toThrow('Did you mean "Pelea"?');
  expect(() => find('constructor', ['Pelea', 'Sigilo'])).toThrow('Choose from: Pelea, Sigilo.');
});
