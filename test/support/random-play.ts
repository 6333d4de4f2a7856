import { vi } from 'vitest';
import { calls, challenges } from '../../src/campaign/records.ts';
import { ownAudience } from '../../src/campaign/seats.ts';
import { viewOf } from '../../src/campaign/state.ts';
import { seededFaces } from '../../src/dice/sources.ts';
import { games } from '../../src/games/index.ts';
import { characters } from '../../src/kit/character.ts';
import { Refusal } from '../../src/words/refusal.ts';
import { openTable } from '../table.ts';

/** Makes tickets, salts and the host's dice repeatable, until mocks are restored. */
export function seedCrypto(seed) {
  const source = seededFaces(`crypto ${seed}`);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let at = 0; at < bytes.length; at++) bytes[at] = source.roll(256) - 1;
    return array;
  });
}

/** Asks for a quote and pledges to it, as a client does. */
export async function pledged(campaign, credential, request) {
  const salted = { salt: 'salt', ...request };
  const quote = await campaign.quote(credential, salted);
  return quote ? { ...salted, pledge: { ...quote, nonce: `nonce ${quote.ticket.slice(0, 8)}` } } : salted;
}

const words = ['rifle', 'Pelea', 'constructor', 'Sombra', 'Marinero', 'toString'];

/** The demo campaign with two players, a spectator and a hidden character, and a maker of plausible requests. */
export async function randomTable(seed, options = {}) {
  const source = seededFaces(seed);
  const oneIn = (count) => source.roll(count) === 1;
  const any = (items) => items[source.roll(Math.max(1, items.length)) - 1];
  const table = await openTable(games, options);
  await table.demo();
  await table.act('csystem.create', { input: { name: 'Sombra', hidden: true, characteristics: 'Destreza=7' } });
  const names = table
    .view()
    .list(characters)
    .filter(({ audience }) => audience === 'table')
    .map(({ value }) => value.name);
  const master = { credential: { seat: 'master' }, seat: table.campaign.seatOf({ seat: 'master' }) };
  const players = [
    await table.seat(
      'Par',
      names.filter((_, at) => at % 3 === 0),
    ),
    await table.seat(
      'Impar',
      names.filter((_, at) => at % 3 === 1),
    ),
  ];
  const spectator = await table.seat('Grada', [], 'spectator');
  const { actions } = table.campaign.host.catalogue;
  const secretRolls = [];

  function valueFor(field, scene) {
    if (field.kind === 'integer') return Math.min(field.max, Math.max(field.min, source.roll(oneIn(8) ? 400 : 6) - 2));
    if (field.kind === 'flag') return oneIn(2);
    if (field.kind === 'choice') return any(field.choices).code;
    if (field.kind === 'list') return [valueFor(field.item, scene)];
    if (field.kind === 'group') return inputFor(field.fields, { first: scene });
    const name = any(field.among?.(scene) ?? [])?.code ?? any(words);
    return field.kind === 'map' ? { [name]: valueFor(field.value, scene) } : name;
  }

  function inputFor(fields, scenes) {
    const wanted = Object.entries(fields).filter(
      ([, field]) =>
        (!field.optional && field.default === undefined) || oneIn(field.among ? 1 + Number(oneIn(2)) * 3 : 5),
    );
    return Object.fromEntries(wanted.map(([key, field]) => [key, valueFor(field, scenes[field.side ?? 'first'])]));
  }

  function nextRequest({ seat }) {
    const view = viewOf(table.campaign.state, ownAudience(seat));
    const sceneOf = (character) => ({ ruleset: view.ruleset, view, character });
    const cast = view.list(characters).map(({ value }) => value);
    const [call, challenge] = [any(view.list(calls)), any(view.list(challenges))];
    if (call && oneIn(3)) return { action: call.value.action, call: call.key };
    if (challenge && oneIn(8)) return { action: 'challenge.cancel', input: { challenge: challenge.key } };
    if (challenge && oneIn(2)) {
      const character = view.get(characters, challenge.value[any(['first', 'second'])].character.id)?.value;
      const bid = inputFor(actions.get(challenge.value.action).contest.sideFields, { first: sceneOf(character) });
      return { action: 'challenge.bid', as: character?.id, input: { challenge: challenge.key, bid } };
    }
    if (oneIn(12)) return { action: 'undo' };
    if (secretRolls.length > 0 && oneIn(15)) return { action: 'reveal.roll', input: { act: any(secretRolls) } };
    if (oneIn(25))
      return { action: 'roll', as: any(cast).id, input: { expression: any(['4dF', '3d6!+1', '2#d20>=10']) } };

    const pool = [...actions.values()].filter(({ id }) => !/^(seat|campaign|character\.(remove|import))/.test(id));
    const action = any(oneIn(2) ? pool.filter(({ rule }) => rule) : pool);
    const game = games.find(({ name }) => action.id.startsWith(name));
    const suited = cast.filter((character) => !game || character[game.needs?.[0] ?? game.name]);
    const held = suited.filter(({ id }) => seat.characters.includes(id));
    const [first, second] = [any(held.length > 0 ? held : suited), any(suited)];
    const scenes = { first: sceneOf(first), second: sceneOf(second) };
    const who = {
      as: action.cast === 'none' ? undefined : first?.id,
      vs: action.cast === 'two' ? second?.id : undefined,
    };
    if (action.contest && oneIn(2)) {
      const bid = inputFor(action.contest.sideFields, scenes);
      return { action: 'challenge.open', ...who, input: { roll: action.id, bid } };
    }
    const input = inputFor(action.fields, scenes);
    if (!action.rule) return { action: action.id, ...who, input };
    const hide = Object.keys(input).filter((key) => action.fields[key].hideable && seat.role === 'master' && oneIn(2));
    if (seat.role === 'master' && action.cast === 'one' && oneIn(4)) {
      return { action: 'call.open', ...who, input: { roll: action.id, terms: input, hidden: hide } };
    }
    return {
      action: action.id,
      ...who,
      input,
      hide,
      visibility: any(['public', 'public', 'public', 'private', 'blind']),
    };
  }

  /** One random request by one random seat. It has no `entries` if it was refused. */
  async function step() {
    const actor = any([master, master, ...players]);
    const request = nextRequest(actor);
    const { campaign } = table;
    let before = campaign.state;
    try {
      const sent = oneIn(2) ? await pledged(campaign, actor.credential, request) : request;
      before = campaign.state;
      const answer = await campaign.submit(actor.credential, sent);
      const [entry] = answer.entries;
      if (entry && (request.call || request.hide?.length || request.visibility !== 'public'))
        secretRolls.push(entry.act);
      return { request, before, ...answer };
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`${JSON.stringify(request)}`, { cause: error });
      return { request, before };
    }
  }

  return { ...table, seats: [master, ...players, spectator], step };
}

export async function collected(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}
