import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Character, characters } from '../../kit/character.ts';
import { choice, integer, list, name, optional, text } from '../../kit/field.ts';
import { labelled } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { joined, quoted, verbatim } from '../../words/text.ts';
import { sheet as traitSheet } from '../csystem/sheet.ts';
import { characterField } from '../others.ts';
import { pointsCounted, pointsLabel, sheet } from './sheet.ts';

const sources = {
  monthly: { es: 'mensual', en: 'monthly' },
  mission: { es: 'misión', en: 'mission' },
  plot: { es: 'trama', en: 'plot' },
};

function checkMonth(month: string): void {
  if (/^\d{4}-(0[1-9]|1[0-2])$/.test(month)) return;
  const { es, en } = quoted(month);
  throw invalid('bad-value', {
    es: `Mes: ${es} no es un año y un mes, como 2027-03.`,
    en: `Month: ${en} is not a year and a month, such as 2027-03.`,
  });
}

const wasPaid = (character: Character, month: string | undefined) =>
  month !== undefined && (sheet.find(character)?.months.includes(month) ?? false);

/** Every player's character who can use gear and is still owed this award. */
function party(book: Book, month: string | undefined): Character[] {
  const owed = book
    .list(characters)
    .filter(({ value }) => !value.npc && !book.isHidden(value) && (sheet.find(value) || traitSheet.find(value)))
    .filter(({ value }) => !wasPaid(value, month));
  if (owed.length > 0) return owed.map(({ key }) => book.edit(characters, key));
  throw invalid(
    'nobody-to-pay',
    month === undefined
      ? {
          es: 'No hay personajes de jugadores a quienes dárselos.',
          en: "There are no players' characters to give them to.",
        }
      : { es: `No queda nadie por cobrar el reparto de ${month}.`, en: `Nobody is still owed the award for ${month}.` },
  );
}

function pay(character: Character, points: number, month: string | undefined): number {
  if (wasPaid(character, month)) {
    throw invalid('already-paid', {
      es: `${character.name} ya cobró el reparto de ${month}.`,
      en: `${character.name} has already had the award for ${month}.`,
    });
  }
  const held = sheet.start(character);
  if (month !== undefined) held.months.push(month);
  held.points += points;
  return held.points;
}

const toLabel = { es: 'Para', en: 'To' };

export const award = defineAction({
  id: 'gear.award',
  errand: 'award',
  title: { es: 'Dar puntos de recurso', en: 'Award resource points' },
  summary: {
    es: 'El reparto mensual, o la recompensa por una misión o por una trama de los jugadores.',
    en: "The monthly award, or the reward for a mission or for a players' plot.",
  },
  example: { es: '--source misión --points 5 --to "Ana, Íñigo"', en: '--source mission --points 5 --to "Ana, Íñigo"' },
  role: 'referee',
  cast: 'none',
  fields: {
    source: choice(labelled(sources), { label: { es: 'Origen', en: 'Source' } }),
    points: integer({
      label: pointsLabel,
      help: { es: 'Para cada personaje.', en: 'For each character.' },
      min: 1,
      max: 1_000_000,
    }),
    to: list(characterField(toLabel), {
      label: toLabel,
      help: {
        es: 'Si no nombras a nadie, todos los personajes de jugadores.',
        en: "If nobody is named, every player's character.",
      },
      default: [],
    }),
    month: optional(
      name({
        label: { es: 'Mes', en: 'Month' },
        help: {
          es: 'Del reparto mensual, si no es el actual (UTC): 2027-03.',
          en: 'Of the monthly award, if not the present one (UTC): 2027-03.',
        },
        check: checkMonth,
      }),
    ),
    reason: text({ label: { es: 'Motivo', en: 'Reason' }, default: '' }),
  },
  apply(book, { source, points, to, reason, ...input }) {
    if (input.month !== undefined && source !== 'monthly') {
      throw invalid('misplaced', {
        es: 'Solo el reparto mensual lleva mes.',
        en: 'Only the monthly award has a month.',
      });
    }
    const month = source === 'monthly' ? (input.month ?? book.now.slice(0, 7)) : undefined;
    const named = new Set(to.map((typed) => book.character(typed)));
    const amount = pointsCounted(points);
    const why = joined([sources[source], ...[month, reason].flatMap((note) => (note ? [verbatim(note)] : []))]);
    for (const character of named.size > 0 ? named : party(book, month)) {
      const balance = pay(character, points, month);
      book.say({
        es: `${character.name} recibe ${amount.es} (${why.es}). Saldo: ${balance}.`,
        en: `${character.name} gets ${amount.en} (${why.en}). Balance: ${balance}.`,
      });
    }
  },
});
