import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createParser } from 'eventsource-parser';
import { onTestFinished, vi } from 'vitest';
import { connect } from '../../src/client/index.ts';
import { openStore, serve } from '../../src/server/index.ts';
import { temporaryFolder } from './folders.ts';

export const builtCommand = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A body that is neither text nor bytes is sent as JSON. */
async function http(url, path, { token = undefined, body = undefined, headers = {}, method = undefined } = {}) {
  const response = await fetch(url + path, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === 'object' && !(body instanceof Uint8Array) ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const json = response.headers.get('content-type') === 'application/json' ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, text, json, code: json?.error?.code };
}

/** Plain requests from one seat. */
export function seatAt(url, token, campaign = token.split('.')[0]) {
  const path = `/api/campaigns/${campaign}`;
  const get = (rest, options = {}) => http(url, `${path}/${rest}`, { token, ...options });
  const post = (action, body = {}) => get(`actions/${action}`, { body: { id: randomUUID(), ...body } });
  async function act(action, body = {}) {
    const { status, json, text } = await post(action, body);
    if (status !== 200) throw new Error(`${action}: ${status} ${text}`);
    return json;
  }
  return {
    token,
    campaign,
    path,
    get,
    post,
    act,
    roll: async (body = {}) => (await act('roll', { input: { expression: '1d6' }, ...body })).entries[0],
    at: (other) => seatAt(other, token, campaign),
    invite: async (name, characters = [], role = 'player') =>
      seatAt(url, (await act('seat.add', { input: { name, characters, role } })).token),
    entries: async () =>
      (await get('export')).text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    /** The seat's feed, once it has caught up. */
    async listen(cursor = undefined) {
      const stream = new AbortController();
      const headers = { authorization: `Bearer ${token}`, ...(cursor && { 'last-event-id': cursor }) };
      const response = await fetch(`${url}${path}/feed`, { headers, signal: stream.signal });
      const feed = { status: response.status, events: [], entries: [], ended: false, close: () => stream.abort() };
      const parser = createParser({
        onEvent({ event, id, data }) {
          if (event !== 'ping') feed.events.push({ event, id, data: JSON.parse(data) });
          if (event === 'entries') feed.entries.push(...JSON.parse(data));
        },
      });
      response.body
        .pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
        .catch(() => {})
        .finally(() => Object.assign(feed, { ended: true }));
      await vi.waitUntil(() => feed.ended || feed.events.some(({ event }) => event === 'ready'), {
        timeout: 30_000,
        interval: 2,
      });
      return feed;
    },
    /** The real client, with all that it has announced. */
    async connect(options = {}) {
      const table = await connect({ url, token, campaign, ...options });
      onTestFinished(() => table.close());
      const heard = { entries: [], faults: [], resets: 0 };
      table.subscribe((event) => {
        if (event.kind === 'entries') heard.entries.push(...event.entries);
        if (event.kind === 'fault') heard.faults.push(event.fault.en);
        if (event.kind === 'reset') heard.resets++;
      });
      return Object.assign(table, { heard });
    },
  };
}

function withCampaigns(server) {
  const { url, ownerToken } = server;
  /** Gives the game master's seat. */
  async function campaign(body = {}) {
    const made = await http(url, '/api/campaigns', {
      token: ownerToken,
      body: { id: randomUUID(), name: 'Prueba', ...body },
    });
    if (made.status !== 201) throw new Error(made.text);
    return seatAt(url, made.json.token);
  }
  return { ...server, campaign, http: (path, options = {}) => http(url, path, options) };
}

/** A server in this process, on loopback, until the test ends. */
export async function startServer({ data = temporaryFolder(), ...options } = {}) {
  const store = await openStore(data);
  const logged = [];
  // The default time for odds would make a busy machine fail tests that are about something else.
  const limits = { preview: 30_000, ...options.limits };
  const server = await serve({ store, log: { write: (line) => logged.push(line) }, ...options, limits });
  const close = () => server.close().then(() => store.close());
  onTestFinished(close);
  return withCampaigns({ ...server, close, store, data, logged });
}

/** The built command as a process of its own, until the test ends. */
export async function spawnServer(data, port = 0) {
  const child = spawn(process.execPath, [builtCommand, 'serve', '--json', '--data', data, '--port', `${port}`]);
  const exited = once(child, 'close');
  const printed = { out: [], err: '' };
  child.stderr.on('data', (text) => (printed.err += text));
  const lines = createInterface({ input: child.stdout }).on('line', (line) => printed.out.push(line));
  async function stop(signal = 'SIGKILL') {
    child.kill(signal);
    return (await exited)[0];
  }
  onTestFinished(() => stop());
  await Promise.race([once(lines, 'line'), exited]);
  const started = JSON.parse(printed.out[0] ?? '{}');
  if (!started.url) throw new Error(`${printed.out}${printed.err}`);
  return withCampaigns({ ...started, port: Number(new URL(started.url).port), stop, printed });
}
