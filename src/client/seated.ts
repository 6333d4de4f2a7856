import type { Answer } from '../campaign/campaign.ts';
import type { Catalogue } from '../campaign/catalogue.ts';
import { termsFault } from '../campaign/recheck.ts';
import { type Seat, seats } from '../campaign/records.ts';
import type { ActionRequest } from '../campaign/request.ts';
import { isBid } from '../campaign/rolling.ts';
import { isReferee, sees } from '../campaign/seats.ts';
import { emptyState, fold, heldIn, type State } from '../campaign/state.ts';
import { isRoll } from '../kit/action.ts';
import { chainFault, type Heads, hashOfEntry } from '../proof/chain.ts';
import { checkAnswer } from '../proof/check-roll.ts';
import type { Entry } from '../proof/entry.ts';
import { randomHex } from '../proof/hash.ts';
import { type Receipt, receiptFor } from '../proof/receipt.ts';
import { Refusal } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';
import { entryFault, hostFaults, refusalIn } from './faults.ts';
import { type DeviceStorage, Memory, type Sent } from './memory.ts';
import { isFair, type Offer } from './offer.ts';
import type { Connection, Submitted, Table, TableEvent } from './table.ts';

// Another tab, or a restart of the host, may take a ticket away. A host that does so every time is choosing the dice.
const MOST_TICKETS = 3;
const MOST_QUOTES = 3;
/** Entries whose hashes are kept, to hold answers to. */
const RECENT = 256;
/** What an honest host may answer to a pledge without voiding it in the log. */
const BEFORE_THE_DICE = ['stale-ticket', 'unauthorized', 'request-reused', 'too-large', 'fault'];

const isAmong = (heads: Heads, { audience, number }: Entry) => (heads.get(audience)?.number ?? 0) >= number;

