import { type Line, terminalText } from '../render/lines.ts';
import type { Language } from '../words/text.ts';

/** Standard output or standard error, or a test's stand-in for one. */
interface Stream {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

/** What a command knows of the process that runs it. */
export interface Terminal {
  stdout: Stream;
  stderr: Stream;
  env: Readonly<Record<string, string | undefined>>;
}

function takesColour(stream: Stream, { NO_COLOR, FORCE_COLOR, TERM }: Terminal['env']): boolean {
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR);
  return stream.isTTY === true && TERM !== 'dumb';
}

export function print(terminal: Terminal, to: 'stdout' | 'stderr', lines: readonly Line[]): void {
  terminal[to].write(terminalText(lines, takesColour(terminal[to], terminal.env)));
}

const PATIENCE_MS = 300;
const REDRAW_MS = 100;

/** Runs work that reports its share done, from 0 to 1. If it drags on, a terminal shows that until it ends. */
export function withProgress<Result>(
  { terminal, language }: { terminal: Terminal; language: Language },
  work: (report: (done: number) => void) => Result,
): Result {
  const watched = terminal.stderr.isTTY && terminal.env.TERM !== 'dumb';
  let due = Date.now() + PATIENCE_MS;
  let drawn = false;
  try {
    return work((done) => {
      if (!watched || Date.now() < due) return;
      due = Date.now() + REDRAW_MS;
      drawn = true;
      terminal.stderr.write(`\r${{ es: 'Calculando', en: 'Working' }[language]}… ${Math.floor(100 * done)}%\x1b[K`);
    });
  } finally {
    if (drawn) terminal.stderr.write('\r\x1b[K');
  }
}
