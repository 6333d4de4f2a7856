import type { Answer } from '../campaign/campaign.ts';
import { assemble, type Catalogue } from '../campaign/catalogue.ts';
import { campaignOfToken } from '../campaign/links.ts';
import type { ActionRequest } from '../campaign/request.ts';
import { rollNumber, type State, unpackState } from '../campaign/state.ts';
import type { Game } from '../kit/game.ts';
import { sameJson } from '../kit/json.ts';
import { advanced, chainFault, type Heads, hashOfEntry, lastSeen } from '../proof/chain.ts';
import type { Entry } from '../proof/entry.ts';
import type { Refusal } from '../words/refusal.ts';
import { entryFault, hostFaults } from './faults.ts';
import { type FeedEvent, follow } from './feed.ts';
import { type Access, addressAt, ask, exchange, LONG_PATIENCE, refusalOf, unreachable } from './http.ts';
import { LONGEST_PAGE } from './log-page.ts';
import { type DeviceStorage, passingStorage, type Sent } from './memory.ts';
import { neededToDo, neededToSit, neededToTell } from './mentions.ts';
import type { Offer } from './offer.ts';
import { Seated } from './seated.ts';
import type { Table } from './table.ts';

export interface ConnectOptions extends Access {
  /** A seat's token, or the owner's. */
  token: string;
  /** The campaign's id. Only the owner's token needs it: a seat's names its own. */
  campaign?: string;
  /** The games that the server has. Tirada's own, unless given. */
  games?: readonly Game[];
  /**
   * Instead of `games`, for a page that fetches only what it shows. It is asked again as more comes into play,
   * with names among which are those of the games that it needs, `roll` for dice notation, and `campaign` for the
   * campaign's own actions.
   */
  catalogueFor?(names: readonly string[]): Promise<Catalogue>;
  /** Without it, unanswered requests and receipts last only as long as the program. */
  storage?: DeviceStorage;
}

export interface RemoteTable extends Table {
  /** Closes the stream, as a hidden tab should: a browser allows only six to one server. */
  pause(): void;
  /** Opens the stream afresh, and brings what was missed. `submit` does so too if it must. */
  resume(): void;
}

async function wholeCatalogue(games?: readonly Game[]) {
  const { catalogueOf } = await import('../campaign/actions/index.ts');
  return catalogueOf(games ?? (await import('../games/index.ts')).games);
}

type News = 'entries' | 'ready' | 'lost';

const FIRST_TRIES = 4;
/** How long the feed may trail an answer, in milliseconds, before it is taken for dead. */
const FEED_LAG = 2000;

class Remote extends Seated implements RemoteTable {
  readonly #access: Access;
  readonly #path: string;
  readonly #catalogueFor: NonNullable<ConnectOptions['catalogueFor']>;
  /** The names that the catalogue was loaded for. */
  #learnt: ReadonlySet<string> | undefined;
  readonly #open = new AbortController();
  #stream: AbortController | undefined;
  /** Whether `state` is a sound place to carry on from. */
  #sound = false;
  /** Told whenever the feed brings something, is lost, or has caught up. */
  readonly #waiting = new Set<(news: News) => void>();
  #refusal: Refusal | undefined;

  constructor({ campaign, games, catalogueFor, storage = passingStorage(), ...access }: ConnectOptions) {
    const id = campaign ?? campaignOfToken(access.token);
    super(assemble([], [], []), id, storage);
    this.#catalogueFor = catalogueFor ?? (() => wholeCatalogue(games));
    this.#access = access;
    this.#path = `api/campaigns/${encodeURIComponent(id)}`;
    this.connection = 'reconnecting';
  }

  knows(names: readonly string[]) {
    return this.#learnt !== undefined && names.every((name) => this.#learnt?.has(name));
  }

