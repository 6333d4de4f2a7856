import { useState } from 'preact/hooks';
import { challenges } from '../../campaign/records.ts';
import type { Roll } from '../../kit/action.ts';
import { otherSide } from '../../kit/sides.ts';
import { castText } from '../../render/account.ts';
import { Footing } from '../forms/footing.tsx';
import { faultAmong, Terms } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { GameAid } from '../table/game-views.tsx';
import { type Overlay, useSession } from '../table/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { GivenTerms } from './given-terms.tsx';
import { permitted } from './plan.ts';

/** One side's sealed choices. On a phone that is passed across, it starts with a screen that shows nothing. */
export function BidDialog({ challenge: key, side, input = {}, passed }: Extract<Overlay, { kind: 'bid' }>) {
  const session = useSession();
  // As it was on opening: the second bid takes it off the table before its answer comes.
  const [challenge] = useState(session.view.get(challenges, key)?.value);
  const [bid, setBid] = useState(input);
  const [covered, setCovered] = useState(passed);
  const { busy, refusal, run, clear } = useSubmit();
  const action = session.catalogue.actions.get(challenge?.action ?? '') as Roll | undefined;
  if (!challenge || !action?.contest) return null;
  const [{ id, name }, rival] = [challenge[side].character, challenge[otherSide[side]].character];
  const fields = permitted(session, action.contest.sideFields);
  const fault = faultAmong(refusal, fields, ['bid']);
  const cast = castText(challenge.first.character, challenge.second.character);
  const frame = { eyebrow: `${t(action.title)} · ${t(cast)}`, onClose: () => session.dismiss() };
  if (covered) {
    return (
      <Dialog
        key="cover"
        {...frame}
        title={t({ es: 'Puja sellada', en: 'Bid sealed' })}
        onSubmit={() => setCovered(false)}
        footer={<Footing verb={t({ es: `Pujar por ${name}`, en: `Bid for ${name}` })} />}
      >
        <Empty
          icon="phone"
          title={t({ es: `Pasa el móvil a quien lleva a ${name}`, en: `Pass the phone to whoever plays ${name}` })}
          hint={t({
            es: `La puja de ${rival.name} ya no se puede ver.`,
            en: `${rival.name}'s bid can no longer be seen.`,
          })}
        />
      </Dialog>
    );
  }
  const submit = () =>
    run(async () => {
      await session.submit({ action: 'challenge.bid', as: id, input: { challenge: key, bid } });
      if (session.view.get(challenges, key) && session.speaksFor(rival.id)) {
        session.overlay.value = { kind: 'bid', challenge: key, side: otherSide[side], passed: true };
      }
    });
  return (
    <Dialog
      {...frame}
      title={t({ es: `Puja de ${name}`, en: `${name}'s bid` })}
      onSubmit={submit}
      footer={
        <Footing
          refusal={fault ? undefined : refusal}
          busy={busy}
          icon="seal"
          verb={t({ es: 'Sellar la puja', en: 'Seal the bid' })}
        >
          <GameAid action={action.id} character={session.character(id)} input={{ ...challenge.input, ...bid }} />
        </Footing>
      }
    >
      <GivenTerms fields={action.contest.sharedFields} input={challenge.input} note={challenge.note} />
      <Terms
        fields={fields}
        given={input}
        values={bid}
        onChange={(changed) => {
          setBid(changed);
          clear();
        }}
        scene={session.scene(session.character(id))}
        fault={fault}
      />
    </Dialog>
  );
}
