import { useState } from 'preact/hooks';
import { gameOf } from '../../campaign/catalogue.ts';
import type { Character } from '../../kit/character.ts';
import { CopyButtons, type Writer } from '../feed/copy-buttons.tsx';
import { Button, Fold } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Avatar, Badge, Empty, Line } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { route } from '../ui/router.ts';
import { ActionLines, actionsOpenTo } from './actions.tsx';
import { GameTabs, gameNamed } from './game-tabs.tsx';
import { GameSheet, playsIn } from './game-views.tsx';
import { useSession } from './session.ts';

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

function CharacterMenu({ character, onClose }: { character: Character; onClose(): void }) {
  const session = useSession();
  const { id, name } = character;
  const mine = session.controls(id);
  const ids = [
    'character.rename',
    ...(session.isHidden(id) ? ['character.reveal'] : character.npc ? ['character.hide'] : []),
    'character.remove',
  ];
  const passages = ({ panelLines, sheetPanels, styled }: Writer) => [
    { lines: [[styled('strong', name)]] },
    ...sheetPanels(session.catalogue, character, session.view.ruleset).map((panel) => ({
      lines: panelLines(panel, language.value),
    })),
  ];
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="lines">
        {session.can('correct') && (
          <Line
            icon="pencil"
            title={t({ es: 'Corregir la ficha', en: 'Correct the sheet' })}
            href={session.href('correct', id)}
          />
        )}
        {mine && (
          <Line
            icon="plus"
            title={t({ es: 'Hacerle ficha de otro juego', en: 'Add a sheet for another game' })}
            href={session.href('create', '-', id)}
          />
        )}
        {mine && (
          <ActionLines
            actions={actionsOpenTo(session).filter((action) => ids.includes(action.id))}
            preset={{ as: id }}
            onPick={onClose}
          />
        )}
      </div>
      <div class="tools">
        <span class="help">{t({ es: 'Copiar la ficha:', en: 'Copy the sheet:' })}</span>
        <CopyButtons passages={passages} />
      </div>
    </Dialog>
  );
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

export function SheetPage() {
  const session = useSession();
  const [, , , id, gameName] = route.value;
  const [menu, setMenu] = useState(false);
  const character = session.character(id) ?? session.playable.find(({ npc }) => !npc) ?? session.playable[0];
  if (!character) return <NoCharacter />;
  const games = session.games.filter((game) => playsIn(character, game));
  const game = gameNamed(games, gameName);
  const mine = session.controls(character.id);
  const actions = actionsOpenTo(session).filter(
    (action) => action.cast !== 'none' && gameOf(session.catalogue, action.id) === game,
  );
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
        <div class="columns">
          <GameSheet key={`${character.id} ${game.name}`} game={game} character={character} />
        </div>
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
      {game && mine && (
        <Fold title={t({ es: 'Todo lo que puede hacer', en: 'Everything they can do' })}>
          <div class="card">
            <ActionLines actions={actions} preset={{ as: character.id }} />
          </div>
        </Fold>
      )}
      {menu && <CharacterMenu character={character} onClose={() => setMenu(false)} />}
    </>
  );
}
