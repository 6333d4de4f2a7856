import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { name, optional } from '../../kit/field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { asNamed, findEntry } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined } from '../../words/text.ts';
import { inFormula, settings } from './settings.ts';
import { amountIn, type CSheet, sheet } from './sheet.ts';

export const tracks = {
  health: { es: 'Salud', en: 'Health' },
  stun: { es: 'Aturdimiento', en: 'Stun' },
};
export type Track = keyof typeof tracks;

const outcomes = {
  health: { es: 'Queda fuera de combate.', en: 'Out of the fight.' },
  stun: { es: 'Queda inconsciente.', en: 'Knocked out.' },
};

function fromFormula(ruleset: Ruleset, { characteristics }: CSheet, track: Track): number {
  const figures = settings.of(ruleset);
  const { sum, times } = figures[track];
  return times * sum.reduce((total, code) => total + amountIn(characteristics, inFormula(figures, code) ?? code), 0);
}

/** A character's health or stun points. `out` is having lost them all. */
export function pointsOf(ruleset: Ruleset, character: Character, track: Track = 'health') {
  const held = sheet.of(character);
  const fixed = track === 'health' ? held.fixedHealth : undefined;
  const most = (fixed ?? fromFormula(ruleset, held, track)) + amountIn(held.derived, track);
  const lost = held[`${track}Lost`];
  return { most, left: Math.max(0, most - lost), out: lost > 0 && lost >= most };
}

/** Takes health or stun, down to 0, or gives it back for a negative `damage`, and says what is left. */
export function takeDamage(book: Book, character: Character, damage: number, track: Track = 'health'): void {
  if (damage === 0) return;
  const { most, left: before } = pointsOf(book.ruleset, character, track);
  const left = Math.min(most, Math.max(0, before - damage));
  sheet.of(character)[`${track}Lost`] = most - left;
  const line = inBoth(
    (language) => `${character.name}: ${tracks[track][language].toLowerCase()} ${before} → ${left}/${most}.`,
  );
  book.say(left === 0 ? joined([line, outcomes[track]], ' ') : line);
}

/** The armour that counts under this ruleset, to put in a rule's terms. */
export const armourThatCounts = (ruleset: Ruleset, armour: number) =>
  settings.of(ruleset).armourSubtracts ? armour : 0;

/** The stand-in to name when armour took something off a blow. */
export const ARMOUR_STAND_IN = 'csystem.armourSubtracts';

export const damageDealt = (successes: number, weapon: number, armour: number) =>
  Math.max(0, successes + weapon - armour);

export const damageHelp = { es: 'Se suma a los éxitos, si gana.', en: 'Added to the successes, on a win.' };
export const armourHelp = { es: 'Se resta del daño que recibe.', en: 'Taken off the damage received.' };

const weaponLabel = { es: 'Arma', en: 'Weapon' };

export const weaponField = optional(
  name({
    label: weaponLabel,
    help: {
      es: 'Una de su ficha. Si no la indicas, pelea sin arma.',
      en: 'One from the sheet. With none, they fight unarmed.',
    },
    among: ({ character }) => asNamed(Object.keys((character && sheet.find(character)?.weapons) ?? {})),
  }),
);

/** The damage of one of the character's weapons; with none named, 0. */
export const weaponDamage = (character: Character, weapon: string | undefined) =>
  weapon === undefined ? 0 : findEntry(weapon, sheet.of(character).weapons, weaponLabel)[1];

/** With no health or no stun left. */
export const isOut = (ruleset: Ruleset, character: Character) =>
  pointsOf(ruleset, character, 'health').out || pointsOf(ruleset, character, 'stun').out;

export function checkInFight(ruleset: Ruleset, character: Character): void {
  if (!isOut(ruleset, character)) return;
  throw invalid('out-of-the-fight', {
    es: `${character.name} está fuera de combate.`,
    en: `${character.name} is out of the fight.`,
  });
}
