// A table of four listening seats on each kind of server. `play` does one action, and resolves once every seat has it.
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createParser } from 'eventsource-parser';

export const SEATS = 4;
const agent = new Agent({ keepAlive: true, maxFreeSockets: 1000 });

/** Calls `heard` to count a seat, and `all()` for the promise of the next action reaching every seat. */
function listeners() {
  let [left, resolve] = [0, undefined];
  return {
    heard: () => --left === 0 && resolve(),
    all: () =>
      new Promise((done) => {
        [left, resolve] = [SEATS, done];
      }),
  };
}

export async function tiradaTable({ url, ownerToken }, { checked }) {
  const { hostname, port } = new URL(url);
  const open = (method, path, token) =>
    request({
      agent,
      hostname,
      port,
      method,
      path: `/api/campaigns${path}`,
      headers: { authorization: `Bearer ${token}` },
    });
  const post = (path, token, body) =>
    new Promise((resolve, reject) => {
      const sent = open('POST', path, token).on('error', reject);
      sent.end(JSON.stringify({ id: randomUUID(), ...body })).on('response', (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (more) => (text += more));
        response.on('end', () => (response.statusCode < 300 ? resolve(JSON.parse(text)) : reject(new Error(text))));
      });
    });

  const master = await post('', ownerToken, { name: 'Mesa', games: ['csystem'] });
  const act = (token, action, body) => post(`/${master.id}/actions/${action}`, token, body);
  const check = (as) => ({ as, input: { characteristic: 'destreza', skill: 'Pelea', difficulty: 'normal' } });
  const seats = [];
  for (const name of ['Guarda', 'Ana', 'Íñigo', 'Begoña']) {
    await act(master.token, 'csystem.create', {
      input: { name, characteristics: { destreza: 6 }, skills: { Pelea: 5 } },
    });
    const { token } =
      seats.length === 0 ? master : await act(master.token, 'seat.add', { input: { name, characters: [name] } });
    if (checked) await act(token, 'csystem.check/quote', check(name));
    seats.push({ token, body: check(name) });
  }

  const { heard, all } = listeners();
  const streams = [];
  for (const { token } of seats) {
    const [stream] = await once(open('GET', `/${master.id}/feed`, token).end(), 'response');
    const parser = createParser({
      onEvent: ({ event, data }) => event === 'entries' && JSON.parse(data)[0].roll && heard(),
    });
    streams.push(
      stream
        .setEncoding('utf8')
        .on('data', parser.feed)
        .on('error', () => {}),
    );
  }

  let turn = 0;
  return {
    async play() {
      const { token, body } = seats[turn++ % SEATS];
      const quoted = checked && (await act(token, 'csystem.check/quote', body));
      const pledge = quoted ? { ...quoted.quote, nonce: randomBytes(16).toString('hex') } : undefined;
      await Promise.all([all(), act(token, 'csystem.check', { ...body, pledge })]);
    },
    close: () => streams.map((stream) => stream.destroy()),
  };
}

/** Its wire protocol, without its own client's copy of the game, so that the load costs as little as Tirada's. */
export async function peerTable({ url }) {
  const { io } = await import('socket.io-client');
  const match = randomUUID();
  const { heard, all } = listeners();
  const sockets = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const socket = io(`${url}/table`, { transports: ['websocket'], forceNew: true, reconnection: false });
    await new Promise((resolve) => socket.once('sync', resolve).emit('sync', match, `${seat}`, undefined, SEATS));
    sockets.push(socket.on('update', heard));
  }
  let turn = 0;
  return {
    play() {
      const playerID = `${turn % SEATS}`;
      const move = { type: 'MAKE_MOVE', payload: { type: 'check', args: [], playerID } };
      sockets[playerID].emit('update', move, turn++, match, playerID);
      return all();
    },
    close: () => sockets.map((socket) => socket.close()),
  };
}
