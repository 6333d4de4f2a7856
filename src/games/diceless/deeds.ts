import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { text, type Values } from '../../kit/field.ts';
import { inBoth, type Text, verbatim } from '../../words/text.ts';
import { ratingFields, ratingOf } from '../csystem/rating.ts';
import { drawFrom, pay, poolsFor } from './pools.ts';

const fields = {
  ...ratingFields,
  deed: text({ label: { es: 'Qué intenta', en: 'What is attempted' }, maxLength: 200, default: '' }),
};

function announce(book: Book, deed: string, ruling: Text): void {
  book.say(inBoth((language) => `${deed && `${deed}: `}${ruling[language]}`));
}

/** A ruling that costs nothing. The rating, if one is named, shows what the game master judged by. */
function rule(book: Book, input: Values<typeof fields>, ruling: Text): void {
  const { actor } = book;
  const named = input.characteristic !== undefined || input.skill !== undefined;
  const rating = named ? ratingOf(book, actor, input).working : undefined;
  const who = (language: keyof Text) => (rating ? `${actor.name} (${rating[language]})` : actor.name);
  announce(
    book,
    input.deed,
    inBoth((language) => `${who(language)} ${ruling[language]}`),
  );
}

export const automatic = defineAction({
  id: 'diceless.automatic',
  title: { es: 'Acción automática', en: 'Automatic action' },
  summary: {
    es: 'El máster juzga que basta con la característica y la habilidad: sale bien y no cuesta nada.',
    en: 'The game master judges characteristic and skill to be enough: it works, and costs nothing.',
  },
  example: verbatim('--as Ladrón --characteristic destreza'),
  role: 'referee',
  cast: 'one',
  fields,
  apply: (book, input) =>
    rule(book, input, { es: 'lo consigue sin gastar puntos.', en: 'succeeds, and spends nothing.' }),
});

export const impossible = defineAction({
  id: 'diceless.impossible',
  title: { es: 'Acción imposible', en: 'Impossible action' },
  summary: {
    es: 'El máster juzga que no hay puntos que basten: no sale y no cuesta nada.',
    en: 'The game master judges that no points would do: it fails, and costs nothing.',
  },
  example: verbatim('--as Bárbaro --characteristic fuerza'),
  role: 'referee',
  cast: 'one',
  fields,
  apply: (book, input) =>
    rule(book, input, { es: 'no puede conseguirlo, y no gasta puntos.', en: 'cannot succeed, and spends nothing.' }),
});

export const spend = defineAction({
  id: 'diceless.spend',
  title: { es: 'Gastar un punto', en: 'Spend a point' },
  summary: {
    es: 'Un punto de acción asegura el éxito. Si nombras habilidad y característica, sale antes de la habilidad.',
    en: 'One action point makes sure of success. With both named, it comes from the skill before the characteristic.',
  },
  example: verbatim('--as Bárbaro --skill atletismo'),
  role: 'player',
  cast: 'one',
  fields,
  apply(book, input) {
    const { actor } = book;
    const { es, en } = pay(actor, drawFrom(actor, poolsFor(book, actor, input), 1));
    announce(book, input.deed, { es: `${es} Lo consigue.`, en: `${en} It works.` });
  },
});
