import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Field, Fields, Scene } from '../../kit/field.ts';
import { isObject, type JsonObject, own } from '../../kit/json.ts';
import { valueText } from '../../render/changes.ts';
import type { Refusal } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { Button, Fold, Stepper, Toggle } from '../ui/controls.tsx';
import { capitalised, refusalWords, t } from '../ui/language.ts';
import { AddName, JsonBox, optionsOf, PickMany, PickOne, TextBox } from './inputs.tsx';

/** A refusal on its way down to the field that it is about. */
export interface Fault {
  path: readonly (string | number)[];
  text: Text;
}

export const faultOf = (refusal: Refusal | undefined): Fault | undefined =>
  refusal && { path: refusal.detail.path ?? [], text: refusal.text };

export const faultUnder = (fault: Fault | undefined, step: string | number): Fault | undefined =>
  fault && `${fault.path[0]}` === `${step}` ? { ...fault, path: fault.path.slice(1) } : undefined;

/** The values with one of them changed, or taken out. */
function withMember(values: JsonObject, key: string, value: unknown): JsonObject {
  const changed = { ...values, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

interface FieldProps<Kind = Field> {
  field: Kind;
  /** Unchecked, as `readField` takes it. Undefined stands for the default. */
  value: unknown;
  onChange(value: unknown): void;
  scene: Scene;
  fault?: Fault;
  /** Goes beside the label. */
  mark?: ComponentChildren;
  /** Without its label and help, for where they are already shown. */
  bare?: boolean;
}

type Of<Kind> = FieldProps<Extract<Field, { kind: Kind }>>;

const removal = (name: string) => t({ es: `Quitar ${name}`, en: `Remove ${name}` });

/** A row of a table in a line: its plain values, in order. */
function summaryOf(fields: Fields, row: unknown) {
  const plain = Object.entries(fields).filter(([key, { kind }]) => kind !== 'list' && own(row, key) !== undefined);
  return plain.map(([key, field]) => t(valueText(field, own(row, key)))).join(' · ');
}

function ListRow({ field, value, fault, ...rest }: FieldProps) {
  if (field.kind !== 'group') return <FieldInput {...rest} field={field} value={value} fault={fault} />;
  return (
    <Fold
      title={<span>{summaryOf(field.fields, value) || t(field.label)}</span>}
      open={value === undefined || fault !== undefined}
    >
      <FieldInput {...rest} field={field} value={value} fault={fault} bare />
    </Fold>
  );
}

function ListRows({ field, value, onChange, scene, fault }: Of<'list'>) {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const label = t(field.item.label);
  return (
    <div class="stack tight nest">
      {items.map((item, at) => (
        <div class="item" key={at}>
          <div class="grow">
            <ListRow
              field={{ ...field.item, help: undefined, label: verbatim(`${label} ${at + 1}`) }}
              value={item}
              onChange={(changed) => onChange(items.with(at, changed))}
              scene={scene}
              fault={faultUnder(fault, at)}
            />
          </div>
          <Button
            look="bare"
            icon="trash"
            label={removal(`${label} ${at + 1}`)}
            onClick={() => onChange(items.toSpliced(at, 1))}
          />
        </div>
      ))}
      <div class="row">
        <Button look="small" icon="plus" onClick={() => onChange([...items, undefined])}>
          {t({ es: 'Añadir', en: 'Add' })}: {label}
        </Button>
      </div>
    </div>
  );
}

function MapRows({ field, value, onChange, scene, fault }: Of<'map'>) {
  const entries = isObject(value) ? value : {};
  const known = field.among?.(scene) ?? [];
  const first = field.value.default ?? (field.value.kind === 'integer' ? Math.max(1, field.value.min) : null);
  return (
    <div class="stack tight nest">
      {Object.entries(entries).map(([key, item]) => {
        const label = known.find(({ code }) => code === key)?.label ?? verbatim(key);
        return (
          <div class="item" key={key}>
            <div class="grow">
              <FieldInput
                field={{ ...field.value, help: undefined, label }}
                value={item ?? undefined}
                // An emptied box keeps its row.
                onChange={(changed) => onChange({ ...entries, [key]: changed ?? null })}
                scene={scene}
                fault={faultUnder(fault, key)}
              />
            </div>
            <Button
              look="bare"
              icon="trash"
              label={removal(t(label))}
              onClick={() => onChange(withMember(entries, key, undefined))}
            />
          </div>
        );
      })}
      <AddName
        label={t(field.label)}
        suggestions={known.filter(({ code }) => !Object.hasOwn(entries, code))}
        onAdd={(key) => onChange({ ...entries, [key]: own(entries, key) ?? first })}
      />
    </div>
  );
}

/** Whether one of the field's own rows will show the fault. */
function handsOn({ field, value, scene, fault }: FieldProps) {
  const step = `${fault?.path[0]}`;
  if (field.kind === 'group') return Object.hasOwn(field.fields, step);
  if (field.kind === 'list')
    return Array.isArray(value) && Number(step) < value.length && optionsOf(field.item, scene).length === 0;
  return field.kind === 'map' && own(value, step) !== undefined;
}

function Control(props: FieldProps & { describedBy?: string }) {
  const { field, value, onChange, scene, fault, describedBy } = props;
  const shown = value ?? field.default;
  const shared = { label: t(field.label), onChange, invalid: describedBy !== undefined, describedBy };
  switch (field.kind) {
    case 'integer':
      return (
        <Stepper
          {...shared}
          value={value as number | undefined}
          usual={field.default as number | undefined}
          min={field.min}
          max={field.max}
        />
      );
    case 'choice':
    case 'name':
      return <PickOne {...shared} field={field} value={value} options={optionsOf(field, scene)} />;
    case 'text':
      return <TextBox {...shared} value={value} usual={field.default} lines={field.maxLength > 500} />;
    case 'list': {
      const options = optionsOf(field.item, scene);
      return options.length > 0 ? (
        <PickMany {...shared} value={shown} options={options} />
      ) : (
        <ListRows {...props} field={field} value={shown} />
      );
    }
    case 'map':
      return <MapRows {...props} field={field} value={shown} />;
    case 'group':
      return (
        <div class={props.bare ? undefined : 'nest'}>
          <Form
            fields={field.fields}
            values={isObject(shown) ? shown : {}}
            onChange={onChange}
            scene={scene}
            fault={fault}
          />
        </div>
      );
    default:
      return <JsonBox {...shared} value={value} />;
  }
}

/** One field: its label, its help, the control that suits it, and its fault. */
export function FieldInput(props: FieldProps) {
  const { field, value, onChange, fault, mark, bare } = props;
  const id = useId();
  const mine = fault && !handsOn({ ...props, value: value ?? field.default });
  const inline = field.kind === 'integer';
  // The help of a name that may be a number says how to type it, which its chips make needless.
  const picked = field.kind === 'name' && field.numbers && field.among;
  const help = field.help && !picked && <span class="help">{t(field.help)}</span>;
  const caption = (
    <>
      {capitalised(t(field.label))} {mark}
      {!inline && help}
    </>
  );
  return (
    <div class={inline ? 'field inline' : 'field'}>
      {field.kind === 'flag' ? (
        <Toggle checked={Boolean(value ?? field.default)} onChange={onChange}>
          {caption}
        </Toggle>
      ) : (
        <>
          {!bare && <span class="label">{caption}</span>}
          <Control {...props} describedBy={mine ? id : undefined} />
        </>
      )}
      {inline && help}
      {mine && (
        <p class="fault" id={id} role="alert">
          {refusalWords(fault.text)}
        </p>
      )}
    </div>
  );
}

interface FormProps {
  fields: Fields;
  values: JsonObject;
  onChange(values: JsonObject): void;
  scene: Scene;
  /** The scene of the fields that are the opponent's. */
  rival?: Scene;
  fault?: Fault;
}

export const Form = ({ fields, values, onChange, scene, rival = scene, fault }: FormProps) => (
  <div class="stack">
    {Object.entries(fields).map(([key, field]) => (
      <FieldInput
        key={key}
        field={field}
        value={own(values, key)}
        onChange={(value) => onChange(withMember(values, key, value))}
        scene={field.side === 'second' ? rival : scene}
        fault={faultUnder(fault, key)}
      />
    ))}
  </div>
);
