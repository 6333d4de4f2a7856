import { viewOf } from '../../../campaign/state.ts';
import { findCharacter } from '../../../kit/character.ts';
import type { Fields } from '../../../kit/field.ts';
import { notationValues } from '../../../kit/game.ts';
import type { Rule } from '../../../kit/rule.ts';
import { strengthIn } from '../../../lab/ladder.ts';
import { expressionSubject } from '../../../lab/subject.ts';
import { type Asked, exampleOf, readTerms } from '../../../lab/typed.ts';
import { storedName } from '../../../words/names.ts';
import { inBoth, type Text } from '../../../words/text.ts';
import type { Call } from '../../command.ts';
import { flagOf } from '../../flags.ts';
import { notationFields, pointingAt } from '../../notation-options.ts';
import { rulesetFields } from '../../ruleset-option.ts';
import { flagsAmong, type OpenLab, option, rangedFields, termsIn, termsPlaceholder } from './options.ts';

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
  rule ? { ...rangedFields(flagsAmong(rule.fields)), ...rulesetFields } : expressionFields;

/** What the sheet of `--as` says for each `@name` in the words, unless it is among the terms that were given. */
function namesOnSheet({ words, globals: { as } }: Call, given: Asked, { books, games, ruleset }: OpenLab): Asked {
  const names = words.flatMap((word) => Object.keys(expressionSubject(word).fields));
  if (!books || as === undefined || names.length === 0) return {};
  const values = notationValues(games, findCharacter(viewOf(books.state), as), ruleset);
  return Object.fromEntries(
    names.flatMap((name) => {
      const stored = storedName(name, values);
      return stored === undefined || storedName(name, given) ? [] : [[stored, values[stored]]];
    }),
  );
}

export function askedIn(call: Call, rule: Rule | undefined, lab: OpenLab): Asked {
  const given = rule ? termsIn(call, rule.fields) : readTerms(call.typed.values ?? '');
  return { ...given, ...namesOnSheet(call, given, lab) };
}

/** A rule goes by its id, since the lab may hold a form of it that reads sheets. */
export const namedIn = ({ words }: Call, rule: Rule | undefined) => rule?.id ?? (words[0] as string);

/** Has a refusal of an expression show the place in it, unless blanks have moved that place. */
export const pointingInto = <Result>(expression: string | undefined, work: () => Result) =>
  expression === undefined || expression.includes('@{') ? work() : pointingAt(expression, work);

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
