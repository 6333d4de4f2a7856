import type { Dice } from '../../dice/dice.ts';
import { type Attempt, difficultyTables, poolOf } from './attempt.ts';

export interface Checked {
  success: boolean;
  successes: number;
  critical: boolean;
  fumble: boolean;
}

type Omen = 'critical' | 'fumble' | 'none';

/** The two dice of another colour that types 3 and 4 throw after the pool. */
function omenOf(dice: Dice): Omen {
  const total = dice.sum(2, 6);
  return total === 3 ? 'critical' : total === 11 ? 'fumble' : 'none';
}

/** `margin` is the successes, or negative for a miss. A critical passes with at least one; a fumble fails. */
function judged(margin: number, omen: Omen): Checked {
  const [critical, fumble] = [omen === 'critical', omen === 'fumble'];
  const success = critical || (margin >= 0 && !fumble);
  return { success, successes: success ? Math.max(margin, Number(critical)) : 0, critical, fumble };
}

function addDie(dice: Dice, { rating, modifier, difficulty, count, sides, unit, type1Extremes }: Attempt): Checked {
  const roll = dice.sum(count, sides);
  const extreme = roll > count * sides - unit ? 'critical' : roll < count + unit ? 'fumble' : 'none';
  return judged(rating + modifier + roll - difficulty, type1Extremes ? extreme : 'none');
}

/** Type 2's target, the number really rolled against, and the sure successes of an off-scale one. */
export function targetOf({ rating, modifier, difficulty, count, sides, unit, offScale }: Attempt) {
  const [target, highest] = [rating + modifier + difficulty, count * sides];
  if (target <= highest || offScale.cap) return { target, against: Math.min(target, highest), extra: 0 };
  const against = highest - offScale.drop * unit;
  return { target, against, extra: unit * Math.ceil((target - against) / (offScale.step * unit)) };
}

function rollUnder(dice: Dice, attempt: Attempt): Checked {
  const { count, sides, unit, type2Critical, type2Fumble } = attempt;
  const { against, extra } = targetOf(attempt);
  const roll = dice.sum(count, sides);
  const critical = roll < count + unit && roll <= against;
  const lastFumble = type2Fumble === 'over' ? against + unit : against;
  const fumble = !critical && roll > lastFumble - unit && roll <= lastFumble;
  const success = roll <= against && !fumble;
  const worth = critical && type2Critical === 'target' ? against : roll;
  return { success, successes: success ? worth + extra : 0, critical, fumble };
}

function countPool(dice: Dice, attempt: Attempt): Checked {
  const hits = dice.count(poolOf(attempt), 6, 5);
  return judged(hits === 0 ? -1 : hits, dice.run(omenOf, null));
}

function sumPool(dice: Dice, attempt: Attempt): Checked {
  const { divide, sides, difficulty } = attempt;
  const sum = dice.sum(poolOf(attempt) / divide, sides) * divide;
  return judged(sum - difficulty, dice.run(omenOf, null));
}

const byType = { 1: addDie, 2: rollUnder, 3: countPool, 4: sumPool };

export const rollCheck = (dice: Dice, attempt: Attempt): Checked => byType[attempt.type](dice, attempt);

const paths: Record<string, Record<string, string>> = {};

/** Kept, since odds ask once for each outcome, and a new string would be hashed each time. */
function pathOf(table: string, name: string): string {
  paths[table] ??= {};
  paths[table][name] ??= `csystem.${table}.${name}`;
  return paths[table][name];
}

/** The figures that one side's roll rested on. With no outcome, those that it might. */
export function standInsOfRoll(attempt: Attempt, outcome?: Checked): string[] {
  const { type, difficultyName } = attempt;
  if (type === '1') return !outcome || outcome.critical || outcome.fumble ? ['csystem.type1Extremes'] : [];
  const table = difficultyName === null ? [] : [pathOf(difficultyTables[type], difficultyName)];
  return type === '2' && targetOf(attempt).extra > 0 ? [...table, 'csystem.offScale'] : table;
}
