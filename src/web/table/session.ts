import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { gameOf } from '../../campaign/catalogue.ts';
import { type CampaignSettings, MASTER, ONLY, roleLabels, type Seat, seats, settings } from '../../campaign/records.ts';
import type { ActionRequest, Visibility } from '../../campaign/request.ts';
import { controls, hasRole, isReferee } from '../../campaign/seats.ts';
import { heldIn, type State, viewOf } from '../../campaign/state.ts';
import type { Connection, Submitted, Table } from '../../client/table.ts';
import { type Character, characters } from '../../kit/character.ts';
import type { Scene, Side } from '../../kit/field.ts';
import type { Intent } from '../../kit/game.ts';
import type { Entry } from '../../proof/entry.ts';
import type { Text } from '../../words/text.ts';
import { LiveLog } from '../feed/live-log.ts';
import { actionOutlines, outlines } from '../games/outlines.ts';
import { isOnDevice } from '../start/known.ts';
import { capitalised, t } from '../ui/language.ts';
import { href } from '../ui/router.ts';
import { reportFailure, toast } from '../ui/toast.tsx';
import { fetchCatalogue, partsAmong } from './catalogue.ts';

/** `now` does it; `sealed` opens a challenge; `call` asks a player for the roll. */
export type Mode = 'now' | 'sealed' | 'call';

/** An action's form, partly filled in. Give `as` and `vs` as ids. */
export interface Draft extends Intent {
  /** Instead of the action's own. */
  title?: string;
  /** What the button says, when it does the action at once. */
  verb?: string;
  /** The fields to show at once; the rest are folded away. Without it they are guessed. */
  ask?: readonly string[];
  mode?: Mode;
  /** Terms that start out hidden from the players. */
  hide?: readonly string[];
  visibility?: Visibility;
  /** The called roll that this answers. */
  call?: string;
  onDone?(submitted: Submitted): void;
}

/** The one dialog that is open over the table. */
export type Overlay =
  | { kind: 'compose'; draft: Draft }
  | { kind: 'bid'; challenge: string; side: Side; input?: Record<string, unknown>; passed?: boolean }
  | { kind: 'result'; entries: Entry[]; again?: Draft }
  | { kind: 'invitation'; token: string; seat: string | undefined };

const linkedSeat = (entries: readonly Entry[]) =>
  entries
    .flatMap(({ changes }) => changes)
    .find(({ collection, path }) => collection === seats.name && path[0] !== 'characters')?.key;

/** A seat at a table, as screens use it. A component that reads any of it is redrawn when it changes. */
export class Session {
  readonly table: Table;
  /** Names the table in the app's addresses. */
  readonly key: string;
  readonly overlay = signal<Overlay | undefined>(undefined);
  /** What the host has been caught at. */
  readonly faults = signal<Text[]>([]);
  readonly log: LiveLog;
  readonly #state;
  readonly #connection;
  readonly #catalogue;

  constructor(table: Table, key: string) {
    this.table = table;
    this.key = key;
    this.log = new LiveLog(table);
    this.#state = signal(table.state);
    this.#connection = signal(table.connection);
    this.#catalogue = signal(table.catalogue);
    table.subscribe((event) => {
      this.#state.value = table.state;
      this.#connection.value = table.connection;
      if (event.kind === 'fault') this.faults.value = [...new Set([...this.faults.peek(), event.fault])];
    });
  }

  /** Whether the campaign is kept in this browser, with no server. */
  get isOnDevice() {
    return isOnDevice(this.key);
  }

  get state(): State {
    return this.#state.value;
  }

  get connection(): Connection {
    return this.#connection.value;
  }

  get catalogue() {
    // The table's own may be newer still: it learns by itself what the log needs.
    return this.#catalogue.value && this.table.catalogue;
  }

  /** Whether the code that `names` stand for is here. */
  knows(names: readonly string[]) {
    return this.catalogue && this.table.knows(partsAmong(names));
  }

  async learn(names: readonly string[]) {
    // Fetched first, so that a failure is the caller's and not the whole table's.
    await fetchCatalogue(names);
    await this.table.learn(partsAmong(names));
    this.#catalogue.value = this.table.catalogue;
  }

