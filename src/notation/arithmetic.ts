import {
  asFraction,
  compare,
  type Exact,
  exact,
  floor,
  floorOver,
  minus,
  opposite,
  over,
  plus,
  times,
} from '../odds/exact.ts';
import { abs, bitsOf } from '../odds/whole.ts';
import { invalid } from '../words/refusal.ts';
import { MOST_DIGITS, pastLimit } from './limits.ts';
import type { Comparator, FunctionName, Operator } from './syntax.ts';

const TOO_LARGE = 10n ** BigInt(MOST_DIGITS);

export function checkDivisor(divisor: Exact | undefined, position: number): void {
  if (divisor !== 0) return;
  throw invalid(
    'division-by-zero',
    { es: 'No se puede dividir entre cero.', en: 'That divides by zero.' },
    { position },
  );
}

function power(base: Exact, exponent: Exact, position: number): Exact {
  const { top: count, bottom: root } = asFraction(exponent);
  if (root !== 1n) {
    const text = { es: 'El exponente tiene que ser un número entero.', en: 'An exponent must be a whole number.' };
    throw invalid('fractional-exponent', text, { position });
  }
  if (count === 0n) return 1;
  if (count < 0n) checkDivisor(base, position);
  if (base === 0 || base === 1 || base === -1) return count % 2n === 0n ? Math.abs(base) : base;
  const { top, bottom } = asFraction(base);
  const leastBits = Math.max(1, bitsOf(top) - 4, bitsOf(bottom) - 4) * Number(abs(count));
  if (leastBits > 4 * MOST_DIGITS) throw pastLimit('too-large', position);
  return count < 0n ? exact(bottom ** -count, top ** -count) : exact(top ** count, bottom ** count);
}

function operate(operator: Operator, left: Exact, right: Exact, position: number): Exact {
  if (operator === '+') return plus(left, right);
  if (operator === '-') return minus(left, right);
  if (operator === '*') return times(left, right);
  if (operator === '^') return power(left, right, position);
  checkDivisor(right, position);
  return operator === '/' ? over(left, right) : floorOver(left, right);
}

/** The value itself, unless it is too large to be worth printing. */
export function printable(value: Exact, position: number): Exact {
  if (typeof value === 'number' || (abs(value.top) < TOO_LARGE && value.bottom < TOO_LARGE)) return value;
  throw pastLimit('too-large', position);
}

export const calculate = (operator: Operator, left: Exact, right: Exact, position: number): Exact =>
  printable(operate(operator, left, right, position), position);

const HALF = { top: 1n, bottom: 2n };

function round(value: Exact): Exact {
  if (typeof value === 'number') return value;
  return value.top < 0n ? opposite(round(opposite(value))) : floor(plus(value, HALF));
}

export function callFunction(name: FunctionName, values: readonly Exact[]): Exact {
  const value = values[0] as Exact;
  switch (name) {
    case 'floor':
      return floor(value);
    case 'ceil':
      return opposite(floor(opposite(value)));
    case 'round':
      return round(value);
    case 'abs':
      return compare(value, 0) < 0 ? opposite(value) : value;
    case 'min':
      return values.reduce((least, next) => (compare(next, least) < 0 ? next : least));
    case 'max':
      return values.reduce((most, next) => (compare(next, most) > 0 ? next : most));
  }
}

/** Whether a comparison holds, given the sign of the left side less the right. */
export function holds(comparator: Comparator, order: number): boolean {
  if (order > 0) return comparator === '>' || comparator === '>=' || comparator === '<>';
  if (order < 0) return comparator === '<' || comparator === '<=' || comparator === '<>';
  return comparator === '=' || comparator === '>=' || comparator === '<=';
}
