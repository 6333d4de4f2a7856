// What a die is and what each modifier means for it. The roller and the odds both go by this file.
import { MOST_DICE } from '../dice/dice.ts';
import { checkPool } from '../dice/play.ts';
import { approximate, asFraction, compare, type Exact } from '../odds/exact.ts';
import type { Places } from '../odds/ranks.ts';
import { invalid } from '../words/refusal.ts';
import { counted } from '../words/text.ts';
import { holds } from './arithmetic.ts';
import { MOST_SIDES, pastLimit } from './limits.ts';
import type { Clamp, Comparison, Condition, Counting, Explode, Filter, Rank, Reroll } from './syntax.ts';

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
  if (typeof count === 'number' && count >= 0 && count <= MOST_DICE) return count;
  throw badCount(count, position);
}

function badCount(count: Exact, position: number) {
  if (isWhole(count)) checkPool(approximate(count));
  const text = {
    es: 'El número de dados tiene que ser entero y no puede ser negativo.',
    en: 'The number of dice must be a whole number, and not negative.',
  };
  return invalid('bad-count', text, { position });
}

export function checkedSides(sides: Exact, position: number): number {
  if (typeof sides === 'number' && sides >= 1 && sides <= MOST_SIDES) return sides;
  throw badSides(sides, position);
}

function badSides(sides: Exact, position: number) {
  if (isWhole(sides) && compare(sides, 0) > 0) return pastLimit('too-many-sides', position);
  const text = {
    es: 'Un dado necesita un número entero de caras, una como mínimo.',
    en: 'A die needs a whole number of sides, at least one.',
  };
  return invalid('bad-sides', text, { position });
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

/** How many of the faces from 1 to `sides` meet a comparison. */
export function facesMeeting({ comparator, target }: Comparison, sides: number): number {
  const below = Math.max(0, Math.min(sides, target - 1));
  const above = Math.max(0, Math.min(sides, sides - target));
  const equal = sides - below - above;
  return (holds(comparator, -1) ? below : 0) + (holds(comparator, 0) ? equal : 0) + (holds(comparator, 1) ? above : 0);
}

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

function dropsTooMany({ count, at }: Rank, dice: number) {
  const text = {
    es: `No puedes descartar ${counted(count, 'dado', 'dados')} de ${dice}.`,
    en: `Cannot drop ${counted(count, 'die', 'dice')} out of ${dice}.`,
  };
  return invalid('drops-too-many', text, { position: at });
}

/** The places that stay among so many dice. */
export function keptPlaces(rank: Rank, dice: number): Places {
  const { word, count } = rank;
  const kept = word[0] === 'd' ? dice - count : Math.min(count, dice);
  if (kept < 0) throw dropsTooMany(rank, dice);
  if (word === 'kl' || word === 'dh') return { from: 0, to: kept };
  const from = word === 'km' ? (dice - kept) >> 1 : dice - kept;
  return { from, to: from + kept };
}

/** The same for a row of keeps and drops, each working on the dice that are left. */
export function placesAfter(ranks: readonly Rank[], dice: number): Places {
  return ranks.reduce(
    (left, rank) => {
      const { from, to } = keptPlaces(rank, left.to - left.from);
      return { from: left.from + from, to: left.from + to };
    },
    { from: 0, to: dice },
  );
}
