import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { configure } from 'safe-stable-stringify';

const sortedJson = configure({ strict: true, circularValue: Error });

// How half a surrogate pair comes out: an escape that is not itself escaped.
const HALF_A_PAIR = /(?<!\\)(\\\\)*\\ud/;

/** The one text form of a JSON value (RFC 8785), which is what gets hashed. */
export function canonicalJson(value: unknown): string {
  const text = sortedJson(value) as string;
  if (text.includes('\\ud') && HALF_A_PAIR.test(text)) throw new Error('A damaged text has no canonical form');
  return text;
}

/** Node's own is several times as fast. A browser's cannot answer at once, and plain-HTTP pages lack it. */
function fastestHash(): (data: string | Uint8Array) => string {
  const native = globalThis.process?.getBuiltinModule?.('node:crypto');
  if (native) return (data) => native.hash('sha256', data);
  return (data) => bytesToHex(sha256(typeof data === 'string' ? utf8ToBytes(data) : data));
}

let chosen: ReturnType<typeof fastestHash> | undefined;

/** SHA-256, of bytes or of a text's UTF-8. */
export function digestOf(data: string | Uint8Array): string {
  chosen ??= fastestHash();
  return chosen(data);
}

export const hashOf = (value: unknown) => digestOf(canonicalJson(value));

/** Works on plain-HTTP pages too, where `crypto.randomUUID` is missing. */
export const randomHex = (bytes = 16) => bytesToHex(randomBytes(bytes));
