import type { Entry } from '../proof/entry.ts';
import { invalid, Refusal, type RefusalDetail, type RefusalKind } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';

export interface Access {
  /** The server's base address, which may have a path. */
  url: string;
  token?: string;
  fetch?: typeof fetch;
}

/** The body of every answer that is not a success. A voided roll's has its entries. */
export interface Failure {
  error: RefusalDetail & { kind: RefusalKind; code: string; message: string; text: Text };
  entries?: Entry[];
}

export interface Asking {
  body?: string | Blob;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** How many times to try before giving up. */
  tries?: number;
  /** How long to wait for each try, in milliseconds. */
  patience?: number;
}

export const addressAt = (url: string, path: string) => `${url.replace(/\/+$/, '')}/${path}`;

export const refusalOf = ({ error: { kind, code, text, message: _, ...detail } }: Failure) =>
  new Refusal(kind, code, text, detail);

const closed = () => invalid('closed', { es: 'Has dejado la mesa.', en: 'You have left the table.' });

export const unreachable = () =>
  invalid('unreachable', { es: 'No hay conexión con el servidor.', en: 'The server cannot be reached.' });

/** Waits longer after each failure, and not in step with other devices. An abort cuts it short. */
export function backOff(failures: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, Math.min(5000, 100 * 2 ** failures) * (0.5 + Math.random() / 2));
    function done() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    }
    signal?.addEventListener('abort', done);
  });
}

/** One try. A body makes it a POST. */
export const call = ({ url, token, fetch: send = fetch }: Access, path: string, { body, headers, signal }: Asking) =>
  send(addressAt(url, path), {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
      ...headers,
    },
    body,
    signal,
    cache: 'no-store',
  });

/** The server's refusal, unless it is worth asking again: the server is busy, or something else answered for it. */
export async function failureIn(response: Response): Promise<Failure | undefined> {
  const failure = (await response.json()) as Partial<Failure>;
  return failure.error?.text && ![429, 503].includes(response.status) ? (failure as Failure) : undefined;
}

/** Sends the same bytes until the server answers. */
export async function exchange<Body>(
  access: Access,
  path: string,
  { signal, tries = 4, patience = 20_000, ...asking }: Asking,
  read: (response: Response) => Promise<Body> = (response) => response.json(),
): Promise<{ body: Body } | Failure> {
  for (let failures = 0; failures < tries && !signal?.aborted; failures++) {
    if (failures > 0) await backOff(failures, signal);
    if (signal?.aborted) break;
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    const timer = setTimeout(abort, patience);
    signal?.addEventListener('abort', abort);
    try {
      const response = await call(access, path, { ...asking, signal: attempt.signal });
      const answer = response.ok ? { body: await read(response) } : await failureIn(response);
      if (answer) return answer;
    } catch {
      // The request may or may not have arrived. Its id makes it safe to send again.
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }
  throw signal?.aborted ? closed() : unreachable();
}

/** As `exchange`, with a refusal thrown. */
export async function ask<Body>(...request: Parameters<typeof exchange<Body>>): Promise<Body> {
  const answer = await exchange(...request);
  if ('error' in answer) throw refusalOf(answer);
  return answer.body;
}

/** For a whole campaign, going either way. */
export const LONG_PATIENCE = 600_000;
