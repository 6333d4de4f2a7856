import { ratingFields } from '../../../games/csystem/rating.ts';
import { sheetFields } from '../../../games/csystem/sheet.ts';
import { leftIn, type Pool, poolsFor, poolsInUse, sheet } from '../../../games/diceless/pools.ts';
import { readFields } from '../../../kit/read-field.ts';
import { attempted, valuesFor } from '../../forms/arrange.ts';
import { type Draft, useSession } from '../../table/session.ts';
import { Card, Notice } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { type AidProps, Deeds, Do, type Of, Trait } from '../actions.tsx';
import { Care, Health } from '../csystem/health.tsx';
import { usualCharacteristic, Weapons } from '../csystem/sheet.tsx';
import { Pips, Reading } from '../gauges.tsx';
import { pointsLabel } from './glance.tsx';
import { Rest } from './rest.tsx';
import { Contests } from './table.tsx';

const PoolPips = ({ character, pool }: Of & { pool: Pool }) => (
  <Pips label={t(pointsLabel)} value={leftIn(character, pool)} most={pool.level} />
);

function PoolLine({ character, pool }: Of & { pool: Pool }) {
  const left = leftIn(character, pool);
  const shared = { as: character.id, input: { [pool.kind === 'skills' ? 'skill' : 'characteristic']: pool.code } };
  const name = t(pool.label);
  const spend = {
    ...shared,
    action: 'diceless.spend',
    ask: ['deed'],
    title: t({ es: `Gastar un punto de ${name}`, en: `Spend a point of ${name}` }),
  };
  return (
    <div class="beside-line">
      <Trait
        title={name}
        detail={<PoolPips character={character} pool={pool} />}
        value={left}
        icon="minus"
        draft={left > 0 ? spend : undefined}
      />
      {(sheet.find(character)?.rested ?? 0) > 0 && left < pool.level && (
        <Do {...shared} action="diceless.regain" now look="brass" about={name}>
          +1
        </Do>
      )}
    </div>
  );
}

function Pools({ character, kind }: Of & Pick<Pool, 'kind'>) {
  const session = useSession();
  const pools = poolsInUse(character, session.view.ruleset).filter((pool) => pool.kind === kind);
  if (pools.length === 0) return null;
  const hint = session.controls(character.id) && (
    <span class="help">{t({ es: 'Toca para gastar', en: 'Tap to spend' })}</span>
  );
  return (
    <Card title={t(sheetFields[kind].label)} aside={hint}>
      <div class="lines">
        {pools.map((pool) => (
          <PoolLine key={pool.code} character={character} pool={pool} />
        ))}
      </div>
    </Card>
  );
}

export function Sheet({ character }: Of) {
  const { view, isReferee } = useSession();
  const as = character.id;
  const rested = sheet.find(character)?.rested ?? 0;
  const attack = (weapon: string | undefined): Draft => ({
    action: 'diceless.combat',
    as,
    input: { weapon, characteristic: usualCharacteristic(view.ruleset) },
    ask: ['bid', 'characteristic', 'skill', 'vsBid', 'vsCharacteristic', 'vsSkill', 'vsWeapon'],
  });
  return (
    <>
      {rested > 0 && (
        <Notice tone="critical">
          {t({ es: `Puntos recuperados por asignar: ${rested}.`, en: `Regained points to place: ${rested}.` })}
        </Notice>
      )}
      <Contests character={character} />
      <Card title={t({ es: 'Combate', en: 'Combat' })}>
        <Health character={character} />
        <Weapons character={character} attack={attack} />
        <Deeds>
          <Do action="diceless.contest" as={as} icon="party">
            {t({ es: 'Echar un pulso', en: 'Start a contest' })}
          </Do>
          <Care character={character} />
        </Deeds>
      </Card>
      <Pools character={character} kind="skills" />
      <Pools character={character} kind="characteristics" />
      {isReferee && (
        <Card title={t({ es: 'Decide el máster', en: 'Rulings' })}>
          <Deeds>
            <Do action="diceless.automatic" as={as} icon="check" />
            <Do action="diceless.impossible" as={as} icon="close" />
            <Rest character={character} />
          </Deeds>
        </Card>
      )}
    </>
  );
}

/** What is left in the pools that a form has picked. */
export function Aid({ character, input }: AidProps) {
  const { view } = useSession();
  const { value: pools = [] } = attempted(() =>
    poolsFor(view, character, readFields(ratingFields, valuesFor(ratingFields, input))),
  );
  return (
    <>
      {pools.map((pool) => (
        <Reading key={pool.kind} label={t(pool.label)}>
          <PoolPips character={character} pool={pool} /> <b class="numeral">{leftIn(character, pool)}</b>
        </Reading>
      ))}
    </>
  );
}
