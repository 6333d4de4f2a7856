import type { Fields } from '../../kit/field.ts';
import { defineRule, type Rule } from '../../kit/rule.ts';
import type { Text } from '../../words/text.ts';

type Declared<Described extends Fields, Terms, Outcome> = Pick<
  Rule<Described, Terms>,
  'id' | 'title' | 'summary' | 'example' | 'fields' | 'terms'
> &
  NoInfer<Pick<Rule<Described, Terms, Outcome>, 'standIns' | 'measures'>>;

/** A rule that throws no dice: a price, a budget, an award. */
export function defineReckoning<Described extends Fields, Terms, Outcome>({
  reckon,
  words,
  ...declared
}: Declared<Described, Terms, Outcome> & {
  reckon(terms: Terms): Outcome;
  words(terms: Terms, outcome: Outcome): { working: Text[]; verdict: Text; consequences?: Text[] };
}) {
  return defineRule<Described, Terms, Outcome>({
    ...declared,
    version: 1,
    resolve: (_, terms) => reckon(terms),
    explain: ({ terms, outcome }) => ({ consequences: [], ...words(terms, outcome), tone: 'neutral' }),
  });
}

export const pxMeasure = { name: 'px', label: { es: 'PX', en: 'PX' }, of: ({ px }: { px: number }) => px };
