import { MOST_DICE } from '../dice/dice.ts';
import { overLimit } from '../words/refusal.ts';

export const MOST_CHARACTERS = 1000;
export const MOST_NESTING = 50;
export const MOST_SIDES = 1e9;
export const MOST_DIGITS = 1000;
/** Bounds what the other limits leave open: long expressions repeated, or many modifiers on many dice. */
export const MOST_STEPS = 2_000_000;

const wording = {
  'too-long': {
    es: 'Una tirada no puede pasar de 1000 caracteres.',
    en: 'A roll cannot be longer than 1,000 characters.',
  },
  'too-deep': {
    es: 'Una tirada no puede tener más de 50 niveles de paréntesis.',
    en: 'A roll cannot nest more than 50 levels deep.',
  },
  'too-many-sides': {
    es: 'Las caras de un dado y los números de sus modificadores no pueden pasar de mil millones.',
    en: "A die's sides and the numbers in its modifiers cannot go past 1,000,000,000.",
  },
  'too-large': {
    es: 'Sale un número de más de 1000 cifras.',
    en: 'That makes a number of more than 1,000 digits.',
  },
  'too-many-repeats': {
    es: 'Una tirada no se puede repetir más de 100 000 veces.',
    en: 'A roll cannot be repeated more than 100,000 times.',
  },
  'too-many-steps': {
    es: 'La tirada exige demasiadas operaciones. Usa menos dados, modificadores o repeticiones.',
    en: 'The roll takes too many steps. Use fewer dice, modifiers or repeats.',
  },
};

export const MOST_REPEATS = MOST_DICE;

export const pastLimit = (code: keyof typeof wording, position: number) => overLimit(code, wording[code], { position });
