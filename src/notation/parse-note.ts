// What follows an expression is a note, unless it may have been meant as part of the roll.
import type { Refusal } from '../words/refusal.ts';
import type { Cursor } from './cursor.ts';
import { isModifierWord } from './scan-modifier.ts';

const WORDS = /^(?:[\p{L}\p{Extended_Pictographic}\p{Regional_Indicator}¡¿"'«“‘]|\([^\d@]*$)/u;
const MORE_ARITHMETIC = /(?:[+<>=≤≥]+|\s[-*/])\s*(?:d?\d|@)/;
const LOOSE_DICE = /^(?:\d*d[\d%]|\()/;

function refuseLeftover(cursor: Cursor, end: number): Refusal {
  const { at, source } = cursor;
  const rest = cursor.text.slice(at);
  const asNote = cursor.with(end, at, ' # ');
  if (/^x\s*\d/.test(rest)) {
    const text = { es: 'Para multiplicar se usa «*».', en: 'To multiply, use "*".' };
    return cursor.invalid('other-spelling', text, at, [cursor.with(at, at + 1, '*')]);
  }
  if (/^,\d+(?![\dd])/.test(rest) && cursor.isDigit(at - 1)) {
    const text = { es: 'Los decimales se escriben con punto.', en: 'Decimals are written with a point.' };
    return cursor.invalid('decimal-comma', text, at, [cursor.with(at, at + 1, '.')]);
  }
  if (at > end && /^\s*\d+\s*$/.test(cursor.text.slice(0, end)) && /^\d+\s*[do]/.test(rest)) {
    const text = {
      es: 'Un número suelto delante de los dados puede repetir la tirada, multiplicarla o sumarse.',
      en: 'A loose number before the dice could repeat the roll, multiply it or be added.',
    };
    const rewrites = ['#', '*', '+'].map((sign) => cursor.with(end, at, sign));
    return cursor.ambiguous('repeat-or-times', text, at, rewrites);
  }
  if (rest.trimEnd() === 'd' && at === end) {
    cursor.at++;
    return cursor.expected({ es: 'el número de caras', en: 'the number of sides' });
  }
  const { es, en } = cursor.word();
  if (isModifierWord(cursor)) {
    const text = {
      es: `${es} es un modificador y tiene que ir justo detrás de unos dados.`,
      en: `${en} is a modifier, and must come straight after dice.`,
    };
    return cursor.invalid('modifier-without-dice', text, at, [asNote]);
  }
  const signs = cursor.isDigit(at) || LOOSE_DICE.test(rest) ? ['+', '*'] : [];
  const rewrites = [
    ...signs.map((sign) => source.slice(0, end) + sign + source.slice(at)),
    ...(at > end ? [asNote] : []),
  ];
  return cursor.invalid(
    'unexpected',
    { es: `No entiendo ${es} aquí.`, en: `${en} makes no sense here.` },
    at,
    rewrites,
  );
}

function parseMarkedNote(cursor: Cursor): string | undefined {
  const { at } = cursor;
  if (cursor.charAt(at - 1) !== ' ' && /^#\d*d[\d%]/.test(cursor.text.slice(at))) {
    const text = {
      es: 'Para repetir una tirada, delante de «#» solo puede ir un número entero.',
      en: 'To repeat a roll, only a whole number can come before "#".',
    };
    throw cursor.invalid('bad-repeats', text, at, [cursor.with(at, at + 1, ' # ')]);
  }
  return cursor.source.slice(at + 1).trim() || undefined;
}

export function parseNote(cursor: Cursor): string | undefined {
  const next = cursor.peek();
  if (next === '\n') return undefined;
  return next === '#' ? parseMarkedNote(cursor) : parseWords(cursor);
}

function parseWords(cursor: Cursor): string {
  const { at, source } = cursor;
  const end = cursor.end();
  const rest = cursor.text.slice(at);
  if (at === end || !WORDS.test(rest) || isModifierWord(cursor) || /^d[\d%]+\b/.test(rest))
    throw refuseLeftover(cursor, end);
  const more = rest.search(MORE_ARITHMETIC);
  if (more < 0 || rest.slice(0, more).includes('#')) return source.slice(at).trim();
  const text = {
    es: 'Detrás de estas palabras sigue habiendo cuentas: pueden ser una etiqueta, o ser todo una nota.',
    en: 'The arithmetic goes on after these words: they could be a label, or all of it could be a note.',
  };
  const label = cursor.with(end, at + more, `[${source.slice(at, at + more).trim()}]`);
  throw cursor.ambiguous('label-or-note', text, at, [label, cursor.with(end, at, ' # ')]);
}
