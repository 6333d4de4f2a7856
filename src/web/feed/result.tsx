import { useEffect, useMemo } from 'preact/hooks';
import { type Overlay, useSession } from '../table/session.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { t } from '../ui/language.ts';
import { announce } from '../ui/toast.tsx';
import { accountFor, gistOf, Provenance, RollTools, Told } from './told.tsx';

export function ResultDialog({ entries, again }: Extract<Overlay, { kind: 'result' }>) {
  const session = useSession();
  const account = useMemo(() => accountFor(session, entries), [entries]);
  useEffect(() => account && announce(gistOf(account)), [account]);
  if (!account) return null;
  const close = () => session.dismiss();
  const footer = (
    <div class="row">
      {again && (
        <Button icon="undo" onClick={() => session.compose(again)}>
          {t({ es: 'Otra vez', en: 'Again' })}
        </Button>
      )}
      <Button look="primary wide" submits>
        {t({ es: 'Hecho', en: 'Done' })}
      </Button>
    </div>
  );
  return (
    <Dialog
      title={t(account.title)}
      eyebrow={account.cast && t(account.cast)}
      onClose={close}
      onSubmit={close}
      footer={footer}
    >
      <div class="stack tight">
        <Told account={account} large />
        <Provenance account={account} />
        <RollTools account={account} />
      </div>
    </Dialog>
  );
}
