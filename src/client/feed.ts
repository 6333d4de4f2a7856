import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { PackedState } from '../campaign/state.ts';
import type { Entry } from '../proof/entry.ts';
import { Refusal } from '../words/refusal.ts';
import { type Access, backOff, call, failureIn, refusalOf } from './http.ts';

/** How often the server shows that it is still there, in milliseconds. */
export const HEARTBEAT = 15_000;

/** The feed's events, with the data of each. */
export interface FeedEvents {
  /** Where to start from: first on a feed with no cursor, or with one that the seat's log does not hold. */
  state: { seat: string; state: PackedState };
  entries: Entry[];
  /** Everything up to now has been sent. */
  ready: null;
  ping: null;
}

export type FeedEvent = { [Name in keyof FeedEvents]: { name: Name; data: FeedEvents[Name] } }[keyof FeedEvents];

export interface Follower {
  /** The hash of the last entry taken. */
  cursor(): string | undefined;
  /** A rejection drops the stream. */
  hear(event: FeedEvent): Promise<void>;
  /** The stream is gone. With a refusal, it will not be opened again. */
  lost(refusal?: Refusal): void;
}

async function* messagesOf(body: ReadableStream<Uint8Array>, onBytes: () => void) {
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    onBytes();
    parser.feed(decoder.decode(read.value, { stream: true }));
    yield* messages.splice(0);
  }
}

/** Keeps one stream open until `signal` aborts or the server refuses the link. */
export async function follow(access: Access, path: string, follower: Follower, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const stream = new AbortController();
    const drop = () => stream.abort();
    let silence: ReturnType<typeof setTimeout> | undefined;
    const listen = () => {
      clearTimeout(silence);
      silence = setTimeout(drop, 2.5 * HEARTBEAT);
    };
    signal.addEventListener('abort', drop);
    try {
      listen();
      const cursor = follower.cursor();
      const response = await call(access, path, {
        headers: cursor ? { 'last-event-id': cursor } : {},
        signal: stream.signal,
      });
      const failure = response.ok ? undefined : await failureIn(response);
      if (failure && response.status < 500) return follower.lost(refusalOf(failure));
      for await (const { event, data } of response.ok && response.body ? messagesOf(response.body, listen) : []) {
        if (signal.aborted) return;
        await follower.hear({ name: event, data: JSON.parse(data) } as FeedEvent);
        if (event === 'ready') failures = 0;
      }
    } catch (error) {
      if (error instanceof Refusal && error.code === 'unauthorized') return follower.lost(error);
    } finally {
      clearTimeout(silence);
      signal.removeEventListener('abort', drop);
      drop();
    }
    if (signal.aborted) return;
    follower.lost();
    await backOff(failures, signal);
  }
}
