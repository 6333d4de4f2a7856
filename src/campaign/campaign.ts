import { readFields } from '../kit/read-field.ts';
import type { Audience } from '../kit/view.ts';
import { advanced, chained } from '../proof/chain.ts';
import type { Entry } from '../proof/entry.ts';
import { hashOf, randomHex } from '../proof/hash.ts';
import type { Quote } from '../proof/ticket.ts';
import { invalid, type Refusal } from '../words/refusal.ts';
import { found } from './actions/settings.ts';
import type { Catalogue } from './catalogue.ts';
import { Journal } from './journal.ts';
import { Ledger, type Occasion } from './ledger.ts';
import { newToken, seatWithToken } from './links.ts';
import { allowedAction, type Performed, perform, planFor, withCleanNote } from './perform.ts';
import { type Preview, previewFor } from './preview.ts';
import { type CampaignSettings, MASTER, ONLY, type Seat, seats, settings } from './records.ts';
import type { ActionRequest, CoreAction } from './request.ts';
import { isBid } from './rolling.ts';
import { sees, unknownSeat } from './seats.ts';
import { heldIn, type State } from './state.ts';
import { type Query, type Row, rowsOf, type Store } from './store.ts';
import { issueTicket, unspentTicket } from './tickets.ts';

/** Who is asking: a seat that the caller vouches for, or the token of a seat's link. */
export type Credential = { seat: string } | { token: string };

export const asMaster: Credential = { seat: MASTER };

export interface Answer {
  /** The action's entries that this seat may see. */
  entries: Entry[];
  /** The token of the link that the action issued. It is given here and stored nowhere. */
  token?: string;
  /** Why the roll was voided. A retry has the void's entries without it. */
  refusal?: Refusal;
}

export interface Host {
  store: Store;
  catalogue: Catalogue;
  now?(): Date;
}

export interface Founding {
  name: string;
  /** All of them unless given. */
  games?: readonly string[];
  /** Overrides of the default ruleset. */
  ruleset?: unknown;
  /** Creating a campaign whose id exists opens that one, so a retry can repeat it. */
  id?: string;
  /** For the game master's link. Without one, only the host can act as game master until it issues a link. */
  token?: string;
}

/** One campaign in a store. Any number of these, in any number of processes, may have it open. */
export class Campaign {
  readonly host: Host;
  readonly #journal: Journal;

  private constructor(host: Host, id: string) {
    this.host = host;
    this.#journal = new Journal(host.store, id);
  }

  static async open(host: Host, id: string): Promise<Campaign> {
    const campaign = new Campaign(host, id);
    await campaign.#journal.load();
    if (campaign.state.heads.size > 0) return campaign;
    throw invalid('no-campaign', { es: 'No existe esa campaña.', en: 'There is no such campaign.' });
  }

  static async create(host: Host, { id = randomHex(8), ...founding }: Founding): Promise<Campaign> {
    const campaign = new Campaign(host, id);
    const master: Seat = { id: MASTER, name: 'Máster', role: 'master', characters: [], links: 0, revoked: false };
    const ledger = new Ledger(campaign.#occasion(master, 'create'));
    found(ledger, founding);
    const written = await campaign.#write({ ledger, action: 'campaign.create', note: undefined }, 'create');
    return written ? campaign : Campaign.open(host, id);
  }

  /** The host's own state, secrets included. Give a seat `packState(state, ownAudience(seat))`. */
  get state(): State {
    return this.#journal.state;
  }

  get id() {
    return this.state.campaign;
  }

  get settings() {
    return heldIn(this.state, settings, ONLY)?.value as CampaignSettings;
  }

  /** Reads what other processes have written. */
  async sync(): Promise<void> {
    await this.#journal.inTurn(() => this.#journal.catchUp());
  }

  /** Tells of every row once it is committed, in order. `null` means that the history was replaced: start again. */
  subscribe(listener: (rows: readonly Row[] | null) => void): () => void {
    return this.#journal.subscribe(listener);
  }

  /** Rows of the log, secrets included. */
  rows(query: Omit<Query, 'limit'>): AsyncGenerator<Row> {
    return rowsOf(this.host.store, this.id, query);
  }

  /** As this process last read the store: `sync` first where that matters. */
  seatOf(credential: Credential): Seat {
    const id = 'seat' in credential ? credential.seat : seatWithToken(this.#journal.vault, credential.token);
    const seat = id === undefined ? undefined : heldIn(this.state, seats, id)?.value;
    if (seat) return seat;
    throw unknownSeat();
  }

  #occasion(seat: Seat, request: string): Occasion {
    const { state, vault } = this.#journal;
    const act = hashOf([state.campaign, seat.id, request]).slice(0, 20);
    return {
      catalogue: this.host.catalogue,
      state,
      vault,
      seat,
      act,
      now: (this.host.now?.() ?? new Date()).toISOString(),
    };
  }

  /** The entries, once they are durable; nothing if another writer came first. */
  async #write({ ledger, action, note }: Performed, request: string): Promise<Entry[] | undefined> {
    const { state, seat, act, now } = ledger.occasion;
    let { heads } = state;
    const entries = ledger.close(note).map(([audience, page]) => {
      const entry = chained(state.campaign, heads, { act, at: now, seat: seat.id, request, action }, audience, page);
      heads = advanced(heads, entry);
      return entry;
    });
    return (await this.#journal.append(entries, ledger.vaultChanges)) ? entries : undefined;
  }

  async #earlier(act: string, request: ActionRequest): Promise<Entry[] | undefined> {
    const entries = (await this.host.store.read(this.id, { act, limit: 1000 })).map(({ entry }) => entry);
    const action = entries[0]?.action;
    if (action === undefined) return undefined;
    // A second bid is logged as the contest that it opened.
    const opened = request.action === 'challenge.bid' && entries.some(({ roll }) => roll?.opened?.some(isBid));
    if (action === request.action || opened) return entries;
    throw invalid('request-reused', {
      es: 'Ese identificador de petición ya se usó para otra acción.',
      en: 'That request id was already used for another action.',
    });
  }

