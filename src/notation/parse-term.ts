// The parts that arithmetic joins: numbers, names, dice, brackets, groups and functions.
import { asTotal, fromTotal } from '../odds/exact.ts';
import { callFunction } from './arithmetic.ts';
import type { Cursor } from './cursor.ts';
import { checkedCount, checkedSides } from './die.ts';
import { parseModifiers } from './parse-modifiers.ts';
import { FATE, nodeText } from './reading.ts';
import { isModifierWord } from './scan-modifier.ts';
import {
  addedHeaps,
  asHeap,
  bracketed,
  type DiceTerm,
  type FunctionName,
  functions,
  type Heap,
  type Literal,
  type Modifier,
  type Node,
  poolOf,
} from './syntax.ts';

/** Reads a whole expression between brackets or commas. */
type Inner = (cursor: Cursor) => Node;

const OPERAND = { es: 'un número o unos dados', en: 'a number or dice' };
const NONE: readonly Modifier[] = [];

const literal = (at: number, value: Literal['value'], text: string): Literal => ({
  kind: 'number',
  at,
  value,
  label: undefined,
  text,
});

function parseNumber(cursor: Cursor): Literal {
  const at = cursor.at;
  const whole = cursor.digits();
  return cursor.charAt(cursor.at) === '.' || cursor.at - at > 15
    ? parseLongNumber(cursor, at)
    : literal(at, whole, `${whole}`);
}

/** The cursor is past its whole part. */
function parseLongNumber(cursor: Cursor, at: number): Literal {
  const point = cursor.at;
  if (cursor.isDigit(point + 1) && cursor.take('.')) cursor.digits();
  const text = cursor.text.slice(at, cursor.at);
  if (/^[1-9]\d{0,2}\.\d\d0$/.test(text)) {
    const doubt = {
      es: 'El punto puede separar miles o decimales.',
      en: 'The point could mark thousands or decimals.',
    };
    const rewrites = [text.replace('.', ''), `${Number(text)}`].map((number) => cursor.with(at, cursor.at, number));
    throw cursor.ambiguous('thousands-or-decimals', doubt, point, rewrites);
  }
  return literal(at, fromTotal(text), text);
}

function parseName(cursor: Cursor): Literal {
  const at = cursor.at;
  const { name, value } = cursor.name();
  if (Number.isNaN(value)) return literal(at, undefined, `@${name}`);
  const known = fromTotal(value);
  const total = `${asTotal(known)}`;
  return { ...literal(at, known, /^\d+$/.test(total) ? total : `(${total})`), label: name };
}

function parseList<Item>(cursor: Cursor, parseItem: (cursor: Cursor) => Item, closing: string): Item[] {
  cursor.open();
  const items = [parseItem(cursor)];
  while (cursor.peek() === ',') {
    cursor.at++;
    items.push(parseItem(cursor));
  }
  cursor.close(closing);
  return items;
}

function parseBrackets(cursor: Cursor, inner: Inner): Node {
  const at = cursor.at;
  cursor.open();
  const node = bracketed(inner(cursor));
  cursor.close(')');
  node.at = at;
  return node;
}

function parseFace(cursor: Cursor): number {
  const face = cursor.amount(true);
  if (face === undefined) throw cursor.expected({ es: 'una cara', en: 'a face' });
  return face;
}

/** Whether a `d` at this place starts a die, rather than a word or a drop. */
export function startsDie(cursor: Cursor, at: number): boolean {
  if (cursor.charAt(at) !== 'd') return false;
  const sides = cursor.past(at + 1);
  const next = cursor.charAt(sides);
  return cursor.isDigit(sides) || '%({@'.includes(next) || (next === 'f' && isFate(cursor, sides));
}

function isFate(cursor: Cursor, sides: number): boolean {
  const start = cursor.at;
  cursor.at = sides + 1;
  const fate = !cursor.isLetter(cursor.at) || isModifierWord(cursor);
  cursor.at = start;
  return fate;
}

function parseSides(cursor: Cursor, inner: Inner): DiceTerm['sides'] {
  const next = cursor.peek();
  if (cursor.isDigit(cursor.at)) return parseNumber(cursor);
  if (next === '{') return parseList(cursor, parseFace, '}');
  if (next === '(') return parseBrackets(cursor, inner);
  if (next === '@') return bracketed(parseName(cursor));
  cursor.at++;
  return next === 'f' ? FATE : literal(cursor.at - 1, 100, '100');
}

/** The cursor is on the `d`. */
function parseDice(cursor: Cursor, inner: Inner, at: number, count: Node, modifiers = NONE): Node {
  cursor.at++;
  const sides = parseSides(cursor, inner);
  if (count.value !== undefined) cursor.dice += checkedCount(count.value, count.at);
  if (!Array.isArray(sides) && sides.value !== undefined) checkedSides(sides.value, sides.at);
  const term: DiceTerm = {
    kind: 'dice',
    at,
    value: undefined,
    label: undefined,
    modifiers,
    counting: undefined,
    count,
    sides,
  };
  return parseModifiers(cursor, term);
}

function parseFromNumber(cursor: Cursor, inner: Inner): Node {
  const number = parseNumber(cursor);
  if (cursor.charAt(cursor.at) === 'o' && number.value === 1 && cursor.isDigit(cursor.at + 1))
    return parseMiddle(cursor, inner, number.at);
  return cursor.peek() === 'd' && startsDie(cursor, cursor.at) ? parseDice(cursor, inner, number.at, number) : number;
}

