import type { Text } from '../words/text.ts';
import type { Character, Newcomer } from './character.ts';
import type { Audience, Collection, View } from './view.ts';

/**
 * The campaign's books while one action runs. Characters, and records taken with `edit`, are drafts: change them
 * in place, and the differences become the log's events, each seen by those who see the record. A refusal discards all.
 * Lookups find only what the acting seat may see.
 */
export interface Book extends View {
  /** The character named by `--as`. */
  readonly actor: Character;
  /** The character named by `--vs`. */
  readonly opponent: Character;
  /** Whether the acting seat is the game master or an assistant. */
  readonly byReferee: boolean;
  /** When the action happens, as ISO 8601 text. */
  readonly now: string;
  /** Both, for an action that may have neither. */
  readonly cast: { readonly as?: Character; readonly vs?: Character };
  /** A character in sight, whoever plays them, for reading only. */
  find(name: string): Character;
  /** A character by name. A player can take only their own. */
  character(name: string): Character;
  /** The character of that name, who is created if there is none. */
  enlist(newcomer: Newcomer): Character;
  isHidden(character: Character): boolean;

  edit<Value>(collection: Collection<Value>, key: string): Value;
  /** Without an audience, a record keeps the one it has, and a new one is for the table. */
  put<Value>(collection: Collection<Value>, key: string, value: Value, audience?: Audience): void;
  remove(collection: Collection, key: string): void;
  /** A key for a new record. It depends on nothing secret. */
  newKey(name: string): string;

  /** Keeps terms for the referees and publishes their salted hash. `subject` tells the table what the secret is about. */
  seal(key: string, subject: string, terms: Record<string, unknown>): void;
  /** Reads sealed terms, whoever is acting. A roll prepared with them shows only what its rule's `secrecy` declares. */
  unseal(key: string): Record<string, unknown>;
  discardSeal(key: string): void;
  /** Changes part of the campaign's ruleset. */
  adopt(overrides: Record<string, unknown>): void;

  /**
   * Adds a line to the log. It goes to the action's audience, which is the referees if the action took a hidden
   * character. Never put a sealed term, or a figure that follows from one, in a line for the table.
   */
  say(line: Text, audience?: Audience): void;
}
