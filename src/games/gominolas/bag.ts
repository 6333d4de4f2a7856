import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { integer, optional } from '../../kit/field.ts';
import { invalid } from '../../words/refusal.ts';
import { quoted, verbatim } from '../../words/text.ts';
import { checkStanding } from './body.ts';
import { sweetsCounted } from './effort.ts';
import { attemptAt, findObstacle, obstacleField } from './obstacles.ts';
import { luckLeft, sheet } from './sheet.ts';

export function checkBag(character: Character, wanted: number): void {
  const { sweets } = sheet.of(character);
  if (wanted <= sweets) return;
  const { es, en } = sweetsCounted(sweets);
  throw invalid('not-enough-sweets', {
    es: `${character.name} tiene ${es} en la bolsa: no llega a ${wanted}.`,
    en: `${character.name} has ${en} in the bag, short of ${wanted}.`,
  });
}

export function eat(book: Book, character: Character, sweets: number): void {
  if (sweets === 0) return;
  const held = sheet.of(character);
  held.sweets -= sweets;
  const { es, en } = sweetsCounted(sweets);
  book.say({
    es: `${character.name} se come ${es}. En la bolsa: ${held.sweets}.`,
    en: `${character.name} eats ${en}. In the bag: ${held.sweets}.`,
  });
}

export const handOut = defineAction({
  id: 'gominolas.sweets',
  errand: 'award',
  title: { es: 'Dar gominolas', en: 'Hand out sweets' },
  summary: {
    es: 'Añade gominolas a la bolsa de un personaje, o se las quita con un número negativo.',
    en: "Adds sweets to a character's bag, or takes them with a negative number.",
  },
  example: verbatim('--as Riocavi --sweets 10'),
  role: 'referee',
  cast: 'one',
  fields: { sweets: integer({ label: { es: 'Gominolas', en: 'Sweets' }, min: -10_000, max: 10_000 }) },
  apply(book, { sweets }) {
    const { name } = book.actor;
    checkBag(book.actor, -sweets);
    const held = sheet.of(book.actor);
    held.sweets += sweets;
    const { es, en } = sweetsCounted(Math.abs(sweets));
    book.say({
      es: `${name} ${sweets < 0 ? 'pierde' : 'recibe'} ${es}. En la bolsa: ${held.sweets}.`,
      en: `${name} ${sweets < 0 ? 'loses' : 'gets'} ${en}. In the bag: ${held.sweets}.`,
    });
  },
});

function checkLuck(book: Book, character: Character, obstacle: string | undefined): void {
  const { name } = character;
  const held = sheet.of(character);
  checkStanding(book.ruleset, character);
  if (held.fight) {
    throw invalid('luck-in-combat', {
      es: `La suerte no vale en combate, y ${name} sigue en uno hasta que el máster lo dé por terminado.`,
      en: `Luck is no use in combat, and ${name} is in a fight until the game master ends it.`,
    });
  }
  if (obstacle !== undefined && attemptAt(held, obstacle).failed) {
    throw invalid('luck-on-retry', {
      es: `La suerte no vale para repetir, y ${name} ya ha fallado en ${quoted(obstacle).es}.`,
      en: `Luck is no use on a retry, and ${name} has already failed at ${quoted(obstacle).en}.`,
    });
  }
  if (luckLeft(held) > 0) return;
  throw invalid('no-luck', {
    es: `A ${name} no le quedan gominolas de suerte en esta partida.`,
    en: `${name} has no luck sweets left in this game.`,
  });
}

export const luck = defineAction({
  id: 'gominolas.luck',
  title: { es: 'Gominola de suerte', en: 'Luck sweet' },
  summary: {
    es: 'Un éxito de categoría 0 sin tirar. No vale en combate ni para repetir un intento.',
    en: 'A success of category 0 with no roll. It is no use in combat or on a retry.',
  },
  example: verbatim('--as Riocavi --obstacle Balcón'),
  role: 'player',
  cast: 'one',
  fields: { obstacle: optional(obstacleField) },
  apply(book, input) {
    const obstacle = input.obstacle === undefined ? undefined : findObstacle(book, input.obstacle).code;
    checkLuck(book, book.actor, obstacle);
    const held = sheet.of(book.actor);
    held.luckEaten += 1;
    const at =
      obstacle === undefined ? verbatim('') : { es: ` en ${quoted(obstacle).es}`, en: ` at ${quoted(obstacle).en}` };
    book.say({
      es: `${book.actor.name} se come una gominola de suerte: éxito de categoría 0${at.es}. Suerte restante: ${luckLeft(held)}.`,
      en: `${book.actor.name} eats a luck sweet: a success of category 0${at.en}. Luck left: ${luckLeft(held)}.`,
    });
  },
});
