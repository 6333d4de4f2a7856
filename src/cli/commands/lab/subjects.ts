import type { Fields } from '../../../kit/field.ts';
import type { Rule } from '../../../kit/rule.ts';
import { strengthIn } from '../../../lab/ladder.ts';
import { type Asked, exampleOf, readTerms } from '../../../lab/typed.ts';
import { inBoth, type Text } from '../../../words/text.ts';
import type { Call } from '../../command.ts';
import { flagOf } from '../../flags.ts';
import { notationFields, pointingAt } from '../../notation-options.ts';
import { rulesetFields } from '../../ruleset-option.ts';
import { option, rangedFields, termsIn, termsPlaceholder } from './options.ts';

const expressionFields = {
  values: option(
    termsPlaceholder,
    { es: 'Valores', en: 'Values' },
    {
      es: 'Los de cada @nombre, con intervalos y listas: n=2..8,bono=0,2. Escribe @{n} para ponerlo en cualquier sitio: @{n}d6.',
      en: 'Those of each @name, with ranges and lists: n=2..8,bonus=0,2. Write @{n} to put one anywhere: @{n}d6.',
    },
  ),
  dialect: notationFields.dialect,
};

/** The flags of a rule, or of an expression. */
export const subjectFields = (rule: Rule | undefined): Fields =>
  rule ? { ...rangedFields(rule.fields), ...rulesetFields } : expressionFields;

export const askedIn = (call: Pick<Call, 'typed'>, rule: Rule | undefined): Asked =>
  rule ? termsIn(call, rule.fields) : readTerms(call.typed.values ?? '');

/** Has a refusal of an expression show the place in it, unless blanks have moved that place. */
export const pointingInto = <Result>(subject: Rule | string, work: () => Result) =>
  typeof subject === 'string' && !subject.includes('@{') ? pointingAt(subject, work) : work();

/** A rule's own example with one flag's value replaced, or the flag left out. */
export const exampleWith = (rule: Rule, key: string, value?: string): Text =>
  inBoth((language) =>
    rule.example[language]
      .replace(new RegExp(`${flagOf(key)} \\S+( ?)`), value === undefined ? '' : `${flagOf(key)} ${value}$1`)
      .trim(),
  );

/** With a range for its rating or level. */
export function rangedExample(rule: Rule): Text {
  const key = strengthIn(rule.fields) ?? '';
  const value = Number(exampleOf(rule)[key]);
  return exampleWith(rule, key, Number.isNaN(value) ? 'all' : `${Math.max(1, value - 4)}..${value}`);
}
