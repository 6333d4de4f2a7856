import type { Action, Roll } from '../kit/action.ts';
import { characters } from '../kit/character.ts';
import type { Field, Fields } from '../kit/field.ts';
import { sameJson } from '../kit/json.ts';
import { membersOf, readGiven, within } from '../kit/read-field.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import type { Opened } from '../proof/entry.ts';
import { hashOf, randomHex } from '../proof/hash.ts';
import { findNamed } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { inBoth, type Text } from '../words/text.ts';
import type { Ledger } from './ledger.ts';
import { type Call, type CampaignSettings, calls, ONLY, type Seat, settings } from './records.ts';
import type { ActionRequest, Attempt } from './request.ts';
import { controls, forbidden, isReferee } from './seats.ts';

const rulesetHashes = new WeakMap<Ruleset, string>();

export function rulesetHash(ruleset: Ruleset): string {
  const hash = rulesetHashes.get(ruleset) ?? hashOf(ruleset);
  rulesetHashes.set(ruleset, hash);
  return hash;
}

export const settingsIn = (ledger: Ledger) => ledger.get(settings, ONLY)?.value as CampaignSettings;

const refereesOnly = (what: Text) =>
  forbidden({ es: `${what.es}: aquí lo decide el máster.`, en: `${what.en}: the game master decides that here.` });

/** A modifier can add dice, and every die is stored and sent to every seat. */
const PLAYERS_MODIFIER = 500;

/** The terms in `input` that are a referee's to set and that a player gave. Refuses those that are forbidden. */
export function playersChoices(
  ledger: Ledger,
  fields: Fields,
  input: Record<string, unknown>,
  fixed = false,
): string[] {
  if (ledger.byReferee) return [];
  const { playersModify, playersSetDifficulty } = settingsIn(ledger);
  return Object.keys(fields).filter((key) => {
    const { discretion, label, default: usual } = fields[key] as Field;
    if (!discretion || input[key] === undefined || sameJson(input[key], usual)) return false;
    if (fixed || !(discretion === 'modifier' ? playersModify : playersSetDifficulty)) throw refereesOnly(label);
    if (typeof input[key] === 'number' && discretion === 'modifier' && Math.abs(input[key]) > PLAYERS_MODIFIER)
      throw refereesOnly(label);
    return true;
  });
}

/** As `playersChoices`, for where the dice come from. */
export function playersDice(ledger: Ledger, { dice, seed }: ActionRequest, fixed = false): string[] {
  if (ledger.byReferee) return [];
  if (seed !== undefined) throw refereesOnly({ es: 'Semilla', en: 'Seed' });
  if (dice && (fixed || !settingsIn(ledger).playersTypeDice))
    throw refereesOnly({ es: 'Dados propios', en: 'Typed dice' });
  return dice ? ['dice'] : [];
}

/** What is hidden when a request names nothing: of the terms that a referee gives, the game's own secrets. */
export const usuallyHidden = (seat: Seat, { fields }: Action, given: Record<string, unknown>) =>
  Object.keys(given).filter(
    (key) => isReferee(seat) && fields[key]?.hideable === 'usually' && given[key] !== undefined,
  );

/** Splits a referee's input into what the table may know and what `hide` names. */
export function splitHidden(action: Roll, given: Record<string, unknown>, hide: readonly string[]) {
  const input = { ...given };
  const hidden: Record<string, unknown> = {};
  if (hide.length === 0) return { input, hidden };
  const hideable = membersOf(action.fields).filter(({ field }) => field.hideable && action.rule.secrecy);
  for (const typed of hide) {
    const { code, label } = findNamed(typed, hideable, {
      es: 'Datos que se pueden ocultar',
      en: 'Terms that can be hidden',
    });
    hidden[code] = given[code] ?? action.fields[code]?.default;
    delete input[code];
    if (hidden[code] !== undefined) continue;
    const fault = { es: 'falta el valor que se quiere ocultar.', en: 'the value to hide is missing.' };
    throw invalid(
      'missing-value',
      inBoth((language) => `${label[language]}: ${fault[language]}`),
      { path: [code] },
    );
  }
  return { input, hidden };
}

