import type { FaceSource, Played } from '../dice/dice.ts';
import { play } from '../dice/play.ts';
import { withFaces } from '../dice/sources.ts';
import type { Roll } from '../kit/action.ts';
import { readFields, readGiven } from '../kit/read-field.ts';
import { standInAt } from '../kit/ruleset.ts';
import { sideKey } from '../kit/sides.ts';
import type { Audience } from '../kit/view.ts';
import type { Opened, Origin, RollRecord } from '../proof/entry.ts';
import { sealOf } from '../proof/seal.ts';
import { type Draw, drawnFaces, type Quote } from '../proof/ticket.ts';
import { invalid, Refusal } from '../words/refusal.ts';
import { rulesetHash } from './attempt.ts';
import type { Ledger } from './ledger.ts';
import type { ActionRequest, Attempt } from './request.ts';
import { ownAudience } from './seats.ts';
import { rollerOf } from './state.ts';

/** An attempt that has been prepared: nothing can refuse it now. */
export interface Plan extends Attempt {
  values: Record<string, unknown>;
  /** It brings a note when the input holds one, as dice notation can. */
  prepared: { terms: unknown; note?: string };
  /** Whether a term stays hidden after the roll. Bids do not: they open with it. */
  hidden: boolean;
  /** Who learns of the roll, and who sees its dice. */
  audience: Audience;
  diceAudience: Audience;
}

export const isBid = ({ use }: Opened) => use === 'first' || use === 'second';

/** An action's whole input, from its open and its sealed parts. */
export function valuesOf(action: Roll, input: Record<string, unknown>, opened: readonly Opened[]) {
  const all = { ...input };
  for (const { use, terms } of opened) {
    if (use === 'input') Object.assign(all, terms);
    else if (use !== 'book') {
      const bid = readGiven(action.contest?.sideFields ?? {}, terms);
      for (const [key, value] of Object.entries(bid)) all[sideKey(key, use)] = value;
    }
  }
  return readFields(action.fields, all);
}

function preparedFor(ledger: Ledger, { action, opened }: Attempt, values: Plan['values']): Plan['prepared'] {
  try {
    return action.prepare(ledger, values);
  } catch (error) {
    // This seat's bid has passed its own check, so the words would be about the other's.
    if (!(error instanceof Refusal && opened.some(isBid))) throw error;
    throw invalid('stale-bid', {
      es: 'La otra puja ya no se puede jugar: hay que cancelar el desafío.',
      en: 'The other bid can no longer be played: the challenge must be cancelled.',
    });
  }
}

export function prepare(ledger: Ledger, attempt: Attempt): Plan {
  const { action, visibility } = attempt;
  const values = valuesOf(action, attempt.input, [...attempt.opened, ...ledger.unsealed]);
  const prepared = preparedFor(ledger, attempt, values);
  const opened = [...attempt.opened, ...ledger.unsealed];
  const hidden = !opened.every(isBid);
  const holder = ledger.cast.as && ledger.holderOf(ledger.cast.as.id);
  const asked = { public: 'table', private: ownAudience(holder ?? ledger.seat), blind: 'referees' } as const;
  const audience = ledger.audience === 'referees' ? 'referees' : asked[visibility];
  const diceAudience = !hidden || action.rule.secrecy?.showsDice(prepared.terms) ? audience : 'referees';
  const { input, chosen } = attempt;
  const note = [...new Set([prepared.note, attempt.note])].filter(Boolean).join(' · ') || undefined;
  return { action, input, chosen, visibility, note, values, prepared, opened, hidden, audience, diceAudience };
}

export const quoteOf = (ledger: Ledger, { action, input, opened, prepared, diceAudience, note }: Plan): Quote => ({
  audience: diceAudience,
  rule: action.rule.id,
  version: action.rule.version,
  ruleset: rulesetHash(ledger.ruleset),
  as: ledger.cast.as?.id ?? null,
  vs: ledger.cast.vs?.id ?? null,
  note: note ?? null,
  input,
  terms: opened.length > 0 ? null : prepared.terms,
  seals: opened.map(sealOf),
});

