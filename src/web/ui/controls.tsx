import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Named } from '../../words/names.ts';
import { Icon, type IconName } from './icons.tsx';
import { capitalised, t } from './language.ts';
import { reportFailure } from './toast.tsx';

interface ButtonProps {
  /** Any of: primary, brass, quiet, danger, small, wide, bare. */
  look?: string;
  icon?: IconName;
  /** Needed when there is only an icon. */
  label?: string;
  href?: string;
  submits?: boolean;
  disabled?: boolean;
  busy?: boolean;
  /** While a promise that it gives is pending, more taps do nothing. Its failure is shown as a toast. */
  onClick?(): unknown;
  children?: ComponentChildren;
}

export function Button({ look = '', icon, label, href, submits, disabled, busy, onClick, children }: ButtonProps) {
  const [working, setWorking] = useState(false);
  const shared = { class: `button ${look}`, 'aria-label': label, title: label };
  const content = [icon && <Icon key="icon" name={icon} />, children];
  if (href)
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  async function click() {
    if (working) return;
    const result = onClick?.();
    if (!(result instanceof Promise)) return;
    setWorking(true);
    await result.catch(reportFailure);
    setWorking(false);
  }
  return (
    <button
      {...shared}
      type={submits ? 'submit' : 'button'}
      disabled={disabled}
      aria-busy={busy || working}
      onClick={click}
    >
      {content}
    </button>
  );
}

interface StepperProps {
  label: string;
  /** Text that is no whole number is passed on as typed, for the field's own refusal. */
  value: number | string | undefined;
  onChange(value: number | string | undefined): void;
  min?: number;
  max?: number;
  /** What an empty box stands for. */
  usual?: number;
  invalid?: boolean;
  describedBy?: string;
}

export function Stepper({
  label,
  value,
  onChange,
  min = 0,
  max = Infinity,
  usual,
  invalid,
  describedBy,
}: StepperProps) {
  const current = typeof value === 'number' ? value : (usual ?? 0);
  const step = (by: number) => onChange(Math.max(min, Math.min(max, current + by)));
  const type = (typed: string) => onChange(/^(0|-?[1-9]\d{0,14})$/.test(typed) ? Number(typed) : typed || undefined);
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  }
  return (
    <span class="stepper">
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${label}: −1`}
        disabled={value !== undefined && current <= min}
        onClick={() => step(-1)}
      >
        <Icon name="minus" />
      </button>
      <input
        aria-label={label}
        aria-invalid={invalid}
        aria-describedby={describedBy}
        // A phone's number pad has no minus sign.
        inputMode={min < 0 ? 'text' : 'numeric'}
        autocomplete="off"
        placeholder={`${usual ?? '–'}`}
        value={value ?? ''}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" tabIndex={-1} aria-label={`${label}: +1`} disabled={current >= max} onClick={() => step(1)}>
        <Icon name="plus" />
      </button>
    </span>
  );
}

export const Chip = ({
  pressed,
  onClick,
  children,
}: {
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}) => (
  <button type="button" class="chip" aria-pressed={pressed} onClick={onClick}>
    {children}
  </button>
);

export interface ChipsProps<Code> {
  label: string;
  options: readonly (Named & { code: Code })[];
  /** One code, or several. */
  value: Code | readonly Code[] | undefined;
  onPick(code: NoInfer<Code>): void;
  children?: ComponentChildren;
}

export function Chips<Code extends string>({ label, options, value, onPick, children }: ChipsProps<Code>) {
  const picked = [value].flat();
  return (
    <fieldset class="chips" aria-label={label}>
      {options.map((option) => (
        <Chip
          key={option.code}
          pressed={picked.some((code) => code === option.code)}
          onClick={() => onPick(option.code)}
        >
          {capitalised(t(option.label))}
        </Chip>
      ))}
      {children}
    </fieldset>
  );
}

/** The list with the item, if it lacked it, or else without it. */
export const toggled = <Item,>(items: readonly Item[], item: Item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

export const Toggle = ({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}) => (
  <label class="toggle">
    <span class="label">{children}</span>
    <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
  </label>
);

export const SearchBox = ({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(typed: string): void;
}) => (
  <input
    class="input"
    type="search"
    aria-label={label}
    placeholder={label}
    value={value}
    onInput={({ currentTarget }) => onChange(currentTarget.value)}
  />
);

/** Things that most people skip. They are drawn only once it is opened. */
export function Fold({
  title,
  open,
  children,
}: {
  title: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  const [opened, setOpened] = useState(false);
  return (
    <details class="fold" open={open || opened} onToggle={({ currentTarget }) => setOpened(currentTarget.open)}>
      <summary>
        <Icon name="next" />
        {title}
      </summary>
      {(open || opened) && <div class="stack">{children}</div>}
    </details>
  );
}

export function FileButton({
  accept,
  look = '',
  onFile,
  children,
}: {
  accept: string;
  look?: string;
  onFile(file: File): unknown;
  children: ComponentChildren;
}) {
  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that the same file, once mended, can be picked again.
    input.value = '';
    if (file) await onFile(file);
  }
  return (
    <label class={`button file ${look}`}>
      <Icon name="upload" />
      {children}
      <input
        class="unseen"
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => pick(currentTarget).catch(reportFailure)}
      />
    </label>
  );
}