  async learn(names: readonly string[]) {
    while (!this.knows(names)) {
      const before = this.#learnt;
      const wanted = new Set([...(before ?? []), ...names]);
      const catalogue = await this.#catalogueFor([...wanted]);
      // Another load may have ended meanwhile, with games that this one lacks.
      if (before === this.#learnt) [this.#learnt, this.catalogue] = [wanted, catalogue];
    }
  }

  #news() {
    return new Promise<News>((resolve) => this.#waiting.add(resolve));
  }

  #tell(news: News) {
    for (const resolve of this.#waiting) resolve(news);
    this.#waiting.clear();
  }

  async join() {
    this.resume();
    for (let failures = 0; this.connection !== 'connected'; ) {
      if ((await this.#news()) !== 'lost' || !(this.#refusal || ++failures === FIRST_TRIES)) continue;
      this.close();
      throw this.#refusal ?? unreachable();
    }
    this.resend();
  }

  pause() {
    this.#stream?.abort();
    this.#stream = undefined;
    // An action that is waiting for its entries opens the stream again.
    this.#tell('lost');
  }

  resume() {
    if (this.ended) return;
    this.#stream?.abort();
    this.#stream = new AbortController();
    const { signal } = this.#stream;
    const follower = {
      cursor: () => (this.#sound ? lastSeen(this.state.heads, 'referees') : undefined),
      hear: (event: FeedEvent) => this.#hear(event, signal),
      lost: (refusal?: Refusal) => {
        this.#refusal = refusal;
        this.become(refusal ? 'revoked' : 'reconnecting');
        this.#tell('lost');
      },
    };
    void follow(this.#access, `${this.#path}/feed`, follower, signal);
  }

  async #hear({ name, data }: FeedEvent, stream: AbortSignal) {
    if (name === 'state') await this.#startFrom(data.seat, unpackState(data.state), stream);
    if (name === 'entries') await this.learn(neededToTell(data, this.state));
    if (stream.aborted) return;
    if (name === 'entries' && !this.take(data)) {
      this.#sound = false;
      throw new Error('The chain is broken');
    }
    if (name === 'ready') this.become('connected');
    if (name !== 'ping') this.#tell(name === 'ready' ? 'ready' : 'entries');
  }

  async #startFrom(seat: string, state: State, stream: AbortSignal) {
    await this.learn(neededToSit(state));
    if (stream.aborted) return;
    const remembered = this.sit(seat);
    const follows = remembered.size === 0 || (await this.#leadsTo(remembered, state.heads));
    if (stream.aborted) return;
    if (!follows) this.keepHeads(remembered);
    this.replace(state);
    this.#sound = true;
    if (!follows) this.report(hostFaults.rewritten);
  }

  /** Whether the host can show an unbroken chain from the heads that this device saw to those that it has now. */
  async #leadsTo(from: Heads, to: Heads): Promise<boolean> {
    let heads = from;
    const arrived = () => sameJson(Object.fromEntries(heads), Object.fromEntries(to));
    while (!arrived()) {
      const path = `${this.#path}/log?after=${lastSeen(heads, 'referees')}&limit=${LONGEST_PAGE}`;
      const answer = await exchange<{ entries: Entry[] }>(this.#access, path, { signal: this.#open.signal });
      if ('error' in answer && answer.error.code !== 'no-entry') throw refusalOf(answer);
      if ('error' in answer || answer.body.entries.length === 0) return false;
      for (const entry of answer.body.entries) {
        if (chainFault(this.state.campaign, heads, entry)) return false;
        heads = advanced(heads, entry);
        if (arrived()) return true;
      }
    }
    return true;
  }

  protected async catchUp(done: () => boolean) {
    let afresh = false;
    const reopen = () => {
      afresh = true;
      this.resume();
    };
    const timer = setTimeout(reopen, this.connection === 'connected' ? FEED_LAG : 0);
    while (!done() && !this.ended) {
      if (!this.#stream) reopen();
      if ((await this.#news()) === 'ready' && afresh) break;
    }
    clearTimeout(timer);
  }

  #post<Body>({ action, ...request }: ActionRequest, suffix = '') {
    const asking = { body: JSON.stringify(request), signal: this.#open.signal, tries: Infinity };
    return exchange<Body>(this.#access, `${this.#path}/actions/${encodeURIComponent(action)}${suffix}`, asking);
  }

  protected async quote(request: ActionRequest) {
    const answer = await this.#post<{ quote: Offer | null }>(request, '/quote');
    if ('error' in answer) throw refusalOf(answer);
    await this.learn(neededToDo(answer.body.quote?.rule ?? request.action, this.state));
    return answer.body.quote ?? undefined;
  }

  protected async send(request: Sent): Promise<Answer> {
    const answer = await this.#post<Answer>(request);
    if (!('error' in answer)) return { entries: answer.body.entries, token: answer.body.token };
    if (answer.entries) return { entries: answer.entries, refusal: refusalOf(answer) };
    throw refusalOf(answer);
  }

  async log({ before, limit }: { before?: string; limit: number }) {
    const query = new URLSearchParams({ limit: `${limit}`, ...(before !== undefined && { before }) });
    const { entries } = await ask<{ entries: Entry[] }>(this.#access, `${this.#path}/log?${query}`, {});
    await this.learn(neededToTell(entries, this.state));
    const altered = entries.find((entry) => hashOfEntry(entry) !== entry.hash);
    if (altered) this.report(entryFault('altered'), altered);
    return entries;
  }

  export() {
    return ask(this.#access, `${this.#path}/export`, { patience: LONG_PATIENCE }, (response) => response.blob());
  }

  permalink(entry: Entry) {
    if (entry.audience !== 'table' || rollNumber(entry) === undefined) return undefined;
    return addressAt(this.#access.url, `r/${this.state.campaign}/${entry.hash}`);
  }

  close() {
    this.become('closed');
    this.#open.abort();
    this.pause();
  }
}

/** Takes a seat at a server's table. Rejects with the server's refusal, or with `unreachable`. */
export async function connect(options: ConnectOptions): Promise<RemoteTable> {
  const table = new Remote(options);
  await table.join();
  return table;
}
