import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import { gameOf } from '../../campaign/catalogue.ts';
import { mentionedInState } from '../../client/mentions.ts';
import type { Character } from '../../kit/character.ts';
import type { Game } from '../../kit/game.ts';
import type { JsonObject } from '../../kit/json.ts';
import { gameViews } from '../games/index.ts';
import { Panels } from '../ui/display.tsx';
import { Await } from '../ui/loading.tsx';
import { useSession } from './session.ts';

/** A game's hand-made screens. Where one is missing, the game's own panels and derived forms stand in. */
export interface GameViews {
  /** Cards for one character. It is drawn for other people's characters too: ask `session.controls`. */
  Sheet?: ComponentType<{ character: Character }>;
  /** Cards for what lies on the table, and the referee's controls for it. */
  TablePanel?: ComponentType;
  /** A live line over a form's button: the pools behind a bid, a total, a price. `input` is unchecked. */
  Aid?: ComponentType<{ action: string; character: Character; input: JsonObject }>;
  /** A page that makes a character, or gives an existing one this game's sheet. */
  Creator?: ComponentType<{ character?: Character; onDone(characterId: string): void }>;
}

const loaded = signal<ReadonlyMap<string, GameViews>>(new Map());

/** Each game's screens are a file of their own, fetched only for the campaigns that have it. */
export async function loadViews(games: readonly Game[]) {
  const missing = games.filter(({ name }) => !loaded.peek().has(name));
  const fetched = await Promise.all(
    missing.map(async ({ name }) => [name, (await gameViews[name]?.()) ?? {}] as const),
  );
  if (fetched.some(([name]) => !loaded.peek().has(name))) loaded.value = new Map([...loaded.peek(), ...fetched]);
}

/** Draws its children once the code that `names` stand for is here: all that the campaign uses, unless given. */
export function WithCode({ names, children }: { names?: readonly string[]; children: ComponentChildren }) {
  const session = useSession();
  const wanted = names ?? mentionedInState(session.state);
  return session.knows(wanted) ? (
    children
  ) : (
    <Await load={() => session.learn(wanted)} inputs={[wanted.join()]}>
      {() => null}
    </Await>
  );
}

export function WithViews({ game, children }: { game: Game; children(views: GameViews): ComponentChildren }) {
  const views = loaded.value.get(game.name);
  // Never drawn inside `Await`: moving out of it would lose the focus, and what has been typed.
  return views ? (
    children(views)
  ) : (
    <Await load={() => loadViews([game])} inputs={[game]}>
      {() => null}
    </Await>
  );
}

/** A game with nothing of its own to create plays on the sheet of the game that it needs. */
export const playsIn = (character: Character, game: Pick<Game, 'name' | 'needs'>) =>
  [game.name, ...(game.needs ?? [])].some((name) => character[name] !== undefined);

export function GameSheet({ game, character }: { game: Game; character: Character }) {
  const { ruleset } = useSession().view;
  return (
    <WithViews game={game}>
      {({ Sheet }) =>
        Sheet ? (
          <Sheet character={character} />
        ) : (
          <Panels panels={(character[game.name] !== undefined && game.showSheet?.(character, ruleset)) || []} />
        )
      }
    </WithViews>
  );
}

export function GameAid({ action, character, input }: { action: string; character?: Character; input: JsonObject }) {
  const game = gameOf(useSession().catalogue, action);
  if (!game || !character) return null;
  return (
    <WithViews game={game}>{({ Aid }) => Aid && <Aid action={action} character={character} input={input} />}</WithViews>
  );
}

export function GameTable({ game }: { game: Game }) {
  const { view } = useSession();
  return (
    <WithViews game={game}>
      {({ TablePanel }) => (TablePanel ? <TablePanel /> : <Panels panels={game.showTable?.(view) ?? []} />)}
    </WithViews>
  );
}
