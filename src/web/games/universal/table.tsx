import { turnOrder } from '../../../games/universal/order.ts';
import { sheet } from '../../../games/universal/sheet.ts';
import { figure } from '../../../words/text.ts';
import { useSession } from '../../table/session.ts';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do } from '../actions.tsx';
import { Order } from '../order.tsx';
import { Stress } from './glance.tsx';
import { RollInitiative } from './sheet.tsx';

export function TablePanel() {
  const { characters, isReferee } = useSession();
  const turns = turnOrder(characters).map(({ total, ...turn }) => ({ ...turn, score: figure(total) }));
  const tied = turns.flatMap(({ members }) => (members.length > 1 ? members : []));
  return (
    <Card title={t({ es: 'Iniciativa', en: 'Initiative' })}>
      <Order turns={turns} game="universal">
        {(character) => (
          <>
            <Stress character={character} />
            {isReferee && tied.includes(character) && (
              <Deeds>
                <Do action="universal.initiative" as={character.id} about={character.name} icon="die">
                  {t({ es: 'Tirar otra vez', en: 'Roll again' })}
                </Do>
              </Deeds>
            )}
          </>
        )}
      </Order>
      <Deeds>
        {characters.map(
          (character) => sheet.find(character) && <RollInitiative key={character.id} character={character} named />,
        )}
        {turns.length > 0 && <Do action="universal.end-combat" now />}
      </Deeds>
    </Card>
  );
}
