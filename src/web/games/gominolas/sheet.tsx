import { sweetsCounted, totalOf, working } from '../../../games/gominolas/effort.ts';
import { characteristicsOf } from '../../../games/gominolas/panels.ts';
import { choiceFields, effortFrom } from '../../../games/gominolas/rolls.ts';
import { luckLeft, sheet, traitFields } from '../../../games/gominolas/sheet.ts';
import { readFields } from '../../../kit/read-field.ts';
import { figure, signed } from '../../../words/text.ts';
import { attempted, valuesFor } from '../../forms/arrange.ts';
import { useSession } from '../../table/session.ts';
import { Badge, Card, Stat } from '../../ui/display.tsx';
import { t, tied } from '../../ui/language.ts';
import { type AidProps, Deeds, Do, type Of, opener, Trait } from '../actions.tsx';
import { Pips, Purse } from '../gauges.tsx';
import { pairingOf } from '../pairing.ts';
import { Care, HitPoints } from './body.tsx';
import { attemptOf, contestOf } from './drafts.ts';
import { Luck, sweetsLabel } from './glance.tsx';
import { Obstacles } from './table.tsx';

function Bag({ character }: Of) {
  const held = sheet.of(character);
  return (
    <Card
      title={t(sweetsLabel)}
      aside={<Purse amount={held.sweets} unit={t({ es: 'en la bolsa', en: 'in the bag' })} />}
    >
      {held.sweets > 0 ? (
        <Pips value={held.sweets} shape="sweet" />
      ) : (
        <p class="faint">
          {t({
            es: 'La bolsa está vacía. Las reparte el máster.',
            en: 'The bag is empty. The game master hands them out.',
          })}
        </p>
      )}
      <Luck character={character} />
      <HitPoints character={character} />
      <Deeds>
        {luckLeft(held) > 0 && !held.fight && <Do action="gominolas.luck" as={character.id} icon="star" />}
        <Care character={character} />
      </Deeds>
    </Card>
  );
}

function Traits({ character }: Of) {
  const session = useSession();
  const held = sheet.of(character);
  const attempt = (input: Record<string, unknown>) => attemptOf(session.view, character.id, input);
  return (
    <Card
      title={t({ es: 'Rasgos', en: 'Traits' })}
      aside={
        session.controls(character.id) && (
          <span class="help">{t({ es: 'Toca uno para intentar algo', en: 'Tap one to try something' })}</span>
        )
      }
    >
      <div class="traits">
        {characteristicsOf(held).map(({ code, label, level }) => (
          <Stat
            key={code}
            label={t(label)}
            value={level}
            onClick={opener(session, { ...attempt({ characteristic: code }), title: t(label) })}
          />
        ))}
      </div>
      <div class="lines">
        {Object.entries(held.skills).map(([skill, level]) => {
          const { characteristic = 'des', onDone } = pairingOf(character, skill);
          return (
            <Trait
              key={skill}
              title={skill}
              value={level}
              icon="next"
              draft={{ ...attempt({ characteristic, skill }), onDone }}
            />
          );
        })}
        {Object.entries(held.talents).map(([talent, bonus]) => (
          <Trait
            key={`+${talent}`}
            title={talent}
            detail={t({ es: 'Talento', en: 'Talent' })}
            value={signed(bonus)}
            icon="next"
            draft={attempt({ talents: [talent] })}
          />
        ))}
      </div>
      <Deeds>
        <Do {...contestOf('opposed', character.id)} icon="seal" />
      </Deeds>
    </Card>
  );
}

function Combat({ character }: Of) {
  const { weapons, fight } = sheet.of(character);
  const attack = (weapon?: string) => contestOf('attack', character.id, { weapon, characteristic: 'fue' });
  const state = fight?.target
    ? { es: `Va a por ${fight.target}`, en: `Going for ${fight.target}` }
    : { es: 'En combate', en: 'In a fight' };
  return (
    <Card
      title={t(traitFields.weapons.label)}
      aside={
        fight && (
          <Badge tone="failure" icon="swords">
            {t(state)}
          </Badge>
        )
      }
    >
      <div class="lines">
        {Object.entries(weapons).map(([weapon, multiplier]) => (
          <Trait key={weapon} title={weapon} value={`×${multiplier}`} icon="swords" draft={attack(weapon)} />
        ))}
        <Trait title={t({ es: 'Sin armas', en: 'Unarmed' })} icon="swords" draft={attack()} />
      </div>
      {fight && (
        <Deeds>
          <Do action="gominolas.target" as={character.id} />
        </Deeds>
      )}
    </Card>
  );
}

export const Sheet = ({ character }: Of) => (
  <>
    <Bag character={character} />
    <Traits character={character} />
    <Obstacles character={character} />
    <Combat character={character} />
  </>
);

const efforts = ['gominolas.check', 'gominolas.opposed', 'gominolas.attack'];

/** With no dice there are no chances: what a player wants to know first is the total, and what the bag will keep. */
export function Aid({ action, character, input }: AidProps) {
  const { view } = useSession();
  if (!efforts.includes(action)) return null;
  // As a defence, which has no cap: the action itself refuses too many.
  const { value: effort } = attempted(() =>
    effortFrom(view, character, readFields(choiceFields, valuesFor(choiceFields, input)), true),
  );
  if (!effort) return null;
  const left = sweetsCounted(sheet.of(character).sweets - effort.sweets);
  return (
    <div class="total" role="status">
      <span class="numeral">{figure(totalOf(effort))}</span>
      <span class="help">
        {tied(t(working(effort)))}.{' '}
        {t({ es: `En la bolsa, después: ${left.es}.`, en: `In the bag afterwards: ${left.en}.` })}
      </span>
    </div>
  );
}
