import type { Rule } from '../kit/rule.ts';
import { invalid } from '../words/refusal.ts';
import { quoted } from '../words/text.ts';

/** Terms as they are asked for. Each is one value, a list, or text with ranges such as `2..12`. */
export type Asked = Readonly<Record<string, unknown>>;

// The start of a term, outside quotes.
const PAIR =
  /(?:^|[\s,;]+)(?:--(\p{L}[\p{L}\p{N}-]*)(?:=|\s+(?!--)|(?=\s|$))|@?(\p{L}[\p{L}\p{N}_-]*)\s*=)(?=(?:[^"]*"[^"]*")*[^"]*$)/u;

/** Reads `rating=2..12, difficulty=facil,normal`, or the same as flags: `--rating 2..12`. */
export function readTerms(typed: string): Record<string, string> {
  const [before, ...parts] = typed.trim().split(PAIR);
  if (before) {
    const { es, en } = quoted(before);
    throw invalid('bad-value', {
      es: `${es} no es de la forma nombre=valor.`,
      en: `${en} is not of the form name=value.`,
    });
  }
  const terms = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 3) {
    const key = (parts[at] ?? parts[at + 1]) as string;
    if (terms.has(key))
      throw invalid('repeated-name', { es: `${key} aparece dos veces.`, en: `${key} appears twice.` });
    const value = (parts[at + 2] as string).trim().replace(/^"(.*)"$/, '$1');
    terms.set(key, value === '' && parts[at] ? 'true' : value);
  }
  return Object.fromEntries(terms);
}

/** The terms of a rule's own example, under the names of their flags. */
export const exampleOf = (rule: Rule) => readTerms(rule.example.en);

const RANGE_IN_TEXT = /(?:(?<![\w)}\]%] *)-)?\d+\.\.-?\d+(?::\d+)?/g;

/** An expression with a blank in place of each range that it holds: `2..6d6` is `@{a}d6` over `a=2..6`. */
export function blankRanges(expression: string): { expression: string; terms: Asked } {
  const free = [...'abcefghijk'].filter((letter) => !new RegExp(`@\\{?${letter}(?!\\p{L})`, 'iu').test(expression));
  const terms: Record<string, string> = {};
  const blanked = expression.replace(RANGE_IN_TEXT, (range) => {
    const letter = free.shift();
    if (letter === undefined) return range;
    terms[letter] = range;
    return `@{${letter}}`;
  });
  return { expression: blanked, terms };
}