/** `1o3d10`, with the cursor on the `o`. */
function parseMiddle(cursor: Cursor, inner: Inner, at: number): Node {
  const middle: Modifier = { kind: 'rank', at: cursor.at++, word: 'km', count: 1 };
  const count = parseNumber(cursor);
  cursor.peek();
  if (startsDie(cursor, cursor.at)) return parseDice(cursor, inner, at, count, [middle]);
  throw cursor.expected({ es: 'un dado', en: 'a die' });
}

function parseFromBrackets(cursor: Cursor, inner: Inner): Node {
  const node = parseBrackets(cursor, inner);
  const end = cursor.at;
  cursor.peek();
  if (startsDie(cursor, cursor.at)) return parseDice(cursor, inner, node.at, node);
  const heap = asHeap(node);
  if (heap) {
    const pool = parseModifiers(cursor, poolOf([heap], node.at), true);
    return pool.modifiers.length > 0 || pool.counting ? pool : node;
  }
  const heaps = addedHeaps(node);
  if (!heaps || !/[kdrcm]/.test(cursor.peek()) || !isModifierWord(cursor)) return node;
  const text = {
    es: 'Un modificador no se aplica a una suma. Junta los dados con pool(…), o los totales con {…}.',
    en: 'A modifier cannot apply to a sum. Join the dice with pool(…), or the totals with {…}.',
  };
  const members = heaps.map((member) => nodeText(member)).join(',');
  const rewrites = [`pool(${members})`, `{${members}}`].map((joined) => cursor.with(node.at, end, joined));
  throw cursor.invalid('modifier-without-dice', text, cursor.at, rewrites);
}

function onlyDice(cursor: Cursor, name: string, member: Node): Heap {
  const heap = asHeap(member);
  if (heap) return heap;
  const text = {
    es: `Dentro de ${name}(…) solo van dados, separados por comas.`,
    en: `Only dice, separated by commas, can go inside ${name}(…).`,
  };
  throw cursor.invalid('needs-dice', text, member.at);
}

function callOf(cursor: Cursor, at: number, name: FunctionName, members: Node[]): Node {
  const several = name === 'min' || name === 'max';
  if (several !== members.length > 1) {
    const text = several
      ? { es: `${name}(…) necesita al menos dos valores.`, en: `${name}(…) needs at least two values.` }
      : { es: `${name}(…) admite un solo valor.`, en: `${name}(…) takes a single value.` };
    const kept = `${members.map((member) => nodeText(member))}${name === 'max' ? 'kh1' : 'kl1'}`;
    throw cursor.invalid('bad-arguments', text, at, several ? [cursor.with(at, cursor.at, kept)] : undefined);
  }
  const known = members.flatMap(({ value }) => value ?? []);
  const value = known.length === members.length ? callFunction(name, known) : undefined;
  return { kind: 'call', at, value, label: undefined, name, members };
}

const CALLS = [...functions, 'matching', 'straight', 'pool'] as const;

/** The function whose name and opening bracket are at this place. */
export const callAt = (cursor: Cursor, at: number) =>
  CALLS.find((name) => cursor.text.startsWith(name, at) && cursor.charAt(cursor.past(at + name.length)) === '(');

function parseCall(cursor: Cursor, inner: Inner): Node {
  const at = cursor.at;
  const name = callAt(cursor, at);
  if (!name) {
    const command = /^\s*[/!]\w+\s+/.exec(cursor.text);
    if (command) throw cursor.expected(OPERAND, [cursor.source.slice(command[0].length)]);
    throw cursor.expected(OPERAND, cursor.isLetter(at) && cursor.values ? [cursor.with(at, at, '@')] : undefined);
  }
  cursor.at = cursor.past(at + name.length);
  const members = parseList(cursor, inner, ')');
  if (name !== 'pool' && name !== 'matching' && name !== 'straight') {
    const call = callOf(cursor, at, name, members);
    return startsDie(cursor, cursor.at) ? parseDice(cursor, inner, at, call) : call;
  }
  const heaps = members.map((member) => onlyDice(cursor, name, member));
  if (name === 'pool') return parseModifiers(cursor, poolOf(heaps, at));
  return { kind: 'pattern', at, value: undefined, label: undefined, name, members: heaps };
}

function parseFromSign(cursor: Cursor, inner: Inner): Node {
  const next = cursor.peek();
  const at = cursor.at;
  if (next === '.' && cursor.isDigit(at + 1)) return parseFromNumber(cursor, inner);
  if (next === '(') return parseFromBrackets(cursor, inner);
  if (next === '@') {
    const name = parseName(cursor);
    cursor.peek();
    return startsDie(cursor, cursor.at) ? parseDice(cursor, inner, at, bracketed(name)) : name;
  }
  if (next === '{') {
    const members = parseList(cursor, inner, '}');
    return parseModifiers(cursor, { ...poolOf([], at), kind: 'group', members });
  }
  return startsDie(cursor, at) ? parseDice(cursor, inner, at, literal(at, 1, '1')) : parseCall(cursor, inner);
}

export function parseTerm(cursor: Cursor, inner: Inner): Node {
  cursor.peek();
  const term = cursor.isDigit(cursor.at) ? parseFromNumber(cursor, inner) : parseFromSign(cursor, inner);
  if (cursor.peek() === '[') term.label = parseLabel(cursor);
  return term;
}

function parseLabel(cursor: Cursor): string {
  const start = ++cursor.at;
  while (!'[]\n'.includes(cursor.charAt(cursor.at))) cursor.at++;
  if (!cursor.take(']')) throw cursor.expected({ es: '«]»', en: '"]"' });
  // The reading is shown as one line, so a label keeps no control characters.
  return cursor.source
    .slice(start, cursor.at - 1)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
