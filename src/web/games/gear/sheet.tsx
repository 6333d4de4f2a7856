import { conditionNote } from '../../../games/gear/panels.ts';
import {
  type Item,
  magazinesCounted,
  magazinesLabel,
  magazinesOf,
  pointsLabel,
  sheet,
} from '../../../games/gear/sheet.ts';
import { canFire, canRepair } from '../../../games/gear/steps.ts';
import { BROKEN, isBroken } from '../../../games/gear/wear.ts';
import type { Character } from '../../../kit/character.ts';
import type { Draft } from '../../table/session.ts';
import { Badge, Card, Line } from '../../ui/display.tsx';
import { capitalised, t } from '../../ui/language.ts';
import { Deeds, Do, type Of, Trait, Unseen } from '../actions.tsx';
import { Pips, Reading } from '../gauges.tsx';
import { Shop } from './shop.tsx';

/** Where a form's difficulty starts. */
const ORDINARY = 15;

/** What a character carries. A weapon is whatever has, or has had, magazines. */
function kitOf(character: Character) {
  const held = sheet.find(character);
  if (!held) return { items: [], spare: [] };
  const items = Object.entries(held.items).map(([name, item]) => {
    const [ammo, magazines] = magazinesOf(held, item.ammo ?? name);
    return { name, item, ammo, magazines, isWeapon: Object.hasOwn(held.magazines, ammo) };
  });
  return {
    items,
    spare: Object.entries(held.magazines).filter(
      ([name, count]) => count > 0 && !items.some(({ ammo }) => ammo === name),
    ),
  };
}

type Carried = ReturnType<typeof kitOf>['items'][number];

const Wear = ({ item: { wear, floor }, label }: { item: Item; label?: string }) => (
  <span class="marks" data-tone={wear === 0 ? 'success' : wear === -1 ? 'critical' : 'failure'}>
    <Pips label={label} value={wear - BROKEN} most={-BROKEN} lost={-floor} shape="notch" />
  </span>
);

const NoAmmo = () => <Badge tone="failure">{t({ es: 'Sin munición', en: 'No ammunition' })}</Badge>;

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

const AT_A_GLANCE = 5;

export function Glance({ character }: Of) {
  const held = sheet.find(character);
  if (!held) return null;
  const { items } = kitOf(character);
  const more = items.length - AT_A_GLANCE;
  return (
    <div>
      {items.slice(0, AT_A_GLANCE).map(({ name, item, magazines, isWeapon }) => (
        <Reading key={name} label={capitalised(name)}>
          {isWeapon &&
            (magazines > 0 ? <Pips label={t(magazinesLabel)} value={magazines} shape="magazine" /> : <NoAmmo />)}
          <Wear item={item} label={capitalised(t(conditionNote(item)))} />
        </Reading>
      ))}
      {more > 0 && <p class="help">{t({ es: `Y ${more} más en su ficha.`, en: `And ${more} more on the sheet.` })}</p>}
      <Reading label={t(pointsLabel)}>
        <b class="numeral">{held.points}</b>
      </Reading>
    </div>
  );
}
