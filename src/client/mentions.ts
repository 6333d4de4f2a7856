import { type CampaignSettings, calls, challenges, rulesets, settings } from '../campaign/records.ts';
import { allIn, type State } from '../campaign/state.ts';
import { characters } from '../kit/character.ts';
import { isObject } from '../kit/json.ts';
import type { Change, Entry } from '../proof/entry.ts';

// Each of these gives names among which are those of the games that it takes to read something.

/** `gear`, of `gear.shot`. */
export const topicOf = (id: string) => id.split('.', 1)[0] as string;

/** A game that has been switched off still counts while a sheet of it is left: notation can name its numbers. */
export const mentionedInState = (state: State): string[] => [
  ...allIn(state, settings).flatMap(({ value }) => value.games),
  ...allIn(state, characters).flatMap(({ value }) => Object.keys(value)),
  ...[...allIn(state, calls), ...allIn(state, challenges)].map(({ value }) => topicOf(value.action)),
];

function mentionedInChange({ collection, path, to }: Change): string[] {
  const [step] = path;
  if (collection === settings.name) {
    const games = step === undefined ? (to as CampaignSettings | undefined)?.games : step === 'games' && to;
    return Array.isArray(games) ? games : [];
  }
  if (collection === calls.name && isObject(to) && step === undefined) return [topicOf(`${to.action}`)];
  if (step !== undefined) return collection === characters.name || collection === rulesets.name ? [step] : [];
  return collection === characters.name && isObject(to) ? Object.keys(to) : [];
}

export const mentionedInEntries = (entries: readonly Entry[]): string[] =>
  entries.flatMap(({ action, roll, disclosure, changes }) => [
    topicOf((roll ?? disclosure)?.rule ?? action),
    ...changes.flatMap(mentionedInChange),
  ]);
