import { isBid } from '../../campaign/rolling.ts';
import type { Entry } from '../../proof/entry.ts';
import { accountFor, gistOf } from '../feed/told.tsx';
import { announce, toast } from '../ui/toast.tsx';
import type { Session } from './session.ts';

/** Whether it changes one of a player's characters, or what lasts between one of them and another. */
const touchesMine = ({ seat }: Session, entries: readonly Entry[]) =>
  entries.some(({ changes }) => changes.some(({ key }) => seat.characters.some((id) => key.includes(id))));

/** Tells this seat of what others do. `feedInView` spares it a toast about what it can already see. */
export function followNews(session: Session, feedInView: () => boolean) {
  function tell(entries: Entry[]) {
    const [first] = entries;
    const account = first?.seat === session.seat.id ? undefined : accountFor(session, entries);
    if (!account) return;
    const { as, vs, roll, reveals } = account.entry;
    const myBidOpened =
      !reveals && roll?.opened?.some(isBid) && [as, vs].some((side) => side && session.speaksFor(side.id));
    const covering = session.overlay.peek()?.kind;
    // A dialog hides the banner of what is pending.
    const hidden = !account.ruling && covering && /^(call|challenge)\./.test(account.entry.action);
    const unseen = hidden || ((account.ruling || touchesMine(session, entries)) && !feedInView());
    if (myBidOpened && (covering ?? 'result') === 'result') session.overlay.value = { kind: 'result', entries };
    else (unseen ? toast : announce)(gistOf(account));
  }
  return session.table.subscribe((event) => {
    if (event.kind !== 'entries') return;
    // After a gap, only the latest few are news.
    const acts = [...new Set(event.entries.map(({ act }) => act))].slice(-3);
    for (const id of acts) tell(event.entries.filter(({ act }) => act === id));
  });
}