export function throwDice(ledger: Ledger, plan: Plan, request: ActionRequest, draw: Draw | undefined): Played {
  // How many dice were wanted could give the hidden term away.
  if (request.dice && plan.hidden && plan.diceAudience === 'referees' && !ledger.byReferee) {
    throw invalid('blind-dice', {
      es: 'Esta tirada es a ciegas: no admite dados propios.',
      en: 'This roll is blind: it does not take typed dice.',
    });
  }
  const roll = (source: FaceSource) => play(plan.action.rule.resolve, plan.prepared.terms, source);
  return draw ? roll(drawnFaces(draw)) : withFaces(request, roll);
}

function originOf({ dice }: Played, request: ActionRequest, draw: Draw | undefined): Origin {
  if (dice.length === 0) return 'none';
  if (draw) return 'ticket';
  if (request.dice) return 'typed';
  return request.seed === undefined ? 'host' : 'seed';
}

const unlessEmpty = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

function disclose(ledger: Ledger, plan: Plan, roll: RollRecord, number: number | undefined) {
  const { rule, version, input, chosen, origin, terms, outcome } = roll;
  const { secrecy } = plan.action.rule;
  const dice = plan.diceAudience === plan.audience && { dice: roll.dice, draw: roll.draw };
  const told = { rule, version, input, chosen, origin, seals: plan.opened.map(sealOf), ...dice };
  ledger.page(plan.audience).disclosure = { ...told, number, outcome: secrecy?.toTable(outcome, terms) ?? {} };
  const holder = ledger.cast.as && ledger.holderOf(ledger.cast.as.id);
  const more = secrecy?.toRoller?.(outcome, terms);
  if (holder && more) ledger.page(ownAudience(holder)).disclosure = { ...told, outcome: more };
}

/**
 * Whether bookkeeping that would give the roll away waits for its reveal. Secrecy that a player chose puts off no
 * cost, and a hidden sheet gives nothing away.
 */
function mustWait(ledger: Ledger, { action, audience, hidden }: Plan, request: ActionRequest): boolean {
  const byReferee = ledger.byReferee || request.call !== undefined;
  if (!action.whenOpen || !(hidden || (byReferee && audience !== 'table'))) return false;
  return Object.values(ledger.cast).some((character) => character && !ledger.isHidden(character));
}

/** Writes a roll on the pages of those who may know it, and keeps the books. */
export function record(ledger: Ledger, plan: Plan, played: Played, request: ActionRequest, draw: Draw | undefined) {
  const { action, audience, hidden } = plan;
  const { catalogue, state, seat } = ledger.occasion;
  const { terms, dice, outcome } = played;
  const used = action.rule.standIns?.(terms, outcome, played.parts) ?? [];
  const roll: RollRecord = {
    rule: action.rule.id,
    version: action.rule.version,
    input: plan.input,
    chosen: unlessEmpty(plan.chosen),
    terms,
    dice,
    origin: originOf(played, request, draw),
    outcome,
    standIns: unlessEmpty(used.filter((path) => standInAt(catalogue.games, ledger.ruleset, path))),
    opened: unlessEmpty(plan.opened),
    waiting: mustWait(ledger, plan, request) || undefined,
    draw,
  };
  const number =
    audience === 'table' ? (state.rolls.get(rollerOf({ as: ledger.cast.as, seat: seat.id })) ?? 0) + 1 : undefined;
  ledger.audience = audience;
  if (hidden && audience !== 'referees') disclose(ledger, plan, roll, number);
  ledger.page(hidden ? 'referees' : audience).roll = hidden ? roll : Object.assign(roll, { number });
  if (audience === 'referees' && !ledger.byReferee) {
    const who = ledger.cast.as?.name ?? seat.name;
    ledger.say(
      {
        es: `${who} tira a ciegas: el resultado solo lo ven los árbitros.`,
        en: `${who} rolls blind: only the referees see the result.`,
      },
      ownAudience(seat),
    );
  }
  action.record?.(ledger, played, plan.prepared);
  if (!roll.waiting) action.whenOpen?.(ledger, played, plan.values);
}
