import { useState } from 'preact/hooks';
import { budgetOf } from '../../../games/cliche/creation.ts';
import { settings, title } from '../../../games/cliche/settings.ts';
import { useSession } from '../../table/session.ts';
import { Toggle } from '../../ui/controls.tsx';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import {
  asSent,
  Budget,
  type CreatorProps,
  NamedLevels,
  Newcomer,
  type Typed,
  useIdentity,
  wholeIn,
} from '../creation.tsx';

export function Creator(props: CreatorProps) {
  const session = useSession();
  const { ruleset } = session.view;
  const identity = useIdentity(props.character);
  const [levels, setLevels] = useState<Typed>({});
  const [goodDescription, setGoodDescription] = useState(false);
  const { creation, highestLevel } = settings.of(ruleset);
  // An adversary is a hazard, with no budget.
  const free = identity[0].npc === true;
  const { spent, budget } = budgetOf(wholeIn(levels), goodDescription, ruleset);
  const max = free ? highestLevel : creation.highestLevel;
  const bonus = creation.descriptionBonus;
  const unit = t(Math.abs(budget - spent) === 1 ? { es: 'punto', en: 'point' } : { es: 'puntos', en: 'points' });
  return (
    <Newcomer
      {...props}
      identity={identity}
      action={free ? 'cliche.hazard' : 'cliche.create'}
      input={{ cliches: asSent(levels), ...(!free && { goodDescription }) }}
      tally={!free && <Budget left={budget - spent} most={budget} unit={unit} />}
    >
      <NamedLevels
        title={title}
        hint={{
          es: `Oficios o formas de ser, como Marinero o Tahúr, de nivel 1 a ${max}.`,
          en: `Trades or ways of being, such as Sailor or Gambler, at level 1 to ${max}.`,
        }}
        values={levels}
        onChange={setLevels}
        first={1}
        min={1}
        max={max}
      />
      {!free && bonus > 0 && (session.isReferee || session.settings.playersModify) && (
        <Card>
          <Toggle checked={goodDescription} onChange={setGoodDescription}>
            {t({ es: `Buena descripción (+${bonus})`, en: `Good description (+${bonus})` })}
            <span class="help">{t({ es: 'Si el máster la da por buena.', en: 'If the game master agrees.' })}</span>
          </Toggle>
        </Card>
      )}
    </Newcomer>
  );
}
