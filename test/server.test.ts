import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalogueOf } from '../src/campaign/actions/index.ts';
import { verifyExport } from '../src/campaign/verify.ts';
import { serverAt } from '../src/client/index.ts';
import { games } from '../src/games/index.ts';
import { lanAddresses } from '../src/server/addresses.ts';
import { temporaryFolder } from './support/folders.ts';
import { seatAt, startServer } from './support/server.ts';

const catalogue = catalogueOf(games);
const d6 = { input: { expression: '1d6' } };

async function playing(options = {}) {
  const server = await startServer(options);
  const master = await server.campaign({ demo: true });
  return { server, master, marta: await master.invite('Marta', ['Ana']) };
}

/** For what `fetch` will not send: another Host, or a body of unknown length. */
async function rawStatus(url, options, chunks = []) {
  const sent = request(url, { agent: false, ...options }).on('error', () => {});
  for (const chunk of chunks) sent.write(chunk);
  const [response] = await once(sent.end(), 'response');
  response.resume();
  return response.statusCode;
}

describe('who gets in', () => {
  it('answers 401 to no token, a wrong one and another campaign’s, whether or not the campaign exists', async () => {
    const { server, master } = await playing();
    const other = await server.campaign();
    const routes = [
      'state',
      'log',
      'feed',
      'export',
      'fairness',
      'actions/roll',
      'actions/roll/quote',
      'actions/roll/preview',
    ];
    for (const campaign of [master.campaign, 'nowhere']) {
      for (const token of [undefined, 'guess', `${campaign}.guess`, other.token]) {
        for (const route of routes) {
          const body = route.startsWith('actions') ? { id: 'a', ...d6 } : undefined;
          const answer = await server.http(`/api/campaigns/${campaign}/${route}`, { token, body });
          expect([answer.status, answer.code, answer.headers.get('www-authenticate')]).toEqual([
            401,
            'unauthorized',
            'Bearer',
          ]);
        }
      }
    }
  });

  it('lets only the owner list, create and import, and seats the owner as any game master', async () => {
    const { server, master } = await playing();
    const asked = [
      ['/api/campaigns'],
      ['/api/campaigns', { id: randomUUID(), name: 'Otra' }],
      ['/api/campaigns/import', '{}'],
    ];
    for (const [path, body] of asked) {
      expect((await server.http(path, { body })).status).toBe(401);
      expect((await server.http(path, { body, token: master.token })).status).toBe(403);
    }
    const owner = serverAt({ url: server.url, token: server.ownerToken });
    expect(await owner.campaigns()).toEqual([{ id: master.campaign, name: 'Prueba' }]);
    expect(await owner.info()).toMatchObject({ owner: true, open: false });
    expect(await serverAt({ url: server.url, token: master.token }).info()).toMatchObject({ owner: false });
    expect((await seatAt(server.url, server.ownerToken, master.campaign).roll()).seat).toBe('master');
    expect((await seatAt(server.url, server.ownerToken, 'nowhere').get('state')).status).toBe(404);
  });

  it('when open, lets anyone found a campaign, but not a page from elsewhere', async () => {
    const server = await startServer({ open: true });
    const { token } = await serverAt(server).demo({ name: 'Mía', games: ['gominolas'] });
    expect((await seatAt(server.url, token).get('state')).text).toContain('Riocavi');
    const from = (origin, options = {}) => server.http('/api/campaigns', { headers: { origin }, ...options });
    expect((await from(server.url)).json).toHaveLength(1);
    expect((await from('https://elsewhere.example')).status).toBe(403);
    expect((await from('https://elsewhere.example', { token: server.ownerToken })).status).toBe(200);
  });

  it('keeps the owner’s earlier links over a restart, until they are revoked', async () => {
    const first = await startServer();
    await first.close();
    const lists = async (server, token) => (await server.http('/api/campaigns', { token })).status;
    const second = await startServer({ data: first.data });
    expect(await lists(second, first.ownerToken)).toBe(200);
    const third = await startServer({ data: first.data, revokeOwnerLinks: true });
    expect([await lists(second, first.ownerToken), await lists(second, third.ownerToken)]).toEqual([401, 200]);
  });

  it('neither stores nor logs a token, nor logs a permanent address', async () => {
    const { server, master, marta } = await playing({ verbose: true });
    const { hash } = await marta.roll({ as: 'Ana' });
    await server.http(`/r/${marta.campaign}/${hash}`);
    await marta.get(`log?before=${hash}`);
    await server.http(`/${marta.token}`);
    await server.close();
    const stored = readdirSync(server.data).map((file) => readFileSync(join(server.data, file), 'latin1'));
    for (const token of [server.ownerToken, master.token, marta.token])
      expect([...stored, ...server.logged].join().includes(token.slice(-32))).toBe(false);
    expect(server.logged.join()).not.toContain(hash);
    expect(server.logged.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ route: '/r/:campaign/:hash', status: 200 }),
    );
  });

  it('answers to addresses, local names and its public name alone', async () => {
    const server = await startServer({ url: 'https://rol.example.org/mesa/' });
    const as = (host, path = '/api/server') => rawStatus(server.addresses[0] + path, { headers: { host } });
    for (const host of ['rol.example.org', 'localhost:1', '192.168.1.5:8420', '[::1]:8420', 'portatil.local'])
      expect(await as(host)).toBe(200);
    expect([await as('rebound.example'), await as('rebound.example', '/healthz')]).toEqual([403, 200]);
    expect(server.ownerLink).toBe(`https://rol.example.org/mesa/#/owner/${server.ownerToken}`);
  });

  it('puts the home network before a container’s', () => {
    const adapter = (address, internal = false) => [{ address, internal, family: 'IPv4' }];
    const adapters = { lo: adapter('127.0.0.1', true), docker0: adapter('172.17.0.1'), wlan0: adapter('10.0.0.7') };
    expect(lanAddresses(adapters)).toEqual(['10.0.0.7', '172.17.0.1']);
  });
});

