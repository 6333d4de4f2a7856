import { type EventEmitter, once } from 'node:events';
import { linesOf } from '../sheets/lines.ts';
import type { Text } from '../words/text.ts';
import type { Call } from './command.ts';
import { chunksOf } from './files.ts';
import type { Terminal } from './terminal.ts';

/** The lines of an export in a file, or on standard input for `-`. */
export const linesIn = (path: string) => linesOf(chunksOf(path));

const BATCH = 65_536;

/** Writes text of any length, no faster than its reader takes it. */
export async function pour({ stdout }: Terminal, pieces: AsyncIterable<string>): Promise<undefined> {
  let batch = '';
  for await (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH) continue;
    if (stdout.write(batch) === false) await once(stdout as unknown as EventEmitter, 'drain');
    batch = '';
  }
  stdout.write(batch);
}

const REDRAW_MS = 200;

/** Runs work that reports how many entries it has done. If it drags on, a terminal shows the count until it ends. */
export async function counting<Result>(
  { terminal: { stderr, env }, language }: Pick<Call, 'terminal' | 'language'>,
  doing: Text,
  work: (report: (entries: number) => void) => Promise<Result>,
): Promise<Result> {
  let shownAt: number | undefined;
  try {
    return await work((entries) => {
      if (!stderr.isTTY || env.TERM === 'dumb' || Date.now() < (shownAt ?? 0) + REDRAW_MS) return;
      shownAt = Date.now();
      stderr.write(`\r${doing[language]}… ${entries} ${{ es: 'entradas', en: 'entries' }[language]}\x1b[K`);
    });
  } finally {
    if (shownAt) stderr.write('\r\x1b[K');
  }
}
