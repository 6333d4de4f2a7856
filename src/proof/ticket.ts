import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { createView, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { digestOf } from '#sha256';
import type { FaceSource } from '../dice/dice.ts';
import { fromWords } from '../dice/sources.ts';
import type { Audience } from '../kit/view.ts';
import { canonicalJson, randomHex } from './hash.ts';

/** Everything about a roll but its dice, as the host offers it. */
export interface Quote {
  /** Who will see the dice. */
  audience: Audience;
  rule: string;
  version: number;
  /** The hash of the ruleset in force. */
  ruleset: string;
  /** The characters' ids. */
  as: string | null;
  vs: string | null;
  note: string | null;
  /** What was chosen in the open. */
  input: Record<string, unknown>;
  /** `null` when some of them are sealed. */
  terms: unknown;
  seals: string[];
}

/** A quote that a seat has accepted. The host fixed the ticket before it saw the nonce, so neither picks the dice. */
export interface Pledge extends Quote {
  ticket: string;
  nonce: string;
}

/** What anyone needs to draw a roll's faces again. */
export interface Draw {
  pledge: Pledge;
  secret: string;
}

export const newTicketSecret = () => randomHex(32);

export const ticketOf = (secret: string) => digestOf(hexToBytes(secret));

/** Block n is HMAC-SHA-256(secret, pledge ‖ n as 4 bytes), read as eight big-endian words. */
export function drawnFaces({ pledge, secret }: Draw): FaceSource {
  // The pledge is hashed once, however many blocks follow.
  const keyed = hmac.create(sha256, hexToBytes(secret)).update(utf8ToBytes(canonicalJson(pledge)));
  const counter = new Uint8Array(4);
  let block: DataView;
  let words = 0;
  return fromWords(() => {
    if (words % 8 === 0) {
      createView(counter).setUint32(0, words / 8);
      block = createView(keyed.clone().update(counter).digest());
    }
    return block.getUint32((words++ % 8) * 4);
  });
}
