import { usuallyHidden } from '../campaign/attempt.ts';
import type { Occasion } from '../campaign/ledger.ts';
import { planFor } from '../campaign/perform.ts';
import type { ActionRequest } from '../campaign/request.ts';
import { isRoll } from '../kit/action.ts';
import { isObject, sameJson } from '../kit/json.ts';
import { readGiven } from '../kit/read-field.ts';
import { sealOf } from '../proof/seal.ts';
import type { Quote } from '../proof/ticket.ts';
import { Refusal } from '../words/refusal.ts';

/** A quote, with the ticket that the roll would spend. */
export type Offer = Quote & { ticket: string };

type Books = Pick<Occasion, 'catalogue' | 'state' | 'seat'>;

/** The quote that the seat's own books give. None where a term is sealed or the other side's bid is needed. */
function ownQuote(books: Books, request: ActionRequest): Quote | undefined {
  try {
    return planFor({ ...books, vault: new Map(), act: '', now: new Date().toISOString() }, request)?.quote;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Whether the host offers the roll that was asked for, as far as the seat can tell. */
export function isFair(books: Books, request: ActionRequest, offer: Offer | undefined): boolean {
  const own = ownQuote(books, request);
  if (!offer) return !own;
  const { ticket: _, ...quote } = offer;
  if (own?.version === quote.version) return sameJson(own, quote);
  if (quote.version < (books.catalogue.rules.get(quote.rule)?.version ?? 0)) return false;
  const action = books.catalogue.actions.get(request.action);
  if (action && isRoll(action)) {
    const given = readGiven(action.fields, request.input);
    const { hide = usuallyHidden(books.seat, action, given) } = request;
    const input = { ...quote.input, ...(hide.length === 0 && given) };
    return quote.rule === action.rule.id && sameJson(input, quote.input);
  }
  const [terms, salt] = [request.input?.bid, request.salt ?? ''];
  return !isObject(terms) || quote.seals.includes(sealOf({ terms, salt }));
}
