import type { Roll } from '../../kit/action.ts';
import { characters } from '../../kit/character.ts';
import { json, name, optional, type Side } from '../../kit/field.ts';
import { isObject } from '../../kit/json.ts';
import { readFields, readGiven, within } from '../../kit/read-field.ts';
import { otherSide, sideKey, sides } from '../../kit/sides.ts';
import type { Opened } from '../../proof/entry.ts';
import { randomHex } from '../../proof/hash.ts';
import { sealOf } from '../../proof/seal.ts';
import { invalid } from '../../words/refusal.ts';
import { playersChoices, playersDice } from '../attempt.ts';
import { type Ledger, refTo } from '../ledger.ts';
import { type Challenge, challenges } from '../records.ts';
import { type ActionRequest, type Attempt, defineCore } from '../request.ts';
import { controls, forbidden } from '../seats.ts';
import { findRoll, refuseHidden, rollField, termsField } from './calls.ts';

interface Bid {
  opened: Opened;
  chosen: string[];
}

const vaultKey = (challenge: string) => `bid:${challenge}`;

const bidField = json({
  label: { es: 'Puja', en: 'Bid' },
  help: {
    es: 'Lo que elige tu lado. Nadie lo ve hasta que han pujado los dos.',
    en: 'What your side chooses. Nobody sees it until both have bid.',
  },
});
const challengeField = optional(
  name({
    label: challenges.field.label,
    help: { es: 'No hace falta si solo hay uno.', en: 'Not needed when there is only one.' },
  }),
);

function contestOf(action: Roll) {
  if (action.contest) return action.contest;
  throw invalid(
    'not-a-contest',
    { es: `${action.title.es} no es una tirada entre dos.`, en: `${action.title.en} is not a roll between two sides.` },
    { path: ['roll'] },
  );
}

/** Checks one side's choices against its own sheet, and nothing of the other's. */
function readBid(
  ledger: Ledger,
  action: Roll,
  challenge: Challenge,
  side: Side,
  raw: unknown,
  request: ActionRequest,
): Bid {
  const { sideFields, sharedFields, check } = contestOf(action);
  const character = ledger.character(challenge[side].character.id);
  return within('bid', () => {
    const given = readGiven(sideFields, raw);
    check(ledger, character, readFields(sideFields, given), readFields(sharedFields, challenge.input), side);
    // Sealed as it was sent, so that the bidder can work out the same seal.
    const opened = { terms: isObject(raw) ? raw : given, salt: request.salt ?? randomHex(), use: side };
    return { opened, chosen: playersChoices(ledger, sideFields, given).map((key) => sideKey(key, side)) };
  });
}

function keep(ledger: Ledger, key: string, side: Side, bid: Bid) {
  const contender = ledger.edit(challenges, key)[side];
  contender.seal = sealOf(bid.opened);
  ledger.vaultChanges[vaultKey(key)] = JSON.stringify(bid);
  ledger.say({
    es: `${contender.character.name} ha sellado su puja.`,
    en: `${contender.character.name} has sealed a bid.`,
  });
}

/** The vault has no checksums, so a bid that damage had changed would be paid as if it were the one sealed. */
function keptBid(stored: string, seal: string | undefined): Bid {
  try {
    const bid = JSON.parse(stored) as Bid;
    if (sealOf(bid.opened) === seal) return bid;
  } catch {}
  throw invalid('stale-bid', {
    es: 'La otra puja se ha dañado y ya no coincide con su sello: hay que cancelar el desafío.',
    en: 'The other bid is damaged and no longer matches its seal: the challenge must be cancelled.',
  });
}

function dropChallenge(ledger: Ledger, key: string) {
  ledger.remove(challenges, key);
  ledger.vaultChanges[vaultKey(key)] = null;
}

function findChallenge(ledger: Ledger, key: string | undefined, characterId: string | undefined) {
  const found = ledger
    .list(challenges)
    .filter((held) => (key ?? held.key) === held.key)
    .filter(({ value }) =>
      sides.some((side) => (characterId ?? value[side].character.id) === value[side].character.id),
    );
  const [only] = found;
  if (only && found.length === 1) return only;
  const keys = found.map((held) => held.key).join(', ');
  throw invalid(
    'no-challenge',
    only
      ? {
          es: `Hay varios desafíos pendientes; indica cuál: ${keys}.`,
          en: `Several challenges are pending; say which: ${keys}.`,
        }
      : { es: 'Ese desafío ya no está pendiente.', en: 'That challenge is no longer pending.' },
  );
}

