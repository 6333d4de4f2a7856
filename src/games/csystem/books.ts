import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { type Ruleset, standInAt, standInLine } from '../../kit/ruleset.ts';
import type { Audience } from '../../kit/view.ts';
import { invalid } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';
import { scaleOf, settings } from './settings.ts';
import { sheet } from './sheet.ts';
import { HIGHEST_LEVEL } from './trait-settings.ts';

export const standInsLine = (ruleset: Ruleset, paths: readonly string[]) =>
  standInLine(paths.flatMap((path) => standInAt([{ settings }], ruleset, path) ?? []));

/** Bookkeeping has no rule to name its stand-ins, so it says them itself. */
export function sayStandIns(book: Book, paths: readonly string[], audience?: Audience): void {
  const line = standInsLine(book.ruleset, paths);
  if (line) book.say(line, audience);
}

type Limited = 'characteristic' | 'skill';

/** The campaign's limits bind player characters only. */
export function limitOf(ruleset: Ruleset, character: Character, kind: Limited): number {
  const limit = character.npc ? undefined : settings.of(ruleset).limits[kind];
  return Math.min(HIGHEST_LEVEL, (limit ?? HIGHEST_LEVEL) * scaleOf(ruleset));
}

export function checkLimit(ruleset: Ruleset, character: Character, kind: Limited, label: Text, level: number): void {
  const limit = limitOf(ruleset, character, kind);
  if (level <= limit) return;
  throw invalid('over-level-limit', {
    es: `${label.es} no puede pasar de ${limit} en esta campaña.`,
    en: `${label.en} cannot go over ${limit} in this campaign.`,
  });
}

export function spendPx(character: Character, px: number): void {
  const held = sheet.of(character);
  if (held.px < px) {
    throw invalid('not-enough-px', {
      es: `Cuesta ${px} PX y ${character.name} tiene ${held.px}.`,
      en: `It costs ${px} PX and ${character.name} has ${held.px}.`,
    });
  }
  held.px -= px;
}

/** Sets a figure under a user's name, leaving no entry for 0. */
export function setAmount(table: Record<string, number>, key: string, amount: number): void {
  if (amount === 0) delete table[key];
  else table[key] = amount;
}

export const nothingToDo = (text: Text) => invalid('nothing-to-do', text);