describe('retries', () => {
  it('give the first result, also when they come at once or after a restart', async () => {
    const { server, master, marta } = await playing();
    const buy = { id: 'once', as: 'Ana', input: { item: 'Cargador de rifle' } };
    const answers = await Promise.all(Array.from({ length: 8 }, () => marta.act('gear.buy', buy)));
    await server.close();
    const { url } = await startServer({ data: server.data });
    answers.push(await marta.at(url).act('gear.buy', buy));
    for (const answer of answers) expect(answer).toEqual(answers[0]);
    expect((await master.at(url).entries()).filter(({ action }) => action === 'gear.buy')).toHaveLength(1);
    expect(await marta.at(url).post('roll', { id: 'once', ...d6 })).toMatchObject({
      status: 409,
      code: 'request-reused',
    });
  });

  it('give the same campaign and the same link', async () => {
    const server = await startServer();
    const id = randomUUID();
    const [master, again] = [await server.campaign({ id, demo: true }), await server.campaign({ id, demo: true })];
    expect(again.token).toBe(master.token);
    expect(await server.store.campaigns()).toHaveLength(1);
    const invite = () => master.act('seat.add', { id: 'marta', input: { name: 'Marta' } });
    const first = await invite();
    expect(await invite()).toEqual(first);
    await master.act('seat.link', { input: { seat: 'Marta' } });
    expect((await invite()).token).toBeUndefined();
    expect((await seatAt(server.url, first.token).get('state')).status).toBe(401);
  });

  it('of a voided roll are still refused, with the void', async () => {
    const { marta } = await playing();
    const { quote } = await marta.act('roll/quote', d6);
    const sent = { id: 'void', input: { expression: '1d20' }, pledge: { ...quote, nonce: 'ab'.repeat(8) } };
    const [first, second] = [await marta.post('roll', sent), await marta.post('roll', sent)];
    expect([first.status, first.code, second.status, second.code]).toEqual([409, 'stale-terms', 409, 'voided']);
    expect(second.json.entries).toEqual(first.json.entries);
  });
});

