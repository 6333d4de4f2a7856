// Reads one modifier as it was typed. What it means, and whether it may stand there, is settled later.
import type { Cursor } from './cursor.ts';
import type { Comparison, Condition, Modifier, Rank } from './syntax.ts';

/** `f` subtracts, and `bare` is a comparison with no word before it. */
export interface CountWord {
  kind: 'count';
  at: number;
  word: 'cs' | 'cf' | 'f' | 'bare';
  when: Condition;
}

/** A spelling that tools disagree on. */
export interface Doubt {
  kind: 'doubt';
  at: number;
  word: 'r' | 'x' | 'e' | '!=' | 'spaced' | 'mi' | 'ma';
  /** Where its word ends and its number begins. */
  split: number;
  when: Condition;
}

export type Scanned = Modifier | CountWord | Doubt;

export function scanComparison(cursor: Cursor): Condition | undefined {
  const start = cursor.at;
  cursor.peek();
  const comparator = cursor.comparator();
  const target = comparator && cursor.amount(true);
  if (comparator && target !== undefined) return [{ comparator, target }];
  cursor.at = start;
  return undefined;
}

function scanFace(cursor: Cursor): Comparison[] | undefined {
  const target = cursor.amount(false);
  return target === undefined ? undefined : [{ comparator: '=', target }];
}

const scanCondition = (cursor: Cursor) => scanFace(cursor) ?? scanComparison(cursor);

function scanKeep(cursor: Cursor, at: number, letter: 'k' | 'd'): Modifier {
  let word: Rank['word'] = letter === 'k' ? 'kh' : 'dl';
  if (cursor.take('h')) word = letter === 'k' ? 'kh' : 'dh';
  else if (cursor.take('l')) word = letter === 'k' ? 'kl' : 'dl';
  else if (letter === 'k' && cursor.take('m')) word = 'km';
  else {
    const when = scanComparison(cursor);
    if (when) return { kind: 'filter', at, word: letter, when };
  }
  return { kind: 'rank', at, word, count: cursor.amount(false) ?? 1 };
}

function scanReroll(cursor: Cursor, at: number): Scanned | undefined {
  const word = (cursor.take('o') && 'ro') || (cursor.take('r') && 'rr');
  const when = scanCondition(cursor);
  if (!when) return undefined;
  if (word) return { kind: 'reroll', at, word, when };
  if (cursor.dialect) return { kind: 'reroll', at, word: cursor.dialect === 'roll20' ? 'rr' : 'ro', when };
  return { kind: 'doubt', at, word: 'r', split: at + 1, when };
}

function scanExplode(cursor: Cursor, at: number, letter: '!' | 'x'): Scanned {
  const compound = letter === '!' && ((cursor.take('!') && '!!') || (cursor.take('p') && '!p'));
  const word = compound || (cursor.take('o') ? '!o' : '!');
  const split = cursor.at;
  const next = cursor.charAt(split);
  const lone = word === '!';
  const face = next !== ' ' || (lone && letter === 'x') ? scanFace(cursor) : undefined;
  const when = face ?? scanComparison(cursor);
  if (!when) return { kind: 'explode', at, word, when };
  if (face && lone && letter === 'x' && cursor.dialect !== 'foundry')
    return { kind: 'doubt', at, word: 'x', split, when };
  if (!face && next === ' ') return { kind: 'doubt', at, word: 'spaced', split, when };
  if (lone && letter === '!' && next === '=') return { kind: 'doubt', at, word: '!=', split, when };
  return { kind: 'explode', at, word, when };
}

function scanClamp(cursor: Cursor, at: number): Scanned | undefined {
  const short = (cursor.take('i') && 'mi') || (cursor.take('a') && 'ma');
  if (!short) return undefined;
  if (!cursor.take(short === 'mi' ? 'n' : 'x')) return scanDoubt(cursor, at, short);
  const bound = cursor.amount(true);
  return bound === undefined ? undefined : { kind: 'clamp', at, word: short === 'mi' ? 'min' : 'max', bound };
}

// These are also words ("mi 2.º ataque"), so the number must follow with no space.
function scanDoubt(cursor: Cursor, at: number, word: Doubt['word']): Doubt | undefined {
  const split = cursor.at;
  const when = cursor.charAt(split) === ' ' ? undefined : scanCondition(cursor);
  return when && { kind: 'doubt', at, word, split, when };
}

function scanCount(cursor: Cursor, at: number, word: CountWord['word'] | false): CountWord | undefined {
  if (!word) return undefined;
  const when = scanCondition(cursor);
  return when && { kind: 'count', at, word, when };
}

function scanAfter(cursor: Cursor, at: number): Scanned | undefined {
  const letter = cursor.charAt(at);
  switch (letter) {
    case 'k':
    case 'd':
      return scanKeep(cursor, at, letter);
    case '!':
    case 'x':
      return scanExplode(cursor, at, letter);
    case 'r':
      return scanReroll(cursor, at);
    case 'm':
      return scanClamp(cursor, at);
    case 'e':
      return scanDoubt(cursor, at, 'e');
    case 'c':
      return scanCount(cursor, at, (cursor.take('s') && 'cs') || (cursor.take('f') && 'cf'));
    case 'f':
      return scanCount(cursor, at, 'f');
    default:
      return undefined;
  }
}

/** Stays put if no modifier starts here. */
export function scanModifier(cursor: Cursor): Scanned | undefined {
  const at = cursor.at++;
  const scanned = scanAfter(cursor, at);
  if (!scanned) cursor.at = at;
  return scanned;
}

/** Whether the whole word at the cursor is modifiers. `daño` starts like one, but is not. */
export function isModifierWord(cursor: Cursor): boolean {
  const start = cursor.at;
  while (scanModifier(cursor));
  const whole = cursor.at > start && !cursor.isLetter(cursor.at);
  cursor.at = start;
  return whole;
}
