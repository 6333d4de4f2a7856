import { limitOf } from '../../../games/csystem/books.ts';
import { climbOf, hoursText, priceOf, standInsOfClimb } from '../../../games/csystem/prices.ts';
import { characteristicsIn } from '../../../games/csystem/rating.ts';
import { settings } from '../../../games/csystem/settings.ts';
import { amountIn, sheet, sheetFields } from '../../../games/csystem/sheet.ts';
import { skillPrice } from '../../../games/csystem/training.ts';
import { useSession } from '../../table/session.ts';
import { Fold } from '../../ui/controls.tsx';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of, Priced } from '../actions.tsx';
import { Purse } from '../gauges.tsx';
import { Requests } from './requests.tsx';
import { StandIns } from './stand-ins.tsx';

const atLimit = { es: 'Al máximo', en: 'At its limit' };

/** With no skill, the first level of a new one. */
function SkillOffer({ character, skill }: Of & { skill?: string }) {
  const { ruleset } = useSession().view;
  const held = sheet.of(character);
  const { climb, px, hours } = skillPrice(ruleset, held, skill ?? '');
  const unstudied = hours - amountIn(held.study, skill ?? '');
  const barred =
    climb.to > limitOf(ruleset, character, 'skill')
      ? atLimit
      : unstudied > 0 && { es: `Por hacer: ${hoursText(unstudied).es}`, en: `Still to do: ${hoursText(unstudied).en}` };
  return (
    <Priced
      action="csystem.buy-skill"
      as={character.id}
      input={skill === undefined ? { new: true } : { skill }}
      name={skill ?? t({ es: 'Habilidad nueva', en: 'New skill' })}
      detail={`${climb.from} → ${climb.to}`}
      price={px}
      unit="PX"
      purse={held.px}
      barred={barred ? t(barred) : undefined}
    />
  );
}

function Offers({ character }: Of) {
  const session = useSession();
  const { ruleset } = session.view;
  const { px, skills, characteristics, disadvantages } = sheet.of(character);
  const { pxPerPg, pxPerPower, study } = settings.of(ruleset);
  const as = character.id;
  const others = ['advantage', 'gear', 'power', 'derived', ...(Object.keys(disadvantages).length > 0 ? ['off'] : [])];
  const climbs = (['skillPrices', 'characteristicPrices'] as const).flatMap((curve) =>
    [0, ...Object.values(curve === 'skillPrices' ? skills : characteristics)].map((level) =>
      climbOf(ruleset, curve, level),
    ),
  );
  return (
    <>
      <StandIns paths={climbs.flatMap(standInsOfClimb)} />
      <div class="lines">
        <h3 class="eyebrow">{t(sheetFields.skills.label)}</h3>
        {[...Object.keys(skills), undefined].map((skill) => (
          <SkillOffer key={skill ?? ''} character={character} skill={skill} />
        ))}
      </div>
      {study && (
        <Deeds>
          <Do action="csystem.study" as={as} icon="book" />
        </Deeds>
      )}
      {!session.isReferee && (
        <p class="help">
          {t({
            es: 'Lo que sigue necesita el visto bueno del máster.',
            en: "What follows needs the game master's approval.",
          })}
        </p>
      )}
      <div class="lines">
        <h3 class="eyebrow">{t(sheetFields.characteristics.label)}</h3>
        {characteristicsIn(ruleset).map(({ code, label }) => {
          const climb = climbOf(ruleset, 'characteristicPrices', amountIn(characteristics, code));
          const barred = climb.to > limitOf(ruleset, character, 'characteristic') ? t(atLimit) : undefined;
          return (
            <Priced
              key={code}
              action="csystem.buy-characteristic"
              as={as}
              input={{ characteristic: code }}
              name={t(label)}
              detail={`${climb.from} → ${climb.to}`}
              price={priceOf(climb)}
              unit="PX"
              purse={px}
              barred={barred}
            />
          );
        })}
      </div>
      <p class="help">
        {t({
          es: `Un PG cuesta ${pxPerPg} PX, y un punto de poder, ${pxPerPower}.`,
          en: `A PG costs ${pxPerPg} PX, and a power point ${pxPerPower}.`,
        })}
      </p>
      <Deeds>
        {others.map((kind) => (
          <Do key={kind} action={`csystem.buy-${kind}`} as={as} />
        ))}
      </Deeds>
    </>
  );
}

export function Experience({ character }: Of) {
  const { px, pg } = sheet.of(character);
  const purses = (
    <span class="row">
      <Purse amount={px} unit="PX" />
      {pg > 0 && <Purse amount={pg} unit="PG" />}
    </span>
  );
  return (
    <Card title={t({ es: 'Experiencia', en: 'Experience' })} aside={purses}>
      <Requests character={character} />
      {useSession().controls(character.id) && (
        <Fold title={t({ es: 'Gastar experiencia', en: 'Spend experience' })}>
          <Offers character={character} />
        </Fold>
      )}
      <Deeds>
        <Do action="csystem.award" as={character.id} icon="star" />
      </Deeds>
    </Card>
  );
}
