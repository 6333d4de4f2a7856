import type { Dice } from '../../dice/dice.ts';
import { defineRule } from '../../kit/rule.ts';
import { figure, signed, verbatim } from '../../words/text.ts';
import { type Circumstances, edgeFields, edgeLines, edgeOf, sumWords } from './edge.ts';
import { settings } from './settings.ts';

export const initiativeLabel = { es: 'Iniciativa', en: 'Initiative' };

export const initiative = defineRule({
  id: 'universal.initiative',
  version: 1,
  title: initiativeLabel,
  summary: {
    es: 'Un d10, con +3 si hay más ventajas y −3 si hay más desventajas. Empieza quien saque más.',
    en: 'A d10, +3 with more advantages and −3 with more disadvantages. The highest goes first.',
  },
  example: verbatim('--advantages 1'),
  fields: edgeFields,
  // Adding 0 turns the −0 of a bonus of nothing into 0.
  terms: (input, ruleset) => ({ ...input, bonus: edgeOf(input) * settings.of(ruleset).initiativeBonus + 0 }),
  resolve: (dice: Dice, { bonus }: Circumstances & { bonus: number }) => ({ total: dice.roll(10) + bonus }),
  explain: ({ terms, outcome: { total } }) => ({
    working: [
      ...edgeLines(terms, verbatim(signed(terms.bonus))),
      ...(terms.bonus === 0 ? [] : [verbatim(sumWords(total, terms.bonus))]),
    ],
    verdict: { es: `Iniciativa ${figure(total)}`, en: `Initiative ${figure(total)}` },
    tone: 'neutral',
    consequences: [],
  }),
  measures: [{ name: 'total', label: initiativeLabel, of: ({ total }) => total }],
});
