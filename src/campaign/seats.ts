import { type Role, roles } from '../kit/action.ts';
import type { Audience } from '../kit/view.ts';
import { reaches } from '../proof/chain.ts';
import { invalid } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';
import type { Seat } from './records.ts';

export const hasRole = (seat: Seat, least: Role) => roles.indexOf(seat.role) <= roles.indexOf(least);

export const isReferee = (seat: Seat) => hasRole(seat, 'referee');

/** The narrowest audience that a seat is in. */
export const ownAudience = (seat: Seat): Audience => (isReferee(seat) ? 'referees' : `seat:${seat.id}`);

export const sees = (seat: Seat, audience: Audience) => reaches(audience, ownAudience(seat));

export const controls = (seat: Seat, characterId: string) => isReferee(seat) || seat.characters.includes(characterId);

/** The seat is known, and may not do this. */
export const forbidden = (text: Text) => invalid('forbidden', text);

export const unknownSeat = () =>
  invalid('unauthorized', {
    es: 'Este enlace no es válido o ha sido revocado. Pídele uno nuevo al máster.',
    en: 'This link is not valid or has been revoked. Ask the game master for a new one.',
  });
