import { useState } from 'preact/hooks';
import { gameOf } from '../../campaign/catalogue.ts';
import type { Character } from '../../kit/character.ts';
import type { Game } from '../../kit/game.ts';
import { Button, Fold } from '../ui/controls.tsx';
import { Avatar, Badge, Empty } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { lazy } from '../ui/loading.tsx';
import { Title } from '../ui/page.tsx';
import { route } from '../ui/router.ts';
import { ActionLines, actionsOpenTo } from './actions.tsx';
import { GameTabs, gameNamed } from './game-tabs.tsx';
import { GameSheet, playsIn, WithCode } from './game-views.tsx';
import { useSession } from './session.ts';

const CharacterMenu = lazy(async () => (await import('./character-menu.tsx')).CharacterMenu, 'soon');

/** Whether a character is hidden, a non-player one, or somebody's. */
export function Standing({ character: { id, npc } }: { character: Character }) {
  const session = useSession();
  const holder = session.holderOf(id);
  if (session.isHidden(id))
    return (
      <Badge tone="fumble" icon="hidden">
        {t({ es: 'PNJ oculto', en: 'Hidden NPC' })}
      </Badge>
    );
  if (holder) return <Badge tone="success">{holder.name}</Badge>;
  return npc ? <Badge>{t({ es: 'PNJ', en: 'NPC' })}</Badge> : null;
}

function NoCharacter() {
  const session = useSession();
  return (
    <>
      <Title>{t({ es: 'Ficha', en: 'Sheet' })}</Title>
      <Empty
        icon="sheet"
        title={t({ es: 'Todavía no llevas a nadie', en: 'You have no character yet' })}
        hint={t({
          es: 'Crea tu personaje, o pide al máster que te asigne uno.',
          en: 'Create your own, or ask the game master to give you one.',
        })}
      >
        {session.can('character.new') && (
          <Button look="primary" icon="plus" href={session.href('create')}>
            {t({ es: 'Crear un personaje', en: 'Create a character' })}
          </Button>
        )}
        <Button href={session.href('party')}>{t({ es: 'Ver el grupo', en: 'See the party' })}</Button>
      </Empty>
    </>
  );
}

function GamePart({ character, name }: { character: Character; name: string }) {
  const session = useSession();
  const game = gameNamed(session.games, name) as Game;
  const actions = actionsOpenTo(session).filter(
    (action) => action.cast !== 'none' && gameOf(session.catalogue, action.id) === game,
  );
  return (
    <>
      <div class="columns">
        <GameSheet key={`${character.id} ${name}`} game={game} character={character} />
      </div>
      {session.controls(character.id) && (
        <Fold title={t({ es: 'Todo lo que puede hacer', en: 'Everything they can do' })}>
          <div class="card">
            <ActionLines actions={actions} preset={{ as: character.id }} />
          </div>
        </Fold>
      )}
    </>
  );
}

export function SheetPage() {
  const session = useSession();
  const [, , , id, gameName] = route.value;
  const [menu, setMenu] = useState(false);
  const character = session.character(id) ?? session.playable.find(({ npc }) => !npc) ?? session.playable[0];
  if (!character)
    return (
      <WithCode names={['campaign']}>
        <NoCharacter />
      </WithCode>
    );
  const games = session.outlines.filter((game) => playsIn(character, game));
  const game = gameNamed(games, gameName);
  const mine = session.controls(character.id);
  return (
    <>
      <div class="who">
        <Avatar name={character.name} />
        <div class="grow">
          <Title>{character.name}</Title> <Standing character={character} />
        </div>
        <Button
          look="bare"
          icon="party"
          label={t({ es: 'Ver el grupo', en: 'See the party' })}
          href={session.href('party')}
        />
        <Button
          look="bare"
          icon="settings"
          label={t({ es: 'Opciones del personaje', en: 'Character options' })}
          onClick={() => setMenu(true)}
        />
      </div>
      {character.description && <p class="note">{character.description}</p>}
      <GameTabs games={games} current={game} hrefOf={({ name }) => session.href('sheet', character.id, name)} />
      {game ? (
        <WithCode names={[game.name]}>
          <GamePart character={character} name={game.name} />
        </WithCode>
      ) : (
        <Empty
          icon="sheet"
          title={t({ es: 'Sin ficha todavía', en: 'No sheet yet' })}
          hint={t({ es: 'Ya puede tirar dados sueltos.', en: 'They can already roll plain dice.' })}
        >
          {mine && (
            <Button look="primary" href={session.href('create', '-', character.id)}>
              {t({ es: 'Hacerle la ficha', en: 'Make the sheet' })}
            </Button>
          )}
        </Empty>
      )}
      {menu && (
        <WithCode>
          <CharacterMenu character={character} onClose={() => setMenu(false)} />
        </WithCode>
      )}
    </>
  );
}
