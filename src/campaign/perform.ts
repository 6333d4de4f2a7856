import { type Action, isRoll } from '../kit/action.ts';
import { sameJson } from '../kit/json.ts';
import { readField, readFields } from '../kit/read-field.ts';
import type { Draw, Quote } from '../proof/ticket.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { attemptOf, castFrom, playersChoices, settingsIn } from './attempt.ts';
import { findAction, refuseOtherGames } from './catalogue.ts';
import { Ledger, type Occasion } from './ledger.ts';
import { noteField, roleLabels } from './records.ts';
import type { ActionRequest, Attempt, CoreAction, Extras } from './request.ts';
import { type Plan, prepare, quoteOf, record, throwDice } from './rolling.ts';
import { forbidden, hasRole, ownAudience } from './seats.ts';
import { drawFor, issueTicket } from './tickets.ts';

/** An action that has run, and is ready to be written. */
export interface Performed {
  ledger: Ledger;
  action: string;
  note: string | undefined;
}

const anyNote = { ...noteField, default: '' };

/** A quote and its roll must hold the very same note. */
export const withCleanNote = (request: ActionRequest): ActionRequest =>
  request.note === undefined ? request : { ...request, note: readField(anyNote, request.note) || undefined };

/** The action that a request names, if this seat may ask for it in this way. */
export function allowedAction(
  { catalogue, seat }: Pick<Occasion, 'catalogue' | 'seat'>,
  request: ActionRequest,
): Action {
  const action = findAction(catalogue, request.action);
  const { es, en } = action.title;
  if (!hasRole(seat, action.role)) {
    const role = roleLabels[seat.role];
    throw forbidden({
      es: `${es}: no se puede hacer desde un asiento de ${role.es}.`,
      en: `${en}: a ${role.en}'s seat cannot do that.`,
    });
  }
  const rolls = isRoll(action) || action.id === 'challenge.bid';
  const misplaced = [
    ...(action.cast === 'none' ? (['as'] as const) : []),
    ...(action.cast === 'two' ? [] : (['vs'] as const)),
    ...(rolls ? [] : (['dice', 'seed', 'pledge'] as const)),
    ...(isRoll(action) ? [] : (['hide', 'call', 'visibility'] as const)),
    ...(request.pledge ? (['dice', 'seed'] as const) : []),
  ].find((key) => request[key] !== undefined);
  if (!misplaced) return action;
  throw invalid(
    'misplaced',
    { es: `${es}: aquí no se admite «${misplaced}».`, en: `${en}: "${misplaced}" does not belong here.` },
    { path: [misplaced] },
  );
}

/** Everything up to the dice. An action that is not a roll is done by the end of it. */
function begin(ledger: Ledger, action: Action, extras: Extras): Attempt | undefined {
  const { request } = extras;
  refuseOtherGames(ledger.occasion.catalogue, settingsIn(ledger), action);
  if (isRoll(action)) return attemptOf(ledger, action, request);
  const input = readFields(action.fields, request.input);
  playersChoices(ledger, action.fields, input);
  // A challenge names an opponent whom the seat does not play.
  if (action.id !== 'challenge.open') castFrom(ledger, request);
  const attempt = (action as CoreAction).apply(ledger, input, extras);
  // No award or purchase may leave a value outside its stated range.
  for (const [name, value] of ledger.drafts.kept()) {
    const field = ledger.occasion.catalogue.collections.get(name)?.field;
    if (field) readField(field, value);
  }
  return attempt?.action ? attempt : undefined;
}

/** The roll that a request would make, with nothing thrown or written. */
export function planFor(occasion: Occasion, request: ActionRequest): { plan: Plan; quote: Quote } | undefined {
  const action = allowedAction(occasion, request);
  if (!isRoll(action) && action.id !== 'challenge.bid') return undefined;
  const ledger = new Ledger(occasion);
  const attempt = begin(ledger, action, { request: withCleanNote(request), past: [], token: '' });
  const plan = attempt && prepare(ledger, attempt);
  return plan && { plan, quote: quoteOf(ledger, plan) };
}

const stale = () =>
  invalid('stale-terms', {
    es: 'Las condiciones de la tirada cambiaron antes de que llegara.',
    en: 'The terms of the roll changed before it arrived.',
  });

/** Dice that were drawn, or could have been, never vanish: the attempt is voided where they would have been seen. */
function voided(attempted: Ledger, action: Action, plan: Plan | undefined, draw: Draw | undefined): Performed {
  const ledger = new Ledger(attempted.occasion);
  ledger.audience = draw?.pledge.audience ?? plan?.diceAudience ?? 'table';
  ledger.page(ledger.audience).voided = { draw };
  if (draw) issueTicket(ledger, ledger.audience);
  if (ledger.audience === 'referees' && !ledger.byReferee) ledger.page(ownAudience(ledger.seat)).voided = {};
  // Without a ticket it is the rule that failed, on terms that its audience may know. With one, the cause may be a bid's.
  if (plan && !draw) Object.assign(ledger.cast, attempted.cast);
  return { ledger, action: action.id, note: undefined };
}

export function perform(occasion: Occasion, action: Action, extras: Extras): Performed & { refusal?: Refusal } {
  const { request } = extras;
  const ledger = new Ledger(occasion);
  const draw = request.pledge && drawFor(occasion, request.pledge);
  let thrown: Plan | undefined;
  try {
    const attempt = begin(ledger, action, extras);
    if (!attempt && draw) throw stale();
    if (!attempt) return { ledger, action: action.id, note: request.note };
    const plan = prepare(ledger, attempt);
    if (draw && !sameJson({ ...draw.pledge, ...quoteOf(ledger, plan) }, draw.pledge)) throw stale();
    if (!request.dice && request.seed === undefined) thrown = plan;
    record(ledger, plan, throwDice(ledger, plan, request, draw), request, draw);
    if (draw) issueTicket(ledger, plan.diceAudience);
    return { ledger, action: plan.action.id, note: plan.note };
  } catch (error) {
    if (!(error instanceof Refusal && (draw || thrown))) throw error;
    return { ...voided(ledger, action, thrown, draw), refusal: error };
  }
}
