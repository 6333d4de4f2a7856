import { offers } from '../../../games/cliche/market.ts';
import { settings } from '../../../games/cliche/settings.ts';
import { sheet } from '../../../games/cliche/sheet.ts';
import { storedName } from '../../../words/names.ts';
import { useSession } from '../../table/session.ts';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of, Priced } from '../actions.tsx';
import { Duels } from './duels.tsx';

/** Gear clichés for sale: for a character, each one's next level. */
export function Market({ character }: Partial<Of>) {
  const { view } = useSession();
  const held = character && sheet.of(character);
  const levelOf = (cliche: string) => held?.cliches[storedName(cliche, held.cliches) ?? '']?.level ?? 0;
  return (
    <div class="lines">
      {view.list(offers).map(({ key, value: { cliche, price } }) => {
        const level = levelOf(cliche);
        const barred =
          level >= settings.of(view.ruleset).highestLevel ? t({ es: 'Al máximo', en: 'At its limit' }) : undefined;
        const detail = held
          ? t({ es: `Comprar el nivel ${level + 1}`, en: `Buy level ${level + 1}` })
          : t({ es: 'Precio por nivel', en: 'Price per level' });
        return (
          <Priced
            key={key}
            action="cliche.buy"
            as={character?.id}
            input={{ cliche }}
            name={cliche}
            detail={detail}
            price={price}
            unit=""
            purse={held?.money}
            barred={barred}
          />
        );
      })}
    </div>
  );
}

export function TablePanel() {
  const session = useSession();
  return (
    <>
      <Duels />
      {session.isReferee && (
        <Card title={t({ es: 'En escena', en: 'The scene' })}>
          <p class="help">
            {t({
              es: 'Una tormenta o una fortaleza también tienen clichés, y se baten en duelo como cualquiera.',
              en: 'A storm or a fortress has clichés too, and fights duels like anybody.',
            })}
          </p>
          <Deeds>
            <Do action="cliche.duel" ask={['cliche', 'vsCliche']} icon="swords">
              {t({ es: 'Empezar un duelo', en: 'Start a duel' })}
            </Do>
            <Do action="cliche.hazard" icon="plus" />
          </Deeds>
        </Card>
      )}
      {(session.isReferee || session.view.list(offers).length > 0) && (
        <Card title={t({ es: 'Equipo a la venta', en: 'Gear for sale' })}>
          <Market character={session.isReferee ? undefined : session.playable.find((each) => sheet.find(each))} />
          <Deeds>
            <Do action="cliche.price" icon="bag">
              {t({ es: 'Poner un precio', en: 'Set a price' })}
            </Do>
          </Deeds>
        </Card>
      )}
    </>
  );
}
