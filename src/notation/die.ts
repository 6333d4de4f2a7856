// What a die is and what each modifier means for it. The roller and the odds both go by this file.
import { checkPool } from '../dice/play.ts';
import { approximate, asFraction, compare, type Exact } from '../odds/exact.ts';
import { invalid } from '../words/refusal.ts';
import { counted } from '../words/text.ts';
import { holds } from './arithmetic.ts';
import { MOST_SIDES, pastLimit } from './limits.ts';
import type { Clamp, Condition, Counting, Explode, Filter, Rank, Reroll } from './syntax.ts';

/** So many sides numbered from 1, or a list of faces. */
export type Die = number | readonly number[];

export const sidesOf = (die: Die) => (typeof die === 'number' ? die : die.length);
export const lowestFace = (die: Die) => (typeof die === 'number' ? 1 : Math.min(...die));
export const highestFace = (die: Die) => (typeof die === 'number' ? die : Math.max(...die));

/** Settles which of two dice that show the same ranks higher: the one with more sides. */
export function compareDice(one: Die, other: Die): number {
  if (one === other) return 0;
  return sidesOf(one) - sidesOf(other) || Number(`${one}` > `${other}`) - Number(`${one}` < `${other}`);
}

const isWhole = (value: Exact) => typeof value === 'number' || asFraction(value).bottom === 1n;

export function checkedCount(count: Exact, position: number): number {
  if (!isWhole(count) || compare(count, 0) < 0) {
    const text = {
      es: 'El número de dados tiene que ser entero y no puede ser negativo.',
      en: 'The number of dice must be a whole number, and not negative.',
    };
    throw invalid('bad-count', text, { position });
  }
  checkPool(approximate(count));
  return count as number;
}

export function checkedSides(sides: Exact, position: number): number {
  if (!isWhole(sides) || compare(sides, 1) < 0) {
    const text = {
      es: 'Un dado necesita un número entero de caras, una como mínimo.',
      en: 'A die needs a whole number of sides, at least one.',
    };
    throw invalid('bad-sides', text, { position });
  }
  if (compare(sides, MOST_SIDES) > 0) throw pastLimit('too-many-sides', position);
  return sides as number;
}

export function meets(condition: Condition, value: Exact): boolean {
  for (const { comparator, target } of condition) if (holds(comparator, compare(value, target))) return true;
  return false;
}

/** Whole numbers from `low` to `high` among which the condition takes every turn that it can take there. */
export const turningPoints = (condition: Condition, low: number, high: number) =>
  [low, high, ...condition.flatMap(({ target }) => [target - 1, target, target + 1])].filter(
    (value) => value >= low && value <= high,
  );

/** Whether a die that shows this is thrown again, or explodes. */
export const triggers = ({ when }: Reroll | Explode, die: Die, value: Exact) =>
  when ? meets(when, value) : value === highestFace(die);

/** Refuses a reroll or an explosion that no face would stop. */
export function checkEnds(modifier: Reroll | Explode, die: Die): void {
  if (modifier.word === 'ro' || modifier.word === '!o') return;
  if (!triggers(modifier, die, lowestFace(die)) || !triggers(modifier, die, highestFace(die))) return;
  const faces = typeof die === 'number' ? turningPoints(modifier.when ?? [], 1, die) : die;
  if (!faces.every((face) => triggers(modifier, die, face))) return;
  const text = {
    es: 'Esta tirada no acabaría nunca: todas las caras obligan a tirar otra vez.',
    en: 'This roll would never end: every face calls for another throw.',
  };
  throw invalid('endless', text, { position: modifier.at });
}

export const passes = ({ word, when }: Filter, value: Exact) => meets(when, value) === (word === 'k');

export function clamped({ word, bound }: Clamp, value: Exact): Exact {
  const order = compare(value, bound);
  return (word === 'min' ? order < 0 : order > 0) ? bound : value;
}

/** What a kept die adds to its term. */
export const scoreOf = (counting: Counting | undefined, value: Exact): Exact =>
  counting ? Number(meets(counting.when, value)) - Number(meets(counting.less, value)) : value;

/** The places that stay among so many dice in rising order: from `from` up to, but not including, `to`. */
export function keptPlaces({ word, count, at }: Rank, dice: number): { from: number; to: number } {
  const dropping = word === 'dh' || word === 'dl';
  if (dropping && count > dice) {
    const text = {
      es: `No se puede descartar ${counted(count, 'dado', 'dados')} de ${dice}.`,
      en: `Cannot drop ${counted(count, 'die', 'dice')} out of ${dice}.`,
    };
    throw invalid('drops-too-many', text, { position: at });
  }
  const kept = dropping ? dice - count : Math.min(count, dice);
  if (word === 'kl' || word === 'dh') return { from: 0, to: kept };
  const from = word === 'km' ? Math.floor((dice - kept) / 2) : dice - kept;
  return { from, to: from + kept };
}
