import { gameOf } from '../../campaign/catalogue.ts';
import { Fold } from '../ui/controls.tsx';
import { Empty } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { route } from '../ui/router.ts';
import { ActionLines, actionsOpenTo } from './actions.tsx';
import { GameTabs, gameNamed } from './game-tabs.tsx';
import { GameTable } from './game-views.tsx';
import { useSession } from './session.ts';

/** What lies on the table in each game: turns, duels, obstacles, the shop. */
export function Board() {
  const session = useSession();
  const game = gameNamed(session.games, route.value[3]);
  const actions = actionsOpenTo(session).filter(({ id }) => gameOf(session.catalogue, id) === game);
  return (
    <>
      <Title>{t({ es: 'Sobre la mesa', en: 'On the table' })}</Title>
      <GameTabs games={session.games} current={game} hrefOf={({ name }) => session.href('board', name)} />
      <div class="columns board">{game && <GameTable key={game.name} game={game} />}</div>
      <Empty
        icon="table"
        title={t({ es: 'La mesa está despejada', en: 'The table is clear' })}
        hint={t({
          es: 'Aquí aparecen los turnos, los duelos, los obstáculos y la tienda cuando los hay.',
          en: 'Turns, duels, obstacles and the shop appear here when there are any.',
        })}
      />
      {actions.length > 0 && (
        <Fold title={t({ es: 'Todas las acciones de este juego', en: 'Every action of this game' })}>
          <div class="card">
            <ActionLines actions={actions} />
          </div>
        </Fold>
      )}
    </>
  );
}
