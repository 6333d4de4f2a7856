import type { Character } from '../../kit/character.ts';
import { CopyButtons, type Writer } from '../feed/copy-buttons.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Line } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { ActionLines, actionsOpenTo } from './actions.tsx';
import { useSession } from './session.ts';

export function CharacterMenu({ character, onClose }: { character: Character; onClose(): void }) {
  const session = useSession();
  const { id, name } = character;
  const mine = session.controls(id);
  const ids = [
    'character.rename',
    ...(session.isHidden(id) ? ['character.reveal'] : character.npc ? ['character.hide'] : []),
    'character.remove',
  ];
  const passages = ({ panelLines, sheetPanels, styled }: Writer) => [
    { lines: [[styled('strong', name)]] },
    ...sheetPanels(session.catalogue, character, session.view.ruleset).map((panel) => ({
      lines: panelLines(panel, language.value),
    })),
  ];
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="lines">
        {session.can('correct') && (
          <Line
            icon="pencil"
            title={t({ es: 'Corregir la ficha', en: 'Correct the sheet' })}
            href={session.href('correct', id)}
          />
        )}
        {mine && (
          <Line
            icon="plus"
            title={t({ es: 'Hacerle ficha de otro juego', en: 'Add a sheet for another game' })}
            href={session.href('create', '-', id)}
          />
        )}
        {mine && (
          <ActionLines
            actions={actionsOpenTo(session).filter((action) => ids.includes(action.id))}
            preset={{ as: id }}
            onPick={onClose}
          />
        )}
      </div>
      <div class="tools">
        <span class="help">{t({ es: 'Copiar la ficha:', en: 'Copy the sheet:' })}</span>
        <CopyButtons passages={passages} />
      </div>
    </Dialog>
  );
}
