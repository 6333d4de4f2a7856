import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Fields, flag, integer, name, optional, type Scene, type Values } from '../../kit/field.ts';
import { asNamed, findEntry, findNamed, folded } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { nothingToDo, sayStandIns } from './books.ts';
import { reasonField } from './earning.ts';
import { quantity } from './prices.ts';
import { complete, purchaseLabel, purchaseText } from './purchase.ts';
import { characteristicField, characteristicNamed } from './rating.ts';
import { type Purchase, sheet, sheetFields } from './sheet.ts';

function buy(book: Book, purchase: Purchase) {
  const { actor } = book;
  const { paid, standIns } = complete(book.ruleset, actor, purchase);
  const [{ es, en }, { px }] = [purchaseText(purchase), sheet.of(actor)];
  book.say({
    es: `${actor.name} paga ${paid.es} y le quedan ${px} PX. ${es}.`,
    en: `${actor.name} pays ${paid.en} and has ${px} PX left. ${en}.`,
  });
  sayStandIns(book, standIns);
}

/** A request takes the place of an earlier one for the same name, so that a name tells them apart. */
const withoutName = (requests: readonly Purchase[], name: string) =>
  requests.filter((each) => folded(each.name) !== folded(name));

function request(book: Book, purchase: Purchase) {
  const { actor } = book;
  // Tried on a copy, so that nobody asks for what could not be had.
  const { paid, standIns } = complete(book.ruleset, JSON.parse(JSON.stringify(actor)), purchase);
  const held = sheet.of(actor);
  held.requests = [...withoutName(held.requests, purchase.name), purchase];
  const { es, en } = purchaseText(purchase);
  book.say({
    es: `${actor.name} pide una compra de ${paid.es}, pendiente del visto bueno del máster. ${es}.`,
    en: `${actor.name} asks to spend ${paid.en}, which awaits the game master's approval. ${en}.`,
  });
  sayStandIns(book, standIns);
}

/** The text leaves everything but skills to the game master's judgement, so a player's purchase is a request. */
function definePurchase<Described extends Fields>({
  wanted,
  ...declared
}: {
  id: string;
  title: Text;
  summary: Text;
  example: Text;
  fields: Described;
  wanted(input: Values<Described>, book: Book): Pick<Purchase, 'kind' | 'name'> & Partial<Purchase>;
}) {
  return defineAction({
    ...declared,
    role: 'player',
    cast: 'one',
    apply: (book, input) =>
      (book.byReferee ? buy : request)(book, { points: 0, pg: 0, reason: '', ...wanted(input, book) }),
  });
}

const nameLabel = { es: 'Nombre', en: 'Name' };
const points = integer({ label: { es: 'Puntos que sube', en: 'Points gained' }, min: 1, max: 10_000, default: 1 });
const pg = quantity({ es: 'Precio en PG', en: 'Price in PG' });
const priced = { name: name({ label: nameLabel }), pg };
const inPg = {
  es: 'Se paga con los PG que haya, y el resto con PX.',
  en: 'Paid with any PG at hand, and the rest with PX.',
};

const sheetIn = ({ character }: Scene) => character && sheet.find(character);
const requested = (requests: readonly Purchase[] = []) =>
  requests.map((purchase) => ({ code: purchase.name, label: purchaseLabel(purchase), purchase }));

const approve = defineAction({
  id: 'csystem.approve',
  errand: 'award',
  title: { es: 'Aprobar una compra', en: 'Approve a purchase' },
  summary: {
    es: 'Cobra y entrega lo que pidió un jugador, o lo rechaza.',
    en: 'Charges for and delivers what a player asked for, or declines it.',
  },
  example: verbatim('--as Ana'),
  role: 'referee',
  cast: 'one',
  fields: {
    name: optional(
      name({
        label: nameLabel,
        help: { es: 'Solo hace falta si hay varias pendientes.', en: 'Needed only if several are waiting.' },
        among: (scene) => requested(sheetIn(scene)?.requests).map(({ code, label }) => ({ code, label })),
      }),
    ),
    decline: flag({ label: { es: 'Rechazarla', en: 'Decline it' } }),
  },
  apply(book, { name: typed, decline }) {
    const { actor } = book;
    const held = sheet.of(actor);
    const [first, second] = held.requests;
    if (!first)
      throw nothingToDo({
        es: `${actor.name} no tiene compras pendientes.`,
        en: `${actor.name} has no purchases waiting.`,
      });
    if (second && typed === undefined) {
      const names = held.requests.map((each) => each.name).join(', ');
      const text = { es: `Indica cuál de las compras: ${names}.`, en: `Say which purchase: ${names}.` };
      throw invalid('missing-value', text, { path: ['name'] });
    }
    const { purchase } = findNamed(typed ?? first.name, requested(held.requests), sheetFields.requests.label);
    held.requests = withoutName(held.requests, purchase.name);
    if (!decline) return buy(book, purchase);
    const { es, en } = purchaseText(purchase);
    book.say({
      es: `Se rechaza la compra de ${actor.name}. ${es}.`,
      en: `${actor.name}'s purchase is declined. ${en}.`,
    });
  },
});

