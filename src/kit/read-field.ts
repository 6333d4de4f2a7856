import { findNamed, type Named } from '../words/names.ts';
import { invalid, overLimit, Refusal } from '../words/refusal.ts';
import { figure, inBoth, quoted, type Text, verbatim } from '../words/text.ts';
import { type Field, type Fields, hyphenated, LARGEST, optional, type Values } from './field.ts';
import { copyJson, isObject } from './json.ts';

const LONGEST_NAME = 100;
const MOST_ITEMS = 5000;
const WHOLE_NUMBER = /^[+-]?\d+$/;

const flagWords: readonly (Named & { value: boolean })[] = [
  { code: 'true', value: true, label: { es: 'sí', en: 'yes' }, aliases: ['1', 'x', 'verdadero', 'on'] },
  { code: 'false', value: false, label: verbatim('no'), aliases: ['0', 'falso', 'off'] },
];

const about = (label: Text, fault: Text) => inBoth((language) => `${label[language]}: ${fault[language]}`);

function misfit(label: Text, raw: unknown, wanted: Text) {
  const { es, en } = quoted(typeof raw === 'object' ? JSON.stringify(raw) : String(raw));
  return invalid('bad-value', about(label, { es: `${es} no es ${wanted.es}.`, en: `${en} is not ${wanted.en}.` }));
}

const asDigits = (typed: string) => typed.normalize('NFKC').trim().replace(/^[−–]/, '-');

function readInteger(label: Text, raw: unknown, min: number, max: number): number {
  const value = typeof raw === 'string' && WHOLE_NUMBER.test(asDigits(raw)) ? Number(asDigits(raw)) : raw;
  if (typeof value !== 'number' || Math.trunc(value) !== value) {
    throw misfit(label, raw, { es: 'un número entero', en: 'a whole number' });
  }
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  if (value >= min && value <= max) return value + 0;
  const fault =
    value < min
      ? { es: `el mínimo es ${figure(min)}.`, en: `the least is ${figure(min)}.` }
      : { es: `el máximo es ${figure(max)}.`, en: `the most is ${figure(max)}.` };
  throw (value > max && max === LARGEST ? overLimit : invalid)('out-of-range', about(label, fault));
}

function readText(label: Text, raw: unknown, maxLength: number): string {
  if (typeof raw !== 'string' && typeof raw !== 'number') throw misfit(label, raw, { es: 'un texto', en: 'text' });
  const words = String(raw).normalize('NFC').replace(/\r\n?/g, '\n').trim();
  if (words.length > maxLength) {
    const fault = { es: `caben ${maxLength} caracteres como mucho.`, en: `it takes ${maxLength} characters at most.` };
    throw overLimit('too-long', about(label, fault));
  }
  // Half of a surrogate pair has no UTF-8 form, so it could be neither hashed nor stored.
  if (/\p{Cs}/u.test(words))
    throw invalid('bad-value', about(label, { es: 'el texto está dañado.', en: 'the text is damaged.' }));
  return words;
}

function readName(label: Text, raw: unknown): string {
  const words = readText(label, raw, LONGEST_NAME).replace(/\s+/g, ' ');
  if (words === '' || words === '__proto__' || /\p{Cc}/u.test(words)) {
    throw misfit(label, raw, { es: 'un nombre válido', en: 'a valid name' });
  }
  return words;
}

/** Adds a step to the path of any refusal, so that a form or a file can point at the place. */
export function within<Value>(step: string | number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) error.detail.path = [step, ...(error.detail.path ?? [])];
    throw error;
  }
}

function readItems(label: Text, raw: unknown): unknown[] {
  const items = typeof raw === 'string' ? raw.split(/[,;\n]/).filter((item) => item.trim() !== '') : raw;
  if (typeof items === 'number') return [items];
  if (!Array.isArray(items)) throw misfit(label, raw, { es: 'una lista', en: 'a list' });
  if (items.length <= MOST_ITEMS) return items;
  const fault = { es: `caben ${MOST_ITEMS} elementos como mucho.`, en: `it takes ${MOST_ITEMS} items at most.` };
  throw overLimit('too-long', about(label, fault));
}

// "Marinero=8", "Marinero: 8", "Marinero 8", and the rule text's own "Marinero (8)".
const pairForms = [/^([^=]+)=(.*)$/s, /^([^:]+):(.*)$/s, /^(.+)\(([^()]+)\)$/s, /^(.+)\s([+−-]?\d+)$/s];