/** All that a seat does for itself, wherever its host is: it keeps its own state, pledges its rolls and checks them. */
export abstract class Seated implements Table {
  catalogue: Catalogue;
  state: State;
  connection: Connection = 'connected';
  readonly #storage: DeviceStorage;
  readonly #listeners = new Set<(event: TableEvent) => void>();
  readonly #faults: TableEvent[] = [];
  #recent: Entry[] = [];
  #seatId = '';
  #memory: Memory;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(catalogue: Catalogue, campaign: string, storage: DeviceStorage) {
    this.catalogue = catalogue;
    this.state = emptyState(campaign);
    this.#storage = storage;
    this.#memory = new Memory(storage, campaign, '');
  }

  protected abstract quote(request: ActionRequest): Promise<Offer | undefined>;
  /** Resolves with the host's answer, and rejects only with its refusal or because the table was closed. */
  protected abstract send(request: Sent): Promise<Answer>;
  /** Resolves once `done` holds of `state`, or `state` has caught up with the host. */
  protected abstract catchUp(done: () => boolean): Promise<void>;
  abstract knows(names: readonly string[]): boolean;
  abstract learn(names: readonly string[]): Promise<void>;
  abstract log(page: { before?: string; limit: number }): Promise<Entry[]>;
  abstract export(): Promise<Blob>;
  abstract permalink(entry: Entry): string | undefined;
  abstract close(): void;

  get seat() {
    return heldIn(this.state, seats, this.#seatId)?.value as Seat;
  }

  /** A new listener is told at once of the faults found so far. */
  subscribe(listener: (event: TableEvent) => void) {
    this.#listeners.add(listener);
    for (const fault of this.#faults) listener(fault);
    return () => void this.#listeners.delete(listener);
  }

  #announce(event: TableEvent) {
    for (const listener of [...this.#listeners]) {
      try {
        listener(event);
      } catch (error) {
        // As with a DOM event: the listener's fault is reported, and the table carries on.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }

  protected report(fault: Text, entry?: Entry) {
    const event = { kind: 'fault', fault, entry } as const;
    this.#faults.push(event);
    this.#announce(event);
  }

  protected become(connection: Connection) {
    if (connection === this.connection) return;
    this.connection = connection;
    this.#announce({ kind: 'connection', connection });
  }

  /** Gives the heads that this device last saw from that seat. */
  protected sit(seatId: string): Heads {
    this.#seatId = seatId;
    this.#memory = new Memory(this.#storage, this.state.campaign, seatId);
    return new Map(this.#memory.read('heads'));
  }

  /** Keeps heads that the host no longer has, as evidence. */
  protected keepHeads(heads: Heads) {
    this.#memory.keep(this.#receiptsOf(heads));
  }

  protected replace(state: State) {
    this.state = state;
    this.#recent = [];
    this.#memory.remember(state.heads);
    this.#announce({ kind: 'reset' });
  }

  /** Folds entries up to the first that breaks the chain. Gives whether all were taken. */
  protected take(entries: readonly Entry[]): boolean {
    const taken: Entry[] = [];
    let fault: ReturnType<typeof chainFault>;
    for (const entry of entries) {
      fault = chainFault(this.state.campaign, this.state.heads, entry);
      if (fault) break;
      this.#checkBids(entry);
      this.state = fold(this.state, entry);
      taken.push(entry);
    }
    if (taken.length > 0) {
      this.#recent = [...this.#recent, ...taken].slice(-RECENT);
      this.#announce({ kind: 'entries', entries: taken });
      this.#memory.remember(this.state.heads);
    }
    if (fault) this.report(entryFault(fault), entries[taken.length]);
    return !fault;
  }

  /** No pledge holds the terms that two bids give, so they are worked out again from the books as they stood. */
  #checkBids(entry: Entry) {
    if (entry.reveals || !entry.roll?.opened?.some(isBid)) return;
    const fault = termsFault(this.catalogue, { before: this.state, entry }, entry.roll);
    if (fault) this.report(entryFault(fault), entry);
  }

  protected get ended() {
    return this.connection === 'closed' || this.connection === 'revoked';
  }

  /** Waits for an answer's entries to come by the feed: the answer may have overtaken others that go before them. */
  async #reach(entries: readonly Entry[]) {
    const isPast = (entry: Entry) => isAmong(this.state.heads, entry);
    await this.catchUp(() => entries.every(isPast));
    const differs = ({ audience, number, hash }: Entry) =>
      this.#recent.some((entry) => entry.audience === audience && entry.number === number && entry.hash !== hash);
    const absent = entries.find((entry) => differs(entry) || !(isPast(entry) || this.ended));
    if (absent) this.report(hostFaults.unlogged, absent);
  }

  /** One request at a time, since a seat has one ticket at a time. */
  #inTurn(work: () => Promise<Submitted>) {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => {});
    return result;
  }

  /** Sends again, byte for byte, what a reload left unanswered. The log tells how each ended. */
  protected resend() {
    for (const request of this.#memory.read('pending')) void this.#inTurn(() => this.#deliver(request)).catch(() => {});
  }

  submit(asked: ActionRequest): Promise<Submitted> {
    const sealed = isReferee(this.seat) || asked.action.startsWith('challenge.');
    const request = { ...asked, id: asked.id ?? randomHex(), ...(sealed && { salt: asked.salt ?? randomHex() }) };
    return this.#inTurn(async () => {
      const refused = new Set<string>();
      for (;;) {
        const offer = this.#mayThrowDice(request) ? await this.#offer(request) : undefined;
        if (offer && (refused.has(offer.ticket) || refused.size === MOST_TICKETS))
          throw this.#caught(hostFaults.tickets);
        try {
          const pledged = offer ? { ...request, pledge: { ...offer, nonce: randomHex() } } : request;
          return await this.#deliver(pledged, this.state.heads);
        } catch (error) {
          if (!(offer && error instanceof Refusal && error.code === 'stale-ticket')) throw error;
          refused.add(offer.ticket);
        }
      }
    });
  }

  /** An honest quote can differ from the seat's own only while the books are changing. */
  async #offer(request: Sent) {
    for (let quotes = 0; quotes < MOST_QUOTES; quotes++) {
      const offer = await this.quote(request);
      const fair = () => isFair({ catalogue: this.catalogue, state: this.state, seat: this.seat }, request, offer);
      if (fair()) return offer;
      await this.catchUp(fair);
      if (fair()) return offer;
    }
    throw this.#caught(hostFaults.terms);
  }

  #mayThrowDice({ action: id, dice, seed }: ActionRequest) {
    const action = this.catalogue.actions.get(id);
    return !dice && seed === undefined && (!action || isRoll(action) || id === 'challenge.bid');
  }

  #caught(fault: Text) {
    this.report(fault);
    return new Refusal('invalid', 'dishonest-host', fault);
  }

  async #deliver(request: Sent, earlier: Heads = new Map()): Promise<Submitted> {
    // Saved first: a host that saw a nonce and stalled must not be offered another for the same ticket.
    this.#memory.hold(request);
    const answer = await this.send(request).catch((error) => {
      if (!(error instanceof Refusal) || error.code === 'closed') throw error;
      this.#memory.release(request);
      if (request.pledge && !BEFORE_THE_DICE.includes(error.code)) this.report(hostFaults.unlogged);
      throw error;
    });
    // The caller has used this id before, so this is that request's result and no answer to this pledge.
    const repeated = answer.entries.some((entry) => entry.request === request.id && isAmong(earlier, entry));
    if (!repeated) this.#check(request, answer.entries);
    this.#memory.release(request);
    await this.#reach(answer.entries);
    const refusal = refusalIn(answer);
    if (refusal) throw refusal;
    return { entries: answer.entries, ...(answer.token !== undefined && { token: answer.token }) };
  }

  #check({ pledge }: Sent, entries: Entry[]) {
    if (!pledge) return;
    const altered = entries.some((entry) => hashOfEntry(entry) !== entry.hash);
    const fault = altered
      ? 'altered'
      : checkAnswer(this.catalogue.rules, pledge, entries, sees(this.seat, pledge.audience));
    const drawn = entries.filter((entry) => (entry.roll ?? entry.disclosure ?? entry.voided)?.draw);
    // Kept even if it is wrong, as evidence, but then without the nonce that would label it as checked.
    this.#memory.keep(drawn.map((entry) => receiptFor(this.state.campaign, entry, fault ? undefined : pledge.nonce)));
    if (fault) this.report(entryFault(fault), drawn[0] ?? entries[0]);
  }

  #receiptsOf(heads: Heads): Receipt[] {
    return [...heads].map(([audience, head]) => ({ campaign: this.state.campaign, audience, ...head }));
  }

  receipts() {
    const kept = this.#memory.read('receipts');
    return [
      ...kept,
      ...this.#receiptsOf(this.state.heads).filter((head) => !kept.some(({ hash }) => hash === head.hash)),
    ];
  }

  checked({ hash }: Entry) {
    return this.#memory.checked(hash);
  }
}
