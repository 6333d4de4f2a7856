import { Button } from '../ui/controls.tsx';
import { Card, Line } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { redirect, route } from '../ui/router.ts';
import { WithViews } from './game-views.tsx';
import { useSession } from './session.ts';

/** `create/<game>/<character>`: with no game it asks for one, and with no character it makes a new one. */
export function Create() {
  const session = useSession();
  const [, , , gameName, id] = route.value;
  const character = session.character(id);
  const games = session.games.filter(({ name }) => session.can(`${name}.create`) && character?.[name] === undefined);
  const game = games.length === 1 ? games[0] : games.find(({ name }) => name === gameName);
  const input = character && { name: character.name };
  const title = t(
    character
      ? { es: `Una ficha para ${character.name}`, en: `A sheet for ${character.name}` }
      : { es: 'Nuevo personaje', en: 'New character' },
  );
  if (!game) {
    return (
      <>
        <Title>{title}</Title>
        <Card title={t({ es: '¿De qué juego?', en: 'For which game?' })}>
          {games.length === 0 && (
            <p class="faint">
              {t({
                es: 'No queda ningún juego en el que hacerle ficha.',
                en: 'There is no game left to make a sheet for.',
              })}
            </p>
          )}
          <div class="lines">
            {games.map(({ name, title, summary }) => (
              <Line
                key={name}
                title={t(title)}
                detail={t(summary)}
                href={session.href('create', name, ...(id ? [id] : []))}
              />
            ))}
            {!character && session.can('character.new') && (
              <Line
                title={t({ es: 'De ninguno, por ahora', en: 'None, for now' })}
                detail={t({
                  es: 'Solo un nombre, que ya puede tirar dados.',
                  en: 'Just a name, which can already roll dice.',
                })}
                onClick={() => session.compose({ action: 'character.new' })}
              />
            )}
          </div>
        </Card>
      </>
    );
  }
  const show = (made: string) => redirect(session.href('sheet', made, game.name));
  return (
    <>
      <div>
        <p class="eyebrow">{t(game.title)}</p>
        <Title>{title}</Title>
      </div>
      <WithViews game={game}>
        {({ Creator }) =>
          Creator ? (
            <Creator character={character} onDone={show} />
          ) : (
            <Button
              look="primary"
              onClick={() =>
                session.compose({ action: `${game.name}.create`, input, onDone: () => redirect(session.href('party')) })
              }
            >
              {t({ es: 'Rellenar la ficha', en: 'Fill in the sheet' })}
            </Button>
          )
        }
      </WithViews>
    </>
  );
}
