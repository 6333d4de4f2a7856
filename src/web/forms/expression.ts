const plus = (expression: string, term: string) =>
  /^\s*$|[-+*/(<>=]\s*$/.test(expression) ? expression + term : `${expression}+${term}`;

/** A sum of plain dice, names and numbers, which taps may rearrange without changing what it means. */
const PLAIN = /^(\d*d\d+|\d+|@[\p{L}\d_]+)?([+-](\d*d\d+|\d+|@[\p{L}\d_]+))*$/u;

/** One more die: `2d6+3` becomes `3d6+3`. */
export function withDie(expression: string, sides: number): string {
  const same = new RegExp(`(^|\\+)(\\d*)d${sides}(?=$|[+-])`);
  if (!PLAIN.test(expression)) return plus(expression, `1d${sides}`);
  if (same.test(expression))
    return expression.replace(same, (_, sign, count) => `${sign}${Number(count || 1) + 1}d${sides}`);
  const [, terms = '', constant = ''] = /^(.*?)([+-]\d+)?$/.exec(expression) ?? [];
  return plus(terms, `1d${sides}`) + constant;
}

/** `1d6+2` becomes `1d6+3`, and `1d6+1` less one is `1d6`. */
export function withModifier(expression: string, by: number): string {
  // It goes on what is rolled, not on the target of a test.
  const [, terms = '', constant = '0', test = ''] = /^(.*?)([+-]\d+)?([<>=].*)?$/s.exec(expression) ?? [];
  const sum = Number(constant) + by;
  return terms + (sum === 0 ? '' : `${sum > 0 ? '+' : ''}${sum}`) + test;
}

export const withName = (expression: string, name: string) => plus(expression, `@${name.replace(/\s/g, '_')}`);