  get view() {
    return viewOf(this.state);
  }

  get seat() {
    return heldIn(this.state, seats, this.table.seat.id)?.value as Seat;
  }

  get settings() {
    return heldIn(this.state, settings, ONLY)?.value as CampaignSettings;
  }

  /** The campaign's games, whether or not their code is here. */
  get outlines() {
    return outlines.filter(({ name }) => this.settings.games.includes(name));
  }

  /** Those of the campaign's games whose code is here: all of them, on any screen but a sheet, the party and the log. */
  get games() {
    return this.catalogue.games.filter(({ name }) => this.settings.games.includes(name));
  }

  get isReferee() {
    return isReferee(this.seat);
  }

  /** All that this seat can see. */
  get characters(): Character[] {
    return this.view.list(characters).map(({ value }) => value);
  }

  /** Those that this seat may act as: all of them, for a referee. */
  get playable(): Character[] {
    return this.characters.filter(({ id }) => this.controls(id));
  }

  character(id: string | undefined): Character | undefined {
    return id === undefined ? undefined : heldIn(this.state, characters, id)?.value;
  }

  controls(characterId: string) {
    return controls(this.seat, characterId);
  }

  isHidden(characterId: string) {
    return heldIn(this.state, characters, characterId)?.audience === 'referees';
  }

  /** The player's seat that holds a character. */
  holderOf(characterId: string | undefined): Seat | undefined {
    return this.view
      .list(seats)
      .find(({ value }) => !value.revoked && value.characters.some((id) => id === characterId))?.value;
  }

  /** The first seat was named by no one, so it is called by its role, in the reader's language. */
  seatName(id: string): string {
    return id === MASTER ? capitalised(t(roleLabels.master)) : (this.view.get(seats, id)?.value.name ?? id);
  }

  /** Whether it falls to this seat to choose for a character: a referee speaks for those that no player holds. */
  speaksFor(characterId: string) {
    return this.isReferee ? !this.holderOf(characterId) : this.controls(characterId);
  }

  /** Whether this seat's role and the campaign's games allow an action, whether or not its code is here. */
  can(id: string) {
    const [action, game] = [actionOutlines[id], gameOf({ games: outlines }, id)];
    return action !== undefined && hasRole(this.seat, action.role) && (!game || this.outlines.includes(game));
  }

  scene(character?: Character): Scene {
    const { view } = this;
    return { ruleset: view.ruleset, view, character };
  }

  /** The address of one of this table's screens: `href('sheet', id)`. */
  href(...steps: string[]) {
    return href('table', this.key, ...steps);
  }

  /** Opens an action's form, with its chances if it is a roll. */
  compose(draft: Draft) {
    this.overlay.value = { kind: 'compose', draft };
  }

  dismiss() {
    this.overlay.value = undefined;
  }

  /** Does an action and shows what came of it. Throws its refusal, for a form to place. */
  async submit(request: ActionRequest, again?: Draft): Promise<Submitted> {
    const before = this.overlay.peek();
    const submitted = await this.table.submit(request);
    // An answer that was long on its way must not close a form that has been opened since.
    const free = (this.overlay.peek() ?? before) === before;
    const { entries, token } = submitted;
    const lines = entries.flatMap((entry) => entry.lines ?? []).map(t);
    if (token) this.overlay.value = { kind: 'invitation', token, seat: linkedSeat(entries) };
    else if (free && entries.some(({ roll, disclosure }) => roll ?? disclosure))
      this.overlay.value = { kind: 'result', entries, again };
    else {
      if (free) this.dismiss();
      if (lines.length > 0) toast(lines.slice(0, 3).join(' ') + (lines.length > 3 ? ' …' : ''));
    }
    return submitted;
  }

  /** As `submit`, for a single tap: a refusal is shown as a toast, and gives nothing. */
  act(request: ActionRequest): Promise<Submitted | undefined> {
    return this.submit(request).catch((error) => void reportFailure(error));
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = () => useContext(SessionContext) as Session;
