import { type Call, type Challenge, calls, challenges } from '../../campaign/records.ts';
import { sides } from '../../kit/sides.ts';
import type { Held } from '../../kit/view.ts';
import { throwsDice } from '../games/index.ts';
import { Button } from '../ui/controls.tsx';
import { Icon } from '../ui/icons.tsx';
import { t } from '../ui/language.ts';
import { type Session, useSession } from './session.ts';

const owedSides = (session: Session, challenge: Challenge) =>
  sides.filter((side) => !challenge[side].seal && session.speaksFor(challenge[side].character.id));

/** How many things the table is waiting on this seat for. */
export const owedBy = (session: Session) =>
  session.view.list(calls).filter(({ value }) => session.speaksFor(value.as.id)).length +
  session.view.list(challenges).filter(({ value }) => owedSides(session, value).length > 0).length;

const rollWords = (name: string) => ({
  owed: { es: `${name}: te toca tirar`, en: `${name}: your roll` },
  awaited: { es: `Falta la tirada de ${name}`, en: `Waiting for ${name} to roll` },
  answer: { es: 'Tirar', en: 'Roll' },
  standIn: { es: 'Tirar yo', en: 'Roll it' },
});

const dicelessWords: typeof rollWords = (name) => ({
  owed: { es: `${name}: te toca`, en: `${name}: your turn` },
  awaited: { es: `Le toca a ${name}`, en: `Waiting for ${name}` },
  answer: { es: 'Intentarlo', en: 'Try it' },
  standIn: { es: 'Hacerlo yo', en: 'Do it for them' },
});

function CalledRoll({ held: { key, value: call } }: { held: Held<Call> }) {
  const session = useSession();
  const { id, name } = call.as;
  const mine = session.speaksFor(id);
  const title = session.catalogue.actions.get(call.action)?.title;
  const words = (throwsDice(call.action) ? rollWords : dicelessWords)(name);
  return (
    <li class={mine ? 'owed' : undefined}>
      <Icon name="bell" />
      <p class="grow">
        <b>{t(mine ? words.owed : words.awaited)}</b>
        <span>{[title && t(title), call.note].filter(Boolean).join(' · ')}</span>
      </p>
      {session.controls(id) && (
        <Button look={mine ? 'primary' : 'small'} onClick={() => session.compose({ action: call.action, call: key })}>
          {t(mine ? words.answer : words.standIn)}
        </Button>
      )}
      {session.isReferee && (
        <Button
          look="bare"
          icon="close"
          label={t({ es: 'Retirar la tirada pedida', en: 'Withdraw the called roll' })}
          onClick={() => session.act({ action: 'call.cancel', input: { called: key } })}
        />
      )}
    </li>
  );
}

function OpenChallenge({ held: { key, value: challenge } }: { held: Held<Challenge> }) {
  const session = useSession();
  const [first, second] = [challenge.first.character, challenge.second.character];
  const owed = owedSides(session, challenge);
  const open = sides.filter((side) => !challenge[side].seal);
  // A referee may bid for a player who has no phone at hand.
  const side = owed[0] ?? (session.isReferee ? open[0] : undefined);
  const missing = open.map((each) => challenge[each].character.name).join(t({ es: ' y ', en: ' and ' }));
  const name = side && challenge[side].character.name;
  const title = session.catalogue.actions.get(challenge.action)?.title;
  return (
    <li class={owed.length > 0 ? 'owed' : undefined}>
      <Icon name="seal" />
      <p class="grow">
        <b>
          {t(
            owed.length > 0
              ? { es: `${name}: te toca pujar`, en: `${name}: your bid` }
              : { es: `Falta la puja de ${missing}`, en: `Waiting for ${missing} to bid` },
          )}
        </b>
        <span>
          {title && t(title)} ·{' '}
          {t({ es: `${first.name} contra ${second.name}`, en: `${first.name} against ${second.name}` })}
        </span>
      </p>
      {side && (
        <Button
          look={owed.length > 0 ? 'primary' : 'small'}
          onClick={() => {
            session.overlay.value = { kind: 'bid', challenge: key, side };
          }}
        >
          {t(owed.length > 0 ? { es: 'Pujar', en: 'Bid' } : { es: 'Pujar yo', en: 'Bid for them' })}
        </Button>
      )}
      {[first, second].some(({ id }) => session.controls(id)) && (
        <Button
          look="bare"
          icon="close"
          label={t({ es: 'Cancelar el desafío', en: 'Cancel the challenge' })}
          onClick={() => session.compose({ action: 'challenge.cancel', input: { challenge: key }, ask: [] })}
        />
      )}
    </li>
  );
}

/** What the table is waiting for, pinned over every screen. */
export function Pending() {
  const { view } = useSession();
  const items = [
    ...view.list(calls).map((held) => <CalledRoll key={held.key} held={held} />),
    ...view.list(challenges).map((held) => <OpenChallenge key={held.key} held={held} />),
  ];
  return items.length > 0 ? (
    <ul class="pending" aria-label={t({ es: 'Pendiente', en: 'Pending' })}>
      {items}
    </ul>
  ) : null;
}
