import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Character, characters } from '../../kit/character.ts';
import { choice, integer, list, name } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import { findNamed, labelled } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, verbatim } from '../../words/text.ts';
import { ratingFields } from '../csystem/rating.ts';
import { pointsWords } from './combat.ts';
import { contests } from './contest.ts';
import { allPools, type ChosenPools, drain, missingFrom, type Pool, poolStates, poolsFor, sheet } from './pools.ts';
import { settings } from './settings.ts';

const shares = { full: 1, half: 1 / 2, none: 0 };
export type Share = keyof typeof shares;

export const shareLabels = {
  full: { es: 'todo', en: 'full' },
  half: { es: 'mitad', en: 'half' },
  none: { es: 'nada', en: 'none' },
};

const poolLabel = { es: 'Reserva', en: 'Pool' };
const poolList = (label: { es: string; en: string }) => list(name({ label: poolLabel }), { label, default: [] });

const missingInAll = (book: Book, character: Character) =>
  allPools(character, book.ruleset).reduce((sum, pool) => sum + missingFrom(character, pool), 0);

function sharesOf(pools: readonly Pool[], named: Record<Share, string[]>): Map<Pool, Share> {
  const given = new Map<Pool, Share>();
  for (const share of Object.keys(shares) as Share[]) {
    for (const typed of named[share]) {
      const pool = within(share, () => findNamed(typed, pools, poolLabel));
      if ((given.get(pool) ?? share) !== share) {
        const text = { es: `${pool.label.es} aparece dos veces.`, en: `${pool.label.en} appears twice.` };
        throw invalid('repeated-name', text, { path: [share] });
      }
      given.set(pool, share);
    }
  }
  return given;
}

export const sleep = defineAction({
  id: 'diceless.sleep',
  errand: 'health',
  title: { es: 'Dormir', en: 'Sleep' },
  summary: {
    es: 'Una noche de sueño devuelve lo gastado: todo, la mitad o nada en cada reserva.',
    en: "A night's sleep gives back what was spent: all, half or none of it in each pool.",
  },
  example: verbatim('--as Bárbaro --half destreza,inteligencia --none carisma'),
  role: 'referee',
  cast: 'one',
  fields: {
    half: poolList({ es: 'Reservas que recuperan la mitad', en: 'Pools that get half back' }),
    none: poolList({ es: 'Reservas que no recuperan nada', en: 'Pools that get nothing back' }),
    full: poolList({ es: 'Reservas que lo recuperan todo', en: 'Pools that get it all back' }),
    others: choice(labelled(shareLabels), {
      label: { es: 'Las demás reservas', en: 'The other pools' },
      default: 'full',
    }),
  },
  apply(book, { others, ...named }) {
    const { actor, ruleset } = book;
    if (settings.of(ruleset).recovery !== 'sleep') {
      throw invalid('option-off', {
        es: 'En esta campaña dormir no devuelve puntos: vuelven al acabar la aventura (diceless.recovery).',
        en: 'In this campaign sleep gives no points back: they return when the adventure ends (diceless.recovery).',
      });
    }
    const pools = allPools(actor, ruleset);
    const given = sharesOf(pools, named);
    const tired = pools.filter((pool) => missingFrom(actor, pool) > 0);
    for (const pool of tired)
      drain(actor, pool, -Math.ceil(missingFrom(actor, pool) * shares[given.get(pool) ?? others]));
    const held = sheet.find(actor);
    if (held) held.rested = Math.min(held.rested, missingInAll(book, actor));
    const states =
      tired.length > 0 ? poolStates(actor, tired) : { es: 'no había gastado nada', en: 'nothing had been spent' };
    book.say({ es: `${actor.name} duerme: ${states.es}.`, en: `${actor.name} sleeps: ${states.en}.` });
  },
});

