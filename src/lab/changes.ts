import type { Game } from '../kit/game.ts';
import { isObject, type JsonObject, sameJson } from '../kit/json.ts';
import { defaultRuleset, type Ruleset } from '../kit/ruleset.ts';

/** What `value` changes in `original`. */
function changesTo(original: unknown, value: unknown): unknown {
  if (sameJson(original, value)) return undefined;
  if (!isObject(original) || !isObject(value)) return value;
  const changes = Object.entries(value).map(([key, member]) => [key, changesTo(original[key], member)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== undefined));
}

/** The figures in which a ruleset differs from the default one. */
export function changesIn(games: readonly Game[], ruleset: Ruleset): JsonObject {
  const changes = games.map(({ settings }) => [
    settings.game,
    changesTo(settings.of(defaultRuleset), settings.of(ruleset)),
  ]);
  return Object.fromEntries(changes.filter(([, change]) => change));
}
