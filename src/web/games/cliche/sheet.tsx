import { levelInPlay } from '../../../games/cliche/attempt.ts';
import { improvementPrice } from '../../../games/cliche/experience.ts';
import { settings, title } from '../../../games/cliche/settings.ts';
import { type Cliche, sheet, usableCliches } from '../../../games/cliche/sheet.ts';
import { useSession } from '../../table/session.ts';
import { Fold } from '../../ui/controls.tsx';
import { Badge, Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of, Priced, Trait } from '../actions.tsx';
import { Purse } from '../gauges.tsx';
import { Duels } from './duels.tsx';
import { Award, Restore } from './glance.tsx';
import { Market } from './table.tsx';
import { Vigour, vigourLabel } from './vigour.tsx';

const Standing = ({ held }: { held: Cliche }) => (
  <span class="marks">
    <Vigour held={held} />
    {held.isGear && <Badge icon="bag">{t({ es: 'Equipo', en: 'Gear' })}</Badge>}
    {held.gearLost && (
      <Badge tone="failure">{t({ es: `Sin su equipo: era ${held.level}`, en: `Gear lost: was ${held.level}` })}</Badge>
    )}
    {!held.gearLost && held.gearBonus > 0 && (
      <Badge tone="success">{t({ es: `+${held.gearBonus} por el equipo`, en: `+${held.gearBonus} for gear` })}</Badge>
    )}
  </span>
);

function Cliches({ character }: Of) {
  const as = character.id;
  const [first] = usableCliches(character);
  const contest = { as, input: { cliche: first }, ask: ['cliche', 'vsCliche'], disabled: first === undefined };
  const hint = useSession().controls(as) && (
    <span class="help">{t({ es: 'Toca uno para tirar', en: 'Tap one to roll' })}</span>
  );
  return (
    <Card title={t(title)} aside={hint}>
      <div class="lines">
        {Object.entries(sheet.of(character).cliches).map(([cliche, held]) => {
          const draft = {
            action: 'cliche.check',
            as,
            input: { cliche },
            ask: ['dieModifier', ...(held.gearLost ? ['gearEssential'] : [])],
          };
          return (
            <Trait
              key={cliche}
              title={cliche}
              detail={<Standing held={held} />}
              value={levelInPlay(held)}
              draft={held.vigour > 0 ? draft : undefined}
            />
          );
        })}
      </div>
      <Deeds>
        <Do action="cliche.duel" {...contest} icon="swords">
          {t({ es: 'Duelo', en: 'Duel' })}
        </Do>
        <Do action="cliche.opposed" {...contest} icon="party">
          {t({ es: 'Tirada enfrentada', en: 'Opposed roll' })}
        </Do>
        <Restore character={character} />
      </Deeds>
    </Card>
  );
}

function Offers({ character }: Of) {
  const { highestLevel, experience } = settings.of(useSession().view.ruleset);
  const { cliches, px } = sheet.of(character);
  const buyer = { as: character.id, unit: 'PX', purse: px };
  return (
    <div class="lines">
      {Object.entries(cliches).flatMap(([cliche, held]) =>
        (held.isGear || held.level >= highestLevel ? [true] : [false, true]).map((vigour) => {
          const [label, from] = vigour ? [vigourLabel, held.fullVigour] : [{ es: 'Nivel', en: 'Level' }, held.level];
          const name = `${cliche}: ${t(label).toLowerCase()}`;
          return (
            <Priced
              key={name}
              {...buyer}
              action="cliche.improve"
              input={{ cliche, vigour }}
              name={name}
              detail={`${from} → ${from + 1}`}
              price={improvementPrice(held, vigour)}
            />
          );
        }),
      )}
      <Priced
        {...buyer}
        action="cliche.learn"
        name={t({ es: 'Cliché nuevo', en: 'New cliché' })}
        detail="0 → 1"
        price={experience.newCliche}
      />
    </div>
  );
}

const Experience = ({ character }: Of) => (
  <Card title={t({ es: 'Experiencia', en: 'Experience' })} aside={<Purse amount={sheet.of(character).px} unit="PX" />}>
    {useSession().controls(character.id) && (
      <Fold title={t({ es: 'Gastar experiencia', en: 'Spend experience' })}>
        <Offers character={character} />
      </Fold>
    )}
    <Deeds>
      <Award character={character} />
    </Deeds>
  </Card>
);

const Gear = ({ character }: Of) => (
  <Card
    title={t({ es: 'Equipo', en: 'Gear' })}
    aside={<Purse amount={sheet.of(character).money} unit={t({ es: 'de dinero', en: 'in money' })} />}
  >
    <Market character={character} />
    <Deeds>
      {['cliche.lose-gear', 'cliche.equip', 'cliche.money'].map((action) => (
        <Do key={action} action={action} as={character.id} />
      ))}
    </Deeds>
  </Card>
);

export const Sheet = ({ character }: Of) => (
  <>
    <Duels character={character} />
    <Cliches character={character} />
    {!sheet.of(character).hazard && (
      <>
        <Experience character={character} />
        <Gear character={character} />
      </>
    )}
  </>
);
