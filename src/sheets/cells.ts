import type { Field } from '../kit/field.ts';
import { isObject, sameJson } from '../kit/json.ts';
import { readField } from '../kit/read-field.ts';
import { reworded } from '../kit/reword.ts';
import { ambiguous, invalid, overLimit, Refusal } from '../words/refusal.ts';
import { type Language, quoted } from '../words/text.ts';

/** Stands for a formula that was saved without its result. */
export const NO_VALUE = '#NO-VALUE!';
const LONGEST_CELL = 32_767;

const DASH = /^[-–—−]$/;
const FORMULA = /^[=+\-@＝＋－＠]/;
const ERROR = /^(#[¡¿]?[A-Z][A-Z/0_-]*[!?]|#N\/[AD]|#{3,}|Err:\d+)$/;
const TOTAL = /^((grand |sub)?total(es|s)?(\s.*)?|sumas?|sum|media|promedio|average|mean):?$/i;
const DATE = /^(\d{1,4}([-/.])\d{1,2}\2\d{1,4}([T ].*)?|\d{1,2}[-/]\p{L}{3,4}\.?([-/]\d+)?|\p{L}{3,4}\.?-\d{2})$/u;

export const cleaned = (cell: string) =>
  cell
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .trim();

export const isBlank = (cell: string | undefined): cell is undefined | '' => !cell || DASH.test(cell);
export const isTotal = (cell: string) => TOTAL.test(cell);

/** Text that a spreadsheet, or our own reader, would take for something else. Apostrophes before it do not count. */
function needsGuard(text: string) {
  const bare = text.replace(/^'+/, '');
  return [FORMULA, DASH, ERROR, TOTAL].some((form) => form.test(bare));
}

export const guarded = (text: string) => (needsGuard(text) ? `'${text}` : text);
export const unguarded = (cell: string) => (cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : cell);

const asFigure = (cell: string) =>
  cell
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/^[−–]/, '-')
    .replace(/^([+-]) /, '$1');

/** Whether it is, or was before a spreadsheet spoiled it, a number. A small number shown as a date falls in 1900. */
export const looksNumeric = (cell: string) =>
  /^[+-]?\d[\d., ]*(e[+-]?\d+|%)?$/i.test(asFigure(cell)) ||
  ERROR.test(cell) ||
  (DATE.test(cell) && /\b(1899|190[04])\b/.test(cell));

/** The number in a cell, or its text for the field to refuse. */
function numberIn(cell: string): number | string {
  const figure = asFigure(cell);
  const { es, en } = quoted(cell);
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(figure)) {
    const whole = figure.replace(/[.,]/, '');
    throw ambiguous('ambiguous-number', {
      es: `${es} puede llevar decimales o un separador de miles. Escribe un entero sin separadores, como ${whole}.`,
      en: `${en} could have decimals or a thousands separator. Write a whole number with neither, such as ${whole}.`,
    });
  }
  if (/^[+-]?[1-9]\d{0,2}([., ])\d{3}(\1\d{3})*$/.test(figure)) return Number(figure.replace(/[., ]/g, ''));
  const value = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(figure) ? Number(figure.replace(',', '.')) : Number.NaN;
  if (Number.isInteger(value)) return value;
  if (!DATE.test(cell)) return cell;
  throw invalid('date-for-number', {
    es: `${es} es una fecha. Da a la celda formato de número y vuelve a escribirlo.`,
    en: `${en} is a date. Format the cell as a number and type it again.`,
  });
}

/** Nested values, and names that hold a separator, are written as JSON. */
function structureIn(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function checkCell(cell: string): void {
  if (cell.length > LONGEST_CELL) {
    throw overLimit('too-long', {
      es: `en una celda caben ${LONGEST_CELL} caracteres como mucho.`,
      en: `a cell takes ${LONGEST_CELL} characters at most.`,
    });
  }
  if (cell === NO_VALUE) {
    throw invalid('formula-error', {
      es: 'la fórmula se guardó sin su resultado. Abre el archivo en una hoja de cálculo y guárdalo de nuevo.',
      en: 'the formula was saved without its result. Open the file in a spreadsheet and save it again.',
    });
  }
  if (!ERROR.test(cell)) return;
  throw invalid('formula-error', { es: `la celda tiene el error ${cell}`, en: `the cell holds the error ${cell}` });
}

/** The checked value of a cell that is not blank. */
export function readCell(field: Field, cell: string): unknown {
  checkCell(cell);
  const text = unguarded(cell);
  const nested = field.kind === 'map' || field.kind === 'list';
  const numeric = field.kind === 'integer' || (field.kind === 'name' && field.numbers);
  try {
    return readField(field, numeric ? numberIn(text) : nested ? structureIn(text) : text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The column's header says as much.
    const label = (language: Language) => `${field.label[language]}: `;
    throw reworded(error, (words, language) =>
      words.startsWith(label(language)) ? words.slice(label(language).length) : words,
    );
  }
}

/** Nothing, if the field refuses the cell. */
export function tryCell(field: Field, cell: string): unknown {
  try {
    return readCell(field, cell);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A value as a person would type it. */
export function plainText(field: Field, value: unknown, language: Language): string {
  if (value === undefined) return '';
  if (typeof value === 'boolean') return value ? { es: 'sí', en: 'yes' }[language] : 'no';
  if (field.kind === 'choice') return field.choices.find(({ code }) => code === value)?.label[language] ?? `${value}`;
  if (field.kind === 'list' && Array.isArray(value))
    return value.map((item) => plainText(field.item, item, language)).join(', ');
  if (field.kind !== 'map' || !isObject(value)) return isObject(value) ? JSON.stringify(value) : `${value}`;
  return Object.entries(value)
    .map(([name, member]) => `${name}=${plainText(field.value, member, language)}`)
    .join(', ');
}

/** What `readCell` gives back as the same value. */
export function writeCell(field: Field, value: unknown, language: Language): string | number {
  if (typeof value === 'number') return value;
  const plain = guarded(plainText(field, value, language));
  if (plain === '' || typeof value !== 'object') return plain;
  // A spreadsheet would make a date of a list such as 2027-01.
  return !/^\d/.test(plain) && sameJson(tryCell(field, plain), value) ? plain : JSON.stringify(value);
}
