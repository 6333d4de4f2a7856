import { useState } from 'preact/hooks';
import type { Character } from '../../kit/character.ts';
import { folded } from '../../words/names.ts';
import { glances } from '../games/index.ts';
import { QuickActions } from '../master/quick-actions.tsx';
import { Button, SearchBox } from '../ui/controls.tsx';
import { Avatar, Empty } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { playsIn } from './game-views.tsx';
import { useSession } from './session.ts';
import { Standing } from './sheet.tsx';

function Member({ character }: { character: Character }) {
  const session = useSession();
  const { id, name } = character;
  const games = session.outlines.filter((game) => playsIn(character, game));
  const reveal = () => session.act({ action: 'character.reveal', as: id });
  return (
    <li class="card member">
      <div class="who">
        <Avatar name={name} />
        <div class="grow">
          <h3>
            <a href={session.href('sheet', id)}>{name}</a>
          </h3>
          <Standing character={character} />
        </div>
        {session.isHidden(id) && (
          <Button look="small" icon="eye" label={t({ es: `Revelar a ${name}`, en: `Reveal ${name}` })} onClick={reveal}>
            {t({ es: 'Revelar', en: 'Reveal' })}
          </Button>
        )}
      </div>
      {games.map((game) => {
        const Glance = glances[game.name];
        return Glance && <Glance key={game.name} character={character} />;
      })}
    </li>
  );
}

const Members = ({ title, characters }: { title: string; characters: Character[] }) =>
  characters.length > 0 ? (
    <section class="stack tight">
      <h2>{title}</h2>
      <ul class="members">
        {characters.map((character) => (
          <Member key={character.id} character={character} />
        ))}
      </ul>
    </section>
  ) : null;

/** How many characters can be found by scrolling. */
const FEW = 15;

/** Everyone at a glance. */
export function Party() {
  const session = useSession();
  const { characters } = session;
  const [sought, setSought] = useState('');
  const found = characters.filter(({ name }) => folded(name).includes(folded(sought)));
  const adding = (
    <>
      {session.can('character.new') && (
        <Button look={characters.length > 0 ? '' : 'primary'} icon="plus" href={session.href('create')}>
          {t({ es: 'Nuevo personaje', en: 'New character' })}
        </Button>
      )}
      {session.can('character.import') && (
        <Button icon="upload" href={session.href('import')}>
          {t({ es: 'Importar una hoja de cálculo', en: 'Import a spreadsheet' })}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Title>{t({ es: 'El grupo', en: 'The party' })}</Title>
      {session.isReferee && <QuickActions />}
      {(characters.length > FEW || sought) && (
        <SearchBox
          label={t({ es: 'Buscar un personaje', en: 'Find a character' })}
          value={sought}
          onChange={setSought}
        />
      )}
      {sought && found.length === 0 && (
        <Empty icon="party" title={t({ es: 'Nadie se llama así', en: 'Nobody has that name' })} />
      )}
      <Members title={t({ es: 'Personajes', en: 'Characters' })} characters={found.filter(({ npc }) => !npc)} />
      <Members title={t({ es: 'PNJ', en: 'Non-player characters' })} characters={found.filter(({ npc }) => npc)} />
      {characters.length > 0 ? (
        <div class="row">{adding}</div>
      ) : (
        <Empty
          icon="party"
          title={t({ es: 'Aún no hay nadie en la campaña', en: 'Nobody is in the campaign yet' })}
          hint={
            session.isReferee
              ? t({
                  es: 'Crea los personajes, tráelos de tu hoja de cálculo, o invita a tu grupo y que cada cual haga el suyo.',
                  en: 'Create the characters, bring them from your spreadsheet, or invite your group to make their own.',
                })
              : undefined
          }
        >
          {adding}
        </Empty>
      )}
    </>
  );
}
