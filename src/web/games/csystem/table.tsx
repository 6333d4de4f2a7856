import { orderOf } from '../../../games/csystem/combat.ts';
import { sheet } from '../../../games/csystem/sheet.ts';
import { useSession } from '../../table/session.ts';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do, Unseen } from '../actions.tsx';
import { Order } from '../order.tsx';
import { Care, Health } from './health.tsx';
import { Requests } from './requests.tsx';

function Initiative() {
  const { view, characters, isReferee } = useSession();
  const order = orderOf(view.ruleset, characters);
  if (order.length === 0 && !isReferee) return null;
  const turns = order
    .filter(({ place }, at) => place === at + 1)
    .map(({ place, score }) => ({
      place,
      score: `${score}`,
      members: order.filter((each) => each.place === place).map(({ character }) => character),
    }));
  const action = 'csystem.initiative';
  return (
    <Card title={t({ es: 'Iniciativa', en: 'Initiative' })}>
      <Order turns={turns} game="csystem">
        {(character) => (
          <>
            <Health character={character} />
            <Deeds>
              <Care character={character} />
              <Do
                action={action}
                input={{ leave: [character.name] }}
                now
                look="bare"
                icon="close"
                about={character.name}
              >
                <Unseen>{t({ es: 'Sacar del combate', en: 'Take out of the fight' })}</Unseen>
              </Do>
            </Deeds>
          </>
        )}
      </Order>
      <Deeds>
        <Do action={action} ask={['join']} icon="swords" look={order.length > 0 ? '' : 'primary'}>
          {t(
            order.length > 0
              ? { es: 'Añadir combatientes', en: 'Add fighters' }
              : { es: 'Empezar un combate', en: 'Start a fight' },
          )}
        </Do>
        {order.length > 0 && (
          <Do action={action} input={{ end: true }} now>
            {t({ es: 'Terminar el combate', en: 'End the fight' })}
          </Do>
        )}
      </Deeds>
    </Card>
  );
}

function Awards() {
  const played = useSession().characters.filter((character) => sheet.find(character));
  const among = played.filter(({ npc }) => !npc).map(({ name }) => name);
  return (
    <Card title={t({ es: 'Experiencia', en: 'Experience' })}>
      {played.map((character) => (
        <Requests key={character.id} character={character} named />
      ))}
      <p class="help">
        {t({
          es: 'Premia a un personaje, o reparte lo que vale un adversario.',
          en: 'Reward one character, or share out what an adversary is worth.',
        })}
      </p>
      <Deeds>
        <Do action="csystem.award" icon="star" />
        <Do action="csystem.defeat" input={{ among, factor: 'igual' }} ask={['pc', 'factor', 'among']} />
        <Do action="csystem.destroy" input={{ among }} ask={['pcr', 'among']} />
      </Deeds>
    </Card>
  );
}

export const TablePanel = () => (
  <>
    <Initiative />
    {useSession().isReferee && <Awards />}
  </>
);
