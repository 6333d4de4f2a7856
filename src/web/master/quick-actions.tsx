import { useState } from 'preact/hooks';
import { seals } from '../../campaign/records.ts';
import type { CoreAction } from '../../campaign/request.ts';
import type { Text } from '../../words/text.ts';
import { accountFor, Told } from '../feed/told.tsx';
import { Footing } from '../forms/footing.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { type ActionOutline, actionOutlines } from '../games/outlines.ts';
import { actionsOpenTo, isOpenTo } from '../table/actions.tsx';
import { ActionPicker } from '../table/all-actions.tsx';
import { WithCode } from '../table/game-views.tsx';
import { type Mode, type Session, useSession } from '../table/session.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { IconName } from '../ui/icons.tsx';
import { t } from '../ui/language.ts';
import { useLoaded, Waiting } from '../ui/loading.tsx';

interface Errand {
  icon: IconName;
  title: Text;
  kind: ActionOutline['errand'];
  mode?: Mode;
}

const covers = ({ kind }: Errand, id: string) => actionOutlines[id]?.errand === kind;

const errands: Errand[] = [
  {
    icon: 'bell',
    title: { es: 'Pedir una tirada', en: 'Call for a roll' },
    kind: 'roll',
    mode: 'call',
  },
  {
    icon: 'star',
    title: { es: 'Premiar', en: 'Award' },
    kind: 'award',
  },
  {
    icon: 'heart',
    title: { es: 'Daño y descanso', en: 'Harm and rest' },
    kind: 'health',
  },
];

/** The action that an undo would take back, by the campaign's own reckoning. */
async function lastStanding({ table, catalogue }: Session) {
  async function* read() {
    let page = await table.log({ limit: 50 });
    for (let last = page.at(-1); last; last = page.at(-1)) {
      const next = await table.log({ before: last.hash, limit: 50 });
      for (const [at, entry] of page.entries())
        yield { entry, position: 0, part: Number((page[at + 1] ?? next[0])?.act === entry.act) };
      page = next;
    }
  }
  return (await (catalogue.actions.get('undo') as CoreAction).consult?.(read, {})) ?? [];
}

function UndoDialog({ onClose }: { onClose(): void }) {
  const session = useSession();
  const { value: entries, done } = useLoaded(() => lastStanding(session), [session.state]);
  const account = entries && accountFor(session, entries);
  const { busy, refusal, run } = useSubmit();
  const undo = () => done && run(() => session.submit({ action: 'undo' }).then(onClose));
  return (
    <Dialog
      title={t({ es: '¿Deshacer esto?', en: 'Undo this?' })}
      onClose={onClose}
      onSubmit={undo}
      footer={<Footing refusal={refusal} busy={busy || !done} icon="undo" verb={t({ es: 'Deshacer', en: 'Undo' })} />}
    >
      {!done && <Waiting />}
      {account && (
        <div class="card">
          <p>
            <b>{account.cast && t(account.cast)}</b> <span class="faint">{t(account.title)}</span>
          </p>
          <Told account={account} />
        </div>
      )}
      <p class="faint small">
        {t({
          es: 'Las fichas vuelven a como estaban. Lo ocurrido sigue en el registro, tachado.',
          en: 'Sheets go back to how they were. What happened stays in the log, struck out.',
        })}
      </p>
    </Dialog>
  );
}

function ErrandPicker({ errand, onClose }: { errand: Errand; onClose(): void }) {
  const actions = actionsOpenTo(useSession()).filter(({ id }) => covers(errand, id));
  return <ActionPicker title={t(errand.title)} actions={actions} preset={{ mode: errand.mode }} onClose={onClose} />;
}

/** What a referee reaches for all evening. */
export function QuickActions() {
  const session = useSession();
  const [open, setOpen] = useState<Errand | 'undo'>();
  const close = () => setOpen(undefined);
  const ids = session.characters.length > 0 ? Object.keys(actionOutlines).filter((id) => isOpenTo(session, id)) : [];
  const sealed = session.view.list(seals).some(({ value }) => !value.opened);
  const offered = errands.filter((errand) => ids.some((id) => covers(errand, id)));
  return (
    <>
      <div class="quick">
        {offered.map((errand) => (
          <Button key={errand.icon} icon={errand.icon} onClick={() => setOpen(errand)}>
            {t(errand.title)}
          </Button>
        ))}
        {sealed && (
          <Button icon="seal" onClick={() => session.compose({ action: 'reveal.secret' })}>
            {t({ es: 'Abrir un sello', en: 'Open a seal' })}
          </Button>
        )}
        {session.can('undo') && (
          <Button icon="undo" onClick={() => setOpen('undo')}>
            {t({ es: 'Deshacer', en: 'Undo' })}
          </Button>
        )}
        {session.can('seat.add') && (
          <Button icon="link" href={session.href('seats')}>
            {t({ es: 'Invitar', en: 'Invite' })}
          </Button>
        )}
      </div>
      {open && (
        <WithCode>
          {open === 'undo' ? <UndoDialog onClose={close} /> : <ErrandPicker errand={open} onClose={close} />}
        </WithCode>
      )}
    </>
  );
}
