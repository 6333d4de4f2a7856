import type { IncomingMessage, ServerResponse } from 'node:http';
import { entryJson } from '../campaign/store.ts';
import type { Failure } from '../client/http.ts';
import type { Entry } from '../proof/entry.ts';
import type { Refusal } from '../words/refusal.ts';
import { languageOf } from '../words/text.ts';
import { statusOf } from './refusals.ts';
import { apiHeaders } from './safety.ts';

const jsonHeaders = { ...apiHeaders, 'content-type': 'application/json' };

const headersByStatus: Record<number, Record<string, string>> = {
  401: { 'www-authenticate': 'Bearer' },
  413: { connection: 'close' },
  429: { 'retry-after': '1' },
  503: { 'retry-after': '1' },
};

export const callersLanguage = ({ headers }: IncomingMessage) => languageOf(headers['accept-language']);

// The adapter adds the length to these headers, which is slow on an object that was made by spreading.
export const jsonReply = (json: string, status = 200) =>
  new Response(json, { status, headers: Object.assign({}, jsonHeaders, headersByStatus[status]) });

export const reply = (body: unknown, status = 200) => jsonReply(JSON.stringify(body), status);

/** A refusal with entries is a voided roll's. */
export function refusalReply(request: IncomingMessage, refusal: Refusal, entries?: Entry[]) {
  const failure: Failure = {
    error: { ...refusal.report(callersLanguage(request)).error, text: refusal.text },
    entries,
  };
  return reply(failure, entries ? 409 : statusOf(refusal));
}

export const entriesJson = (entries: readonly Entry[]) => `[${entries.map(entryJson).join(',')}]`;

/** Writes at the reader's pace, and drops a reader who stands still. Gives whether they are still there. */
export async function writePaced(response: ServerResponse, text: string, stall: number): Promise<boolean> {
  if (response.destroyed || response.writableEnded) return false;
  if (response.write(text)) return true;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(() => response.destroy(), stall);
    function done() {
      clearTimeout(timer);
      response.off('drain', done).off('close', done);
      resolve();
    }
    response.on('drain', done).on('close', done);
  });
  return !response.destroyed;
}
