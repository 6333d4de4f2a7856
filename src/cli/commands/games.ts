import { games } from '../../games/index.ts';
import type { Action } from '../../kit/action.ts';
import type { Game } from '../../kit/game.ts';
import { actionCommand, actionEntry, wordOf } from '../action-command.ts';
import type { Entry } from '../command.ts';
import { eitherForm } from '../either-form.ts';
import { ruleCommand } from './rule.ts';

/** No flag can hold a list of records: those come from a spreadsheet, as in `shop import`. */
const takesRecords = ({ fields }: Action) =>
  Object.values(fields).some((field) => field.kind === 'list' && field.item.kind === 'group');

/** A rule stands alone, and with `--as` gives way to the action of its id. The game's other actions follow. */
function entriesOf({ rules, actions = [] }: Game): Entry[] {
  const ruleEntries = rules.map((rule): Entry => {
    const action = actions.find(({ id }) => id === rule.id);
    const load: Entry['load'] = (globals) =>
      action
        ? eitherForm(ruleCommand(rule), actionCommand(action, globals), globals.as !== undefined, globals)
        : ruleCommand(rule);
    return { code: wordOf(rule.id), label: rule.title, load };
  });
  const others = actions.filter((action) => !rules.some(({ id }) => id === action.id) && !takesRecords(action));
  return [...ruleEntries, ...others.map(actionEntry)];
}

export const gameEntries: Entry[] = games.map((game) => ({
  code: game.name,
  label: game.title,
  load: () => ({ summary: game.summary, entries: entriesOf(game) }),
}));
