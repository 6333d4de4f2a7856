// Bounds on what an expression can give, with no die thrown. They may be wider than the truth, never narrower.
import { approximate } from '../odds/exact.ts';
import { clamped, highestFace, keptPlaces, lowestFace, meets, passes, turningPoints } from './die.ts';
import type { Binary, Call, Condition, Modifiable, Modifier, Node } from './syntax.ts';

export interface Range {
  low: number;
  high: number;
}

/** How many dice a term keeps, and what each can show. */
interface Reach {
  dice: Range;
  faces: Range;
  /** What a fresh throw can show. */
  thrown: Range;
}

const ANYTHING = { low: -Infinity, high: Infinity };
const spanning = (...values: number[]): Range => ({ low: Math.min(...values), high: Math.max(...values) });
const around = (ranges: Range[]) => spanning(...ranges.flatMap(({ low, high }) => [low, high]));
const added = (one: Range, other: Range) => ({ low: one.low + other.low, high: one.high + other.high });

// Zero times no bound is zero.
export const multiplied = (one: Range, other: Range) =>
  spanning(...[one.low, one.high].flatMap((factor) => [factor * other.low || 0, factor * other.high || 0]));

function narrowed(faces: Range, when: Condition, stays: (face: number) => boolean): Range {
  const left = turningPoints(when, faces.low, faces.high).filter(stays);
  return left.length > 0 ? spanning(...left) : faces;
}

function modified({ dice, faces, thrown }: Reach, modifier: Modifier): Reach {
  switch (modifier.kind) {
    case 'rank': {
      const kept = (count: number) => {
        if (count === Infinity) return modifier.word[0] === 'k' ? modifier.count : count;
        const { from, to } = keptPlaces(modifier, count);
        return to - from;
      };
      const low = modifier.word[0] === 'k' ? kept(dice.low) : Math.max(0, dice.low - modifier.count);
      return { dice: { low, high: kept(dice.high) }, faces, thrown };
    }
    case 'filter':
      return {
        dice: { ...dice, low: 0 },
        faces: narrowed(faces, modifier.when, (face) => passes(modifier, face)),
        thrown,
      };
    case 'clamp': {
      const [low, high] = [faces.low, faces.high].map((face) => clamped(modifier, face) as number);
      return { dice, faces: spanning(low as number, high as number), thrown };
    }
    case 'reroll': {
      const any = around([faces, thrown]);
      const { word, when } = modifier;
      return { dice, faces: word === 'ro' ? any : narrowed(any, when, (face) => !meets(when, face)), thrown };
    }
    case 'explode': {
      if (modifier.word === '!' || modifier.word === '!o') {
        const high = modifier.word === '!' ? Infinity : 2 * dice.high;
        return { dice: { ...dice, high }, faces: around([faces, thrown]), thrown };
      }
      const falls = thrown.low < (modifier.word === '!p' ? 1 : 0);
      return { dice, faces: { low: falls ? -Infinity : faces.low, high: Infinity }, thrown };
    }
  }
}

function unmodified(term: Modifiable): Reach {
  if (term.kind === 'dice') {
    const { low, high } = rangeOf(term.count);
    const faces = Array.isArray(term.sides)
      ? spanning(lowestFace(term.sides), highestFace(term.sides))
      : spanning(1, rangeOf(term.sides).high);
    return { dice: { low: Math.max(0, low), high: Math.max(0, high) }, faces, thrown: faces };
  }
  if (term.kind === 'group') {
    const faces = around(term.members.map(rangeOf));
    return { dice: spanning(term.members.length), faces, thrown: faces };
  }
  const members = term.members.map(reachOf);
  return {
    dice: members.map(({ dice }) => dice).reduce(added),
    faces: around(members.map(({ faces }) => faces)),
    thrown: around(members.map(({ thrown }) => thrown)),
  };
}

/** Refuses a term that is sure to drop more dice than it has. */
export const reachOf = (term: Modifiable): Reach => term.modifiers.reduce(modified, unmodified(term));

/** The first reroll, explosion or keep by face whose condition no die could meet. */
export function idleModifier(term: Modifiable): Modifier | undefined {
  let reach = unmodified(term);
  for (const modifier of term.modifiers) {
    const when = 'when' in modifier && modifier.when;
    const { low, high } = around([reach.faces, reach.thrown]);
    if (when && !turningPoints(when, low, high).some((face) => meets(when, face))) return modifier;
    reach = modified(reach, modifier);
  }
  return undefined;
}

function binaryRange({ operator, left, right }: Binary): Range {
  const [one, other] = [rangeOf(left), rangeOf(right)];
  if (operator === '+') return added(one, other);
  if (operator === '-') return added(one, multiplied(other, spanning(-1)));
  if (operator === '*') return multiplied(one, other);
  if (operator === '^' || (other.low <= 0 && other.high >= 0)) return ANYTHING;
  const { low, high } = multiplied(one, spanning(1 / other.low, 1 / other.high));
  return { low: Math.floor(low), high: Math.ceil(high) };
}

function callRange({ name, members }: Call): Range {
  const ranges = members.map(rangeOf);
  if (name === 'min' || name === 'max') {
    return { low: Math[name](...ranges.map(({ low }) => low)), high: Math[name](...ranges.map(({ high }) => high)) };
  }
  const { low, high } = around(ranges);
  return name === 'abs' ? spanning(0, Math.abs(low), Math.abs(high)) : { low, high };
}

/** Its ends are whole numbers. */
export function rangeOf(node: Node): Range {
  if (node.value !== undefined)
    return spanning(Math.floor(approximate(node.value)), Math.ceil(approximate(node.value)));
  switch (node.kind) {
    case 'number':
      return ANYTHING;
    case 'brackets':
      return rangeOf(node.inner);
    case 'negative':
      return multiplied(rangeOf(node.inner), spanning(-1));
    case 'binary':
      return binaryRange(node);
    case 'call':
      return callRange(node);
    case 'pattern':
      return spanning(0, node.members.map((member) => reachOf(member).dice).reduce(added).high);
    default: {
      const { dice, faces } = reachOf(node);
      if (node.counting) return multiplied(dice, spanning(node.counting.less.length > 0 ? -1 : 0, 1));
      if (node.kind === 'dice' || node.modifiers.length > 0) return multiplied(dice, faces);
      return node.members.map(rangeOf).reduce(added);
    }
  }
}
