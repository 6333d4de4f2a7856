import { purchaseText } from '../../../games/csystem/purchase.ts';
import { sheet } from '../../../games/csystem/sheet.ts';
import { Notice } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of } from '../actions.tsx';

/** Purchases that wait for the game master, who can settle them here. */
export const Requests = ({ character, named }: Of & { named?: boolean }) => (
  <>
    {sheet.of(character).requests.map((purchase) => {
      const shared = { action: 'csystem.approve', as: character.id, about: purchase.name, now: true };
      return (
        <Notice key={purchase.name} tone="critical">
          <p>
            <b>{named ? character.name : t({ es: 'Pendiente del máster', en: 'Awaiting the game master' })}</b> ·{' '}
            {t(purchaseText(purchase))}
          </p>
          <Deeds>
            <Do {...shared} input={{ name: purchase.name }} look="primary" icon="check">
              {t({ es: 'Aprobar', en: 'Approve' })}
            </Do>
            <Do {...shared} input={{ name: purchase.name, decline: true }}>
              {t({ es: 'Rechazar', en: 'Decline' })}
            </Do>
          </Deeds>
        </Notice>
      );
    })}
  </>
);
