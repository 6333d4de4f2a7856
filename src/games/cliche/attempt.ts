import type { Dice } from '../../dice/dice.ts';
import { choice, flag, integer, modifier, optional, type Values } from '../../kit/field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { invalid } from '../../words/refusal.ts';
import { figure, inBoth, joined, type Text, verbatim } from '../../words/text.ts';
import { type DieName, dieChoices, dieLabel, MOST_GEAR_BONUS, MOST_LEVEL, settings, sidesOf } from './settings.ts';

export const levelField = integer({ label: { es: 'Nivel', en: 'Level' }, min: 1, max: MOST_LEVEL });

export const attemptFields = {
  level: { ...levelField, help: { es: 'El del cliché, de 1 a 11.', en: "The cliché's, from 1 to 11." } },
  dieModifier: modifier({
    label: { es: 'Modificador al dado', en: 'Die modifier' },
    help: { es: 'Se suma al dado: en positivo, es más difícil.', en: 'Added to the die: positive is harder.' },
  }),
  gearBonus: integer({
    label: { es: 'Bonificación por equipo', en: 'Gear bonus' },
    help: { es: 'Un equipo mejor suma 1 o 2 al nivel.', en: 'Better gear adds 1 or 2 to the level.' },
    max: MOST_GEAR_BONUS,
    default: 0,
    discretion: 'modifier',
  }),
  gearLost: flag({
    label: { es: 'Equipo perdido', en: 'Gear lost' },
    help: {
      es: 'El nivel se queda en la mitad, hacia arriba, y sin bonificación.',
      en: 'The level is halved, rounding up, with no bonus.',
    },
  }),
  gearEssential: flag({
    label: { es: 'Equipo imprescindible', en: 'Gear essential' },
    help: { es: 'Si además se ha perdido, el nivel es 0.', en: 'If it is also lost, the level is 0.' },
    discretion: 'modifier',
  }),
};

export const dieField = optional(
  choice(dieChoices, {
    label: dieLabel,
    help: { es: 'Si no lo indicas, el del reglamento: d12.', en: "The ruleset's unless given: d12." },
    discretion: 'difficulty',
  }),
);

type Chosen = Values<typeof attemptFields> & { cliche?: string };

/** One cliché put to the test. It has a name when it comes from a sheet. */
export type Attempt = Chosen & { die: DieName };

export function checkLevel(level: number, highest: number, name: Text): void {
  if (level <= highest) return;
  throw invalid('level-too-high', {
    es: `${name.es}: un cliché no pasa de ${highest}.`,
    en: `${name.en}: a cliché goes no higher than ${highest}.`,
  });
}

export const withDie = (chosen: Chosen, die: DieName | undefined, ruleset: Ruleset): Attempt => ({
  ...chosen,
  die: die ?? settings.of(ruleset).die,
});

/** An attempt whose level was typed in rather than read from a sheet. */
export function typedAttempt(chosen: Chosen, die: DieName | undefined, ruleset: Ruleset): Attempt {
  const attempt = withDie(chosen, die, ruleset);
  // The d20 is there for when the d12 falls short, so it takes levels up to 19.
  const highest = Math.max(settings.of(ruleset).highestLevel, attempt.die === 'd20' ? 19 : 0);
  checkLevel(attempt.level, highest, levelField.label);
  return attempt;
}

type Equipped = Pick<Attempt, 'level' | 'gearBonus' | 'gearLost'> & { gearEssential?: boolean };

/** The level that the die is compared with. */
export function levelInPlay({ level, gearBonus, gearLost, gearEssential }: Equipped): number {
  if (!gearLost) return level + gearBonus;
  return gearEssential ? 0 : Math.ceil(level / 2);
}

/** The modified die, and whether it passes. */
export function reading(attempt: Attempt, face: number) {
  const die = face + attempt.dieModifier;
  return { die, passed: die <= levelInPlay(attempt) };
}

export const rollAttempt = (dice: Dice, attempt: Attempt) => reading(attempt, dice.roll(sidesOf[attempt.die]));

function gearNote({ level, gearBonus, gearLost, gearEssential }: Attempt): Text | undefined {
  if (gearLost && gearEssential) return { es: 'falta un equipo imprescindible', en: 'essential gear is missing' };
  if (gearLost) return { es: `la mitad de ${level}, sin su equipo`, en: `half of ${level}, without its gear` };
  if (gearBonus > 0) return { es: `${level} + ${gearBonus} por el equipo`, en: `${level} + ${gearBonus} for gear` };
  return undefined;
}

/** "Marinero 9 (8 + 1 for gear)". */
export function levelWords(attempt: Attempt): Text {
  const note = gearNote(attempt);
  const name = attempt.cliche === undefined ? { es: 'nivel', en: 'level' } : verbatim(attempt.cliche);
  return inBoth((language) => `${name[language]} ${levelInPlay(attempt)}${note ? ` (${note[language]})` : ''}`);
}

/** "10 + 1 = 11", or the bare face. */
export function dieWords({ dieModifier }: Attempt, face: number): string {
  if (dieModifier === 0) return `${face}`;
  return `${face} ${dieModifier < 0 ? '−' : '+'} ${Math.abs(dieModifier)} = ${figure(face + dieModifier)}`;
}

export const passWords = (passed: boolean): Text =>
  passed ? { es: 'acierta', en: 'passes' } : { es: 'falla', en: 'fails' };

/** "10 + 1 = 11 against level 8". */
export const attemptWords = (attempt: Attempt, face: number): Text =>
  joined([verbatim(dieWords(attempt, face)), { es: 'contra', en: 'against' }, levelWords(attempt)], ' ');
