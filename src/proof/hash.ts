import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';

/** The one byte form of a JSON value (RFC 8785), which is what gets hashed. */
export const canonicalBytes = (value: unknown) => utf8ToBytes(canonicalize(value) as string);

export const hashOfBytes = (bytes: Uint8Array) => bytesToHex(sha256(bytes));

export const hashOf = (value: unknown) => hashOfBytes(canonicalBytes(value));

/** Works on plain-HTTP pages too, where `crypto.randomUUID` is missing. */
export const randomHex = (bytes = 16) => bytesToHex(randomBytes(bytes));
