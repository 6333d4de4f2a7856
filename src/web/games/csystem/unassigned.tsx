import { useState } from 'preact/hooks';
import { balanceText } from '../../../games/csystem/moving.ts';
import { sheet } from '../../../games/csystem/sheet.ts';
import { useSession } from '../../table/session.ts';
import { Button } from '../../ui/controls.tsx';
import { Notice } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { lazy } from '../../ui/loading.tsx';
import type { Of } from '../actions.tsx';

const Assign = lazy(async () => (await import('./creator.tsx')).Assign);

const assigning = { es: 'Repartir PC', en: 'Assign PC' };

/** PC left over from creation, or owed after a change of game. */
export function Unassigned({ character }: Of) {
  const [open, setOpen] = useState(false);
  const held = sheet.of(character);
  if (!useSession().controls(character.id) || !(held.pc > 0 || held.reassigning)) return null;
  return (
    <div>
      <Notice tone="critical">
        <div class="row spread">
          <p>{t(balanceText(held))}</p>
          <Button look="small primary" onClick={() => setOpen(true)}>
            {t(assigning)}
          </Button>
        </div>
      </Notice>
      {open && <Assign character={character} title={t(assigning)} onClose={() => setOpen(false)} />}
    </div>
  );
}
