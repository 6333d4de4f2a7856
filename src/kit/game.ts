import type { Text } from '../words/text.ts';
import type { Action } from './action.ts';
import type { Character, Sheet } from './character.ts';
import type { GameColumns } from './columns.ts';
import type { Rule } from './rule.ts';
import type { Ruleset, Settings } from './ruleset.ts';
import type { Collection, Panel, View } from './view.ts';

/** An action as somebody asks for it. */
export interface Intent {
  action: string;
  as?: string;
  vs?: string;
  input?: Record<string, unknown>;
}

export interface Game {
  /** As typed on the command line. */
  name: string;
  title: Text;
  summary: Text;
  settings: Settings;
  /** What resolves with no campaign. */
  rules: readonly Rule[];
  /** What keeps a campaign's books. */
  actions?: readonly Action[];
  /** Games whose sheets it reads: a campaign that has this game has those too. */
  needs?: readonly string[];
  sheet?: Sheet;
  collections?: readonly Collection[];
  /** How its sheets and lists go to and from spreadsheets. */
  columns?: GameColumns;
  /** This game's part of a character's sheet, for reading. Asked only of characters that have it. */
  showSheet?(character: Character, ruleset: Ruleset): Panel[];
  /** What lies on the table: the shop, the obstacles, the order of turns. */
  showTable?(view: View): Panel[];
  /** The sheet's numbers that dice notation can name, as in `1d20+@destreza`. */
  values?(character: Character, ruleset: Ruleset): Record<string, number>;
  /** What the game master does to set up this game's part of the demo campaign. */
  demo?: readonly Intent[];
}

/** What each `@name` of dice notation stands for. Where two games use a name, the earlier in the list has it. */
export function notationValues(games: readonly Game[], character: Character, ruleset: Ruleset): Record<string, number> {
  const played = games.filter((game) => game.sheet?.find(character));
  return Object.assign({}, ...played.map((game) => game.values?.(character, ruleset)).toReversed());
}
