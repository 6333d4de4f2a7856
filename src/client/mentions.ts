import { calls, challenges, coreCollections, rulesets, settings } from '../campaign/records.ts';
import { allIn, type State } from '../campaign/state.ts';
import { characters } from '../kit/character.ts';
import { isObject } from '../kit/json.ts';
import type { Change, Entry } from '../proof/entry.ts';
import { type Account, showsChanges } from '../render/account.ts';

// Each of these gives names among which are those of the code that something takes: see `catalogueFor`.

/** `gear`, of `gear.shot`. */
export const topicOf = (id: string) => id.split('.', 1)[0] as string;

/** A game that has been switched off still counts while a sheet of it is left: notation can name its numbers. */
export const mentionedInState = (state: State): string[] => [
  'campaign',
  ...allIn(state, settings).flatMap(({ value }) => value.games),
  ...allIn(state, characters).flatMap(({ value }) => Object.keys(value)),
];

/** The rolls that the table is waiting for. */
export const neededToSit = (state: State): string[] =>
  [...allIn(state, calls), ...allIn(state, challenges)].map(({ value }) => topicOf(value.action));

/** To fill in an action, and to work out a roll's terms from the books. */
export const neededToDo = (id: string, state: State): string[] =>
  id === 'roll' ? [id, ...mentionedInState(state)] : ['campaign', topicOf(id)];

const namesIn = (list: unknown): string[] => (Array.isArray(list) ? list : []);

function neededToSpell({ collection, path: [step], from, to }: Change, state: State): string[] {
  if (collection === characters.name || collection === rulesets.name) return step === undefined ? [] : [step];
  // Before the state names a new game, so that no screen that is in use has to wait for it.
  if (collection === settings.name && step === 'games')
    return namesIn(to).filter((game) => !namesIn(from).includes(game));
  return coreCollections.some(({ name }) => name === collection) ? [] : mentionedInState(state);
}

const awaitedIn = ({ collection, path, to }: Change) =>
  [calls.name, challenges.name].includes(collection) && path.length === 0 && isObject(to)
    ? topicOf(`${to.action}`)
    : [];

/** Bookkeeping that says in its own words what was done needs no game. */
export const neededToTell = (entries: readonly Entry[], state: State): string[] =>
  entries.flatMap((entry) => {
    const { action, roll, disclosure, voided, changes, lines = [] } = entry;
    const told = roll ?? disclosure;
    const spelt = showsChanges({ entry, lines } as Account) ? changes : [];
    return [
      ...(told || voided ? [action, told?.rule ?? action].map(topicOf) : []),
      ...changes.flatMap(awaitedIn),
      ...spelt.flatMap((change) => neededToSpell(change, state)),
    ];
  });
