import { useMemo, useState } from 'preact/hooks';
import { catalogueWith } from '../../campaign/actions/core.ts';
import { roll as notation } from '../../campaign/actions/roll.ts';
import { previewFor } from '../../campaign/preview.ts';
import { noteField, visibilityField } from '../../campaign/records.ts';
import type { ActionRequest } from '../../campaign/request.ts';
import { hasRole } from '../../campaign/seats.ts';
import type { JsonObject } from '../../kit/json.ts';
import { mayTypeDice } from '../compose/plan.ts';
import { attempted } from '../forms/arrange.ts';
import { DicePad } from '../forms/dice-pad.tsx';
import { facesField, facesIn } from '../forms/faces.ts';
import { Footing } from '../forms/footing.tsx';
import { Form } from '../forms/form.tsx';
import { noteRolled, recentDice } from '../forms/recent.ts';
import { faultAmong } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { Chances, OddsDetail } from '../odds/chances.tsx';
import { Fold } from '../ui/controls.tsx';
import { Empty } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Title } from '../ui/page.tsx';
import { useSession } from './session.ts';

function Pad() {
  const session = useSession();
  const { state, seat, view, playable } = session;
  const [expression, setExpression] = useState('');
  const [as, setAs] = useState(session.isReferee ? undefined : playable[0]?.id);
  const [extras, setExtras] = useState<JsonObject>({});
  const { busy, refusal, run, clear } = useSubmit();
  // The table's own has no notation until someone has rolled some.
  const catalogue = useMemo(() => catalogueWith(session.catalogue.games, notation), [session.catalogue]);
  const character = session.character(as);
  const request: ActionRequest = { action: 'roll', as: character?.id, input: { expression } };
  const preview = attempted(() => previewFor(catalogue, state, seat, request)).value;
  const job = preview && { rule: preview.rule.id, terms: preview.terms, ruleset: view.ruleset };
  const values = session.games.flatMap((game) =>
    character && game.sheet?.find(character) ? Object.keys(game.values?.(character, view.ruleset) ?? {}) : [],
  );
  const fields = {
    note: { ...noteField, maxLength: 500 },
    visibility: visibilityField,
    ...(mayTypeDice(session) && { dice: facesField }),
  };
  const fault = faultAmong(refusal, fields);
  async function roll() {
    await session.submit({ ...request, ...extras, dice: facesIn(extras.dice as string | undefined) });
    noteRolled(expression);
    setExtras({ visibility: extras.visibility });
  }
  function submit(event: Event) {
    event.preventDefault();
    void run(roll);
  }
  function type(typed: string) {
    setExpression(typed);
    clear();
  }
  return (
    <form class="card narrow" onSubmit={submit}>
      {playable.length > 0 && (
        <select
          class="input"
          aria-label={t({ es: 'Quién tira', en: 'Who rolls' })}
          value={as ?? ''}
          onChange={({ currentTarget }) => setAs(currentTarget.value || undefined)}
        >
          <option value="">
            {session.seatName(seat.id)}, {t({ es: 'sin personaje', en: 'with no character' })}
          </option>
          {playable.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      <DicePad
        value={expression}
        onChange={type}
        refusal={fault ? undefined : refusal}
        recent={recentDice.value}
        names={[...new Set(values)]}
      />
      <Footing busy={busy} icon="die" verb={t({ es: 'Tirar', en: 'Roll' })}>
        {job && <Chances job={job} />}
      </Footing>
      <div>
        <Fold
          title={t({ es: 'Nota, secreto o dados de verdad', en: 'A note, secrecy or real dice' })}
          open={fault !== undefined}
        >
          <Form fields={fields} values={extras} onChange={setExtras} scene={session.scene()} fault={fault} />
        </Fold>
        {job && <OddsDetail job={job} />}
      </div>
    </form>
  );
}

export const TableDice = () => (
  <>
    <Title>{t({ es: 'Dados', en: 'Dice' })}</Title>
    {hasRole(useSession().seat, notation.role) ? (
      <Pad />
    ) : (
      <Empty icon="eye" title={t({ es: 'Desde este asiento solo se mira', en: 'This seat only watches' })} />
    )}
  </>
);
