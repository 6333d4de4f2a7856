import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Character, characters, newcomerFields } from '../../kit/character.ts';
import { type JsonObject, own } from '../../kit/json.ts';
import { asNamed, type Named, storedName } from '../../words/names.ts';
import { figure, type Text } from '../../words/text.ts';
import { fieldsWhere } from '../forms/arrange.ts';
import { Footing } from '../forms/footing.tsx';
import { Form } from '../forms/form.tsx';
import { AddName } from '../forms/inputs.tsx';
import { faultAmong } from '../forms/terms.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { useSession } from '../table/session.ts';
import { Button, Stepper } from '../ui/controls.tsx';
import { Card } from '../ui/display.tsx';
import { t } from '../ui/language.ts';

export interface CreatorProps {
  character?: Character;
  onDone(characterId: string): void;
}

/** Figures as their boxes hold them, which may be half typed. */
export type Typed = Record<string, number | string | undefined>;

/** For a running total, in which a half-typed box counts for nothing. */
export const wholeIn = (typed: Typed) =>
  Object.fromEntries(Object.entries(typed).map(([key, value]) => [key, typeof value === 'number' ? value : 0]));

/** For a request, in which an empty box is 0 and anything else is left for the action to refuse. */
export const asSent = (typed: Typed) =>
  Object.fromEntries(Object.entries(typed).map(([key, value]) => [key, value ?? 0]));

export const useIdentity = (character: Character | undefined) =>
  useState<JsonObject>(
    character ? { name: character.name, description: character.description, npc: character.npc } : {},
  );

interface NewcomerProps extends CreatorProps {
  identity: ReturnType<typeof useIdentity>;
  action: string;
  input: JsonObject;
  /** Stays in view over the button. */
  tally?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every game's creation: who it is, the game's own cards, and the button. */
export function Newcomer({
  character,
  onDone,
  identity: [identity, setIdentity],
  action,
  input,
  tally,
  children,
}: NewcomerProps) {
  const session = useSession();
  const { busy, refusal, run, clear } = useSubmit();
  const fields = fieldsWhere(newcomerFields, (key) =>
    character
      ? key === 'description' && !character.description
      : key === 'npc'
        ? session.isReferee
        : key !== 'hidden' || identity.npc === true,
  );
  const fault = faultAmong(refusal, fields);
  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      const taken = session.catalogue.actions.get(action)?.fields ?? {};
      const who = Object.entries({ ...identity, hidden: identity.npc && identity.hidden }).filter(
        ([key]) => key in taken,
      );
      const { entries } = await session.submit({ action, input: { ...Object.fromEntries(who), ...input } });
      const made = entries.flatMap(({ changes }) => changes).find(({ collection }) => collection === characters.name);
      if (made) onDone(made.key);
    });
  }
  return (
    <form class="stack narrow creator" onSubmit={submit} onInput={clear} noValidate>
      {Object.keys(fields).length > 0 && (
        <Card>
          <Form fields={fields} values={identity} onChange={setIdentity} scene={session.scene()} fault={fault} />
        </Card>
      )}
      {children}
      <div class="card savebar">
        <Footing
          refusal={fault ? undefined : refusal}
          busy={busy}
          icon="check"
          verb={t({ es: 'Crear la ficha', en: 'Create the sheet' })}
        >
          {tally}
        </Footing>
      </div>
    </form>
  );
}

/** How much of a budget is still to spend. */
export function Budget({ left, most, unit }: { left: number; most: number; unit: string }) {
  const words =
    left < 0 ? { es: `${unit} de más`, en: `${unit} over` } : { es: `${unit} por repartir`, en: `${unit} to spend` };
  const share = most > 0 ? Math.max(0, Math.min(1, 1 - left / most)) : 1;
  return (
    <div class="meter budget" role="status" data-tone={left < 0 ? 'failure' : 'success'}>
      <span class="row spread">
        <span>
          <span class="numeral">{Math.abs(left)}</span> {t(words)}
        </span>{' '}
        <span class="faint">
          {figure(most - left)} / {most}
        </span>
      </span>
      <span class="meter-track" aria-hidden="true">
        {share > 0 && <i class="full" style={{ flex: share }} />}
        {share < 1 && <i style={{ flex: 1 - share }} />}
      </span>
    </div>
  );
}

interface Range {
  min?: number;
  max?: number;
}

/** A stepper for each of a fixed set of traits. */
export const Levels = ({
  traits,
  values,
  onChange,
  least,
  ...range
}: Range & {
  traits: readonly Named[];
  values: Typed;
  onChange(values: Typed): void;
  least?(code: string): number;
}) => (
  <div class="stack tight">
    {traits.map(({ code, label }) => (
      <div key={code} class="field inline">
        <span class="label">{t(label)}</span>
        <Stepper
          label={t(label)}
          {...range}
          min={least?.(code) ?? range.min}
          value={values[code]}
          onChange={(value) => onChange({ ...values, [code]: value })}
        />
      </div>
    ))}
  </div>
);

interface NamesProps<Value> {
  title: Text;
  hint?: Text;
  values: Record<string, Value>;
  onChange(values: Record<string, Value>): void;
  /** What a new name starts with. */
  first: Value;
  suggestions?: readonly Named[];
}

/** A card of things that the player names, each with a control for its value. */
export function Names<Value>({
  title,
  hint,
  values,
  onChange,
  first,
  suggestions = [],
  children,
}: NamesProps<Value> & { children(name: string, value: Value, set: (value: Value) => void): ComponentChildren }) {
  const without = (name: string) => Object.fromEntries(Object.entries(values).filter(([key]) => key !== name));
  const add = (name: string) => storedName(name, values) === undefined && onChange({ ...values, [name]: first });
  return (
    <Card title={t(title)}>
      {hint && <p class="help">{t(hint)}</p>}
      {Object.entries(values).map(([name, value]) => (
        <div key={name} class="named">
          <span class="label">{name}</span>
          {children(name, value, (changed) => onChange({ ...values, [name]: changed }))}
          <Button
            look="bare"
            icon="trash"
            label={t({ es: `Quitar ${name}`, en: `Remove ${name}` })}
            onClick={() => onChange(without(name))}
          />
        </div>
      ))}
      <div class="adding">
        <AddName
          label={t(title)}
          suggestions={suggestions.filter(({ code }) => own(values, code) === undefined)}
          onAdd={add}
        />
      </div>
    </Card>
  );
}

export const NamedLevels = ({ min, max, ...names }: NamesProps<Typed[string]> & Range) => (
  <Names {...names}>
    {(name, value, set) => <Stepper label={name} value={value} onChange={set} min={min} max={max} />}
  </Names>
);

/** The names that other sheets use, so that a group spells each one alike. */
export const namesInPlay = (all: readonly Character[], tableOf: (character: Character) => object | undefined) =>
  asNamed(new Set(all.flatMap((character) => Object.keys(tableOf(character) ?? {}))));