export const purchases = [
  definePurchase({
    id: 'csystem.buy-characteristic',
    title: { es: 'Subir una característica', en: 'Raise a characteristic' },
    summary: { es: 'Con PX y un motivo dentro del juego.', en: 'With PX and a reason in the story.' },
    example: {
      es: '--as Ana --characteristic Fuerza --reason "Un invierno en la forja"',
      en: '--as Ana --characteristic Strength --reason "A winter at the forge"',
    },
    fields: { characteristic: characteristicField, points, reason: reasonField },
    wanted: ({ characteristic, ...rest }, book) => ({
      kind: 'characteristic',
      name: characteristicNamed(book.ruleset, characteristic),
      ...rest,
    }),
  }),
  definePurchase({
    id: 'csystem.buy-derived',
    title: { es: 'Subir una característica derivada', en: 'Raise a derived trait' },
    summary: inPg,
    example: { es: '--as Ana --name Salud --points 5 --pg 5', en: '--as Ana --name Health --points 5 --pg 5' },
    fields: {
      name: name({
        label: nameLabel,
        help: {
          es: 'Salud, Aturdimiento, Iniciativa, Movimiento u otra.',
          en: 'Health, Stun, Initiative, Movement or another.',
        },
      }),
      points,
      pg,
    },
    wanted: (input) => ({ kind: 'derived', ...input }),
  }),
  definePurchase({
    id: 'csystem.buy-advantage',
    title: { es: 'Comprar una ventaja', en: 'Buy an advantage' },
    summary: inPg,
    example: { es: '--as Ana --name Casa --pg 3', en: '--as Ana --name House --pg 3' },
    fields: priced,
    wanted: (input) => ({ kind: 'advantage', ...input }),
  }),
  definePurchase({
    id: 'csystem.buy-off',
    title: { es: 'Quitarse una desventaja', en: 'Buy off a disadvantage' },
    summary: { es: 'Cuesta los PG que vale.', en: 'It costs the PG that it is worth.' },
    example: { es: '--as Ana --name Deudas', en: '--as Ana --name Debts' },
    fields: {
      name: name({ label: nameLabel, among: (scene) => asNamed(Object.keys(sheetIn(scene)?.disadvantages ?? {})) }),
    },
    wanted(input, { actor }) {
      const [stored, worth] = findEntry(input.name, sheet.of(actor).disadvantages, sheetFields.disadvantages.label);
      return { kind: 'disadvantage', name: stored, pg: worth };
    },
  }),
  definePurchase({
    id: 'csystem.buy-power',
    title: { es: 'Comprar o mejorar un poder', en: 'Buy or improve a power' },
    summary: { es: 'Se paga con PX, punto a punto.', en: 'Paid with PX, by the point.' },
    example: { es: '--as Ana --name Vuelo --points 2', en: '--as Ana --name Flight --points 2' },
    fields: { name: priced.name, points },
    wanted: (input) => ({ kind: 'power', ...input }),
  }),
  definePurchase({
    id: 'csystem.buy-gear',
    title: { es: 'Comprar equipo con experiencia', en: 'Buy gear with experience' },
    summary: inPg,
    example: { es: '--as Ana --name Caballo --pg 2', en: '--as Ana --name Horse --pg 2' },
    fields: priced,
    wanted: (input) => ({ kind: 'gear', ...input }),
  }),
  approve,
];
