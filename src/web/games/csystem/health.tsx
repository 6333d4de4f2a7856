import { isOut, pointsOf, tracks } from '../../../games/csystem/health.ts';
import { useSession } from '../../table/session.ts';
import { Badge, Meter } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Do, type Of } from '../actions.tsx';

export function Health({ character }: Of) {
  const { ruleset } = useSession().view;
  const [health, stun] = [pointsOf(ruleset, character, 'health'), pointsOf(ruleset, character, 'stun')];
  return (
    <>
      <div class="meters">
        <Meter label={t(tracks.health)} value={health.left} most={health.most} />
        <Meter label={t(tracks.stun)} value={stun.left} most={stun.most} />
      </div>
      {isOut(ruleset, character) && (
        <p>
          <Badge tone="failure">{t({ es: 'Fuera de combate', en: 'Out of the fight' })}</Badge>
        </p>
      )}
    </>
  );
}

/** The referee's buttons for a character's health. */
export function Care({ character }: Of) {
  const { ruleset } = useSession().view;
  const hurt = (['health', 'stun'] as const)
    .map((track) => pointsOf(ruleset, character, track))
    .some(({ left, most }) => left < most);
  const who = { as: character.id, about: character.name };
  return (
    <>
      <Do action="csystem.damage" {...who} icon="swords">
        {t({ es: 'Daño', en: 'Damage' })}
      </Do>
      {hurt && <Do action="csystem.heal" {...who} icon="heart" />}
    </>
  );
}
