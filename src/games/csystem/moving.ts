import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { joined, signed, type Text } from '../../words/text.ts';
import { budgetOf, creationPoints, PG_PER_PC, pointsText } from './budget.ts';
import { type Characteristic, holderOf, partsOf } from './characteristics.ts';
import { scaleOf, settings } from './settings.ts';
import { type CSheet, sheet } from './sheet.ts';

export const BASE_STAND_IN = 'csystem.baseLevel';

export const baseLevel = (ruleset: Ruleset) => settings.of(ruleset).baseLevel * scaleOf(ruleset);

/** The PC that these levels took, at one a level. */
export const pcSpent = (ruleset: Ruleset, levels: Readonly<Record<string, number>>) =>
  Object.values(levels).reduce((sum, level) => sum + level - baseLevel(ruleset), 0);

export const pcBalance = ({ pc, pcOwed }: CSheet) => pc - pcOwed;

/** The PC that a sheet would have left with these levels instead of its own. */
export const balanceWith = (ruleset: Ruleset, held: CSheet, levels: Readonly<Record<string, number>>) =>
  pcBalance(held) + pcSpent(ruleset, held.characteristics) - pcSpent(ruleset, levels);

export function setBalance(held: CSheet, balance: number): void {
  held.pc = Math.max(0, balance);
  held.pcOwed = Math.max(0, -balance);
}

export const balanceText = ({ pc, pcOwed }: CSheet): Text =>
  pcOwed > 0
    ? { es: `Tiene que devolver ${pcOwed} PC.`, en: `PC to give back: ${pcOwed}.` }
    : { es: `Tiene ${pc} PC por repartir.`, en: `PC to assign: ${pc}.` };

/** Where a characteristic starts in the new game, so that the character can be played before reassigning. */
function inheritedLevel(ruleset: Ruleset, old: Readonly<Record<string, number>>, code: Characteristic): number {
  const holder = holderOf(Object.keys(old) as Characteristic[], code);
  const sources = holder ? [holder] : (partsOf[code] ?? []);
  const levels = sources.flatMap((source) => old[source] ?? []);
  if (levels.length === 0) return baseLevel(ruleset);
  return Math.floor(levels.reduce((sum, level) => sum + level) / levels.length);
}

/** Fits a sheet from a game of `from` characteristics to this campaign's, and applies the difference in budget. */
export function moveSheet(book: Book, character: Character, from: number, points = creationPoints(book.ruleset)): void {
  const { ruleset } = book;
  const set = settings.of(ruleset).characteristics;
  const held = sheet.of(character);
  const old = held.characteristics;
  held.characteristics = Object.fromEntries(set.map((code) => [code, inheritedLevel(ruleset, old, code)]));
  // Nobody buys a non-player character with points.
  if (character.npc) return;
  const [before, after] = [
    budgetOf({ points, characteristics: from }),
    budgetOf({ points, characteristics: set.length }),
  ];
  const difference = { pc: after.pc - before.pc, pg: after.pg - before.pg };
  const broken = Number(held.pg + difference.pg < 0);
  held.pg += difference.pg + broken * PG_PER_PC;
  const freed = pcSpent(ruleset, old) - pcSpent(ruleset, held.characteristics);
  setBalance(held, pcBalance(held) + freed + difference.pc - broken);
  held.reassigning = true;
  const change = pointsText(difference, signed);
  const news =
    from === set.length
      ? { es: `${character.name} cambia de características.`, en: `${character.name}'s characteristics change.` }
      : {
          es: `${character.name} pasa de ${from} a ${set.length} características: ${change.es}.`,
          en: `${character.name} goes from ${from} to ${set.length} characteristics: ${change.en}.`,
        };
  book.say(joined([news, balanceText(held)], ' '), book.isHidden(character) ? 'referees' : 'table');
}