describe('bad requests', () => {
  const body = (rest) => `{"id":"a","input":{"expression":"1d6"},${rest}}`;
  const bad = {
    'no JSON': '{"id":',
    'no object': '[]',
    'no id': '{"input":{"expression":"1d6"}}',
    'an odd id': '{"id":"a\\u0000","input":{"expression":"1d6"}}',
    'bytes that are no UTF-8': Buffer.from(body('"note":"\xff"'), 'latin1'),
    'half a character': body('"seed":"\\ud800"'),
    'half a character in a key': '{"id":"a","input":{"\\udc00":1}}',
    'deep nesting': `{"id":"a","input":{"expression":${'['.repeat(100_000)}${']'.repeat(100_000)}}}`,
    'a __proto__ in the input': '{"id":"a","input":{"expression":"1d6","__proto__":{"admin":true}}}',
    'a huge text': body(`"note":"${'x'.repeat(500_000)}"`),
    'a long note': body(`"note":"${'x'.repeat(2001)}"`),
    'an endless number': body('"dice":[1e999]'),
    'a stray member': body('"seat":"master"'),
    'a guessable salt': body('"salt":"1"'),
    'a shapeless pledge': body('"pledge":{"ticket":1}'),
    'too many dice': '{"id":"a","input":{"expression":"100000d6"}}',
  };

  it('get a 400 in the public shape, and leave the log alone', async () => {
    const { master } = await playing();
    const before = await master.entries();
    for (const [name, sent] of Object.entries(bad)) {
      const { status, json } = await master.get('actions/roll', { body: sent });
      expect([name, status]).toEqual([name, 400]);
      expect(json.error).toMatchObject({ kind: expect.stringMatching(/invalid|limit/), message: json.error.text.en });
    }
    for (const query of ['limit=0', 'limit=501', 'before=x', `before=${'a'.repeat(64)}&after=${'a'.repeat(64)}`])
      expect((await master.get(`log?${query}`)).status).toBe(400);
    expect(await master.post('constructor')).toMatchObject({ status: 404, code: 'not-found' });
    expect(await master.entries()).toEqual(before);
  });

  it('never get a 500, whatever JSON goes in whatever field', async () => {
    const { server, master } = await playing({ limits: { rate: 1e6 } });
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('Ana', 'constructor', { toString: 1 }, [{ toString: 1 }], 1, '\0'),
    );
    for (const { id, fields, cast } of catalogue.actions.values()) {
      const input = fc.record(Object.fromEntries(Object.keys(fields).map((key) => [key, odd])), { requiredKeys: [] });
      for (const sample of id === 'seat.revoke' ? [] : fc.sample(input, 8)) {
        const who = { as: cast === 'none' ? undefined : 'Ana', vs: cast === 'two' ? 'Íñigo' : undefined };
        const { status } = await master.post(id, { ...who, input: sample });
        expect(status, `${id} ${JSON.stringify(sample)} ${server.logged.at(-1)}`).toBeLessThan(500);
      }
    }
    const correction = { as: 'Ana', input: { path: { toString: 1 }, value: 1, reason: 'x' } };
    expect((await master.post('correct', correction)).status).toBe(400);
    expect((await verifyExport(catalogue, (await master.get('export')).text.split('\n'))).ok).toBe(true);
  });

  it('are refused in the caller’s language, with the other beside it', async () => {
    const server = await startServer();
    const { error } = (await server.http('/nada', { headers: { 'accept-language': 'es-ES,en;q=0.5' } })).json;
    expect(error).toMatchObject({ message: 'Aquí no hay nada.', text: { en: 'There is nothing here.' } });
  });

  it('get a 503 that does not name the store, when the store is down', async () => {
    const { server, marta } = await playing();
    await server.store.close();
    for (const answer of [await marta.post('roll', d6), await marta.get('state'), await server.http('/healthz')]) {
      expect([answer.status, answer.headers.get('retry-after')]).toEqual([503, '1']);
      expect(answer.text).not.toContain(server.data);
    }
    expect(server.logged.at(-1)).toContain('store-closed');
  });
});

