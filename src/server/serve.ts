import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener } from '@hono/node-server';
import { type DestinationStream, pino } from 'pino';
import { catalogueOf } from '../campaign/actions/index.ts';
import type { Store } from '../campaign/store.ts';
import { HEARTBEAT } from '../client/feed.ts';
import { ownerLink } from '../client/links.ts';
import { games as allGames } from '../games/index.ts';
import type { Game } from '../kit/game.ts';
import type { SharedStore } from '../store/index.ts';
import { listen, readPublicUrl } from './addresses.ts';
import { appFor } from './app.ts';
import { Feeds } from './feeds.ts';
import type { Hall } from './hall.ts';
import { Keys } from './keys.ts';
import { defaultLimits, type Limits } from './limits.ts';
import { Rates } from './rates.ts';
import { Tables } from './tables.ts';
import { builtWebApp } from './web-app.ts';

export interface ServeOptions {
  /** It stays the caller's to close. */
  store: SharedStore;
  games?: readonly Game[];
  /** Any free one, unless given. */
  port?: number;
  /** Loopback, unless given. */
  host?: string;
  /** The address that players use, when a proxy stands in front. */
  url?: string;
  /** Lets anyone create, import and list campaigns. */
  open?: boolean;
  /** Ends the owner's links from earlier starts. */
  revokeOwnerLinks?: boolean;
  limits?: Partial<Limits>;
  /** Takes the log, a line of JSON at a time. Standard error, unless given. */
  log?: DestinationStream;
  /** Logs every request too. */
  verbose?: boolean;
  /** The folder to serve at `/`. Tirada's web app, unless given. */
  web?: string;
}

export interface RunningServer {
  /** The base of its links: the public address, or else the local network's, or else this machine's. */
  url: string;
  /** Everywhere that it listens, this machine's own address first. */
  addresses: string[];
  ownerToken: string;
  ownerLink: string;
  /** Ends the feeds, answers what is under way, and stops. */
  close(): Promise<void>;
}

const GRACE = 5000;
// Longer than the usual proxies keep a connection, so that they are the ones to close it.
const KEEP_ALIVE = 95_000;
const LONG_READ = 100;

/** SQLite answers without ever letting go of the event loop, so a long export would hold up every table. */
const takingTurns = (store: Store): Store => ({
  ...store,
  async read(campaign, query) {
    if (query.limit > LONG_READ) await setImmediate();
    return store.read(campaign, query);
  },
});

async function hallFor(options: ServeOptions): Promise<Hall> {
  const { store, games = allGames, open = false, log = process.stderr } = options;
  const publicUrl = options.url === undefined ? undefined : readPublicUrl(options.url);
  const limits = { ...defaultLimits, ...options.limits };
  const host = { store: takingTurns(store), catalogue: catalogueOf(games) };
  return {
    host,
    limits,
    open,
    publicUrl,
    lanUrl: undefined,
    names: [publicUrl && new URL(publicUrl).hostname, options.host?.toLowerCase()].flatMap((name) => name || []),
    tables: new Tables(host, limits.idleCampaigns),
    feeds: new Feeds(limits),
    rates: new Rates(limits.rate),
    keys: await Keys.open(store),
    log: pino({ level: options.verbose ? 'debug' : 'info', base: { pid: process.pid } }, log),
    health: store.health,
    ready: false,
  };
}

/** Gives how to stop. */
function keepUp({ feeds, keys, rates, tables }: Hall, store: SharedStore) {
  const unwatch = store.watch((campaign) => void tables.sync(campaign));
  const heart = setInterval(() => {
    rates.forgetIdle();
    void tables.sync();
    // A store that is down fails the requests too, and they log it.
    void feeds.beat(keys).catch(() => {});
  }, HEARTBEAT);
  return () => {
    clearInterval(heart);
    unwatch();
  };
}

/** Gives how to shut the server down. */
function shutter(server: Server, hall: Hall) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  function closeIdle() {
    server.closeIdleConnections();
    // Browsers open spare connections, which Node does not count as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }
  return async () => {
    hall.ready = false;
    const closed = once(server.close(), 'close');
    hall.feeds.close();
    const [sweep, deadline] = [setInterval(closeIdle, 20), setTimeout(() => server.closeAllConnections(), GRACE)];
    await closed;
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}

/** Serves a store's campaigns, their live feeds and the web app. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const { store, port = 0, host = '127.0.0.1', web = builtWebApp() } = options;
  // On a machine with memory to spare, V8 would let garbage grow to three times what is in use before collecting it.
  setFlagsFromString('--heap-growing-percent=100');
  const hall = await hallFor(options);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE }, getRequestListener(appFor(hall, web).fetch));
  const shut = shutter(server, hall);
  // The port comes first: a second server started by mistake must leave the first one's links and tickets alone.
  const { local, lan } = await listen(server, host, port);
  server.on('error', ({ message }) => hall.log.error(message));
  try {
    await store.forgetTickets();
    const ownerToken = await hall.keys.newOwnerToken(options.revokeOwnerLinks ?? false);
    const rest = keepUp(hall, store);
    const url = hall.publicUrl ?? lan[0] ?? local;
    Object.assign(hall, { lanUrl: lan[0], ready: true });
    hall.log.info({ url, store: store.location, open: hall.open }, 'listening');
    let closing: Promise<void> | undefined;
    function close() {
      rest();
      closing ??= shut().then(() => hall.log.info('stopped'));
      return closing;
    }
    return { url, addresses: [local, ...lan], ownerToken, ownerLink: ownerLink(url, ownerToken), close };
  } catch (error) {
    await shut();
    throw error;
  }
}
