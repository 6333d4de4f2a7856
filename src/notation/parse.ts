// A Pratt parser for the arithmetic, with repeats, tests and notes around it.
import { checkPool } from '../dice/play.ts';
import { opposite } from '../odds/exact.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { calculate, checkDivisor } from './arithmetic.ts';
import { countOrTest } from './count-or-test.ts';
import { Cursor } from './cursor.ts';
import { MOST_CHARACTERS, MOST_REPEATS, pastLimit } from './limits.ts';
import { parseNote } from './parse-note.ts';
import { callAt, parseTerm, startsDie } from './parse-term.ts';
import { nodeText } from './reading.ts';
import {
  type Dialect,
  dialects,
  type Expression,
  type Node,
  type Operator,
  type ReadOptions,
  type Test,
} from './syntax.ts';

const [SUM, PRODUCT, SIGN, POWER] = [1, 2, 3, 4];

function operatorAt(cursor: Cursor): Operator | undefined {
  const next = cursor.peek();
  if (next === '+' || next === '-' || next === '^') return next;
  if (next !== '*' && next !== '/') return undefined;
  if (cursor.charAt(cursor.at + 1) !== next) return next;
  return next === '*' ? '^' : '//';
}

function bindingOf(operator: Operator): number {
  if (operator === '+' || operator === '-') return SUM;
  return operator === '^' ? POWER : PRODUCT;
}

function parseSigned(cursor: Cursor): Node {
  const sign = cursor.peek();
  if (sign !== '-' && sign !== '+') return parseTerm(cursor, parseInner);
  const at = cursor.at++;
  const inner = parseArithmetic(cursor, SIGN);
  if (sign === '+') return inner;
  const value = inner.value === undefined ? undefined : opposite(inner.value);
  return { kind: 'negative', at, value, label: undefined, inner };
}

function parseArithmetic(cursor: Cursor, least: number): Node {
  let left = parseSigned(cursor);
  for (let operator = operatorAt(cursor); operator; operator = operatorAt(cursor)) {
    const binding = bindingOf(operator);
    if (binding < least) break;
    const at = cursor.at;
    cursor.at += operator === '//' || (operator === '^' && cursor.charAt(at) === '*') ? 2 : 1;
    const right = parseArithmetic(cursor, operator === '^' ? SIGN : binding + 1);
    if (operator === '/' || operator === '//') checkDivisor(right.value, at);
    const value =
      left.value === undefined || right.value === undefined
        ? undefined
        : calculate(operator, left.value, right.value, at);
    left = { kind: 'binary', at, value, label: undefined, operator, left, right };
  }
  return left;
}

function parseComparator(cursor: Cursor) {
  if (cursor.peek() !== '!' || cursor.charAt(cursor.at + 1) !== '=') return cursor.comparator();
  cursor.at += 2;
  return '<>';
}

function parseTest(cursor: Cursor): Pick<Expression, 'left' | 'test'> {
  const left = parseArithmetic(cursor, SUM);
  return cursor.peek() === '\n' ? { left, test: undefined } : parseComparisons(cursor, left);
}

function parseComparisons(cursor: Cursor, first: Node): Pick<Expression, 'left' | 'test'> {
  let left = first;
  for (;;) {
    const position = cursor.at;
    const comparator = parseComparator(cursor);
    if (!comparator) return { left, test: undefined };
    const test = { comparator, right: parseArithmetic(cursor, SUM) };
    const { counts, node } = countOrTest(cursor, left, test, position);
    if (!counts) return { left: node, test };
    left = node;
  }
}

function parseInner(cursor: Cursor): Node {
  const start = cursor.past(cursor.at);
  const { left, test } = parseTest(cursor);
  if (test) throw testInside(cursor, left, test, start);
  return left;
}

function testInside(cursor: Cursor, left: Node, { comparator, right }: Test, start: number): Refusal {
  const text = {
    es: 'Una prueba tiene que abarcar toda la tirada. Para que valga 1 o 0 dentro de una cuenta, usa {…}cs.',
    en: 'A test must be the whole roll. To make it 1 or 0 inside a sum, use {…}cs.',
  };
  const counted =
    typeof right.value === 'number'
      ? `{${nodeText(left)}}cs${comparator}${right.value}`
      : `{${nodeText(left)}-(${nodeText(right)})}cs${comparator}0`;
  return cursor.invalid('test-inside', text, start, [cursor.with(start, cursor.at, counted)]);
}

function parseRepeats(cursor: Cursor): number | undefined {
  cursor.peek();
  const at = cursor.at;
  const repeats = cursor.digits();
  if (cursor.at > at && cursor.peek() === '#') {
    const next = cursor.past(++cursor.at);
    if (/[\d({@+-]/.test(cursor.charAt(next)) || startsDie(cursor, next) || callAt(cursor, next)) {
      if (repeats > MOST_REPEATS) throw pastLimit('too-many-repeats', at);
      if (repeats > 0) return repeats;
      throw cursor.invalid(
        'bad-repeats',
        { es: 'Hay que tirar al menos una vez.', en: 'A roll must be made at least once.' },
        at,
      );
    }
  }
  cursor.at = at;
  return undefined;
}

function parseAll(source: string, dialect: Dialect | undefined, values: ReadOptions['values']): Expression {
  if (source.length > MOST_CHARACTERS) throw pastLimit('too-long', MOST_CHARACTERS);
  const cursor = new Cursor(source, dialect, values);
  const repeats = cursor.text.includes('#') ? parseRepeats(cursor) : undefined;
  const { left, test } = parseTest(cursor);
  const note = parseNote(cursor);
  checkPool(cursor.dice * (repeats ?? 1));
  return { repeats, left, test, note, names: cursor.names };
}

/** A rewrite that can be rolled as it stands, if there is one. Its further doubts are settled the same way. */
function usable(rewrite: string, choice: number, attempt: (source: string) => void): string[] {
  let source: string | undefined = rewrite;
  for (let tries = 0; source !== undefined && tries < 20; tries++) {
    try {
      attempt(source);
      return [source];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { rewrites = [] } = error.detail;
      source = error.kind === 'ambiguous' ? (rewrites[choice] ?? rewrites[0]) : undefined;
    }
  }
  return [];
}

function finishRefusal({ detail }: Refusal, dialect: Dialect | undefined, values: ReadOptions['values']): void {
  const attempt = (rewrite: string) => parseAll(rewrite, dialect, values);
  const rewrites = new Set(detail.rewrites?.flatMap((rewrite, choice) => usable(rewrite, choice, attempt)));
  detail.position ??= 0;
  if (rewrites.size > 0) detail.rewrites = [...rewrites];
  else delete detail.rewrites;
}

function checkArguments(source: unknown, dialect: Dialect | undefined): void {
  if (typeof source !== 'string')
    throw invalid('not-text', { es: 'Una tirada es un texto.', en: 'A roll must be text.' });
  if (dialect === undefined || dialects.includes(dialect)) return;
  throw invalid('unknown-dialect', { es: 'El dialecto es roll20 o foundry.', en: 'The dialect is roll20 or foundry.' });
}

/** Reads an expression. With no `values`, its names are left unknown, and it can be checked but not rolled. */
export function parse(source: string, dialect?: Dialect, values?: ReadOptions['values']): Expression {
  if (typeof source !== 'string' || dialect !== undefined) checkArguments(source, dialect);
  try {
    return parseAll(source, dialect, values);
  } catch (error) {
    if (error instanceof Refusal) finishRefusal(error, dialect, values);
    throw error;
  }
}
