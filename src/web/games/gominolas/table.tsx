import { seals, secrets } from '../../../campaign/records.ts';
import { fightersIn, turnOrder } from '../../../games/gominolas/fight.ts';
import { attemptAt, obstacles } from '../../../games/gominolas/obstacles.ts';
import { attemptNote } from '../../../games/gominolas/panels.ts';
import { sheet } from '../../../games/gominolas/sheet.ts';
import type { Held } from '../../../kit/view.ts';
import { useSession } from '../../table/session.ts';
import { Badge, Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of, Unseen } from '../actions.tsx';
import { Order } from '../order.tsx';
import { Care, HitPoints } from './body.tsx';
import { attemptOf } from './drafts.ts';

function Obstacle({
  held: { key, value },
  character,
}: Partial<Of> & { held: Held<{ name: string; description: string }> }) {
  const { view, characters } = useSession();
  const { name, description } = value;
  const opened = view.get(seals, key)?.value.opened;
  // A player's books do not hold the secret at all.
  const difficulty = (opened ?? view.get(secrets, key)?.value)?.terms.difficulty;
  const shown =
    difficulty === undefined
      ? { es: 'Dificultad secreta', en: 'Secret difficulty' }
      : { es: `Dificultad ${difficulty}`, en: `Difficulty ${difficulty}` };
  const tried = characters.filter((each) => Object.hasOwn(sheet.find(each)?.attempts ?? {}, name));
  return (
    <li class="stack tight">
      <div class="row spread">
        <h3>{name}</h3>
        <Badge tone={opened ? 'neutral' : 'fumble'} icon={opened ? 'eye' : 'hidden'}>
          {t(shown)}
        </Badge>
      </div>
      {description && <p class="small">{description}</p>}
      {tried.map((each) => (
        <p key={each.id} class="help">
          {each.name}: {t(attemptNote(attemptAt(sheet.of(each), name)))}
        </p>
      ))}
      <Deeds>
        <Do {...attemptOf(view, character?.id, { obstacle: name })} title={name} about={name} look="primary">
          {t({ es: 'Intentar', en: 'Attempt' })}
        </Do>
        <Do action="gominolas.obstacle" input={{ ...value, difficulty }} about={name} icon="pencil">
          {t({ es: 'Cambiar', en: 'Change' })}
        </Do>
        <Do action="gominolas.remove-obstacle" input={{ obstacle: name }} about={name} look="bare" icon="trash">
          <Unseen>{t({ es: 'Quitar', en: 'Remove' })}</Unseen>
        </Do>
      </Deeds>
    </li>
  );
}

export function Obstacles({ character }: Partial<Of>) {
  const session = useSession();
  const all = session.view.list(obstacles);
  if (all.length === 0 && (character || !session.isReferee)) return null;
  return (
    <Card title={t({ es: 'Obstáculos', en: 'Obstacles' })}>
      {session.isReferee && (
        <p class="help">
          {t({ es: 'Solo los árbitros ven las dificultades.', en: 'Only referees see the difficulties.' })}
        </p>
      )}
      <ul class="lines spaced">
        {all.map((held) => (
          <Obstacle key={held.key} held={held} character={character} />
        ))}
      </ul>
      <Deeds>
        <Do action="gominolas.obstacle" icon="plus" />
      </Deeds>
    </Card>
  );
}

function Fight() {
  const { view, characters, isReferee } = useSession();
  const fighters = fightersIn(view);
  const fighting = characters.some((character) => sheet.find(character)?.fight);
  if (!fighting && !isReferee) return null;
  const { firstBlow, turns } = turnOrder(fighters);
  const order = turns.map(({ des, names }, at) => ({
    place: at + 1,
    score: `DES ${des}`,
    members: fighters.filter(({ name }) => names.includes(name)),
  }));
  return (
    <Card title={t({ es: 'Orden del combate', en: 'Order of the fight' })}>
      {firstBlow.length > 0 && (
        <p>
          <Badge tone="critical" icon="swords">
            {t({ es: 'Primer golpe', en: 'First blow' })}: {firstBlow.join(', ')}
          </Badge>
        </p>
      )}
      <Order turns={order} game="gominolas">
        {(character) => {
          const target = sheet.of(character).fight?.target;
          return (
            <>
              {target && <p class="help">{t({ es: `Va a por ${target}`, en: `Going for ${target}` })}</p>}
              <HitPoints character={character} />
              <Deeds>
                <Care character={character} />
              </Deeds>
            </>
          );
        }}
      </Order>
      <Deeds>
        <Do action="gominolas.fight" icon="swords">
          {fighting ? t({ es: 'Añadir combatientes', en: 'Add fighters' }) : undefined}
        </Do>
        {fighting && <Do action="gominolas.end-fight" now />}
        <Do action="gominolas.new-game" icon="star" />
      </Deeds>
    </Card>
  );
}

export const TablePanel = () => (
  <>
    <Obstacles />
    <Fight />
  </>
);
