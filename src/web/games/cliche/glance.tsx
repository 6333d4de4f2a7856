import { levelInPlay } from '../../../games/cliche/attempt.ts';
import { settings } from '../../../games/cliche/settings.ts';
import { sheet } from '../../../games/cliche/sheet.ts';
import { useSession } from '../../table/session.ts';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of } from '../actions.tsx';
import { Reading } from '../gauges.tsx';
import { Vigour } from './vigour.tsx';

export function Restore({ character }: Of) {
  const tired = Object.values(sheet.of(character).cliches).some(({ vigour, fullVigour }) => vigour < fullVigour);
  return tired ? (
    <Do action="cliche.restore" as={character.id} about={character.name} ask={['cliche', 'points']} icon="heart" />
  ) : null;
}

export function Award({ character }: Of) {
  const { leastAward } = settings.of(useSession().view.ruleset).experience;
  return (
    <Do action="cliche.award" as={character.id} about={character.name} input={{ px: leastAward }} icon="star">
      {t({ es: 'Dar PX', en: 'Award PX' })}
    </Do>
  );
}

export const Glance = ({ character }: Of) => (
  <>
    <div>
      {Object.entries(sheet.of(character).cliches).map(([cliche, held]) => (
        <Reading
          key={cliche}
          label={
            <>
              {cliche} <b class="numeral">{levelInPlay(held)}</b>
            </>
          }
        >
          <Vigour held={held} />
        </Reading>
      ))}
    </div>
    <Deeds>
      <Restore character={character} />
      {!character.npc && <Award character={character} />}
    </Deeds>
  </>
);
