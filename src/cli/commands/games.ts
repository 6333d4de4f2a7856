import { games } from '../../games/index.ts';
import type { Game } from '../../kit/game.ts';
import type { Entry } from '../command.ts';
import { ruleCommand } from './rule.ts';

/** `gear.shot` as it is typed after its game. */
const wordOf = (id: string) => id.slice(id.indexOf('.') + 1);

const entriesOf = (game: Game): Entry[] =>
  game.rules.map((rule) => ({ code: wordOf(rule.id), label: rule.title, load: () => ruleCommand(rule) }));

export const gameEntries: Entry[] = games.map((game) => ({
  code: game.name,
  label: game.title,
  load: () => ({ summary: game.summary, entries: entriesOf(game) }),
}));
