import { contests } from '../../../games/diceless/contest.ts';
import { missingFrom, poolStates, poolsFor, poolsInUse } from '../../../games/diceless/pools.ts';
import { pairsInView } from '../../../games/pair.ts';
import { attempted } from '../../forms/arrange.ts';
import { useSession } from '../../table/session.ts';
import { Badge, Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { Deeds, Do, type Of } from '../actions.tsx';
import { involving, Versus } from '../versus.tsx';
import { Rest } from './rest.tsx';

type Stake = Of & { spent: number; skill?: string; characteristic?: string };

function Side({ mine, theirs }: { mine: Stake; theirs: Stake }) {
  const { view } = useSession();
  const { character, spent } = mine;
  const { value: pools } = attempted(() => poolsFor(view, character, mine));
  const shared = { as: character.id, about: character.name, input: { against: theirs.character.name } };
  const behind = spent < theirs.spent;
  // Once the pools are named and hold a point, there is nothing left to ask.
  const ready = pools?.some((pool) => missingFrom(character, pool) < pool.level);
  return (
    <>
      <p class="stake">
        <span class="numeral">{spent}</span>{' '}
        <span class="help">
          {t(spent === 1 ? { es: 'punto gastado', en: 'point spent' } : { es: 'puntos gastados', en: 'points spent' })}
        </span>
      </p>
      {pools && <p class="help">{t(poolStates(character, pools))}</p>}
      {behind && <Badge tone="critical">{t({ es: 'Le toca', en: 'Their turn' })}</Badge>}
      {spent <= theirs.spent && (
        <Deeds>
          <Do action="diceless.contest" {...shared} now={ready} ask={['characteristic', 'skill']} look="primary">
            {t(behind ? { es: 'Igualar', en: 'Match' } : { es: 'Gastar otro', en: 'Spend another' })}
          </Do>
          <Do action="diceless.withdraw" {...shared} now>
            {t({ es: 'Retirarse', en: 'Withdraw' })}
          </Do>
        </Deeds>
      )}
    </>
  );
}

export const Contests = ({ character }: Partial<Of>) => (
  <>
    {involving(pairsInView(useSession().view, contests), character).map((sides) => (
      <Card
        key={sides
          .map(({ id }) => id)
          .sort()
          .join()}
        title={t(contests.field.label)}
      >
        <Versus sides={sides.toSorted((one, other) => one.id.localeCompare(other.id))}>
          {(mine, theirs) => <Side mine={mine} theirs={theirs} />}
        </Versus>
      </Card>
    ))}
  </>
);

function Recovery() {
  const { view, characters } = useSession();
  const tired = characters
    .map((character) => ({
      character,
      pools: poolsInUse(character, view.ruleset).filter((pool) => missingFrom(character, pool) > 0),
    }))
    .filter(({ pools }) => pools.length > 0);
  return (
    <Card title={t({ es: 'Descanso', en: 'Rest' })}>
      {tired.length === 0 && (
        <p class="faint">{t({ es: 'Todas las reservas están llenas.', en: 'Every pool is full.' })}</p>
      )}
      <div class="lines spaced">
        {tired.map(({ character, pools }) => (
          <div key={character.id} class="stack tight">
            <p>
              <span class="label">{character.name}</span> <span class="help">{t(poolStates(character, pools))}</span>
            </p>
            <Deeds>
              <Rest character={character} />
            </Deeds>
          </div>
        ))}
      </div>
      <Deeds>
        <Do action="diceless.end-adventure" />
      </Deeds>
    </Card>
  );
}

export const TablePanel = () => (
  <>
    <Contests />
    {useSession().isReferee && <Recovery />}
  </>
);
