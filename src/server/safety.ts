import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { invalid } from '../words/refusal.ts';
import { quoted } from '../words/text.ts';

const everywhere = { 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' };

/** Any page may call the API: it has no cookies, so a page gains nothing without a token of its own. */
export const apiHeaders = {
  ...everywhere,
  'cache-control': 'no-store',
  'access-control-allow-origin': '*',
};

export const preflightHeaders = {
  ...apiHeaders,
  'access-control-allow-methods': 'GET, POST',
  'access-control-allow-headers': 'authorization, content-type, idempotency-key, last-event-id, cache-control, pragma',
  'access-control-max-age': '7200',
};

const noScripts = [
  "default-src 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];
const ownScripts = ['script', 'worker', 'connect', 'font', 'manifest'].map((kind) => `${kind}-src 'self'`);

export const pageHeaders = {
  ...everywhere,
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'content-security-policy': noScripts.join('; '),
  'x-robots-tag': 'noindex',
};

export const appHeaders = { ...everywhere, 'content-security-policy': [...noScripts, ...ownScripts].join('; ') };

// Names that nobody can register, and so cannot be pointed at this machine from outside.
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|internal|home\.arpa)$/;

const hostName = ({ headers }: IncomingMessage) => (headers.host ?? '').toLowerCase().replace(/:\d*$/, '');

/** Whether it was asked for by a name that means nothing to any other device. */
export const isLoopback = (request: IncomingMessage) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostName(request));

/** A page on a stranger's name that resolves to this machine would otherwise count as the server's own. */
export function refuseStrangeHost(request: IncomingMessage, known: readonly string[]): void {
  const name = hostName(request);
  if (isIP(name.replace(/^\[|\]$/g, '')) || LOCAL_NAME.test(name) || known.includes(name)) return;
  const { es, en } = quoted(name);
  throw invalid('unknown-host', {
    es: `Este servidor no atiende por el nombre ${es}. Arráncalo con --url y su dirección pública.`,
    en: `This server does not answer to the name ${en}. Start it with --url and its public address.`,
  });
}

/** Whether a browser sent this for a page from somewhere else. */
export function isCrossOrigin({ headers: { origin, host } }: IncomingMessage, publicUrl: string | undefined): boolean {
  if (origin === undefined || (publicUrl && origin === new URL(publicUrl).origin)) return false;
  return origin.replace(/^https?:\/\//, '') !== host;
}
