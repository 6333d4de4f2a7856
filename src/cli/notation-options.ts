import { choice, integer, LARGEST, map, optional } from '../kit/field.ts';
import { reworded } from '../kit/reword.ts';
import { dialects } from '../notation/syntax.ts';
import { ambiguous, Refusal } from '../words/refusal.ts';
import { type Language, quoted, verbatim } from '../words/text.ts';

const valuesLabel = { es: 'Valores', en: 'Values' };

export const expressionLabel = { es: 'expresión', en: 'expression' };

/** How an expression is to be read. */
export const notationFields = {
  dialect: optional(
    choice(
      dialects.map((code) => ({ code, label: verbatim(code) })),
      {
        label: { es: 'Dialecto', en: 'Dialect' },
        help: {
          es: 'Lee lo ambiguo como esa herramienta, en vez de rechazarlo.',
          en: 'Read what is ambiguous as that tool does, instead of refusing it.',
        },
      },
    ),
  ),
  values: optional(
    map(integer({ label: valuesLabel, min: -LARGEST }), {
      label: valuesLabel,
      help: { es: 'Lo que vale cada @nombre: destreza=3,nivel=2.', en: 'What each @name stands for: dex=3,level=2.' },
    }),
  ),
};

const CONTEXT = 25;

function pointer(expression: string, { code, detail: { position, rewrites = [] } }: Refusal, language: Language) {
  const say = (es: string, en: string) => ({ es, en })[language];
  const at = position ?? 0;
  const before = (at > CONTEXT ? '…' : '') + expression.slice(Math.max(0, at - CONTEXT), at);
  const place = quoted(`${before}▸${expression.slice(at)}`)[language];
  // A refusal of a name has made its own suggestion.
  const offers = code.endsWith('-name') ? [] : rewrites.map((rewrite) => say(`«${rewrite}»`, `"${rewrite}"`));
  return [
    position === undefined ? '' : ` ${say('En', 'At')} ${place}.`,
    offers.length === 0 ? '' : ` ${say('Prueba con', 'Try')} ${offers.join(say(' o ', ' or '))}.`,
  ].join('');
}

/** Runs `use` on an expression, and has a refusal's one line show the place in it and what to type instead. */
export function pointingAt<Result>(expression: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw reworded(error, (words, language) => words + pointer(expression, error, language));
  }
}

const PIECES = /\n[-+*/^<>=−×÷≤≥]|[-+*/^<>=−×÷≤≥]\n|(?:^|\n)\d+\nd/i;

/** Unquoted, `1d20 +5` arrives as two expressions, which would be set side by side. */
export function checkWhole(expressions: readonly string[]): void {
  if (!PIECES.test(expressions.join('\n'))) return;
  const whole = expressions.join(' ');
  const text = {
    es: `¿Es una expresión o son varias? Si es una, ponla entre comillas: "${whole}". Si son varias, escribe entre paréntesis la que lleva signo o es un número suelto.`,
    en: `Is that one expression or several? If one, put it in quotes: "${whole}". If several, put brackets round the one that has a sign or is a bare number.`,
  };
  throw ambiguous('one-or-several', text, { rewrites: [whole] });
}
