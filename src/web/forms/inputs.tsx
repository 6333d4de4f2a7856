import { useState } from 'preact/hooks';
import type { Field, Scene } from '../../kit/field.ts';
import { matches, type Named } from '../../words/names.ts';
import { Button, Chip, Chips, type ChipsProps, Stepper, toggled } from '../ui/controls.tsx';
import { capitalised, t } from '../ui/language.ts';

interface InputProps {
  label: string;
  value: unknown;
  onChange(value: unknown): void;
  invalid?: boolean;
  describedBy?: string;
}

const MOST_CHIPS = 14;

export function optionsOf(field: Field, scene: Scene): readonly Named[] {
  if (field.kind === 'choice') return field.choices;
  return (field.kind === 'name' && field.among?.(scene)) || [];
}

const codeOf = (value: unknown, options: readonly Named[]) =>
  value === undefined ? undefined : matches(`${value}`, options)[0]?.code;

export function TextBox({
  label,
  value,
  usual,
  onChange,
  invalid,
  describedBy,
  lines,
}: InputProps & { usual?: unknown; lines?: boolean }) {
  const shared = {
    class: 'input',
    'aria-label': label,
    'aria-invalid': invalid,
    'aria-describedby': describedBy,
    placeholder: `${usual ?? ''}`,
    value: `${value ?? ''}`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value || undefined),
  };
  return lines ? <textarea {...shared} rows={2} /> : <input {...shared} autocomplete="off" />;
}

/** JSON if it parses, and otherwise the text itself, which most actions read as `name=value` pairs. */
export function JsonBox({ value, onChange, ...rest }: InputProps) {
  const [typed, setTyped] = useState<unknown>(typeof value === 'string' ? value : JSON.stringify(value));
  function type(words: unknown) {
    setTyped(words);
    try {
      onChange(JSON.parse(words as string));
    } catch {
      onChange(words);
    }
  }
  return <TextBox {...rest} value={typed} onChange={type} lines />;
}

/** Chips, or a menu when there are many, whose blank line picks `''`. */
export function Options({
  label,
  options,
  value,
  onPick,
  children,
}: ChipsProps<string> & { value: string | undefined }) {
  return options.length <= MOST_CHIPS ? (
    <Chips label={label} options={options} value={value} onPick={onPick}>
      {children}
    </Chips>
  ) : (
    <div class="row">
      <select
        class="input grow"
        aria-label={label}
        value={value ?? ''}
        onChange={({ currentTarget }) => onPick(currentTarget.value)}
      >
        <option value="">—</option>
        {options.map((option) => (
          <option key={option.code} value={option.code}>
            {capitalised(t(option.label))}
          </option>
        ))}
      </select>
      {children}
    </div>
  );
}

/** A name may also be one that is not listed, or a number. */
export function PickOne({ field, options, ...input }: InputProps & { field: Field; options: readonly Named[] }) {
  const { label, value, onChange } = input;
  const [typing, setTyping] = useState(false);
  if (options.length === 0) return <TextBox {...input} usual={field.default} />;
  const code = typing ? undefined : codeOf(value ?? field.default, options);
  const free = field.kind === 'name' && (typing || (value !== undefined && code === undefined));
  const numbers = field.kind === 'name' && field.numbers;
  const otherLabel = t(numbers ? { es: 'Número…', en: 'Number…' } : { es: 'Escribir…', en: 'Other…' });
  function pick(picked: string) {
    setTyping(false);
    onChange(picked === '' || (picked === code && field.optional) ? undefined : picked);
  }
  function type() {
    setTyping(!free);
    onChange(undefined);
  }
  const other = field.kind === 'name' && (
    <Chip pressed={free} onClick={type}>
      {otherLabel}
    </Chip>
  );
  return (
    <>
      <Options label={label} options={options} value={code} onPick={pick}>
        {other}
      </Options>
      {free &&
        (numbers ? <Stepper {...input} value={value as number | undefined} min={-Infinity} /> : <TextBox {...input} />)}
    </>
  );
}

export function PickMany({ label, value, options, onChange }: InputProps & { options: readonly Named[] }) {
  const codes = (Array.isArray(value) ? value : []).map((each) => codeOf(each, options) ?? `${each}`);
  return <Chips label={label} options={options} value={codes} onPick={(code) => onChange(toggled(codes, code))} />;
}

/** Adds a row to a map. A name that is typed and left counts too, so that it is not lost on submitting. */
export function AddName({
  label,
  suggestions,
  onAdd,
}: {
  label: string;
  suggestions: readonly Named[];
  onAdd(name: string): void;
}) {
  const [typed, setTyped] = useState('');
  const adding = `${t({ es: 'Añadir', en: 'Add' })}: ${label}`;
  function add() {
    if (typed.trim()) onAdd(codeOf(typed, suggestions) ?? typed.trim());
    setTyped('');
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add();
  }
  return (
    <>
      {suggestions.length > 0 && (
        <Chips label={adding} options={suggestions.slice(0, 2 * MOST_CHIPS)} value={undefined} onPick={onAdd} />
      )}
      <div class="row">
        <input
          class="input grow"
          aria-label={adding}
          placeholder={t({ es: 'Añadir por su nombre', en: 'Add by name' })}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onBlur={add}
          onKeyDown={onKeyDown}
        />
        <Button icon="plus" label={t({ es: 'Añadir', en: 'Add' })} onClick={add} />
      </div>
    </>
  );
}
