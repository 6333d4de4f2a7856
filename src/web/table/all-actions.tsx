import { useState } from 'preact/hooks';
import { gameOf } from '../../campaign/catalogue.ts';
import type { Action } from '../../kit/action.ts';
import { folded } from '../../words/names.ts';
import { SearchBox } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Card, Empty } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { ActionLines, actionsOpenTo, type Preset } from './actions.tsx';
import { type Session, useSession } from './session.ts';

/** Actions under the title of their game, the campaign's own last. */
function byGame(session: Session, actions: readonly Action[]) {
  return [...session.games, undefined]
    .map((game) => ({
      title: t(game?.title ?? { es: 'Campaña', en: 'Campaign' }),
      actions: actions.filter(({ id }) => gameOf(session.catalogue, id) === game),
    }))
    .filter((group) => group.actions.length > 0);
}

/** Asks which of several actions is meant, then opens its form. */
export function ActionPicker({
  title,
  actions,
  preset,
  onClose,
}: {
  title: string;
  actions: readonly Action[];
  preset?: Preset;
  onClose(): void;
}) {
  return (
    <Dialog title={title} onClose={onClose}>
      {byGame(useSession(), actions).map((group) => (
        <div key={group.title}>
          <h3 class="eyebrow">{group.title}</h3>
          <ActionLines actions={group.actions} preset={preset} onPick={onClose} />
        </div>
      ))}
    </Dialog>
  );
}

export function AllActions() {
  const session = useSession();
  const [sought, setSought] = useState('');
  const found = actionsOpenTo(session).filter(({ title, summary }) =>
    folded(t(title) + t(summary)).includes(folded(sought)),
  );
  const search = t({ es: 'Buscar una acción', en: 'Find an action' });
  return (
    <>
      <Title>{t({ es: 'Todas las acciones', en: 'Every action' })}</Title>
      <SearchBox label={search} value={sought} onChange={setSought} />
      <div class="columns">
        {byGame(session, found).map(({ title, actions }) => (
          <Card key={title} title={title}>
            <ActionLines actions={actions} />
          </Card>
        ))}
      </div>
      {found.length === 0 && (
        <Empty icon="book" title={t({ es: 'Ninguna acción coincide', en: 'No action matches' })} />
      )}
    </>
  );
}
