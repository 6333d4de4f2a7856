import type { Action } from '../../kit/action.ts';
import { Line } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { go } from '../ui/router.ts';
import { type Draft, type Session, useSession } from './session.ts';

/** Actions that have a screen of their own. */
const pages = new Map([
  ['correct', 'correct'],
  ['campaign.adopt', 'ruleset'],
  ['campaign.configure', 'settings'],
  ['character.import', 'import'],
  ['gear.stock-list', 'import'],
]);

/** Those that are offered where their subject is: on a roll's form, on what is pending, in the log or under Dice. */
const inPlace = /^(call\.|challenge\.|reveal\.roll|roll$)/;

export const isOpenTo = (session: Session, id: string) => session.can(id) && !inPlace.test(id);

/** Among those whose code is here. */
export const actionsOpenTo = (session: Session) =>
  [...session.catalogue.actions.values()].filter(({ id }) => isOpenTo(session, id));

export type Preset = Omit<Draft, 'action'>;

export function ActionLines({
  actions,
  preset,
  onPick,
}: {
  actions: readonly Action[];
  preset?: Preset;
  onPick?(): void;
}) {
  const session = useSession();
  function pick({ id, cast }: Action) {
    onPick?.();
    const page = pages.get(id);
    if (page) go(session.href(page));
    else session.compose({ ...preset, action: id, ...(cast === 'none' && { as: undefined }) });
  }
  return (
    <div class="lines">
      {actions.map((action) => (
        <Line key={action.id} title={t(action.title)} detail={t(action.summary)} onClick={() => pick(action)} />
      ))}
    </div>
  );
}
