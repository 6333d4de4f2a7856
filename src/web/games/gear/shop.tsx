import { magazinesCounted, pointsCounted, pointsLabel, sheet } from '../../../games/gear/sheet.ts';
import { type Good, magazinesIn, shop, shopLabel } from '../../../games/gear/shop.ts';
import type { Character } from '../../../kit/character.ts';
import { useSession } from '../../table/session.ts';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { type AidProps, Deeds, Do, type Of, Priced, Unseen } from '../actions.tsx';
import { Purse, Reading } from '../gauges.tsx';

const unit = { es: 'PR', en: 'RP' };
const pointsOf = (character: Character) => sheet.find(character)?.points ?? 0;

function notesOn(good: Good) {
  const { description, stock, refills } = good;
  const magazines = magazinesIn(good);
  const brings = magazines > (refills === undefined ? 0 : 1) && t(magazinesCounted(magazines));
  const left = stock && t({ es: `${stock === 1 ? 'Queda' : 'Quedan'} ${stock}`, en: `${stock} left` });
  return [description, brings, left].filter(Boolean).join(' · ');
}

/** For a character, what they can buy. With none, the stock, which a referee can change. */
export function Shop({ character }: Partial<Of>) {
  const { view } = useSession();
  const goods = view.list(shop);
  const purse = character && pointsOf(character);
  return (
    <Card
      title={t(shopLabel)}
      aside={
        purse !== undefined && (
          <Purse
            amount={purse}
            unit={t(purse === 1 ? { es: 'punto de recurso', en: 'resource point' } : pointsLabel).toLowerCase()}
          />
        )
      }
    >
      {goods.length === 0 && (
        <p class="faint">{t({ es: 'Todavía no hay nada a la venta.', en: 'Nothing is for sale yet.' })}</p>
      )}
      <div class="lines">
        {goods.map(({ key, value: good }) => (
          <div key={key} class="beside-line">
            <Priced
              action="gear.buy"
              as={character?.id}
              input={{ item: good.name }}
              ask={['quantity']}
              name={good.name}
              detail={notesOn(good)}
              price={good.price}
              unit={t(unit)}
              purse={purse}
              barred={good.stock === 0 ? t({ es: 'Sin existencias', en: 'Sold out' }) : undefined}
            />
            {!character && (
              <>
                <Do
                  action="gear.stock"
                  input={good}
                  ask={['price', 'stock']}
                  title={good.name}
                  about={good.name}
                  look="bare"
                  icon="pencil"
                >
                  <Unseen>{t({ es: 'Cambiar', en: 'Change' })}</Unseen>
                </Do>
                <Do action="gear.unstock" input={{ item: good.name }} about={good.name} look="bare" icon="trash">
                  <Unseen>{t({ es: 'Retirar', en: 'Withdraw' })}</Unseen>
                </Do>
              </>
            )}
          </div>
        ))}
      </div>
      {!character && (
        <Deeds>
          <Do action="gear.stock" ask={['name', 'price', 'stock', 'magazines']} icon="plus" />
        </Deeds>
      )}
    </Card>
  );
}

function Balances() {
  const party = useSession().characters.filter(
    (character) => !character.npc && (character.csystem || sheet.find(character)),
  );
  return (
    <Card title={t(pointsLabel)}>
      <div>
        {party.map((character) => (
          <Reading key={character.id} label={character.name}>
            <b class="numeral">{pointsOf(character)}</b>
          </Reading>
        ))}
      </div>
      <Deeds>
        <Do action="gear.award" input={{ source: 'mission' }} ask={['source', 'points', 'to']} icon="star" />
        <Do action="gear.grant" ask={['item', 'magazines']} icon="plus" />
      </Deeds>
    </Card>
  );
}

export function TablePanel() {
  const { isReferee, playable } = useSession();
  return (
    <>
      <Shop character={isReferee || playable.length > 1 ? undefined : playable[0]} />
      {isReferee && <Balances />}
    </>
  );
}

/** What a purchase comes to. */
export function Aid({ action, character, input: { item, quantity = 1 } }: AidProps) {
  const good = useSession()
    .view.list(shop)
    .find(({ value }) => value.name === item)?.value;
  if (action !== 'gear.buy' || !good || typeof quantity !== 'number') return null;
  const [price, purse] = [pointsCounted(good.price * quantity), pointsOf(character)];
  return (
    <p role="status">{t({ es: `Total: ${price.es}. Tiene ${purse}.`, en: `Total: ${price.en}, out of ${purse}.` })}</p>
  );
}
