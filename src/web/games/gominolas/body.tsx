import { bodyOf } from '../../../games/gominolas/body.ts';
import { figure } from '../../../words/text.ts';
import { useSession } from '../../table/session.ts';
import { Badge, Meter } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Do, type Of } from '../actions.tsx';

export function HitPoints({ character }: Of) {
  const { left, most, least, penalty, state } = bodyOf(useSession().view.ruleset, character);
  const note = {
    dead: { es: 'Ha muerto', en: 'Dead' },
    unconscious: { es: `Inconsciente: muere a ${figure(least)}`, en: `Unconscious: dies at ${figure(least)}` },
    standing: penalty > 0 && { es: `−${penalty} a sus acciones`, en: `−${penalty} to actions` },
  }[state];
  return (
    <>
      <Meter
        label={t({ es: 'Puntos de vida', en: 'Hit points' })}
        value={left}
        most={most}
        tone={note ? 'failure' : 'success'}
      />
      {note && (
        <p>
          <Badge tone="failure">{t(note)}</Badge>
        </p>
      )}
    </>
  );
}

/** The referee's buttons for a character's body and bag. */
export function Care({ character }: Of) {
  const { left, most, state } = bodyOf(useSession().view.ruleset, character);
  const who = { as: character.id, about: character.name };
  if (state === 'dead') return null;
  return (
    <>
      <Do action="gominolas.sweets" {...who} icon="plus">
        {t({ es: 'Gominolas', en: 'Sweets' })}
      </Do>
      <Do action="gominolas.hurt" {...who} icon="swords" />
      {left < most && <Do action="gominolas.heal" {...who} icon="heart" />}
    </>
  );
}