const open = defineCore({
  id: 'challenge.open',
  title: { es: 'Desafiar', en: 'Challenge' },
  summary: {
    es: 'Propone una tirada entre dos en la que cada lado elige en secreto.',
    en: 'Proposes a roll between two sides, each of which chooses in secret.',
  },
  example: {
    es: '--as Gule --vs Narchla --roll gominolas.opposed --bid "characteristic=DES, sweets=2"',
    en: '--as Gule --vs Narchla --roll gominolas.opposed --bid "characteristic=DES, sweets=2"',
  },
  role: 'player',
  cast: 'two',
  fields: { roll: rollField, terms: termsField, bid: optional(bidField) },
  apply(ledger, { roll, terms, bid }, { request }) {
    const action = findRoll(ledger, roll);
    const { sharedFields } = contestOf(action);
    const { as, vs } = request;
    // The opponent is only named: they may be bidding elsewhere, and nothing of theirs changes.
    ledger.cast.as = as === undefined ? undefined : within('as', () => ledger.character(as));
    ledger.cast.vs = vs === undefined ? undefined : within('vs', () => ledger.find(vs));
    const { actor, opponent } = ledger;
    if (actor.id === opponent.id)
      throw invalid(
        'own-opponent',
        { es: 'Nadie puede ser su propio rival.', en: 'Nobody can be their own opponent.' },
        { path: ['vs'] },
      );
    refuseHidden(ledger, actor, opponent);
    const input = within('terms', () => readGiven(sharedFields, terms));
    within('terms', () => readFields(sharedFields, input));
    const challenge: Challenge = {
      action: action.id,
      first: { character: refTo(actor), seal: undefined },
      second: { character: refTo(opponent), seal: undefined },
      input,
      chosen: playersChoices(ledger, sharedFields, input),
      note: request.note,
    };
    const key = ledger.newKey('challenge');
    ledger.put(challenges, key, challenge);
    ledger.say({
      es: `${actor.name} desafía a ${opponent.name}: ${action.title.es}.`,
      en: `${actor.name} challenges ${opponent.name}: ${action.title.en}.`,
    });
    if (bid !== undefined) keep(ledger, key, 'first', readBid(ledger, action, challenge, 'first', bid, request));
  },
});

const answer = defineCore({
  id: 'challenge.bid',
  title: { es: 'Pujar', en: 'Bid' },
  summary: {
    es: 'Sella lo que elige un lado. Con la segunda puja se abren las dos, y se pagan.',
    en: "Seals one side's choices. The second bid opens both, and both are paid.",
  },
  example: {
    es: '--as Narchla --bid "characteristic=DES, sweets=5"',
    en: '--as Narchla --bid "characteristic=DES, sweets=5"',
  },
  role: 'player',
  cast: 'one',
  fields: { challenge: challengeField, bid: bidField },
  apply(ledger, input, { request }): Attempt | undefined {
    const { key, value: challenge } = findChallenge(ledger, input.challenge, ledger.actor.id);
    const side = challenge.first.character.id === ledger.actor.id ? 'first' : 'second';
    const action = findRoll(ledger, challenge.action);
    ledger.cast.vs = ledger.find(challenge[otherSide[side]].character.id);
    const bid = readBid(ledger, action, challenge, side, input.bid, request);
    const waiting = challenge[otherSide[side]].seal && ledger.occasion.vault.get(vaultKey(key));
    if (!waiting) {
      if (request.dice || request.seed !== undefined) {
        throw invalid('misplaced', {
          es: 'Los dados se tiran con la segunda puja.',
          en: 'The dice are thrown with the second bid.',
        });
      }
      keep(ledger, key, side, bid);
      return undefined;
    }
    // Too few or too many dice would be refused, and that would measure the other side's pool.
    if (request.dice)
      throw invalid('blind-dice', {
        es: 'Un desafío no admite dados propios.',
        en: 'A challenge does not take typed dice.',
      });
    const bids = [keptBid(waiting, challenge[otherSide[side]].seal), bid];
    dropChallenge(ledger, key);
    ledger.cast.as = ledger.edit(characters, ledger.find(challenge.first.character.id).id);
    ledger.cast.vs = ledger.edit(characters, ledger.find(challenge.second.character.id).id);
    return {
      action,
      input: challenge.input,
      opened: bids.map(({ opened }) => opened),
      chosen: [...challenge.chosen, ...bids.flatMap(({ chosen }) => chosen), ...playersDice(ledger, request)],
      visibility: 'public',
      note: challenge.note ?? request.note,
    };
  },
});

const cancel = defineCore({
  id: 'challenge.cancel',
  title: { es: 'Cancelar un desafío', en: 'Cancel a challenge' },
  summary: {
    es: 'Nadie paga nada, y la puja sellada no se abre nunca.',
    en: 'Nobody pays, and a sealed bid is never opened.',
  },
  example: { es: '--challenge 5b1e07c2d9aa', en: '--challenge 5b1e07c2d9aa' },
  role: 'player',
  cast: 'none',
  fields: { challenge: challengeField },
  apply(ledger, input) {
    const { key, value } = findChallenge(ledger, input.challenge, undefined);
    const [first, second] = [value.first.character, value.second.character];
    if (!controls(ledger.seat, first.id) && !controls(ledger.seat, second.id)) {
      throw forbidden({ es: 'Ese desafío no es tuyo.', en: 'That challenge is not yours.' });
    }
    dropChallenge(ledger, key);
    ledger.say({
      es: `Se cancela el desafío entre ${first.name} y ${second.name}.`,
      en: `The challenge between ${first.name} and ${second.name} is cancelled.`,
    });
  },
});

export const challengeActions = [open, answer, cancel];
