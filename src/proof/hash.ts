import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { configure } from 'safe-stable-stringify';
import { digestOf } from '#sha256';

const sortedJson = configure({ strict: true, circularValue: Error });

// How half a surrogate pair comes out: an escape that is not itself escaped.
const HALF_A_PAIR = /(?<!\\)(\\\\)*\\ud/;

/** The one text form of a JSON value (RFC 8785), which is what gets hashed. */
export function canonicalJson(value: unknown): string {
  const text = sortedJson(value) as string;
  if (text.includes('\\ud') && HALF_A_PAIR.test(text)) throw new Error('A damaged text has no canonical form');
  return text;
}

export const hashOf = (value: unknown) => digestOf(canonicalJson(value));

/** Works on plain-HTTP pages too, where `crypto.randomUUID` is missing. */
export const randomHex = (bytes = 16) => bytesToHex(randomBytes(bytes));
