import type { Audience } from '../kit/view.ts';
import type { Entry } from './entry.ts';

/** An entry as a seat saw it. Whoever keeps one can tell if that history is later rewritten or cut off. */
export interface Receipt {
  campaign: string;
  audience: Audience;
  number: number;
  hash: string;
  /** The nonce that its keeper pledged, when the entry is their own checked roll. */
  nonce?: string;
}

export const receiptFor = (campaign: string, { audience, number, hash }: Entry, nonce?: string): Receipt => ({
  campaign,
  audience,
  number,
  hash,
  ...(nonce !== undefined && { nonce }),
});