function readPairs(label: Text, raw: unknown): [string, unknown][] {
  if (isObject(raw)) return readItems(label, Object.entries(raw)) as [string, unknown][];
  return readItems(label, raw).map((item) => {
    // As YAML reads `- name: value`.
    const [pair, another] = isObject(item) ? Object.entries(item) : [];
    if (pair && !another) return pair;
    const typed = readText(label, item, 4 * LONGEST_NAME);
    const [, key, value] = pairForms.map((form) => form.exec(typed)).find(Boolean) ?? [];
    if (key === undefined) throw misfit(label, item, { es: 'de la forma nombre=valor', en: 'of the form name=value' });
    return [key.trim(), value?.trim()];
  });
}

function repeated(label: Text, key: string) {
  const { es, en } = quoted(key);
  const text = about(label, { es: `${es} aparece dos veces.`, en: `${en} appears twice.` });
  return invalid('repeated-name', text, { path: [key] });
}

function readMap(label: Text, value: Field, raw: unknown) {
  const values: Record<string, unknown> = {};
  const seen = new Set<string>();
  for (const [typed, item] of readPairs(label, raw)) {
    const key = within(typed, () => readName(label, typed));
    if (seen.has(key.toLowerCase())) throw repeated(label, key);
    seen.add(key.toLowerCase());
    values[key] = within(typed, () => readField({ ...value, label: verbatim(key) }, item));
  }
  return values;
}

/** A group's members as things to pick by name. */
export const membersOf = (fields: Fields) =>
  Object.entries(fields).map(([code, field]) => ({ code, label: field.label, aliases: [hyphenated(code)], field }));

function readGroup(label: Text, fields: Fields, raw: unknown, base: unknown) {
  const given = new Map<string, unknown>();
  for (const [typed, value] of readPairs(label, raw)) {
    const key = Object.hasOwn(fields, typed)
      ? typed
      : within(typed, () => findNamed(typed, membersOf(fields), label).code);
    if (given.has(key)) throw repeated(label, typed);
    given.set(key, value);
  }
  const values: Record<string, unknown> = {};
  for (const key of Object.keys(fields)) {
    const value = within(key, () =>
      readField(fields[key] as Field, given.get(key), isObject(base) ? base[key] : undefined),
    );
    if (value !== undefined) values[key] = value;
  }
  return values;
}

function readShape(field: Field, raw: unknown, base: unknown): unknown {
  const { label } = field;
  switch (field.kind) {
    case 'integer':
      return readInteger(label, raw, field.min, field.max);
    case 'flag':
      return typeof raw === 'boolean' ? raw : findNamed(readName(label, raw), flagWords, label).value;
    case 'choice':
      return findNamed(readName(label, raw), field.choices, label).code;
    case 'name':
      return field.numbers && (typeof raw === 'number' || (typeof raw === 'string' && WHOLE_NUMBER.test(asDigits(raw))))
        ? readInteger(label, raw, -LARGEST, LARGEST)
        : readName(label, raw);
    case 'text':
      return readText(label, raw, field.maxLength);
    case 'list':
      return readItems(label, raw).map((item, index) => within(index, () => readField(field.item, item)));
    case 'map':
      return readMap(label, field.value, raw);
    case 'group':
      return readGroup(label, field.fields, raw, base ?? field.default);
    case 'json':
      return raw;
  }
}

/**
 * Turns unchecked input (JSON, a flag, a cell, a form) into a valid value, or refuses.
 * What is left out comes from `base`, then from the defaults. Groups merge member by member; the rest is replaced whole.
 */
export function readField<Value>(field: Field<Value>, raw: unknown, base?: unknown): Value {
  if (raw === undefined || raw === null) {
    const known = base ?? field.default;
    // A copy, since a sheet made from a default is changed in place.
    if (known !== undefined || field.optional) return copyJson(known) as Value;
    if (field.kind !== 'group')
      throw invalid('missing-value', about(field.label, { es: 'falta el valor.', en: 'a value is needed.' }));
  }
  const value = readShape(field as Field, raw ?? {}, base) as Value;
  field.check?.(value);
  return value;
}

export const readFields = <Described extends Fields>(fields: Described, raw: unknown) =>
  readGroup({ es: 'Datos', en: 'Terms' }, fields, raw ?? {}, undefined) as Values<Described>;

const optionalForms = new WeakMap<Fields, Fields>();

/** Only the values that were given, under their proper keys, with no defaults filled in. */
export function readGiven(fields: Fields, raw: unknown): Record<string, unknown> {
  const form =
    optionalForms.get(fields) ??
    Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, optional(field)]));
  optionalForms.set(fields, form);
  return readFields(form, raw);
}
