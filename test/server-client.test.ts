import { cpSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { asMaster } from '../src/campaign/campaign.ts';
import { packState } from '../src/campaign/state.ts';
import { verifyExport } from '../src/campaign/verify.ts';
import { localTable, readLink, seatLink } from '../src/client/index.ts';
import { passingStorage } from '../src/client/memory.ts';
import { games } from '../src/games/index.ts';
import { hashOfEntry } from '../src/proof/chain.ts';
import { temporaryFolder } from './support/folders.ts';
import { eventually, startServer } from './support/server.ts';
import { openTable } from './table.ts';

const d20 = { action: 'roll', as: 'Ana', input: { expression: '1d20' } };
const rollsOf = (entries) => entries.filter(({ roll }) => roll);
const rehashed = (entry) => ({ ...entry, hash: hashOfEntry(entry) });

async function playing() {
  const server = await startServer();
  const master = await server.campaign({ demo: true });
  return { server, master, marta: await master.invite('Marta', ['Ana', 'Gule']) };
}

/** A network on which `meddle(pass, init, url)` answers the requests whose address matches. */
const meddling = (pattern, meddle) => (url, init) =>
  pattern.test(url) ? meddle((changed = {}) => fetch(url, { ...init, ...changed }), init, url) : fetch(url, init);

const ROLL = /actions\/roll$/;

const refusing = (code) =>
  Response.json({ error: { kind: 'invalid', code, message: code, text: { es: code, en: code } } }, { status: 409 });

const verified = async (table) =>
  verifyExport(table.catalogue, (await (await table.export()).text()).split('\n'), { receipts: table.receipts() });

describe('the client, with an honest host', () => {
  it('pledges and checks its rolls, and holds the same state as the server', async () => {
    const { master, marta } = await playing();
    const [table, referee] = [await marta.connect(), await master.connect()];
    const shot = { action: 'gear.shot', as: 'Ana', input: { item: 'rifle', difficulty: 15 } };
    const [open, aside, blind] = await Promise.all([
      table.submit(shot),
      table.submit({ ...d20, visibility: 'private' }),
      table.submit({ ...d20, visibility: 'blind' }),
      referee.submit({
        ...shot,
        as: 'Íñigo',
        action: 'gear.check',
        input: { item: 'herramientas', difficulty: 12 },
        hide: ['difficulty'],
      }),
    ]);
    expect([open, aside, blind].map(({ entries }) => table.checked(entries[0]))).toEqual([true, true, false]);
    expect(referee.checked(open.entries[0])).toBe(false);
    await table.submit(d20);
    expect(packState(table.state)).toEqual((await marta.get('state')).json.state);
    expect(await table.log({ limit: table.heard.entries.length })).toEqual(table.heard.entries.toReversed());
    expect(await verified(table)).toMatchObject({ ok: true, rolls: { checked: 3 } });
    expect((await fetch(table.permalink(open.entries[0]))).status).toBe(200);
    expect(table.permalink(aside.entries[0])).toBeUndefined();
    expect([...table.heard.faults, ...referee.heard.faults]).toEqual([]);
  });

  it('seals a bid, and checks the roll that the second bid opens', async () => {
    const { master, marta } = await playing();
    const [table, referee] = [await marta.connect(), await master.connect()];
    const bid = { characteristic: 'DES', sweets: 2 };
    await referee.submit({
      action: 'challenge.open',
      as: 'Narchla',
      vs: 'Gule',
      input: { roll: 'gominolas.opposed', bid },
    });
    const { entries } = await table.submit({ action: 'challenge.bid', as: 'Gule', input: { bid } });
    expect([entries[0].roll.opened.length, table.checked(entries[0]), table.heard.faults]).toEqual([2, true, []]);
  });

  it('answers a called roll whose difficulty it cannot know, and rolls on books that changed behind its back', async () => {
    const { master, marta } = await playing();
    const table = await marta.connect();
    const terms = { item: 'rifle', difficulty: 14 };
    await master.act('call.open', { as: 'Ana', input: { roll: 'gear.shot', terms, hidden: ['difficulty'] } });
    await eventually(() => expect(table.state.records.has('calls')).toBe(true));
    const [call] = table.state.records.get('calls').keys();
    const { entries } = await table.submit({ action: 'gear.shot', call, input: { modifier: 1 } });
    expect([entries[0].disclosure.input.difficulty, table.checked(entries[0])]).toEqual([undefined, true]);
    table.pause();
    await master.act('correct', {
      as: 'Ana',
      input: { path: 'csystem.characteristics.destreza', value: 7, reason: 'x' },
    });
    const rolled = await table.submit({ ...d20, input: { expression: 'd1+@destreza' } });
    expect([rolled.entries[0].roll.outcome.total, table.heard.faults]).toEqual([8, []]);
  });

  it('throws refusals in both languages, and says why it cannot connect', async () => {
    const { server, master, marta } = await playing();
    const table = await marta.connect();
    await expect(table.submit({ ...d20, as: 'Íñigo' })).rejects.toMatchObject({
      code: 'forbidden',
      text: { es: 'Íñigo no es un personaje tuyo.', en: 'Íñigo is not your character.' },
    });
    await master.act('seat.revoke', { input: { seat: 'Marta' } });
    await eventually(() => expect(table.connection).toBe('revoked'));
    await expect(marta.connect()).rejects.toMatchObject({ code: 'unauthorized' });
    await server.close();
    await expect(master.connect()).rejects.toMatchObject({ code: 'unreachable' });
  });

  it('gets the new link when it reissues its own', async () => {
    const { server, master } = await playing();
    const table = await master.connect();
    const { token } = await table.submit({ action: 'seat.link', input: { seat: 'master' } });
    expect([table.connection, table.heard.faults]).toEqual(['revoked', []]);
    expect((await master.connect(readLink(seatLink(server.url, token)))).seat.role).toBe('master');
  });

  it('works under a sub-path', async () => {
    const { server, marta } = await playing();
    const proxy = (url, init) => fetch(url.replace(/^https:\/\/example.org\/mesa/, server.url), init);
    const link = readLink(seatLink('https://example.org/mesa/', marta.token));
    const table = await marta.connect({ ...link, fetch: proxy });
    expect(table.permalink((await table.submit(d20)).entries[0])).toMatch(/^https:\/\/example.org\/mesa\/r\//);
  });

  it('sends the same bytes until it is answered, and rolls once', async () => {
    const { master, marta } = await playing();
    const bodies = [];
    const lossy = meddling(ROLL, async (pass, { body }) => {
      const tries = bodies.push(body);
      if (tries === 1) return new Response('<h1>Bad gateway</h1>', { status: 502 });
      const response = await pass();
      return tries === 2 ? Promise.reject(new TypeError('fetch failed')) : response;
    });
    const table = await marta.connect({ fetch: lossy });
    const { entries } = await table.submit(d20);
    expect(bodies).toEqual([bodies[0], bodies[0], bodies[0]]);
    expect(rollsOf(await master.entries())).toEqual(entries);
    expect(rollsOf(table.heard.entries)).toEqual(entries);
  });

  it('gives the first result for an id that its caller repeats', async () => {
    const table = await (await playing()).marta.connect();
    const first = await table.submit({ ...d20, id: 'message-1' });
    expect(await table.submit({ ...d20, id: 'message-1' })).toEqual(first);
    expect([table.checked(first.entries[0]), table.heard.faults]).toEqual([true, []]);
  });

  it.each([true, false])('finishes a roll after a reload (the host had it: %s)', async (arrived) => {
    const { master, marta } = await playing();
    const storage = passingStorage();
    const bodies = [];
    const reloading = meddling(ROLL, async (pass, { body }) => {
      if (bodies.push(body) > 1) return pass();
      if (arrived) await pass();
      before.close();
      throw new TypeError('fetch failed');
    });
    const before = await marta.connect({ storage, fetch: reloading });
    await expect(before.submit(d20)).rejects.toMatchObject({ code: 'closed' });
    const after = await marta.connect({ storage, fetch: reloading });
    await eventually(async () =>
      expect(rollsOf(await master.entries()).map((entry) => after.checked(entry))).toEqual([true]),
    );
    expect([bodies, after.heard.faults]).toEqual([[bodies[0], bodies[0]], []]);
  });

  it('takes a new ticket when a server that has just started forgot the old one', async () => {
    const { server, marta } = await playing();
    await (await marta.connect()).submit(d20);
    const other = await startServer({ data: server.data });
    // Quotes come from the first process, which still has the ticket in memory.
    const balanced = meddling(ROLL, (_, init, url) => fetch(url.replace(server.url, other.url), init));
    const table = await marta.connect({ fetch: balanced });
    expect([table.checked((await table.submit(d20)).entries[0]), table.heard.faults]).toEqual([true, []]);
  });

  it('misses nothing over a pause or a restart of the server', async () => {
    const { server, master, marta } = await playing();
    const start = (await marta.entries()).length;
    const table = await marta.connect();
    table.pause();
    await master.roll();
    await marta.get('state');
    expect(table.heard.entries).toEqual([]);
    await table.submit(d20);
    await server.close();
    await eventually(() => expect(table.connection).toBe('reconnecting'));
    const rolled = table.submit(d20);
    await startServer({ data: server.data, port: Number(new URL(server.url).port) });
    await rolled;
    expect(table.heard).toEqual({ entries: (await marta.entries()).slice(start), faults: [], resets: 0 });
  });
});

describe('the client, with a dishonest host', () => {
  const otherFace = ({ roll }) => (roll.dice[0].face % 20) + 1;
  const forgeries = {
    'its dice are not those that its ticket gives': (entry) => {
      entry.roll.dice[0].face = entry.roll.outcome.total = otherFace(entry);
    },
    'the outcome does not follow from the dice': (entry) => {
      entry.roll.outcome.total = otherFace(entry);
    },
    'its ticket is not the one that had been issued': ({ roll }) => {
      roll.draw.secret = '0'.repeat(64);
    },
    'it is not the roll that the player asked for': ({ roll }) => {
      roll.terms.reading = '1d20-5';
    },
  };

  it.each(Object.keys(forgeries))('finds that %s', async (fault) => {
    const { marta } = await playing();
    const forging = meddling(ROLL, async (pass) => {
      const [entry] = (await (await pass()).json()).entries;
      forgeries[fault](entry);
      return Response.json({ entries: [rehashed(entry)] });
    });
    const table = await marta.connect({ fetch: forging });
    const { entries } = await table.submit(d20);
    expect(table.heard.faults[0]).toContain(fault);
    expect(table.checked(entries[0])).toBe(false);
  });

  it.each([
    ['drops the pledge', (sent) => ({ ...sent, pledge: undefined })],
    ['picks the nonce', (sent) => ({ ...sent, pledge: { ...sent.pledge, nonce: '0'.repeat(32) } })],
  ])('catches a host that %s', async (_, change) => {
    const { marta } = await playing();
    const changing = meddling(ROLL, (pass, { body }) => pass({ body: JSON.stringify(change(JSON.parse(body))) }));
    const table = await marta.connect({ fetch: changing });
    expect(table.checked((await table.submit(d20)).entries[0])).toBe(false);
    expect(table.heard.faults).toEqual([expect.stringContaining('not the roll that the player asked for')]);
  });

  it.each([
    ['stale-ticket', 'turns down its own tickets'],
    ['out-of-range', 'left no trace'],
  ])('gives no second nonce to a host that peeks and answers %s', async (code, fault) => {
    const { marta } = await playing();
    let nonces = 0;
    const table = await marta.connect({ fetch: meddling(ROLL, () => ++nonces && refusing(code)) });
    await expect(table.submit(d20)).rejects.toThrow();
    expect([nonces, table.heard.faults]).toEqual([1, [expect.stringContaining(fault)]]);
  });

  it('pledges to no other roll than the one that it asked for', async () => {
    const { master, marta } = await playing();
    const worse = meddling(/quote$/, (pass, { body }) => pass({ body: body.replace('1d20', '1d20-5') }));
    const table = await marta.connect({ fetch: worse });
    await expect(table.submit(d20)).rejects.toMatchObject({ code: 'dishonest-host' });
    expect(rollsOf(await master.entries())).toEqual([]);
  });

  it('catches an answer that is not in the log', async () => {
    const { server, marta } = await playing();
    await (await marta.connect()).submit(d20);
    const copy = temporaryFolder();
    cpSync(server.data, copy, { recursive: true });
    const double = await startServer({ data: copy });
    const table = await marta.connect({
      fetch: meddling(/actions/, (_, init, url) => fetch(url.replace(server.url, double.url), init)),
    });
    await table.submit(d20);
    expect(table.heard.faults).toEqual([expect.stringContaining('left no trace')]);
  });

  it.each([
    ['has been altered', ([one, two]) => [one, { ...two, note: 'forged' }]],
    ['it is repeated', ([one, two]) => [one, one, two]],
    ['an entry before it is missing', ([, two]) => [two]],
    ['does not follow from the entry before', ([one, two]) => [one, rehashed({ ...two, previous: one.previous })]],
  ])('folds nothing from a feed in which %s, and recovers', async (fault, forge) => {
    const { master, marta } = await playing();
    let forged: unknown;
    const feed = meddling(/feed$/, (pass) => {
      const body = forged && `event: entries\ndata: ${JSON.stringify(forged)}\n\n`;
      forged = undefined;
      return body ? new Response(body) : pass();
    });
    const table = await marta.connect({ fetch: feed });
    table.pause();
    const rolls = [await master.roll(), await master.roll()];
    forged = forge(rolls);
    table.resume();
    await eventually(() => expect(table.heard.resets).toBe(1));
    expect(table.heard.faults).toEqual([expect.stringContaining(fault)]);
    expect(table.heard.entries).toEqual(rolls.slice(0, Math.min(1, table.heard.entries.length)));
    expect(packState(table.state)).toEqual((await marta.get('state')).json.state);
  });

  it.each([0, 5])('remembers its heads, and catches a history cut off and grown by %i entries', async (grown) => {
    const { server, master, marta } = await playing();
    const [storage, backup] = [passingStorage(), temporaryFolder()];
    cpSync(server.data, backup, { recursive: true });
    const before = await marta.connect({ storage });
    await before.submit(d20);
    before.close();
    await master.roll();
    const honest = await marta.connect({ storage });
    honest.close();
    expect(honest.heard.faults).toEqual([]);

    const { url } = await startServer({ data: backup });
    for (let count = 0; count < grown; count++) await master.at(url).roll();
    const after = await marta.at(url).connect({ storage });
    expect(after.heard.faults).toEqual([expect.stringContaining('rewritten or cut off')]);
    expect((await verified(after)).fault.code).toBe(grown ? 'receipt' : 'cut');
  });
});

describe('a local table', () => {
  it('is the same table, with no server', async () => {
    const local = await openTable(games);
    await local.demo();
    const player = await local.seat('Marta', ['Ana']);
    const [referee, table] = [localTable(local.campaign, asMaster), localTable(local.campaign, player.credential)];
    await referee.submit({ ...d20, visibility: 'blind' });
    const { entries } = await table.submit(d20);
    expect([table.checked(entries[0]), table.permalink(entries[0])]).toEqual([true, undefined]);
    expect(packState(referee.state)).toEqual(packState(local.campaign.state));
    expect(packState(table.state)).toEqual(packState(local.campaign.state, `seat:${player.seat.id}`));
    expect(rollsOf(await table.log({ limit: 50 }))).toEqual(entries);
    expect(await verified(table)).toMatchObject({ ok: true, rolls: { checked: 1 } });
  });
});
