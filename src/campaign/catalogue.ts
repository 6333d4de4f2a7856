import type { Action } from '../kit/action.ts';
import { charactersWith } from '../kit/character.ts';
import type { Game } from '../kit/game.ts';
import type { Rule } from '../kit/rule.ts';
import type { Collection } from '../kit/view.ts';
import { findNamed } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { verbatim } from '../words/text.ts';
import type { CampaignSettings } from './records.ts';

/** Everything that campaigns of some games can do and keep, by id. */
export interface Catalogue {
  games: readonly Game[];
  actions: ReadonlyMap<string, Action>;
  rules: ReadonlyMap<string, Rule>;
  collections: ReadonlyMap<string, Collection>;
}

export function assemble(
  games: readonly Game[],
  coreActions: readonly Action[],
  coreCollections: readonly Collection[],
): Catalogue {
  const actions = [...coreActions, ...games.flatMap((game) => game.actions ?? [])];
  const rules = [
    ...games.flatMap((game) => game.rules),
    ...actions.flatMap((action) => ('rule' in action ? [action.rule] : [])),
  ];
  const collections = [
    ...coreCollections,
    charactersWith(games.flatMap((game) => game.sheet ?? [])),
    ...games.flatMap((game) => game.collections ?? []),
  ];
  return {
    games,
    actions: new Map(actions.map((action) => [action.id, action])),
    rules: new Map(rules.map((rule) => [rule.id, rule])),
    collections: new Map(collections.map((collection) => [collection.name, collection])),
  };
}

export function findAction({ actions }: Catalogue, id: string): Action {
  const named = () => [...actions.values()].map((action) => ({ code: action.id, label: verbatim(action.id), action }));
  return actions.get(id) ?? findNamed(id, named(), { es: 'Acción', en: 'Action' }).action;
}

/** The game that an action or rule belongs to; none for the campaign's own. */
export const gameOf = <G extends Pick<Game, 'name'>>({ games }: { games: readonly G[] }, id: string) =>
  games.find(({ name }) => id.startsWith(`${name}.`));

export function refuseOtherGames(catalogue: Catalogue, settings: CampaignSettings, action: Action) {
  const game = gameOf(catalogue, action.id);
  if (!game || settings.games.includes(game.name)) return;
  throw invalid('other-game', {
    es: `Esta campaña no usa ${game.title.es}.`,
    en: `This campaign does not use ${game.title.en}.`,
  });
}
