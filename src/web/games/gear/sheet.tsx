import { conditionNote, magazinesCounted, magazinesLabel } from '../../../games/gear/sheet.ts';
import { canFire, canRepair } from '../../../games/gear/steps.ts';
import { isBroken } from '../../../games/gear/wear.ts';
import type { Draft } from '../../table/session.ts';
import { Card, Line } from '../../ui/display.tsx';
import { capitalised, t } from '../../ui/language.ts';
import { Deeds, Do, type Of, Trait, Unseen } from '../actions.tsx';
import { Pips } from '../gauges.tsx';
import { type Carried, kitOf, NoAmmo, Wear } from './carried.tsx';
import { Shop } from './shop.tsx';

/** Where a form's difficulty starts. */
const ORDINARY = 15;

const Magazines = ({ count }: { count: number }) => (
  <span class="marks">
    {count === 0 ? (
      <NoAmmo />
    ) : (
      <>
        <Pips value={count} shape="magazine" /> {t(magazinesCounted(count))}
      </>
    )}
  </span>
);

function rollWith(as: string, { name, item, magazines, isWeapon }: Carried): Draft | undefined {
  if (isWeapon ? !canFire({ ...item, magazines }) : isBroken(item.wear)) return undefined;
  const traits = isWeapon || item.characteristic || item.skill ? [] : ['characteristic', 'skill'];
  return {
    action: isWeapon ? 'gear.shot' : 'gear.check',
    as,
    input: { item: name, difficulty: ORDINARY },
    ask: [...traits, 'difficulty', 'modifier', 'read'],
    title: capitalised(name),
  };
}

const handing = { es: 'Pasar', en: 'Hand over' };

function ItemLine({ character: { id: as }, carried }: Of & { carried: Carried }) {
  const { name, item, ammo, magazines, isWeapon } = carried;
  const shared = { as, about: name, look: 'quiet' };
  const detail = (
    <>
      <span class="marks">
        <Wear item={item} /> {capitalised(t(conditionNote(item)))}
      </span>{' '}
      {isWeapon && <Magazines count={magazines} />}
    </>
  );
  return (
    <li class="carried">
      <Trait title={capitalised(name)} detail={detail} draft={rollWith(as, carried)} />
      <Deeds>
        {canRepair({ ...item, magazines }) && (
          <Do
            action="gear.repair"
            {...shared}
            look=""
            input={{ item: name }}
            ask={['tool', 'modifier']}
            title={t({ es: `Reparar: ${name}`, en: `Repair: ${name}` })}
          >
            {t({ es: 'Reparar', en: 'Repair' })}
          </Do>
        )}
        <Do
          action="gear.give"
          {...shared}
          input={{ item: name }}
          ask={['to', ...(magazines > 0 ? ['magazines'] : [])]}
          title={`${t(handing)}: ${name}`}
        >
          {t(handing)}
        </Do>
        {magazines > 0 && (
          <Do action="gear.give" {...shared} input={{ ammo, magazines: 1 }} ask={['to', 'magazines']}>
            {t({ es: 'Dar munición', en: 'Give ammo' })}
          </Do>
        )}
        <Do action="gear.drop" {...shared} look="bare" input={{ item: name }} ask={['item']} icon="trash">
          <Unseen>{t({ es: 'Deshacerse', en: 'Drop' })}</Unseen>
        </Do>
      </Deeds>
    </li>
  );
}

export function Sheet({ character }: Of) {
  const { items, spare } = kitOf(character);
  const as = character.id;
  return (
    <>
      <Card title={t({ es: 'Equipo', en: 'Gear' })}>
        {items.length + spare.length === 0 && (
          <p class="faint">{t({ es: 'No lleva nada todavía.', en: 'Nothing carried yet.' })}</p>
        )}
        <ul class="lines">
          {items.map((carried) => (
            <ItemLine key={carried.name} character={character} carried={carried} />
          ))}
          {spare.map(([ammo, count]) => (
            <li key={`+${ammo}`}>
              <Line title={`${t(magazinesLabel)}: ${ammo}`} detail={<Magazines count={count} />}>
                <Do
                  action="gear.give"
                  as={as}
                  about={ammo}
                  look="quiet"
                  input={{ ammo, magazines: count }}
                  ask={['to', 'magazines']}
                >
                  {t(handing)}
                </Do>
              </Line>
            </li>
          ))}
        </ul>
        <Deeds>
          <Do
            action="gear.check"
            as={as}
            input={{ difficulty: ORDINARY }}
            ask={['characteristic', 'skill', 'difficulty', 'modifier']}
            icon="die"
          >
            {t({ es: 'Tirar sin equipo', en: 'Roll with no gear' })}
          </Do>
          <Do action="gear.grant" as={as} ask={['item', 'magazines']} icon="plus" />
        </Deeds>
      </Card>
      <Shop character={character} />
    </>
  );
}