export const endAdventure = defineAction({
  id: 'diceless.end-adventure',
  errand: 'health',
  title: { es: 'Terminar la aventura', en: 'End the adventure' },
  summary: { es: 'Todos los personajes recuperan todos sus puntos.', en: 'Every character gets every point back.' },
  example: verbatim(''),
  role: 'referee',
  cast: 'none',
  fields: {},
  apply(book) {
    for (const { key, value } of book.list(characters)) {
      if (sheet.find(value))
        Object.assign(sheet.of(book.edit(characters, key)), { characteristics: {}, skills: {}, rested: 0 });
    }
    for (const { key } of book.list(contests)) book.remove(contests, key);
    book.say(
      { es: 'La aventura termina: todas las reservas se llenan.', en: 'The adventure ends: every pool is full.' },
      'table',
    );
  },
});

/** Puts regained points in one pool. */
function place(book: Book, chosen: ChosenPools, points: number): void {
  const { actor } = book;
  const [pool, other] = poolsFor(book, actor, chosen) as [Pool, Pool?];
  if (other) {
    throw invalid('one-pool', {
      es: 'Elige una sola reserva: la habilidad o la característica.',
      en: 'Choose one pool: the skill or the characteristic.',
    });
  }
  const held = sheet.start(actor);
  const amount = pointsWords(points);
  if (points > missingFrom(actor, pool)) {
    const { es, en } = poolStates(actor, [pool]);
    throw invalid('pool-full', {
      es: `Una reserva no pasa de su nivel: ${es} no admite ${amount.es} más.`,
      en: `A pool stops at its level: ${en} has no room for ${amount.en}.`,
    });
  }
  if (points > held.rested) {
    throw invalid('not-rested', {
      es: `${actor.name} no puede asignar ${amount.es}: sus turnos de inactividad le han dado ${held.rested}.`,
      en: `${actor.name} cannot place ${amount.en}: idle turns have earned ${held.rested}.`,
    });
  }
  held.rested -= points;
  drain(actor, pool, -points);
  const state = poolStates(actor, [pool]);
  book.say(
    inBoth(
      (language) =>
        `${actor.name} ${{ es: 'recupera', en: 'regains' }[language]} ${amount[language]}: ${state[language]}.`,
    ),
  );
}

export const idle = defineAction({
  id: 'diceless.idle',
  errand: 'health',
  title: { es: 'Turnos de inactividad', en: 'Idle turns' },
  summary: {
    es: 'Da un punto por turno sin actuar, para la reserva que nombres o la que elija después quien juega.',
    en: 'Gives a point for each idle turn, for the pool that you name or the one that the player picks later.',
  },
  example: verbatim('--as Ladrón --turns 2'),
  role: 'referee',
  cast: 'one',
  fields: { turns: integer({ label: { es: 'Turnos', en: 'Turns' }, min: 1, default: 1 }), ...ratingFields },
  apply(book, { turns, ...chosen }) {
    const { actor } = book;
    if (!settings.of(book.ruleset).idleRecovery) {
      throw invalid('option-off', {
        es: 'Esta campaña no usa la recuperación por inactividad: actívala en el reglamento (diceless.idleRecovery).',
        en: 'This campaign does not use recovery while idle: turn it on in the ruleset (diceless.idleRecovery).',
      });
    }
    // Resting with full pools saves nothing up for later.
    const missing = missingInAll(book, actor);
    const held = sheet.start(actor);
    held.rested = Math.min(held.rested + turns, missing);
    if (chosen.skill !== undefined || chosen.characteristic !== undefined) return place(book, chosen, turns);
    const { es, en } = pointsWords(held.rested);
    book.say({
      es: `${actor.name} descansa y tiene ${es} por asignar.`,
      en: `${actor.name} rests, and has ${en} to place.`,
    });
  },
});

export const regain = defineAction({
  id: 'diceless.regain',
  title: { es: 'Asignar puntos recuperados', en: 'Place regained points' },
  summary: {
    es: 'Pone en una reserva los puntos que han dado los turnos de inactividad.',
    en: 'Puts the points that idle turns gave into a pool.',
  },
  example: verbatim('--as Ladrón --skill pelea --points 2'),
  role: 'player',
  cast: 'one',
  fields: { ...ratingFields, points: integer({ label: { es: 'Puntos', en: 'Points' }, min: 1, default: 1 }) },
  apply: (book, { points, ...chosen }) => place(book, chosen, points),
});
