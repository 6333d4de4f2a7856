import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { type Fields, integer, text, type Values } from '../../kit/field.ts';
import type { Rule } from '../../kit/rule.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import {
  adversaryAward,
  type Bounty,
  badShares,
  bountyWorking,
  machineAward,
  shareOut,
  standInsOfBounty,
} from './awards.ts';
import { sayStandIns } from './books.ts';
import { sheet } from './sheet.ts';

export const reasonField = text({
  label: { es: 'Motivo', en: 'Reason' },
  maxLength: 300,
  check(reason) {
    if (reason === '') throw invalid('missing-value', { es: 'Falta el motivo.', en: 'A reason is needed.' });
  },
});

function earn(book: Book, character: Character, px: number, reason = '') {
  const held = sheet.of(character);
  held.px += px;
  const why = reason && ` (${reason})`;
  book.say({
    es: `${character.name} gana ${px} PX${why} y tiene ${held.px}.`,
    en: `${character.name} earns ${px} PX${why} and has ${held.px}.`,
  });
}

const award = defineAction({
  id: 'csystem.award',
  errand: 'award',
  title: { es: 'Dar PX', en: 'Award PX' },
  summary: {
    es: 'La recompensa general de un personaje, por la sesión, una meta o sus méritos.',
    en: "One character's general award, for the session, a goal or merit.",
  },
  example: {
    es: '--as Ana --px 150 --reason "Rescató al herrero"',
    en: '--as Ana --px 150 --reason "Rescued the smith"',
  },
  role: 'referee',
  cast: 'one',
  fields: { px: integer({ label: verbatim('PX'), min: 1, max: 10_000_000 }), reason: reasonField },
  apply: (book, { px, reason }) => earn(book, book.actor, px, reason),
});

/** An action that pays out what an award's rule works out. */
const payOut = <Described extends Fields>(id: string, title: Text, what: Text, rule: Rule<Described, Bounty>) =>
  defineAction({
    id,
    errand: 'award',
    title,
    summary: {
      es: `Reparte entre las fichas los PX que vale ${what.es}.`,
      en: `Shares the PX that ${what.en} is worth among the sheets.`,
    },
    example: rule.example,
    role: 'referee',
    cast: 'none',
    fields: { ...rule.fields, reason: text({ label: reasonField.label, maxLength: 300, default: '' }) } as Fields,
    apply(book, input) {
      const bounty = rule.terms(input as Values<Described>, book.ruleset);
      const { px, shares } = shareOut(bounty);
      const earners = Object.entries(shares).map(([typed, share]) => ({ character: book.character(typed), share }));
      if (earners.length === 0) throw badShares({ es: 'Indica entre quiénes se reparte.', en: 'Say who shares it.' });
      if (new Set(earners.map(({ character }) => character.id)).size < earners.length) {
        throw badShares({
          es: 'Un personaje aparece dos veces en el reparto.',
          en: 'A character appears twice in the shares.',
        });
      }
      book.say(verbatim(`${input.reason ? `${input.reason}: ` : ''}${bountyWorking(bounty)} = ${px} PX.`));
      for (const { character, share } of earners) earn(book, character, share);
      sayStandIns(book, standInsOfBounty(bounty));
    },
  });

export const earning = [
  award,
  payOut(
    'csystem.defeat',
    { es: 'Vencer a un adversario', en: 'Defeat an adversary' },
    { es: 'un adversario', en: 'an adversary' },
    adversaryAward,
  ),
  payOut(
    'csystem.destroy',
    { es: 'Destruir una máquina', en: 'Destroy a machine' },
    { es: 'una máquina', en: 'a machine' },
    machineAward,
  ),
];
