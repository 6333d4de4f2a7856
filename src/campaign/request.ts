import type { Bookkeeping, Roll } from '../kit/action.ts';
import type { Fields, Values } from '../kit/field.ts';
import type { Intent } from '../kit/game.ts';
import type { Entry, Opened } from '../proof/entry.ts';
import type { Pledge } from '../proof/ticket.ts';
import type { Ledger } from './ledger.ts';
import type { Query, Row } from './store.ts';

export type Visibility = 'public' | 'private' | 'blind';

/** All that a seat can say when it asks for an action. */
export interface ActionRequest extends Intent {
  /** Chosen by the seat. A retry with the same id gets the first answer, and does nothing again. */
  id?: string;
  note?: string;
  /** Real dice, typed in. */
  dice?: readonly number[];
  seed?: string;
  /** `private` is for the seat and the referees; `blind` for the referees alone. */
  visibility?: Visibility;
  /** Terms of the input that a referee keeps from the players. */
  hide?: readonly string[];
  /** The called roll that this answers. */
  call?: string;
  /** The salt of a bid's seal, so that the bidder can check that seal. */
  salt?: string;
  /** With one, the dice come from its ticket, and can be checked. */
  pledge?: Pledge;
}

/** A roll about to be made, whether asked for directly, called for, or opened by a second bid. */
export interface Attempt {
  action: Roll;
  /** What was chosen in the open. */
  input: Record<string, unknown>;
  /** Bids, and terms hidden on the spot. */
  opened: Opened[];
  chosen: string[];
  visibility: Visibility;
  note: string | undefined;
}

/** Reads the log before an action runs. */
export type LogReader = (query: Omit<Query, 'limit'>) => AsyncIterable<Row>;

export interface Extras {
  request: ActionRequest;
  /** What `consult` found. */
  past: Entry[];
  /** The token for a seat's link, should the action issue one. */
  token: string;
}

/** One of the campaign's own actions, which reach further than a game's. */
export interface CoreAction<Described extends Fields = Fields> extends Omit<Bookkeeping<Described>, 'apply'> {
  consult?(read: LogReader, input: Values<Described>): Promise<Entry[]>;
  /** Gives an attempt if the action turns out to be a roll. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most of them return nothing
  apply(ledger: Ledger, input: Values<Described>, extras: Extras): Attempt | void;
}

export const defineCore = <Described extends Fields>(action: CoreAction<Described>): CoreAction => action;
