import { challenges } from '../../../campaign/records.ts';
import { levelInPlay } from '../../../games/cliche/attempt.ts';
import { duels } from '../../../games/cliche/duelling.ts';
import { type Cliche, sheet, usableCliches } from '../../../games/cliche/sheet.ts';
import { pairsInView } from '../../../games/pair.ts';
import { own } from '../../../kit/json.ts';
import { type Draft, useSession } from '../../table/session.ts';
import { Card } from '../../ui/display.tsx';
import { t } from '../../ui/language.ts';
import { type AidProps, Deeds, Do, type Of } from '../actions.tsx';
import { aloneTitle, Outlook } from '../odds.tsx';
import { involving, Versus } from '../versus.tsx';
import { Vigour } from './vigour.tsx';

type Duellist = Of & { id: string; cliche: string };

const heldBy = ({ character, cliche }: Duellist) => own(sheet.find(character)?.cliches, cliche) as Cliche | undefined;
const goesOn = (side: Duellist) => (heldBy(side)?.vigour ?? 0) > 0;

const exchangeOf = (mine: Duellist, theirs: Duellist, cliche = mine.cliche): Draft => ({
  action: 'cliche.duel',
  as: mine.id,
  vs: theirs.id,
  input: { cliche, ...(goesOn(theirs) && { vsCliche: theirs.cliche }) },
  ask: ['dieModifier', ...(goesOn(theirs) ? [] : ['vsCliche'])],
});

function Side({ mine, theirs, waiting }: { mine: Duellist; theirs: Duellist; waiting: boolean }) {
  const { character, cliche } = mine;
  const held = heldBy(mine);
  const others = waiting || goesOn(mine) || !sheet.find(character) ? [] : usableCliches(character);
  return (
    <>
      <p>
        {cliche} {held && <b class="numeral">{levelInPlay(held)}</b>}
      </p>
      {held && <Vigour held={held} />}
      <Deeds>
        {others.map((other) => (
          <Do key={other} {...exchangeOf(mine, theirs, other)} look="primary">
            {t({ es: `Cambiar a ${other}`, en: `Switch to ${other}` })}
          </Do>
        ))}
        {!waiting && (
          <Do
            action="cliche.yield"
            as={mine.id}
            about={character.name}
            input={{ against: theirs.character.name }}
            ask={[]}
          />
        )}
      </Deeds>
    </>
  );
}

function Duel({ sides }: { sides: Duellist[] }) {
  const session = useSession();
  // This seat's own side comes first.
  const rank = ({ id }: Duellist) => Number(!session.speaksFor(id));
  const [mine, theirs] = sides.toSorted((one, other) => rank(one) - rank(other) || one.id.localeCompare(other.id)) as [
    Duellist,
    Duellist,
  ];
  const waiting = session.view
    .list(challenges)
    .some(({ value }) =>
      [value.first, value.second].every(({ character }) => sides.some(({ id }) => id === character.id)),
    );
  const next = exchangeOf(mine, theirs);
  return (
    <Card title={t(duels.field.label)}>
      <Versus sides={[mine, theirs]}>{(side, other) => <Side mine={side} theirs={other} waiting={waiting} />}</Versus>
      {sides.every(goesOn) && (
        <Outlook
          {...next}
          title={t({ es: `Próximo asalto de ${mine.character.name}`, en: `${mine.character.name}'s next exchange` })}
        />
      )}
      <Deeds>
        {goesOn(mine) && (
          <Do {...next} look="primary" icon="swords" disabled={waiting}>
            {t({ es: 'Otro asalto', en: 'Next exchange' })}
          </Do>
        )}
        {!waiting && (
          <Do action="cliche.break-off" as={mine.id} input={{ against: theirs.character.name }} ask={[]}>
            {t({ es: 'Interrumpir', en: 'Break off' })}
          </Do>
        )}
      </Deeds>
    </Card>
  );
}

export const Duels = ({ character }: Partial<Of>) => (
  <>
    {involving(pairsInView(useSession().view, duels), character).map((sides) => (
      <Duel
        key={sides
          .map(({ id }) => id)
          .sort()
          .join()}
        sides={sides}
      />
    ))}
  </>
);

/** Until the rival's cliché is known, the chances of this side's alone. */
export const Aid = ({ action, character, input }: AidProps) =>
  ['cliche.duel', 'cliche.opposed'].includes(action) && input.vsCliche === undefined ? (
    <Outlook action="cliche.check" as={character.id} input={input} title={t(aloneTitle)} />
  ) : null;
