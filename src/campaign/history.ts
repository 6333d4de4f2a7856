import { chainFault } from '../proof/chain.ts';
import type { Entry } from '../proof/entry.ts';
import { type Fault, faults } from '../proof/faults.ts';
import { readEntry } from '../proof/read-entry.ts';
import { invalid } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';
import { emptyState, fold, type State } from './state.ts';

export type Lines = AsyncIterable<string> | Iterable<string>;

/** A line of an export: an entry and the state after it, or the fault that ends the history. */
export type Step =
  { line: number; entry: Entry; state: State; fault?: never } | { line: number; entry?: Entry; fault: Fault };

function linkFault({ campaign, heads }: State, entry: Entry): Fault | undefined {
  try {
    return chainFault(campaign, heads, entry);
  } catch {
    // JSON with no canonical form: half a character, or nested past the stack.
    return 'malformed';
  }
}

/** Reads an export along its hash chains. */
export async function* historyOf(lines: Lines): AsyncGenerator<Step> {
  let state: State | undefined;
  let line = 0;
  for await (const text of lines) {
    line += 1;
    if (text.trim() === '') continue;
    const entry = readEntry(text, line);
    if (!entry) return yield { line, fault: 'malformed' };
    state ??= emptyState(entry.previous);
    const fault = linkFault(state, entry);
    if (fault) return yield { line, entry, fault };
    state = fold(state, entry);
    yield { line, entry, state };
  }
  if (!state) throw invalid('empty-export', { es: 'El archivo está vacío.', en: 'The file is empty.' });
}

export const faultAt = (line: number, fault: Fault): Text => ({
  es: `La entrada de la línea ${line} está mal: ${faults[fault].es}.`,
  en: `The entry on line ${line} is wrong: ${faults[fault].en}.`,
});