/** Takes the characters that a request names. */
export function castFrom(ledger: Ledger, { as, vs }: ActionRequest) {
  if (as !== undefined) ledger.cast.as = within('as', () => ledger.character(as));
  if (vs === undefined) return;
  const opponent = within('vs', () => ledger.find(vs));
  if (opponent.id === ledger.cast.as?.id) {
    throw invalid(
      'own-opponent',
      { es: 'Nadie puede ser su propio rival.', en: 'Nobody can be their own opponent.' },
      { path: ['vs'] },
    );
  }
  if (!controls(ledger.seat, opponent.id)) {
    throw forbidden({
      es: `No puedes elegir por ${opponent.name}: lanza un desafío y que responda quien lleva ese personaje.`,
      en: `You cannot choose for ${opponent.name}: open a challenge, and whoever plays them will answer.`,
    });
  }
  ledger.cast.vs = ledger.edit(characters, opponent.id);
}

function direct(ledger: Ledger, action: Roll, request: ActionRequest): Attempt {
  castFrom(ledger, request);
  const given = readGiven(action.fields, request.input);
  const { hide = usuallyHidden(ledger.seat, action, given), visibility = 'public', note } = request;
  if (hide.length > 0 && !ledger.byReferee) throw refereesOnly({ es: 'Datos ocultos', en: 'Hidden terms' });
  const { input, hidden } = splitHidden(action, given, hide);
  const opened: Opened[] = hide.length > 0 ? [{ terms: hidden, salt: request.salt ?? randomHex(), use: 'input' }] : [];
  const chosen = [...playersChoices(ledger, action.fields, input), ...playersDice(ledger, request)];
  return { action, input, opened, chosen, visibility, note };
}

export function findCall(ledger: Ledger, key: string): Call {
  const call = ledger.get(calls, key)?.value;
  if (call) return call;
  throw invalid('no-call', { es: 'Esa tirada ya no está pendiente.', en: 'That roll is no longer called for.' });
}

/** What a call leaves to the player. If it is fixed, or hides a term, that is numbers alone: their refusals probe nothing. */
export const openTerms = ({ fields }: Roll, call: Call): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([key, { kind, side }]) =>
        !(key in call.input || call.hidden.includes(key) || side === 'second') &&
        ((call.hidden.length === 0 && !call.fixed) || kind === 'integer' || kind === 'flag'),
    ),
  );

function called(ledger: Ledger, action: Roll, request: ActionRequest, key: string): Attempt {
  const call = findCall(ledger, key);
  ledger.cast.as = ledger.character(call.as.id);
  const named = request.as === undefined ? call.as.id : ledger.find(request.as).id;
  if (call.action !== action.id || named !== call.as.id || request.vs !== undefined || request.hide) {
    throw invalid('other-call', {
      es: 'El máster ha pedido otra tirada.',
      en: 'The game master called for another roll.',
    });
  }
  if (call.vs) ledger.cast.vs = ledger.edit(characters, ledger.find(call.vs.id).id);
  const given = readGiven(action.fields, request.input);
  const open = openTerms(action, call);
  for (const { code, label } of membersOf(action.fields)) {
    if (code in given && !(code in open) && !sameJson(given[code], call.input[code])) throw refereesOnly(label);
  }
  if (call.hidden.length > 0 && call.ruleset !== rulesetHash(ledger.ruleset)) {
    throw invalid('stale-call', {
      es: 'El reglamento ha cambiado desde que se pidió esta tirada: hay que pedirla otra vez.',
      en: 'The ruleset has changed since this roll was called for: it must be called for again.',
    });
  }
  const chosen = [...playersChoices(ledger, open, given, call.fixed), ...playersDice(ledger, request, call.fixed)];
  const sealed = call.hidden.length > 0 ? ledger.unseal(key, 'input') : {};
  // A seal that a referee has opened since is just more input.
  const input = { ...given, ...call.input, ...(ledger.unsealed.length === 0 && sealed) };
  ledger.drafts.remove(calls, key);
  ledger.discardSeal(key);
  return { action, input, opened: [], chosen, visibility: call.visibility, note: request.note ?? call.note };
}

export const attemptOf = (ledger: Ledger, action: Roll, request: ActionRequest): Attempt =>
  request.call === undefined ? direct(ledger, action, request) : called(ledger, action, request, request.call);
