import { useState } from 'preact/hooks';
import { usuallyHidden } from '../../campaign/attempt.ts';
import { previewFor } from '../../campaign/preview.ts';
import { type Call, challenges, noteField, visibilityField } from '../../campaign/records.ts';
import type { Submitted } from '../../client/table.ts';
import { type Action, isRoll } from '../../kit/action.ts';
import type { Character } from '../../kit/character.ts';
import { type Fields, flag } from '../../kit/field.ts';
import { labelled } from '../../words/names.ts';
import type { Refusal } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { asFormValues, attempted, fieldsWhere } from '../forms/arrange.ts';
import { facesField } from '../forms/faces.ts';
import { Footing } from '../forms/footing.tsx';
import { Form, faultOf } from '../forms/form.tsx';
import { Options } from '../forms/inputs.tsx';
import { faultAmong, Terms } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { throwsDice } from '../games/index.ts';
import { Chances, OddsDetail } from '../odds/chances.tsx';
import type { OddsJob } from '../odds/summary.ts';
import { GameAid } from '../table/game-views.tsx';
import { type Draft, type Mode, type Session, useSession } from '../table/session.ts';
import { Chips, Toggle, toggled } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { refusalWords, t } from '../ui/language.ts';
import { GivenTerms } from './given-terms.tsx';
import { type Choices, callOf, fieldsFor, fitFor, mayTypeDice, modesFor, requestFor, sceneFor } from './plan.ts';

const modeTitle = { es: 'Cómo se hace', en: 'How it is done' };

const modeLabels: Record<Mode, Text> = {
  now: { es: 'Resolver ahora', en: 'Resolve it now' },
  sealed: { es: 'Pujas selladas', en: 'Sealed bids' },
  call: { es: 'Pedir al jugador', en: 'Ask the player' },
};

function verbFor(action: Action, mode: Mode): Text {
  if (!isRoll(action)) return { es: 'Confirmar', en: 'Confirm' };
  if (mode === 'sealed') return { es: 'Desafiar', en: 'Challenge' };
  if (throwsDice(action.id))
    return mode === 'call' ? { es: 'Pedir la tirada', en: 'Call for the roll' } : { es: 'Tirar', en: 'Roll' };
  if (mode === 'call') return { es: 'Pedírselo', en: 'Ask for it' };
  return action.contest ? { es: 'Abrir las pujas', en: 'Open the bids' } : { es: 'Intentarlo', en: 'Try it' };
}

function CastPicker({
  label,
  among,
  value,
  onPick,
}: {
  label: Text;
  among: Character[];
  value?: string;
  onPick(id: string | undefined): void;
}) {
  // Players' characters first, as in the party.
  const sorted = among.toSorted(
    (one, other) => Number(one.npc ?? false) - Number(other.npc ?? false) || one.name.localeCompare(other.name),
  );
  const options = sorted.map(({ id, name }) => ({ code: id, label: verbatim(name) }));
  return (
    <div class="field">
      <span class="label">{t(label)}</span>
      <Options label={t(label)} options={options} value={value} onPick={(id) => onPick(id || undefined)} />
      {among.length === 0 && (
        <p class="faint">{t({ es: 'Todavía no hay personajes.', en: 'There are no characters yet.' })}</p>
      )}
    </div>
  );
}

const fixedField = flag({
  label: { es: 'Sin cambios del jugador', en: 'No choices for the player' },
  help: { es: 'Ni modificadores, ni dificultad, ni dados propios.', en: 'No modifier, difficulty or typed dice.' },
});

/** What any action may carry besides its own terms. */
function extrasFor(session: Session, action: Action, mode: Mode, call: Call | undefined): Fields {
  const rolls = isRoll(action) && mode !== 'sealed';
  return {
    note: { ...noteField, maxLength: 500 } as typeof noteField,
    ...(rolls && !call && { visibility: visibilityField }),
    ...(rolls && mode === 'now' && throwsDice(action.id) && mayTypeDice(session, call) && { dice: facesField }),
    ...(mode === 'call' && { fixed: fixedField }),
  };
}

const secretHint = {
  es: 'Hay datos en secreto: no se ven las probabilidades.',
  en: 'Some terms are secret, so no chances are shown.',
};

function chancesFor(session: Session, action: Action, choices: Choices, draft: Draft): { job?: OddsJob; hint?: Text } {
  const { catalogue, state, seat, view } = session;
  const request = requestFor(session, action, 'now', { ...choices, dice: undefined, hide: undefined }, draft);
  const { value, refusal } = attempted(() => previewFor(catalogue, state, seat, request));
  if (value) return { job: { rule: value.rule.id, terms: value.terms, ruleset: view.ruleset } };
  return { hint: refusal?.text ?? (throwsDice(action.id) ? secretHint : undefined) };
}

function firstChoices(session: Session, action: Action, draft: Draft): Choices {
  const idOf = (typed?: string) => session.characters.find(({ id, name }) => typed === id || typed === name)?.id;
  const fit = fitFor(session, action, session.playable);
  const only =
    fit.length === 1 && action.cast !== 'none' && !(action.cast === 'optional' && session.isReferee)
      ? fit[0]?.id
      : undefined;
  const { mode, visibility, hide } = draft;
  const call = callOf(session, draft);
  return {
    as: call?.as.id ?? idOf(draft.as) ?? only,
    vs: call?.vs?.id ?? idOf(draft.vs),
    mode,
    hide,
    visibility,
    input: asFormValues(action.fields, draft.input),
  };
}

