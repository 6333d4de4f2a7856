import { defineAction, defineContest } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { group, list, name } from '../../kit/field.ts';
import type { Collection, Panel, View } from '../../kit/view.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined, verbatim } from '../../words/text.ts';
import { pairKey, pairsInView, putPair } from '../pair.ts';
import { duel } from './duel.ts';
import { opposed } from './opposed.ts';
import { attemptOf, contestExample, settleExchange, sharedFields, sideFields } from './rolls.ts';
import { clicheField, sheet, usableCliches, vigourState } from './sheet.ts';

const duellist = group(
  { id: name({ label: { es: 'Personaje', en: 'Character' } }), cliche: clicheField },
  { label: { es: 'Bando', en: 'Side' } },
);

/** The duels under way, with the cliché that each side last used. */
export const duels: Collection<{ sides: { id: string; cliche: string }[] }> = {
  name: 'duels',
  field: group({ sides: list(duellist, { label: { es: 'Bandos', en: 'Sides' } }) }, { label: duel.title }),
  quiet: true,
};

/** The cliché that a character is held to in this duel: the last one used, while it has vigour. */
function committed(book: Book, character: Character): string | undefined {
  const last = book.get(duels, pairKey(book))?.value.sides.find(({ id }) => id === character.id)?.cliche;
  return usableCliches(character).find((cliche) => cliche === last);
}

function concede(book: Book, loser: Character, how: { es: string; en: string }): void {
  const winner = loser.id === book.actor.id ? book.opponent : book.actor;
  if (book.get(duels, pairKey(book))) book.remove(duels, pairKey(book));
  book.say({
    es: `${loser.name} ${how.es}: ${winner.name} gana el duelo.`,
    en: `${loser.name} ${how.en}: ${winner.name} wins the duel.`,
  });
}

export const duelAction = defineContest({
  id: duel.id,
  title: duel.title,
  summary: {
    es: 'Un asalto de un duelo. Cada bando sigue con su cliché hasta agotarlo, y entonces cambia o se rinde.',
    en: 'One exchange of a duel. Each side keeps its cliché until it is exhausted, then switches or yields.',
  },
  example: contestExample,
  rule: opposed,
  sideFields,
  sharedFields,
  side(book, character, chosen, shared) {
    const current = committed(book, character);
    const attempt = attemptOf(book, character, { ...chosen, cliche: chosen.cliche ?? current }, shared);
    if (current === undefined || attempt.cliche === current) return attempt;
    throw invalid('cliche-committed', {
      es: `${character.name} sigue con ${current} en este duelo: solo se cambia de cliché al quedarse sin vigor.`,
      en: `${character.name} is still using ${current} in this duel: a side switches only when it has no vigour.`,
    });
  },
  terms: (_, rivals) => rivals,
  record(book, played, { first, second }) {
    const exhausted = settleExchange(book, played);
    const others = exhausted ? usableCliches(exhausted).join(', ') : '';
    if (exhausted && others === '')
      return concede(book, exhausted, { es: 'no tiene más clichés', en: 'has no cliché left' });
    const sides = [
      { id: book.actor.id, cliche: first.cliche as string },
      { id: book.opponent.id, cliche: second.cliche as string },
    ];
    putPair(book, duels, { sides });
    if (!exhausted) return;
    book.say({
      es: `${exhausted.name} tiene que cambiar de cliché (${others}) o rendirse.`,
      en: `${exhausted.name} must switch to another cliché (${others}) or yield.`,
    });
  },
});

function checkDuelling(book: Book): void {
  if (book.get(duels, pairKey(book))) return;
  throw invalid('no-duel', {
    es: `No hay ningún duelo entre ${book.actor.name} y ${book.opponent.name}.`,
    en: `There is no duel between ${book.actor.name} and ${book.opponent.name}.`,
  });
}

const between = { es: '--as Nik-Ar --vs Tormenta', en: '--as Nik-Ar --vs Storm' };

export const yieldAction = defineAction({
  id: 'cliche.yield',
  title: { es: 'Rendirse', en: 'Yield' },
  summary: { es: 'Da un duelo por perdido.', en: 'Gives a duel up as lost.' },
  example: between,
  role: 'player',
  cast: 'two',
  namesOnly: true,
  fields: {},
  apply(book) {
    checkDuelling(book);
    concede(book, book.actor, { es: 'se rinde', en: 'yields' });
  },
});

export const breakOff = defineAction({
  id: 'cliche.break-off',
  title: { es: 'Interrumpir un duelo', en: 'Break off a duel' },
  summary: { es: 'Termina un duelo sin que gane nadie.', en: 'Ends a duel with no winner.' },
  example: between,
  role: 'referee',
  cast: 'two',
  fields: {},
  apply(book) {
    checkDuelling(book);
    book.remove(duels, pairKey(book));
    book.say({
      es: `El duelo entre ${book.actor.name} y ${book.opponent.name} termina sin que gane nadie.`,
      en: `The duel between ${book.actor.name} and ${book.opponent.name} ends with no winner.`,
    });
  },
});

function standing({ character, cliche }: { character: Character; cliche: string }) {
  const [, held] = Object.entries(sheet.find(character)?.cliches ?? {}).find(([name]) => name === cliche) ?? [];
  return held ? inBoth((language) => `${cliche} (${vigourState(held)[language]})`) : verbatim(cliche);
}

export const duelsPanel = (view: View): Panel => ({
  title: { es: 'Duelos en curso', en: 'Duels under way' },
  rows: pairsInView(view, duels).map((sides) => ({
    label: verbatim(sides.map(({ character }) => character.name).join(' – ')),
    value: joined(sides.map(standing), ' – '),
  })),
});
