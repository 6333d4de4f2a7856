import { useState } from 'preact/hooks';
import { missingFrom, type Pool, poolStates, poolsInUse } from '../../../games/diceless/pools.ts';
import { type Share, shareLabels } from '../../../games/diceless/recovery.ts';
import { settings } from '../../../games/diceless/settings.ts';
import { labelled } from '../../../words/names.ts';
import { Footing } from '../../forms/footing.tsx';
import { useSubmit } from '../../forms/use-submit.ts';
import { useSession } from '../../table/session.ts';
import { Button, Chips } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { t } from '../../ui/language.ts';
import { Do, type Of } from '../actions.tsx';

const sleeping = { es: 'Dormir', en: 'Sleep' };

function Night({ character, tired, onClose }: Of & { tired: Pool[]; onClose(): void }) {
  const session = useSession();
  const [shares, setShares] = useState(new Map<string, Share>());
  const { busy, refusal, run } = useSubmit();
  const getting = (share: Share) => [...shares].flatMap(([code, each]) => (each === share ? code : []));
  const submit = () =>
    run(async () => {
      await session.submit({
        action: 'diceless.sleep',
        as: character.id,
        input: { half: getting('half'), none: getting('none') },
      });
      onClose();
    });
  return (
    <Dialog
      title={t(sleeping)}
      eyebrow={character.name}
      onClose={onClose}
      onSubmit={submit}
      footer={<Footing refusal={refusal} busy={busy} icon="check" verb={t({ es: 'Confirmar', en: 'Confirm' })} />}
    >
      <p class="faint">{t({ es: '¿Cuánto recupera de lo gastado?', en: 'How much of what was spent comes back?' })}</p>
      {tired.map((pool) => (
        <div key={pool.code} class="row spread">
          <span class="label">{t(poolStates(character, [pool]))}</span>
          <Chips
            label={t(pool.label)}
            options={labelled(shareLabels)}
            value={shares.get(pool.code) ?? 'full'}
            onPick={(share) => setShares(new Map(shares).set(pool.code, share))}
          />
        </div>
      ))}
    </Dialog>
  );
}

/** The referee's buttons for the kinds of recovery that the campaign has, while there is something to recover. */
export function Rest({ character }: Of) {
  const { ruleset } = useSession().view;
  const [open, setOpen] = useState(false);
  const { recovery, idleRecovery } = settings.of(ruleset);
  const tired = poolsInUse(character, ruleset).filter((pool) => missingFrom(character, pool) > 0);
  if (tired.length === 0) return null;
  return (
    <>
      {recovery === 'sleep' && (
        <Button look="small" icon="hidden" onClick={() => setOpen(true)}>
          {t(sleeping)}
          <span class="unseen">: {character.name}</span>
        </Button>
      )}
      {idleRecovery && (
        <Do action="diceless.idle" as={character.id} about={character.name} now>
          {t({ es: 'Turno sin actuar', en: 'Idle turn' })}
        </Do>
      )}
      {open && <Night character={character} tired={tired} onClose={() => setOpen(false)} />}
    </>
  );
}
