import type { Tone } from '../kit/rule.ts';

export type Style = Tone | 'strong' | 'faint' | 'accent';
export type Span = string | { text: string; style: Style };

/** One line for a terminal. Its text is never trusted: `terminalText` is the only place that adds escape codes. */
export type Line = readonly Span[];

export const styled = (style: Style, text: string): Span => ({ text, style });

// So that the verdict stands out without colour too.
const marks: Record<Tone, string> = { critical: '★', success: '✓', neutral: '→', failure: '✗', fumble: '✗' };

export const verdictLine = (tone: Tone, verdict: string): Line => [styled(tone, `${marks[tone]} ${verdict}`)];

const codes: Record<Style, string> = {
  strong: '1',
  faint: '2',
  accent: '36',
  critical: '1;92',
  success: '1;32',
  neutral: '1',
  failure: '1;31',
  fumble: '1;91',
};

// Control characters, and those that reverse the direction of what follows them.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that cannot move the cursor, change colours or start a line of its own. */
export const harmless = (text: string) => text.replace(UNSAFE, (mark) => (/\s/.test(mark) ? ' ' : '\ufffd'));

/** JSON that is as safe on a terminal, and parses to the same value. Big integers become strings of digits. */
export const jsonText = (value: unknown) =>
  JSON.stringify(value, (_, member) => (typeof member === 'bigint' ? `${member}` : member)).replace(
    UNSAFE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export function terminalText(lines: readonly Line[], colour: boolean): string {
  function paint(span: Span) {
    if (typeof span === 'string') return harmless(span);
    return colour && span.text ? `\x1b[${codes[span.style]}m${harmless(span.text)}\x1b[0m` : harmless(span.text);
  }
  return lines.map((line) => `${line.map(paint).join('').trimEnd()}\n`).join('');
}

const widthOf = (span: Span) => (typeof span === 'string' ? span : span.text).length;

/** Rows of cells as aligned columns. `align` has an `l` or an `r` for each column; those past its end go left. */
export function columns(rows: readonly (readonly Span[])[], align = '', indent = '  '): Line[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, at) => {
      widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
    });
  }
  return rows.map((row) =>
    row.flatMap((cell, at) => {
      const padding = ' '.repeat((widths[at] as number) - widthOf(cell));
      const before = at === 0 ? indent : '  ';
      return align[at] === 'r' ? [before + padding, cell] : [before, cell, padding];
    }),
  );
}

/** Blocks of lines with an empty line between them. Empty blocks leave no gap. */
export const paragraphs = (blocks: readonly (readonly Line[])[]): Line[] =>
  blocks.filter((block) => block.length > 0).flatMap((block, at) => (at === 0 ? block : [[], ...block]));
