import type { Audience } from '../kit/view.ts';
import { type Draw, newTicketSecret, type Pledge, ticketOf } from '../proof/ticket.ts';
import { invalid } from '../words/refusal.ts';
import type { Ledger, Occasion } from './ledger.ts';
import { tickets } from './records.ts';
import { heldIn } from './state.ts';
import { TICKET_KEY } from './store.ts';

export const ticketKey = (seat: string, audience: Audience) => `${seat} ${audience}`;

/** A seat's unspent ticket for an audience, if the vault still holds its secret. */
export function unspentTicket({ state, vault, seat }: Occasion, audience: Audience) {
  const key = ticketKey(seat.id, audience);
  const secret = vault.get(TICKET_KEY + key);
  const ticket = heldIn(state, tickets, key)?.value.ticket;
  return secret !== undefined && ticketOf(secret) === ticket ? { ticket, secret } : undefined;
}

/** Replaces the seat's ticket, so that spending one and issuing the next are a single write. */
export function issueTicket(ledger: Ledger, audience: Audience) {
  const key = ticketKey(ledger.seat.id, audience);
  const secret = newTicketSecret();
  ledger.vaultChanges[TICKET_KEY + key] = secret;
  ledger.drafts.put(tickets, key, { ticket: ticketOf(secret) }, audience);
}

export function drawFor(occasion: Occasion, pledge: Pledge): Draw {
  const unspent = unspentTicket(occasion, pledge.audience);
  if (unspent?.ticket === pledge.ticket) return { pledge, secret: unspent.secret };
  throw invalid('stale-ticket', {
    es: 'Ese boleto ya no vale: no se ha tirado nada. Pide otro y repite la tirada.',
    en: 'That ticket is no longer valid: nothing was rolled. Ask for another and roll again.',
  });
}