describe('limits', () => {
  it('refuse a large body, declared or not', async () => {
    const { server, master, marta } = await playing({ limits: { body: 2048 } });
    expect((await master.post('roll', { ...d6, note: ' '.repeat(3000) })).status).toBe(200);
    expect(await marta.post('roll', { note: 'x'.repeat(3000) })).toMatchObject({ status: 413, code: 'too-large' });
    const options = { method: 'POST', headers: { authorization: `Bearer ${marta.token}` } };
    expect(
      await rawStatus(`${server.url}${marta.path}/actions/roll`, options, [' '.repeat(1500), ' '.repeat(1500)]),
    ).toBe(413);
  });

  it('slow one seat down and leave the others be', async () => {
    const { master, marta } = await playing({ limits: { rate: 0.5 } });
    const answers = await Promise.all(Array.from({ length: 30 }, () => marta.post('roll', d6)));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 429]));
    expect((await master.post('roll', d6)).status).toBe(200);
  });

  it('count a huge roll as many requests', async () => {
    const { marta } = await playing({ limits: { rate: 5 } });
    const huge = { input: { expression: '50000#1' } };
    const answers = await Promise.all(Array.from({ length: 20 }, () => marta.post('roll', huge)));
    expect(answers.filter(({ status }) => status === 200).length).toBeLessThan(5);
    expect(answers.filter(({ code }) => code === 'too-fast').length).toBeGreaterThan(15);
  });

  it('stop a preview that is too much work', async () => {
    const { marta } = await playing({ limits: { preview: 20 } });
    const answer = await marta.post('roll/preview', { input: { expression: '300d100kh150' } });
    expect(answer.json.error).toMatchObject({ kind: 'limit', message: expect.stringContaining('for the server') });
    expect((await marta.post('roll', d6)).status).toBe(200);
  });

  it('keep few campaigns open, and lose nothing by closing one', async () => {
    const server = await startServer({ limits: { idleCampaigns: 1 } });
    const [heard, ...others] = [await server.campaign(), await server.campaign(), await server.campaign()];
    const feed = await heard.listen();
    for (const number of [1, 2])
      for (const master of [...others, heard]) expect((await master.roll()).roll.number).toBe(number);
    await expect.poll(() => feed.entries).toHaveLength(2);
  });
});

describe('reading', () => {
  it('previews the exact odds of an action', async () => {
    const { marta } = await playing();
    const { odds } = await marta.act('roll/preview', { as: 'Ana', input: { expression: '1d4+@destreza' } });
    expect(odds).toMatchObject({
      denominator: '4',
      outcomes: [7, 8, 9, 10].map((total) => ({ outcome: { total }, ways: '1' })),
    });
  });

  it('pages the log both ways by hashes', async () => {
    const { master, marta } = await playing();
    const secret = await master.roll({ visibility: 'blind' });
    const all = await marta.entries();
    const paged = [];
    for (let cursor = ''; paged.length < all.length; cursor = `&before=${paged.at(-1).hash}`)
      paged.push(...(await marta.get(`log?limit=7${cursor}`)).json.entries);
    expect(paged).toEqual(all.toReversed());
    expect((await marta.get(`log?limit=3&after=${all[4].hash}`)).json.entries).toEqual(all.slice(5, 8));
    expect(await marta.get(`log?before=${secret.hash}`)).toMatchObject({ status: 404, code: 'no-entry' });
  });

  it('reports the fairness of what the seat saw', async () => {
    const { master, marta } = await playing();
    await marta.roll({ input: { expression: '60d6' } });
    await master.roll({ visibility: 'blind' });
    expect((await marta.get('fairness')).json.campaign).toMatchObject([{ sides: 6, throws: 60, expected: 10 }]);
  });

  it('describes every action in a valid OpenAPI document, whose paths all exist', async () => {
    const { server, master } = await playing();
    const { json } = await server.http('/openapi.json');
    const validator = new Validator();
    expect(await validator.validate(json)).toEqual({ valid: true });
    const buy = validator.resolveRefs().components.schemas['action.gear.buy'].properties.input;
    expect(buy).toMatchObject({ required: ['item'], properties: { quantity: { type: 'integer' } } });
    for (const id of catalogue.actions.keys())
      expect(Object.keys(json.paths)).toContain(`/api/campaigns/{campaign}/actions/${id}`);
    for (const [path, item] of Object.entries(json.paths)) {
      const answer = await server.http(path.replace('{campaign}', master.campaign), {
        method: item.get ? 'GET' : 'POST',
      });
      expect([path, answer.code]).not.toEqual([path, 'not-found']);
    }
  });
});

