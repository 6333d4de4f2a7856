import { hashOf, randomHex } from '../proof/hash.ts';
import type { Ledger } from './ledger.ts';
import { seats } from './records.ts';

const SEAT_KEY = 'seat:';

/** A token starts with its campaign's id, so that a link needs nothing else. */
export const newToken = (campaign: string, secret = randomHex()) => `${campaign}.${secret}`;

export const campaignOfToken = (token: string) => token.split('.', 1)[0] as string;

export function seatWithToken(vault: ReadonlyMap<string, string>, token: string): string | undefined {
  const hash = hashOf(token);
  for (const [key, kept] of vault) if (kept === hash && key.startsWith(SEAT_KEY)) return key.slice(SEAT_KEY.length);
  return undefined;
}

/** Gives a seat a new link, or none. Either way the one that it had stops working. */
export function setLink(ledger: Ledger, seatId: string, token: string | null) {
  const seat = ledger.drafts.edit(seats, seatId);
  seat.revoked = token === null;
  if (token !== null) seat.links += 1;
  ledger.vaultChanges[SEAT_KEY + seatId] = token === null ? null : hashOf(token);
}
