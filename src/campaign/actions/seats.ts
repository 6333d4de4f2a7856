import { characters } from '../../kit/character.ts';
import { list, name } from '../../kit/field.ts';
import type { View } from '../../kit/view.ts';
import { asNamed, findNamed, matches } from '../../words/names.ts';
import { invalid, overLimit } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import type { Ledger } from '../ledger.ts';
import { setLink } from '../links.ts';
import { nameField, roleField, roleLabels, type Seat, seats } from '../records.ts';
import { defineCore } from '../request.ts';

const MOST_SEATS = 500;

const namedSeats = (view: View) =>
  view.list(seats).map(({ key, value }) => ({ code: key, label: verbatim(value.name) }));

const seatField = name({ label: seats.field.label, among: ({ view }) => (view ? namedSeats(view) : []) });
const characterList = list(
  name({
    label: characters.field.label,
    among: ({ view }) => asNamed(view?.list(characters).map(({ value }) => value.name) ?? []),
  }),
  { label: { es: 'Personajes', en: 'Characters' }, default: [] },
);

const editSeat = (ledger: Ledger, typed: string) =>
  ledger.edit(seats, findNamed(typed, namedSeats(ledger), seats.field.label).code);

/** A character has one player at a time. */
function hand(ledger: Ledger, seat: Seat, names: readonly string[]) {
  if (names.length > 0 && seat.role !== 'player') {
    throw invalid('not-a-player', {
      es: 'Solo los asientos de jugador llevan personajes.',
      en: "Only players' seats hold characters.",
    });
  }
  seat.characters = [];
  const handed = [...new Set(names.map((typed) => ledger.find(typed)))];
  for (const character of handed) {
    if (ledger.isHidden(character)) {
      throw invalid('hidden-character', {
        es: `Primero hay que revelar a ${character.name}.`,
        en: `${character.name} must be revealed first.`,
      });
    }
    const holder = ledger.holderOf(character.id);
    if (holder) ledger.edit(seats, holder.id).characters = holder.characters.filter((id) => id !== character.id);
    seat.characters.push(character.id);
  }
  return handed.map((character) => character.name).join(', ');
}

const sayHanded = (ledger: Ledger, seat: Seat, names: string) =>
  ledger.say({ es: `${seat.name} lleva a ${names}.`, en: `${seat.name} plays ${names}.` });

const add = defineCore({
  id: 'seat.add',
  title: { es: 'Invitar a la mesa', en: 'Invite to the table' },
  summary: { es: 'Crea un asiento y su enlace.', en: 'Creates a seat and its link.' },
  example: { es: '--name Marta --characters Ana', en: '--name Marta --characters Ana' },
  role: 'master',
  cast: 'none',
  fields: { name: nameField, role: roleField, characters: characterList },
  apply(ledger, input, { token }) {
    const others = namedSeats(ledger);
    if (others.length >= MOST_SEATS) {
      throw overLimit('too-many-seats', {
        es: `Una campaña admite ${MOST_SEATS} asientos.`,
        en: `A campaign takes ${MOST_SEATS} seats.`,
      });
    }
    if (matches(input.name, others).length > 0) {
      const text = {
        es: `Ya hay un asiento a nombre de ${input.name}.`,
        en: `There is already a seat for ${input.name}.`,
      };
      throw invalid('seat-exists', text, { path: ['name'] });
    }
    const seat: Seat = {
      id: ledger.newKey(input.name),
      name: input.name,
      role: input.role,
      characters: [],
      links: 0,
      revoked: false,
    };
    ledger.put(seats, seat.id, seat);
    setLink(ledger, seat.id, token);
    const role = roleLabels[seat.role];
    ledger.say({ es: `${seat.name} se sienta a la mesa (${role.es}).`, en: `${seat.name} takes a seat (${role.en}).` });
    const names = hand(ledger, seat, input.characters);
    if (names) sayHanded(ledger, seat, names);
  },
});

const assign = defineCore({
  id: 'seat.assign',
  title: { es: 'Repartir personajes', en: 'Assign characters' },
  summary: { es: 'Fija qué personajes lleva un jugador.', en: 'Sets which characters a player holds.' },
  example: { es: '--seat Marta --characters Ana', en: '--seat Marta --characters Ana' },
  role: 'master',
  cast: 'none',
  fields: { seat: seatField, characters: characterList },
  apply(ledger, input) {
    const seat = editSeat(ledger, input.seat);
    const names = hand(ledger, seat, input.characters);
    if (names) sayHanded(ledger, seat, names);
    else ledger.say({ es: `${seat.name} se queda sin personaje.`, en: `${seat.name} now has no character.` });
  },
});

const link = defineCore({
  id: 'seat.link',
  title: { es: 'Renovar un enlace', en: 'Reissue a link' },
  summary: {
    es: 'Da un enlace nuevo a un asiento; el anterior deja de valer.',
    en: 'Gives a seat a new link; the old one stops working.',
  },
  example: { es: '--seat Marta', en: '--seat Marta' },
  role: 'master',
  cast: 'none',
  fields: { seat: seatField },
  apply(ledger, input, { token }) {
    const { id, name } = editSeat(ledger, input.seat);
    setLink(ledger, id, token);
    ledger.say({ es: `${name} tiene un enlace nuevo.`, en: `${name} has a new link.` });
  },
});

const revoke = defineCore({
  id: 'seat.revoke',
  title: { es: 'Revocar un enlace', en: 'Revoke a link' },
  summary: {
    es: 'Deja un asiento sin acceso hasta que se le dé otro enlace.',
    en: 'Shuts a seat out until it is given a new link.',
  },
  example: { es: '--seat Marta', en: '--seat Marta' },
  role: 'master',
  cast: 'none',
  fields: { seat: seatField },
  apply(ledger, input) {
    const { id, name } = editSeat(ledger, input.seat);
    setLink(ledger, id, null);
    ledger.say({ es: `El enlace de ${name} queda revocado.`, en: `${name}'s link is revoked.` });
  },
});

export const seatActions = [add, assign, link, revoke];
