import { defineAction, defineContest } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { group, list, name } from '../../kit/field.ts';
import type { Collection, Panel, View } from '../../kit/view.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined, type Text, verbatim } from '../../words/text.ts';
import { againstField, findRival, type Pair, pairKey, pairsInView, putPair } from '../pair.ts';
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

/** The cliché that a character is held to: the last one used against this rival, while it has vigour. */
function committed(book: Book, character: Character): string | undefined {
  // A sealed bid is first checked alone, with no rival named, and again in full when both open.
  const pair = book.cast.vs && pairKey([book.actor, book.cast.vs]);
  const used = book.list(duels).flatMap(({ key, value }) => (key === (pair ?? key) ? value.sides : []));
  return usableCliches(character).find((name) => used.some(({ id, cliche }) => id === character.id && cliche === name));
}

function concede(book: Book, pair: Pair, how: Text): void {
  const [loser, winner] = pair;
  if (book.get(duels, pairKey(pair))) book.remove(duels, pairKey(pair));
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
    if (!book.cast.vs || current === undefined || attempt.cliche === current) return attempt;
    throw invalid('cliche-committed', {
      es: `${character.name} sigue con ${current} en este duelo: solo se cambia de cliché al quedarse sin vigor.`,
      en: `${character.name} is still using ${current} in this duel: a side switches only when it has no vigour.`,
    });
  },
  terms: (_, rivals) => rivals,
  record(book, played, { first, second }) {
    const { actor, opponent } = book;
    const exhausted = settleExchange(book, played);
    const others = exhausted ? usableCliches(exhausted).join(', ') : '';
    if (exhausted && others === '') {
      const winner = exhausted.id === actor.id ? opponent : actor;
      return concede(book, [exhausted, winner], { es: 'no tiene más clichés', en: 'has no cliché left' });
    }
    const sides = [
      { id: actor.id, cliche: first.cliche as string },
      { id: opponent.id, cliche: second.cliche as string },
    ];
    putPair(book, duels, [actor, opponent], { sides });
    if (!exhausted) return;
    book.say({
      es: `${exhausted.name} tiene que cambiar de cliché (${others}) o rendirse.`,
      en: `${exhausted.name} must switch to another cliché (${others}) or yield.`,
    });
  },
});

function duellists(book: Book, against: string): Pair {
  const pair = [book.actor, findRival(book, against)] as const;
  if (book.get(duels, pairKey(pair))) return pair;
  throw invalid('no-duel', {
    es: `No hay ningún duelo entre ${pair[0].name} y ${pair[1].name}.`,
    en: `There is no duel between ${pair[0].name} and ${pair[1].name}.`,
  });
}

const between = { es: '--as Nik-Ar --against Tormenta', en: '--as Nik-Ar --against Storm' };

export const yieldAction = defineAction({
  id: 'cliche.yield',
  title: { es: 'Rendirse', en: 'Yield' },
  summary: { es: 'Da un duelo por perdido.', en: 'Gives a duel up as lost.' },
  example: between,
  role: 'player',
  cast: 'one',
  fields: { against: againstField },
  apply: (book, { against }) => concede(book, duellists(book, against), { es: 'se rinde', en: 'yields' }),
});

export const breakOff = defineAction({
  id: 'cliche.break-off',
  title: { es: 'Interrumpir un duelo', en: 'Break off a duel' },
  summary: { es: 'Termina un duelo sin que gane nadie.', en: 'Ends a duel with no winner.' },
  example: between,
  role: 'referee',
  cast: 'one',
  fields: { against: againstField },
  apply(book, { against }) {
    const pair = duellists(book, against);
    book.remove(duels, pairKey(pair));
    book.say({
      es: `El duelo entre ${pair[0].name} y ${pair[1].name} termina sin que gane nadie.`,
      en: `The duel between ${pair[0].name} and ${pair[1].name} ends with no winner.`,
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
