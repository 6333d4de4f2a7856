import { findEntry } from '../words/names.ts';
import { ambiguous, invalid, type Refusal } from '../words/refusal.ts';
import { quoted, type Text } from '../words/text.ts';
import { MOST_NESTING, MOST_SIDES, pastLimit } from './limits.ts';
import type { Comparator, Dialect, ReadOptions } from './syntax.ts';

const UNUSUAL = /[^ -@[-~]/;
const NAME = /[\p{L}\p{M}\p{N}_]+(?:\.[\p{L}_][\p{L}\p{M}\p{N}_]*)*/uy;
const WORD = /[\p{L}\p{M}\p{N}]+|./suy;

function plainCharacter(character: string): string {
  const code = character.charCodeAt(0);
  const narrow = code >= 0xff01 && code <= 0xff5e ? String.fromCharCode(code - 0xfee0) : character;
  if (narrow >= 'A' && narrow <= 'Z') return narrow.toLowerCase();
  if (/[\s\u200b\u200e\u200f\u2060]|\ufe0f/.test(narrow)) return ' ';
  if ('−–—‐‑‒➖'.includes(narrow)) return '-';
  if ('×✖'.includes(narrow)) return '*';
  if ('÷➗'.includes(narrow)) return '/';
  return narrow === '➕' ? '+' : narrow;
}

/** A place in an expression, and the small things that can be read there. */
export class Cursor {
  /** As typed. */
  readonly source: string;
  /** In lower-case ASCII where possible, each character at the place of the one typed. */
  readonly text: string;
  readonly dialect: Dialect | undefined;
  /** Absent when only the form is being checked. */
  readonly values: ReadOptions['values'];
  readonly names: string[] = [];
  at = 0;
  /** How many dice are sure to be thrown. */
  dice = 0;
  private depth = 0;

  constructor(source: string, dialect: Dialect | undefined, values: ReadOptions['values']) {
    this.source = source;
    this.text = UNUSUAL.test(source) ? source.replace(/[^ -@[-~]/g, plainCharacter) : source;
    this.dialect = dialect;
    this.values = values;
  }

  /** The character at a place, or a newline, which `text` never holds, past the end. */
  charAt(at: number): string {
    return at < this.text.length ? (this.text[at] as string) : '\n';
  }

  /** The next place from this one that is not a space. */
  past(from: number): number {
    let at = from;
    while (this.charAt(at) === ' ') at++;
    return at;
  }

  /** Moves past any spaces and looks at what comes next. */
  peek(): string {
    const next = this.charAt(this.at);
    if (next !== ' ') return next;
    this.at = this.past(this.at);
    return this.charAt(this.at);
  }

  /** Takes this character if it comes next, with no space between. */
  take(character: string): boolean {
    if (this.charAt(this.at) !== character) return false;
    this.at++;
    return true;
  }

  isDigit(at: number): boolean {
    if (at >= this.text.length) return false;
    const code = this.text.charCodeAt(at);
    return code >= 48 && code <= 57;
  }

  isLetter(at: number): boolean {
    return /[\p{L}\p{M}]/u.test(this.charAt(at));
  }

  /** Exact up to 15 digits. */
  digits(): number {
    let value = 0;
    while (this.isDigit(this.at)) value = value * 10 + this.text.charCodeAt(this.at++) - 48;
    return value;
  }

  comparator(): Comparator | undefined {
    const inclusive = this.dialect === 'roll20';
    switch (this.charAt(this.at++)) {
      case '>':
        return this.take('=') || inclusive ? '>=' : '>';
      case '<':
        if (this.take('>')) return '<>';
        return this.take('=') || inclusive ? '<=' : '<';
      case '=':
        this.take('=');
        return '=';
      case '≥':
        return '>=';
      case '≤':
        return '<=';
      case '≠':
        return '<>';
      default:
        this.at--;
        return undefined;
    }
  }

  /** Reads an `@name`. Its value is NaN when there are no values to look it up in. */
  name(): { name: string; value: number } {
    const position = this.at++;
    NAME.lastIndex = this.at;
    if (!NAME.test(this.text)) throw this.expected({ es: 'un nombre', en: 'a name' });
    const name = this.source.slice(this.at, NAME.lastIndex);
    this.at = NAME.lastIndex;
    if (!this.names.includes(name)) this.names.push(name);
    if (!this.values) return { name, value: Number.NaN };
    try {
      const [, value] = findEntry(name, this.values, { es: 'Valor', en: 'Value' });
      if (Number.isFinite(value)) return { name, value };
      throw invalid('not-a-number', { es: `@${name} no es un número.`, en: `@${name} is not a number.` });
    } catch (error) {
      const { detail } = error as Refusal;
      detail.position = position;
      detail.rewrites &&= detail.rewrites.map((near) => this.with(position + 1, this.at, near.replace(/[\s-]+/g, '_')));
      throw error;
    }
  }

  /** Whether what was read from this place on holds a name whose value is not known. */
  hasUnknown(from: number): boolean {
    return !this.values && this.text.slice(from, this.at).includes('@');
  }

  /** A face or a modifier's number, in digits or by name. Stays put if there is none. */
  amount(signed: boolean): number | undefined {
    const start = this.at;
    const next = this.peek();
    const negative = signed && next === '-';
    if (negative || (signed && next === '+')) this.at++;
    const position = this.at;
    if (next !== '@' && !this.isDigit(position)) {
      this.at = start;
      return undefined;
    }
    const value = next === '@' ? this.name().value : this.digits();
    if (Math.abs(value) > MOST_SIDES) throw pastLimit('too-many-sides', position);
    if (value % 1 || (value < 0 && !signed)) {
      const text = {
        es: 'Aquí hace falta un número entero, y positivo si es una cantidad.',
        en: 'This needs a whole number, and a positive one if it is a count.',
      };
      throw this.invalid('not-whole', text, position);
    }
    return negative ? 0 - value : value;
  }

  open(): void {
    if (++this.depth > MOST_NESTING) throw pastLimit('too-deep', this.at);
    this.at++;
  }

  close(bracket: string): void {
    if (this.peek() !== bracket) throw this.expected(quoted(bracket));
    this.at++;
    this.depth--;
  }

  /** The text as typed, with one stretch replaced. */
  with(from: number, to: number, replacement: string): string {
    return this.source.slice(0, from) + replacement + this.source.slice(to);
  }

  /** Where the last thing that was read ends. */
  end(): number {
    return this.text.slice(0, this.at).trimEnd().length;
  }

  /** The word or the sign at the cursor, quoted. */
  word(): Text {
    WORD.lastIndex = this.at;
    return quoted(WORD.exec(this.source)?.[0] ?? '');
  }

  invalid(code: string, text: Text, position: number, rewrites?: string[]): Refusal {
    return invalid(code, text, rewrites ? { position, rewrites } : { position });
  }

  ambiguous(code: string, text: Text, position: number, rewrites: string[]): Refusal {
    return ambiguous(code, text, { position, rewrites });
  }

  expected(what: Text, rewrites?: string[]): Refusal {
    const ended = this.peek() === '\n';
    const { es, en } = this.word();
    const text = ended
      ? { es: `La tirada se queda a medias: falta ${what.es}.`, en: `The roll stops short: it needs ${what.en}.` }
      : { es: `Esperaba ${what.es} y he encontrado ${es}.`, en: `Expected ${what.en} but found ${en}.` };
    return this.invalid(ended ? 'unfinished' : 'unexpected', text, this.at, rewrites);
  }
}
