import type { Played } from '../../dice/dice.ts';
import { defineContest, defineRoll } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import type { Values } from '../../kit/field.ts';
import { own } from '../../kit/json.ts';
import { otherSide } from '../../kit/sides.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth } from '../../words/text.ts';
import { type Attempt, attemptFields, dieField, withDie } from './attempt.ts';
import { check, hideableModifier } from './check.ts';
import { type Exchange, opposed, type Rivals } from './opposed.ts';
import type { DieName } from './settings.ts';
import { type Cliche, chosenCliche, findCliche, sheet, vigourState } from './sheet.ts';

export const sideFields = {
  cliche: chosenCliche,
  dieModifier: attemptFields.dieModifier,
  gearEssential: attemptFields.gearEssential,
};
export const sharedFields = { die: dieField };

/** Reads a cliché and its gear from the sheet, and refuses one with no vigour. */
export function attemptOf(
  book: Book,
  character: Character,
  { cliche: typed, dieModifier, gearEssential }: Values<typeof sideFields>,
  { die }: { die?: DieName },
): Attempt {
  const [cliche, { level, vigour, gearBonus, gearLost }] = findCliche(character, typed);
  if (vigour > 0) return withDie({ cliche, level, dieModifier, gearBonus, gearLost, gearEssential }, die, book.ruleset);
  throw invalid('no-vigour', {
    es: `${character.name} no puede usar ${cliche}: se ha quedado sin vigor, y tiene que devolvérselo el máster.`,
    en: `${character.name} cannot use ${cliche}: it has no vigour until the game master restores it.`,
  });
}

/** Takes vigour, down to 0, and gives what is left. */
function tire(book: Book, character: Character, { cliche = '' }: Attempt, points: number): number {
  // By the time a hidden roll is revealed, the cliché may be off the sheet.
  const held = own(sheet.find(character)?.cliches, cliche) as Cliche | undefined;
  if (!held) return 0;
  held.vigour = Math.max(0, held.vigour - points);
  const spent = { es: ' No puede usarse hasta que se recupere.', en: ' It cannot be used until it is restored.' };
  const state = vigourState(held);
  book.say(
    inBoth((language) => `${character.name}, ${cliche}: ${state[language]}.${held.vigour ? '' : spent[language]}`),
  );
  return held.vigour;
}

/** The loser pays. Gives whoever was left with no vigour. */
export function settleExchange(book: Book, { terms, outcome }: Played<Rivals, Exchange>): Character | undefined {
  if (outcome.winner === 'tie') return undefined;
  const side = otherSide[outcome.winner];
  const loser = side === 'first' ? book.actor : book.opponent;
  return tire(book, loser, terms[side], outcome.vigourLost) === 0 ? loser : undefined;
}

export const checkAction = defineRoll({
  rule: check,
  example: { es: '--as Nik-Ar --cliche Marinero', en: '--as Nik-Ar --cliche Sailor' },
  fields: { ...sideFields, dieModifier: hideableModifier, ...sharedFields },
  prepare: (book, input) => ({ terms: attemptOf(book, book.actor, input, input) }),
  // The vigour lost would give a secret roll away.
  whenOpen(book, { terms, outcome }) {
    if (!outcome.success) tire(book, book.actor, terms, outcome.vigourLost);
  },
});

export const contestExample = {
  es: '--as Nik-Ar --cliche Marinero --vs Tormenta --vs-cliche Rayos',
  en: '--as Nik-Ar --cliche Sailor --vs Storm --vs-cliche Lightning',
};

export const opposedAction = defineContest({
  rule: opposed,
  example: contestExample,
  sideFields,
  sharedFields,
  side: attemptOf,
  terms: (_, rivals) => rivals,
  record: settleExchange,
});
