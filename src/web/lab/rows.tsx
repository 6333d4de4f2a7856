import { games } from '../../games/index.ts';
import type { Field, Fields } from '../../kit/field.ts';
import { defaultRuleset } from '../../kit/ruleset.ts';
import { MOST_SIDES, termsFor } from '../../lab/compare.ts';
import { isSweepable, stepsOf } from '../../lab/spans.ts';
import { expressionSubject, ruleSubject, type Subject } from '../../lab/subject.ts';
import { exampleOf } from '../../lab/typed.ts';
import { Button } from '../ui/controls.tsx';
import { t } from '../ui/language.ts';
import type { Row, Typed } from './question.ts';
import { plainInput, Terms } from './terms.tsx';

const ruleById = (id: string) => games.flatMap(({ rules }) => rules).find((rule) => rule.id === id);

export function subjectIn({ subject }: Row): Subject {
  const rule = ruleById(subject);
  return rule ? ruleSubject(rule, games) : expressionSubject(subject);
}

export const fieldsIn = (rows: readonly Row[]): Fields =>
  Object.assign({}, ...rows.map((row) => subjectIn(row).fields));

export const onlyOf = (fields: Fields, terms: Typed) =>
  Object.fromEntries(Object.entries(terms).filter(([key]) => Object.hasOwn(fields, key)));

/** A rule with its own example, less what the rows share. */
function rowFor(id: string, shared: Typed): Row {
  const rule = ruleById(id);
  if (!rule) return { subject: '2d6', terms: {} };
  const example = Object.entries(termsFor(ruleSubject(rule, games), exampleOf(rule)));
  const spelled = ([key, value]: [string, unknown]) => {
    const field = rule.fields[key];
    return [
      key,
      field?.kind === 'flag' ? 'yes' : `${(field && stepsOf(field, value, defaultRuleset)[0]?.value) ?? value}`,
    ];
  };
  const own = example.filter(([key]) => !Object.hasOwn(shared, key));
  return {
    subject: id,
    terms: Object.fromEntries(own.map((term) => (isSweepable(rule.fields[term[0]] as Field) ? spelled(term) : term))),
  };
}

interface RowProps {
  row: Row;
  /** Counting from 1. */
  number: number;
  shared?: Typed;
  onChange(row: Row): void;
  onRemove?(): void;
}

/** An expression, or a rule with its terms. */
export function RowEditor({ row, number, shared = {}, onChange, onRemove }: RowProps) {
  const { rule, fields } = subjectIn(row);
  const type = (subject: string) => onChange({ subject, terms: row.terms });
  return (
    <div class="lab-row">
      <div class="row">
        <select
          class={rule ? 'input grow' : 'input lab-kind'}
          aria-label={t({ es: `Dados o regla ${number}`, en: `Dice or rule ${number}` })}
          value={rule?.id ?? ''}
          onChange={({ currentTarget }) => onChange(rowFor(currentTarget.value, shared))}
        >
          <option value="">{t({ es: 'Dados', en: 'Dice' })}</option>
          {games.map((game) => (
            <optgroup key={game.name} label={t(game.title)}>
              {game.rules.map(({ id, title }) => (
                <option key={id} value={id}>
                  {`${t(title)} · ${t(game.title)}`}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        {!rule && (
          <input
            {...plainInput}
            class="input grow lab-expression"
            aria-label={t({ es: `Expresión ${number}`, en: `Expression ${number}` })}
            placeholder="2d6+3"
            value={row.subject}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
        {onRemove && (
          <Button
            look="bare"
            icon="close"
            label={t({ es: `Quitar la fila ${number}`, en: `Remove row ${number}` })}
            onClick={onRemove}
          />
        )}
      </div>
      <Terms
        key={rule?.id}
        fields={fields}
        terms={row.terms}
        given={shared}
        onChange={(terms) => onChange({ ...row, terms })}
      />
    </div>
  );
}

export function Rows({ rows, shared, onChange }: { rows: readonly Row[]; shared: Typed; onChange(rows: Row[]): void }) {
  const last = rows.at(-1);
  const add = () => onChange([...rows, last && subjectIn(last).rule ? last : { subject: '', terms: {} }]);
  return (
    <>
      {rows.map((row, at) => (
        <RowEditor
          key={`${at}/${rows.length}`}
          row={row}
          number={at + 1}
          shared={shared}
          onChange={(changed) => onChange(rows.with(at, changed))}
          onRemove={rows.length > 1 ? () => onChange(rows.toSpliced(at, 1)) : undefined}
        />
      ))}
      {rows.length < MOST_SIDES && (
        <div class="row">
          <Button look="quiet small" icon="plus" onClick={add}>
            {t({ es: 'Añadir otra', en: 'Add another' })}
          </Button>
        </div>
      )}
    </>
  );
}