  async #attempt(occasion: Occasion, id: string, request: ActionRequest, token: string): Promise<Answer | undefined> {
    const action = allowedAction(occasion, request);
    const { consult } = action as CoreAction;
    const past = consult ? await consult((query) => this.rows(query), readFields(action.fields, request.input)) : [];
    const performed = perform(occasion, action, { request, past, token });
    const entries = await this.#write(performed, id);
    return entries && { entries, refusal: performed.refusal };
  }

  /**
   * Does one action: all of it, durably, before answering, or none of it. `token` is used if the action issues a link;
   * a caller that derives it from the request can give a retry the same link.
   */
  submit(credential: Credential, asked: ActionRequest, token?: string): Promise<Answer> {
    return this.#journal.inTurn(async () => {
      const id = asked.id ?? randomHex();
      const request = withCleanNote(asked);
      const link = asked.action.startsWith('seat.') ? (token ?? newToken(this.id)) : '';
      // Writes are optimistic: the usual action costs one append and no read.
      for (;;) {
        let seat: Seat | undefined;
        let act = '';
        let answer: Answer | undefined;
        let failure: unknown;
        try {
          seat = this.seatOf(credential);
          const occasion = this.#occasion(seat, id);
          act = occasion.act;
          answer = await this.#attempt(occasion, id, request, link);
        } catch (error) {
          failure = error;
        }
        const behind = !answer && (await this.#journal.catchUp());
        const entries = answer?.entries ?? (seat && (await this.#earlier(act, request)));
        if (entries && seat) {
          const reader = seat;
          const issued = link && seatWithToken(this.#journal.vault, link) !== undefined;
          return {
            ...answer,
            entries: entries.filter(({ audience }) => sees(reader, audience)),
            ...(issued && { token: link }),
          };
        }
        if (!behind) throw failure ?? new Error('The store refused a write that nothing conflicts with');
      }
    });
  }

  /** The rule and terms of a roll, for its odds. */
  async preview(credential: Credential, request: ActionRequest): Promise<Preview | undefined> {
    await this.sync();
    return previewFor(this.host.catalogue, this.state, this.seatOf(credential), request);
  }

  /** What a seat pledges to in order to check a roll, with its ticket. Nothing, if the request would not roll. */
  quote(credential: Credential, request: ActionRequest): Promise<(Quote & { ticket: string }) | undefined> {
    return this.#journal.inTurn(async () => {
      for (;;) {
        await this.#journal.catchUp();
        const occasion = this.#occasion(this.seatOf(credential), 'quote');
        const quote = planFor(occasion, request)?.quote;
        if (!quote) return undefined;
        const ticket = unspentTicket(occasion, quote.audience)?.ticket;
        if (ticket) return { ...quote, ticket };
        await this.#issueTicket(occasion.seat, quote.audience);
      }
    });
  }

  async #issueTicket(seat: Seat, audience: Audience) {
    const request = randomHex();
    const ledger = new Ledger(this.#occasion(seat, request));
    ledger.audience = audience;
    issueTicket(ledger, audience);
    await this.#write({ ledger, action: 'ticket', note: undefined }, request);
  }
}
