import { useId, useState } from 'preact/hooks';
import type { Field, Fields } from '../../kit/field.ts';
import { defaultRuleset } from '../../kit/ruleset.ts';
import { namesOf } from '../../lab/spans.ts';
import { labelled, type Named } from '../../words/names.ts';
import { verbatim } from '../../words/text.ts';
import { Fold } from '../ui/controls.tsx';
import { capitalised, t } from '../ui/language.ts';
import type { Typed } from './question.ts';

const OTHER = '…';
const switches = labelled({ no: verbatim('No'), yes: { es: 'Sí', en: 'Yes' } });
const everything = { code: 'all', label: { es: 'Todas', en: 'All of them' } };
const other = { code: OTHER, label: { es: 'Otro valor…', en: 'Other…' } };

export const plainInput = { class: 'input', autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

interface BoxProps {
  label: string;
  value: string | undefined;
  onChange(value: string): void;
  /** Offered in a menu, besides whatever else can be typed. */
  names?: readonly Named[];
  /** Only the names will do. */
  isClosed?: boolean;
  /** What an empty box stands for. */
  usual?: string;
}

/** One value under its label. */
export function Box({ label, value = '', onChange, names = [], isClosed, usual }: BoxProps) {
  const id = useId();
  const [isTyping, setTyping] = useState(false);
  const isFree = !isClosed && (isTyping || (value !== '' && !names.some(({ code }) => code === value)));
  function pick(code: string) {
    setTyping(code === OTHER);
    if (code !== OTHER) onChange(code);
  }
  const typed = (
    <input
      {...plainInput}
      id={names.length > 0 ? undefined : id}
      aria-label={names.length > 0 ? `${label} (${t(other.label)})` : undefined}
      placeholder={usual}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
  return (
    <div class="field">
      <label for={id} class="help">
        {label}
      </label>
      {names.length > 0 && (
        <select
          id={id}
          class="input"
          value={isFree ? OTHER : value}
          onChange={({ currentTarget }) => pick(currentTarget.value)}
        >
          <option value="">{usual ?? '—'}</option>
          {[...names, ...(isClosed ? [] : [other])].map(({ code, label: name }) => (
            <option key={code} value={code}>
              {/^\d*d\d/.test(t(name)) ? t(name) : capitalised(t(name))}
            </option>
          ))}
        </select>
      )}
      {(names.length === 0 || isFree) && typed}
    </div>
  );
}

/** The same values with one changed. An empty one is left out. */
export const withValue = <Values extends Partial<Typed>>(values: Values, key: string, value: string) =>
  Object.fromEntries(Object.entries({ ...values, [key]: value }).filter(([, each]) => each)) as Values;

interface TermsProps {
  fields: Fields;
  terms: Typed;
  onChange(terms: Typed): void;
  /** Whether a term may take several values. */
  isRanged?: boolean;
  /** Terms that are given elsewhere, and so not needed here. */
  given?: Typed;
}

/** The terms that are needed or in use, and the rest folded away. */
export function Terms({ fields, terms, onChange, isRanged = true, given = {} }: TermsProps) {
  const isNeeded = (key: string, field: Field) =>
    !field.optional && field.default === undefined && !Object.hasOwn(given, key);
  // A box stays where it is while it is typed in.
  const [atFirst] = useState(terms);
  const entries = Object.entries(fields);
  const chief = entries.filter(([key, field]) => Object.hasOwn(atFirst, key) || isNeeded(key, field));
  const rest = entries.filter((entry) => !chief.includes(entry));
  const boxes = (shown: typeof entries) => (
    <div class="lab-terms">
      {shown.map(([key, field]) => {
        const names = field.kind === 'flag' ? switches : namesOf(field, defaultRuleset);
        return (
          <Box
            key={key}
            label={t(field.label)}
            value={Object.hasOwn(terms, key) ? terms[key] : ''}
            names={names.length > 0 && isRanged ? [...names, everything] : names}
            usual={typeof field.default === 'number' ? `${field.default}` : undefined}
            onChange={(value) => onChange(withValue(terms, key, value))}
          />
        );
      })}
    </div>
  );
  return (
    <>
      {chief.length > 0 && boxes(chief)}
      {rest.length > 0 && <Fold title={t({ es: 'Más datos', en: 'More terms' })}>{boxes(rest)}</Fold>}
    </>
  );
}