/** With both sides on one phone, the first bid is followed by the other's. */
function passOn(session: Session, { entries }: Submitted, { as, vs }: Choices) {
  const challenge = entries
    .flatMap(({ changes }) => changes)
    .find(({ collection }) => collection === challenges.name)?.key;
  if (challenge && as && vs && session.speaksFor(as) && session.speaksFor(vs)) {
    session.overlay.value = { kind: 'bid', challenge, side: 'second', passed: true };
  }
}

const shownBeside = (refusal: Refusal | undefined, fields: Fields) => faultAmong(refusal, fields, ['terms', 'bid']);

/** The form of any action. */
export function Composer({ draft, action }: { draft: Draft; action: Action }) {
  const session = useSession();
  const [first] = useState(() => firstChoices(session, action, draft));
  const [choices, setChoices] = useState(first);
  const { busy, refusal, run, clear } = useSubmit();
  function choose(changes: Partial<Choices>) {
    setChoices((before) => ({ ...before, ...changes }));
    clear();
  }
  const modes = modesFor(session, action, choices, draft);
  const mode = modes.find((each) => each === choices.mode) ?? (modes[0] as Mode);
  const call = callOf(session, draft);
  const fields = fieldsFor(session, action, mode, choices, call);
  const extras = extrasFor(session, action, mode, call);
  const [actor, rival] = [session.character(choices.as), session.character(choices.vs)];
  const hideable = fieldsWhere(fields, (_, field) =>
    Boolean(field.hideable && session.isReferee && mode !== 'sealed' && !call && isRoll(action) && action.rule.secrecy),
  );
  const hide = choices.hide ?? usuallyHidden(session.seat, action, choices.input);
  const { job, hint } = isRoll(action) && mode !== 'sealed' ? chancesFor(session, action, choices, draft) : {};
  const submit = () =>
    run(async () => {
      const again = call ? undefined : { ...draft, ...choices, onDone: undefined };
      const submitted = await session.submit(requestFor(session, action, mode, choices, draft), again);
      if (mode === 'sealed') passOn(session, submitted, choices);
      draft.onDone?.(submitted);
    });
  const placed = shownBeside(refusal, { ...fields, ...extras });
  const footer = (
    <Footing
      refusal={placed ? undefined : refusal}
      busy={busy}
      verb={(mode === 'now' && draft.verb) || t(verbFor(action, mode))}
      icon={mode === 'sealed' ? 'seal' : isRoll(action) && throwsDice(action.id) ? 'die' : 'check'}
    >
      <GameAid action={action.id} character={actor} input={{ ...choices.input, ...call?.input }} />
      {job && <Chances job={job} />}
      {hint && !refusal && <p class="faint small">{refusalWords(hint)}</p>}
      {mode === 'sealed' && (
        <p class="faint small">
          {t({
            es: 'Nadie ve una puja hasta que han pujado los dos lados.',
            en: 'Nobody sees a bid until both sides have made theirs.',
          })}
        </p>
      )}
    </Footing>
  );
  return (
    <Dialog
      title={draft.title ?? t(action.title)}
      eyebrow={[actor?.name, rival?.name].filter(Boolean).join(t({ es: ' contra ', en: ' against ' }))}
      onClose={() => session.dismiss()}
      onSubmit={submit}
      footer={footer}
    >
      {!isRoll(action) && <p class="faint">{t(action.summary)}</p>}
      {call && <GivenTerms fields={action.fields} input={call.input} hidden={call.hidden} note={call.note} />}
      {action.cast !== 'none' && !first.as && (
        <CastPicker
          label={{ es: 'Personaje', en: 'Character' }}
          among={fitFor(session, action, session.playable)}
          value={choices.as}
          onPick={(as) => choose({ as: as === choices.as ? undefined : as })}
        />
      )}
      {action.cast === 'two' && !first.vs && !call && (
        <CastPicker
          label={{ es: 'Rival', en: 'Opponent' }}
          among={fitFor(
            session,
            action,
            session.characters.filter(({ id }) => id !== choices.as),
          )}
          value={choices.vs}
          onPick={(vs) => choose({ vs })}
        />
      )}
      {modes.length > 1 && (
        <div class="field">
          <span class="label">{t(modeTitle)}</span>
          <Chips
            label={t(modeTitle)}
            options={labelled(modeLabels).filter(({ code }) => modes.includes(code))}
            value={mode}
            onPick={(picked) => choose({ mode: picked })}
          />
        </div>
      )}
      <Terms
        fields={fields}
        given={first.input}
        ask={draft.ask}
        values={choices.input}
        onChange={(input) => choose({ input })}
        scene={sceneFor(session, action, actor)}
        rival={sceneFor(session, action, rival)}
        fault={placed}
        between={Object.entries(hideable).map(([key, { label }]) => (
          <Toggle key={key} checked={hide.includes(key)} onChange={() => choose({ hide: toggled(hide, key) })}>
            {t({ es: 'Ocultar a los jugadores', en: 'Hide from the players' })}: {t(label).toLowerCase()}
          </Toggle>
        ))}
        foldedFault={shownBeside(refusal, extras) !== undefined}
      >
        <Form
          fields={extras}
          values={{ ...choices }}
          onChange={({ note, visibility, dice, fixed }) =>
            choose({ note, visibility, dice, fixed } as Partial<Choices>)
          }
          scene={session.scene()}
          fault={faultOf(refusal)}
        />
      </Terms>
      {job && <OddsDetail job={job} />}
    </Dialog>
  );
}
