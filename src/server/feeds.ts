import type { ServerResponse } from 'node:http';
import { entriesFor, positionOf } from '../campaign/log.ts';
import { seats } from '../campaign/records.ts';
import { ownAudience, sees } from '../campaign/seats.ts';
import { heldIn, packState } from '../campaign/state.ts';
import type { Row } from '../campaign/store.ts';
import type { FeedEvents } from '../client/feed.ts';
import { lastSeen } from '../proof/chain.ts';
import type { Entry } from '../proof/entry.ts';
import { overLimit } from '../words/refusal.ts';
import { hasCode, seatOrNone, type Visit } from './hall.ts';
import type { Keys } from './keys.ts';
import type { Limits } from './limits.ts';
import { unavailable } from './refusals.ts';
import { entriesJson, writePaced } from './replies.ts';
import { apiHeaders } from './safety.ts';

const REPLAY_BATCH = 100;

// The last two keep proxies from compressing or holding back the stream.
const feedHeaders = {
  ...apiHeaders,
  connection: 'close',
  'content-type': 'text/event-stream',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

const event = (name: keyof FeedEvents, json = 'null', id?: string) =>
  `event: ${name}\n${id ? `id: ${id}\n` : ''}data: ${json}\n\n`;

const entriesEvent = (entries: readonly Entry[]) => event('entries', entriesJson(entries), entries.at(-1)?.hash);

let latest = { entries: [] as readonly Entry[], bytes: Buffer.alloc(0) };

/** A table's feeds hear of an action one after another, and mostly see the same of it. */
function newsOf(entries: readonly Entry[]) {
  if (entries.length !== latest.entries.length || entries.some((entry, at) => entry !== latest.entries[at]))
    latest = { entries, bytes: Buffer.from(entriesEvent(entries)) };
  return latest.bytes;
}

export const stateJson = ({ campaign, seat }: Visit) =>
  JSON.stringify({ seat: seat.id, state: packState(campaign.state, ownAudience(seat)) } satisfies FeedEvents['state']);

/** One seat's stream: what it missed, from the store, and then what the campaign announces. */
class Feed {
  readonly visit: Visit;
  readonly #response: ServerResponse;
  readonly #limits: Limits;
  /** What has happened since the stream opened, while the past is still being sent. */
  #heldBack: string | undefined = '';

  constructor(visit: Visit, response: ServerResponse, limits: Limits) {
    this.visit = visit;
    this.#response = response;
    this.#limits = limits;
  }

  send(text: string | Buffer) {
    const response = this.#response;
    if (response.writableEnded) return;
    // The reader loses nothing: it comes back with its cursor.
    if ((this.#heldBack?.length ?? response.writableLength) > this.#limits.backlog) response.destroy();
    // Straight to the socket, since the stream is unframed: the response would put each write off to a tick of its own.
    else if (this.#heldBack === undefined) (response.socket ?? response).write(text);
    else this.#heldBack += text;
  }

  end() {
    const response = this.#response;
    if (response.writableLength > 0 || !response.headersSent) response.destroy();
    else response.end();
  }

  #linkHolds() {
    const { campaign, credential, seat } = this.visit;
    // The token is hashed again only when the seat's record has changed.
    if (heldIn(campaign.state, seats, seat.id)?.value === seat) return true;
    const now = seatOrNone(campaign, credential);
    if (now) this.visit.seat = now;
    return now !== undefined;
  }

  #hear(rows: readonly Row[] | null) {
    if (!rows || !this.#linkHolds()) return this.end();
    const entries = rows.map(({ entry }) => entry).filter(({ audience }) => sees(this.visit.seat, audience));
    if (entries.length > 0) this.send(newsOf(entries));
  }

  async #knows(cursor: string) {
    try {
      return /^[0-9a-f]{64}$/.test(cursor) && (await positionOf(this.visit.campaign, this.visit.seat, cursor)) > 0;
    } catch (error) {
      if (hasCode(error, 'no-entry')) return false;
      throw error;
    }
  }

  async #replay(after: string, until: string | undefined) {
    const batch: Entry[] = [];
    for await (const entry of entriesFor(this.visit.campaign, this.visit.seat, { after })) {
      const last = entry.hash === until;
      if (batch.push(entry) < REPLAY_BATCH && !last) continue;
      if (!(await writePaced(this.#response, entriesEvent(batch.splice(0)), this.#limits.stall)) || last) return;
    }
  }

  /** Resolves when the stream has closed. */
  async run(cursor: string | undefined) {
    const { campaign, seat } = this.visit;
    const response = this.#response;
    const newest = () => lastSeen(campaign.state.heads, ownAudience(seat));
    const resumes = cursor !== undefined && (cursor === newest() || (await this.#knows(cursor)));
    // The cursor may be of an entry that another process wrote a moment ago.
    if (resumes && cursor !== newest()) await campaign.sync();
    if (response.destroyed) return;
    const closed = new Promise((resolve) => response.once('close', resolve));
    // From here to the first `await`, nothing can be committed: the past ends exactly where the listener starts.
    const unsubscribe = campaign.subscribe((rows) => this.#hear(rows));
    try {
      const until = newest();
      // Unframed, an event is one write rather than four. The stream then ends with its connection.
      response.removeHeader('transfer-encoding');
      response.writeHead(200, feedHeaders).flushHeaders();
      if (!this.#linkHolds()) return this.end();
      if (!resumes) await writePaced(response, event('state', stateJson(this.visit), until), this.#limits.stall);
      else if (cursor !== until) await this.#replay(cursor, until);
      const heldBack = this.#heldBack;
      this.#heldBack = undefined;
      this.send(heldBack + event('ready'));
      await closed;
    } finally {
      unsubscribe();
    }
  }
}

/** A server's live feeds. */
export class Feeds {
  readonly #limits: Limits;
  readonly #all = new Set<Feed>();
  readonly #bySeat = new Map<string, number>();
  #closed = false;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  #count(caller: string, change: number) {
    const count = (this.#bySeat.get(caller) ?? 0) + change;
    if (count === 0) this.#bySeat.delete(caller);
    else this.#bySeat.set(caller, count);
  }

  /** Resolves when the stream has closed. */
  async serve(visit: Visit, response: ServerResponse, cursor: string | undefined): Promise<void> {
    const { streams, seatStreams } = this.#limits;
    if (this.#closed || this.#all.size >= streams) throw unavailable();
    if ((this.#bySeat.get(visit.caller) ?? 0) >= seatStreams) {
      throw overLimit('too-many-streams', {
        es: `Un enlace admite ${seatStreams} conexiones a la vez. Cierra alguna pestaña.`,
        en: `A link takes ${seatStreams} connections at once. Close a tab.`,
      });
    }
    const feed = new Feed(visit, response, this.#limits);
    this.#all.add(feed);
    this.#count(visit.caller, 1);
    try {
      await feed.run(cursor);
    } finally {
      this.#all.delete(feed);
      this.#count(visit.caller, -1);
    }
  }

  /** Pings every stream, and ends those of an owner's link that another process has revoked. */
  async beat(keys: Keys): Promise<void> {
    for (const feed of this.#all) feed.send(event('ping'));
    for (const feed of this.#all)
      if ('seat' in feed.visit.credential && !(await keys.isOwner(feed.visit.token))) feed.end();
  }

  close(): void {
    this.#closed = true;
    for (const feed of this.#all) feed.end();
  }
}
