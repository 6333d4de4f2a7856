import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of } from '../actions.tsx';
import { Care, Health } from './health.tsx';
import { Requests } from './requests.tsx';

export const Glance = ({ character }: Of) => (
  <>
    <Health character={character} />
    <Requests character={character} />
    <Deeds>
      <Care character={character} />
      {!character.npc && (
        <Do action="csystem.award" as={character.id} about={character.name} icon="star">
          {t({ es: 'Dar PX', en: 'Award PX' })}
        </Do>
      )}
    </Deeds>
  </>
);
