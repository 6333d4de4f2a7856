import { isRoll } from '../kit/action.ts';
import type { Rule } from '../kit/rule.ts';
import { Refusal } from '../words/refusal.ts';
import { type Catalogue, findAction } from './catalogue.ts';
import { planFor } from './perform.ts';
import type { Seat } from './records.ts';
import type { ActionRequest } from './request.ts';
import { isReferee } from './seats.ts';
import type { State } from './state.ts';

/** A roll's chances are the odds of this rule on these terms. */
export interface Preview {
  rule: Rule;
  terms: unknown;
}

/**
 * Refuses as the action itself would. Gives nothing if the action is no roll, or if the odds would tell this seat a
 * secret. It works as well on a seat's own state as on the host's.
 */
export function previewFor(
  catalogue: Catalogue,
  state: State,
  seat: Seat,
  request: ActionRequest,
): Preview | undefined {
  if (!isRoll(findAction(catalogue, request.action))) return undefined;
  try {
    const plan = planFor(
      { catalogue, state, seat, vault: new Map(), act: '', now: new Date().toISOString() },
      request,
    )?.plan;
    return plan && (!plan.hidden || isReferee(seat))
      ? { rule: plan.action.rule, terms: plan.prepared.terms }
      : undefined;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'sealed') return undefined;
    throw error;
  }
}
