import { defineAction } from '../../kit/action.ts';
import { newcomerFields } from '../../kit/character.ts';
import { flag, integer, optional } from '../../kit/field.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { enrol, sayEntries } from '../others.ts';
import { bodyOf, checkAlive, wound } from './body.ts';
import { sweetsCounted } from './effort.ts';
import { editSheets, sheet, traitFields } from './sheet.ts';

export const create = defineAction({
  id: 'gominolas.create',
  title: { es: 'Crear personaje', en: 'Create a character' },
  summary: {
    es: 'Hace una ficha, con características y habilidades de 0 a 4.',
    en: 'Makes a sheet, with characteristics and skills from 0 to 4.',
  },
  example: verbatim('--name Riocavi --characteristics "DES=2, CON=1, SUE=1" --skills Atletismo=1'),
  role: 'player',
  cast: 'none',
  fields: { ...newcomerFields, ...traitFields },
  apply(book, { characteristics, skills, talents, weapons, sweets, ...newcomer }) {
    if (sweets > 0 && !book.byReferee) {
      throw invalid('referee-only', {
        es: 'Las gominolas las reparte el máster.',
        en: 'The game master hands out the sweets.',
      });
    }
    const [character, held] = enrol(book, newcomer, sheet);
    const { name } = character;
    Object.assign(held, { characteristics, skills, talents, weapons, sweets });
    const { most } = bodyOf(book.ruleset, character);
    const bag = sweetsCounted(sweets);
    book.say({
      es: `${name} entra en juego con ${most} puntos de vida y ${bag.es}.`,
      en: `${name} enters play with ${most} hit points and ${bag.en}.`,
    });
    sayEntries(
      book,
      (['skills', 'talents', 'weapons'] as const).map((key) => [traitFields[key].label, held[key]]),
    );
  },
});

const points = integer({ label: { es: 'Puntos de vida', en: 'Hit points' }, min: 1, max: 10_000 });

export const hurt = defineAction({
  id: 'gominolas.hurt',
  errand: 'health',
  title: { es: 'Herir', en: 'Hurt' },
  summary: {
    es: 'Quita puntos de vida sin que haya un ataque: una caída, un veneno.',
    en: 'Takes hit points where there is no attack: a fall, a poison.',
  },
  example: verbatim('--as Riocavi --points 5'),
  role: 'referee',
  cast: 'one',
  fields: { points },
  apply(book, input) {
    checkAlive(book.ruleset, book.actor);
    wound(book, book.actor, input.points);
  },
});

export const heal = defineAction({
  id: 'gominolas.heal',
  errand: 'health',
  title: { es: 'Curar', en: 'Heal' },
  summary: {
    es: 'Devuelve puntos de vida; todos, si no dices cuántos.',
    en: 'Gives hit points back: all of them, unless you say how many.',
  },
  example: verbatim('--as Riocavi --points 3'),
  role: 'referee',
  cast: 'one',
  fields: { points: optional(points) },
  apply(book, input) {
    checkAlive(book.ruleset, book.actor);
    wound(book, book.actor, -(input.points ?? sheet.of(book.actor).wounds));
  },
});

export const newGame = defineAction({
  id: 'gominolas.new-game',
  errand: 'health',
  title: { es: 'Nueva partida', en: 'New game' },
  summary: {
    es: 'Devuelve la suerte a todos, olvida los intentos y termina el combate. Puede llenar las bolsas y curar.',
    en: "Restores everyone's luck, forgets attempts and ends the fight. It can fill the bags and heal.",
  },
  example: verbatim('--sweets 20 --heal'),
  role: 'referee',
  cast: 'none',
  fields: {
    sweets: optional(integer({ label: { es: 'Gominolas en cada bolsa', en: 'Sweets in each bag' }, max: 10_000 })),
    heal: flag({ label: { es: 'Curar las heridas', en: 'Heal wounds' } }),
  },
  apply(book, { sweets, heal }) {
    for (const held of editSheets(book, ({ fight }) => fight !== undefined)) delete held.fight;
    for (const held of editSheets(book, (_held, character) => bodyOf(book.ruleset, character).state !== 'dead')) {
      Object.assign(held, {
        luckEaten: 0,
        attempts: {},
        sweets: sweets ?? held.sweets,
        wounds: heal ? 0 : held.wounds,
      });
    }
    book.say(
      { es: 'Empieza una partida nueva: vuelve la suerte.', en: 'A new game begins: luck is restored.' },
      'table',
    );
    if (heal) book.say({ es: 'Las heridas se han curado.', en: 'Wounds have healed.' }, 'table');
    if (sweets === undefined) return;
    const { es, en } = sweetsCounted(sweets);
    book.say({ es: `Cada bolsa tiene ${es}.`, en: `Each bag holds ${en}.` }, 'table');
  },
});