describe('a permanent link', () => {
  it('shows a roll among its neighbours, and opens nothing else', async () => {
    const { server, master, marta } = await playing();
    const roll = (note, more = {}) => marta.roll({ as: 'Ana', note, ...more });
    const first = await roll('primer intento');
    await master.act('undo');
    const aside = await roll('en secreto', { visibility: 'private' });
    const second = await roll('<script>alert(1)</script>');
    const page = (hash) => server.http(`/r/${marta.campaign}/${hash}`, { headers: { 'accept-language': 'es' } });
    const { status, text, headers } = await page(second.hash);
    expect(status).toBe(200);
    expect(text).toMatch(
      /<article>.*&lt;script&gt;.*tirada n\.º 2.*<\/article>.*\(deshecha\).*primer intento.*tirada n\.º 1/s,
    );
    expect(text).not.toMatch(/<script|<a |[0-9a-f]{12}|en secreto|Marta/);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'/);
    const missing = await page('0'.repeat(64));
    for (const hash of [aside.hash, first.previous, 'x'])
      expect(await page(hash)).toMatchObject({ status: 404, text: missing.text });
    expect((await server.http(`/r/nowhere/${second.hash}`)).status).toBe(404);
  });
});

describe('importing', () => {
  it('moves a campaign to another server, whole or not at all', async () => {
    const { master } = await playing();
    const { text } = await master.get('export');
    const server = await startServer();
    const owner = serverAt({ url: server.url, token: server.ownerToken });
    await expect(owner.import(new Blob([text.replace('Marta', 'Berta')]))).rejects.toMatchObject({
      code: 'bad-export',
    });
    expect(await owner.campaigns()).toEqual([]);
    const send = () =>
      server.http('/api/campaigns/import', {
        token: server.ownerToken,
        body: text,
        headers: { 'idempotency-key': 'k'.repeat(16) },
      });
    const { json } = await send();
    expect((await send()).json).toEqual(json);
    expect(await owner.import(new Blob([text]))).toEqual({ id: master.campaign, name: 'Prueba' });
    expect((await seatAt(server.url, json.token).get('export')).text.startsWith(text)).toBe(true);
  });

  it('on an open server gives no way into a campaign that is there', async () => {
    const server = await startServer({ open: true });
    const master = await server.campaign();
    const marta = await master.invite('Marta');
    const before = await master.entries();
    const { text } = await marta.get('export');
    const elsewhere = await startServer({ open: true });
    const { token } = await serverAt(elsewhere).import(new Blob([text]));
    const longer = (await seatAt(elsewhere.url, token).get('export')).text;
    for (const file of [text, longer])
      await expect(serverAt(server).import(new Blob([file]))).rejects.toMatchObject({ code: 'campaign-exists' });
    expect(await master.entries()).toEqual(before);
  });
});

describe('the web app', () => {
  it('is served with safe headers, and from its folder alone', async () => {
    const folder = temporaryFolder();
    const web = join(folder, 'web');
    mkdirSync(join(web, 'assets'), { recursive: true });
    writeFileSync(join(folder, 'private.txt'), 'no');
    writeFileSync(join(web, 'index.html'), '<!doctype html>');
    writeFileSync(join(web, 'assets', 'app-1.js'), '1;'.repeat(2000));
    const server = await startServer({ web });
    const [page, script] = [await server.http('/'), await server.http('/assets/app-1.js')];
    expect([page.text, page.headers.get('cache-control')]).toEqual(['<!doctype html>', 'no-cache']);
    expect(page.headers.get('content-security-policy')).toMatch(/frame-ancestors 'none'; script-src 'self';/);
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'x-content-type-options': 'nosniff',
      'cache-control': expect.stringContaining('immutable'),
    });
    for (const path of ['/../private.txt', '/..%2fprivate.txt', '/%00', '/assets/gone.js'])
      expect(await rawStatus(server.url, { path })).toBe(404);
    expect((await server.http('/assets/gone.js')).headers.get('cache-control')).toBe('no-store');
  });

  it('may call the API from a static host', async () => {
    const { marta } = await playing();
    const headers = { origin: 'https://static.example' };
    const preflight = await marta.get('feed', { method: 'OPTIONS', token: undefined, headers });
    expect(preflight.headers.get('access-control-allow-headers')).toMatch(/authorization.*last-event-id/);
    expect((await marta.get('state', { headers })).headers.get('access-control-allow-origin')).toBe('*');
  });
});
