// The odds of one die on its way through the modifiers that do not look at the other dice.
import { type Exact, plus } from '../odds/exact.ts';
import { ratio } from '../odds/fraction.ts';
import {
  certain,
  fromGapless,
  given,
  mapValues,
  type Spread,
  shifted,
  split,
  union,
  weighted,
} from '../odds/spread.ts';
import { planSum } from '../odds/sums.ts';
import { log2, sumOf } from '../odds/whole.ts';
import { solvedPlan, stepCost, Work } from '../odds/work.ts';
import { checkEnds, clamped, type Die, passes, scoreOf, sidesOf, triggers } from './die.ts';
import type { Clamp, Counting, Explode, Modifier, Rank, Reroll } from './syntax.ts';

/** Each die is left under a 1 in this chance of being cut short. */
const RARELY = 1_000_000_000n;

/** One attempt at the odds of an expression. */
export class Attempt extends Work {
  /** The most extra throws that an explosion gets. */
  readonly depth: number;
  /** The least depth that would cut every die short only rarely. */
  neededDepth = 0;
  /** The greatest chance that any die has of being cut short. */
  cutOff = 0;

  constructor(depth: number) {
    super();
    this.depth = depth;
  }

  /** Refuses now if work that is sure to come would be too much. It is paid for when it comes. */
  foresee(cost: number): void {
    this.spend(cost);
    this.spend(-cost);
  }

  /** Notes that the part `first` of a die explodes, and then goes on while it shows a face in `again`. */
  cuts(first: Spread, again: Spread): void {
    const [ways, more] = [sumOf(first.weights), sumOf(again.weights)];
    const chance = ratio(ways, first.denominator);
    const repeat = ratio(more, again.denominator);
    if (more > 0n || this.depth === 0)
      this.cutOff = Math.max(this.cutOff, chance * repeat ** this.depth, Number.MIN_VALUE);
    // Logarithms come within one of the answer, and whole numbers settle it: a d10 lands right on the line.
    let depth = more === 0n ? 1 : Math.max(0, Math.floor(-Math.log(chance * Number(RARELY)) / Math.log(repeat)));
    this.hold(depth, depth * log2(again.denominator));
    while (ways * more ** BigInt(depth) * RARELY >= first.denominator * again.denominator ** BigInt(depth)) depth++;
    this.neededDepth = Math.max(this.neededDepth, depth);
  }
}

/** A fresh throw. */
export function facesOf(work: Work, die: Die): Spread {
  const sides = sidesOf(die);
  work.hold(sides, 1);
  const places = fromGapless(1, { weights: new Array<bigint>(sides).fill(1n), denominator: BigInt(sides) });
  return typeof die === 'number' ? places : mapValues(places, (place) => die[(place as number) - 1] as number);
}

const isEmpty = ({ values }: Spread) => values.length === 0;

function sumNow(work: Work, one: Spread, other: Spread): Spread {
  if (isEmpty(one)) return one;
  return other.values.length === 1
    ? shifted(one, other)
    : work.now(() => planSum(work, solvedPlan(one), solvedPlan(other)));
}

const inPlaceOf = (part: Spread, spread: Spread) => weighted(spread, sumOf(part.weights), part.denominator);

/** The parts of a die that explode and that do not, and the same for a fresh throw; nothing if it never does. */
export function explosion(attempt: Attempt, modifier: Explode, die: Die, faces: Spread) {
  const explodes = (value: Exact) => triggers(modifier, die, value);
  checkEnds(modifier, die);
  const [first, quiet] = split(faces, explodes);
  if (isEmpty(first)) return undefined;
  const once = modifier.word === '!o';
  const [again, last] = split(facesOf(attempt, die), (face) => !once && explodes(face));
  if (!once) attempt.cuts(first, again);
  const depth = once ? 1 : attempt.depth;
  return depth > 0 ? { first, quiet, again, last, depth: isEmpty(again) ? 1 : depth } : undefined;
}

/** What a die is worth when it may explode, given what each of its throws is worth. */
function exploded(
  attempt: Attempt,
  modifier: Explode,
  die: Die,
  faces: Spread,
  own: (part: Spread) => Spread,
  extra = own,
): Spread {
  const parts = explosion(attempt, modifier, die, faces);
  if (!parts) return own(faces);
  const { depth } = parts;
  const [again, last] = [extra(parts.again), extra(parts.last)];
  const [size, bits] = [depth * (again.values.length + last.values.length), depth * log2(again.denominator)];
  attempt.hold(size, bits);
  attempt.spend((again.values.length > 1 ? depth : 1) * size * (stepCost(bits) + 100));
  // `going` is the part that has exploded on every throw so far.
  let going = own(parts.first);
  const ended = [own(parts.quiet)];
  for (let throws = 0; throws < depth; throws++) {
    ended.push(sumNow(attempt, last, going));
    going = sumNow(attempt, again, going);
  }
  return union([...ended, going]);
}

/** A modifier that leaves one die for one die. */
export type Change = Reroll | Clamp | (Explode & { word: '!!' | '!p' });

export const isChange = (modifier: Modifier): modifier is Change =>
  modifier.kind === 'reroll' || modifier.kind === 'clamp' || modifier.word === '!!' || modifier.word === '!p';

export function changed(attempt: Attempt, modifier: Change, die: Die, faces: Spread): Spread {
  attempt.hold(faces.values.length, log2(faces.denominator));
  if (modifier.kind === 'clamp') return mapValues(faces, (value) => clamped(modifier, value));
  if (modifier.kind === 'explode') {
    const loss = modifier.word === '!p' ? -1 : 0;
    return exploded(
      attempt,
      modifier,
      die,
      faces,
      (part) => part,
      (part) => mapValues(part, (face) => plus(face, loss)),
    );
  }
  checkEnds(modifier, die);
  const rerolls = (value: Exact) => triggers(modifier, die, value);
  const [rerolled, kept] = split(faces, rerolls);
  if (isEmpty(rerolled)) return faces;
  const fresh = facesOf(attempt, die);
  return union([kept, inPlaceOf(rerolled, modifier.word === 'ro' ? fresh : given(split(fresh, rerolls)[1]))]);
}

/** What is still to happen to each die, whatever the others show. */
export interface Ending {
  modifiers: readonly Exclude<Modifier, Rank>[];
  counting: Counting | undefined;
}

/** What a die adds to its term, with any dice that it brings in. */
export function scored(attempt: Attempt, { modifiers, counting }: Ending, die: Die, faces: Spread): Spread {
  if (modifiers.length > 0 && !isEmpty(faces)) return modified(attempt, { modifiers, counting }, die, faces);
  return counting ? mapValues(faces, (value) => scoreOf(counting, value)) : faces;
}

function modified(attempt: Attempt, { modifiers, counting }: Ending, die: Die, faces: Spread): Spread {
  const modifier = modifiers[0] as Ending['modifiers'][number];
  attempt.spend(2000 + 200 * faces.values.length);
  const rest = (part: Spread) => scored(attempt, { modifiers: modifiers.slice(1), counting }, die, part);
  if (isChange(modifier)) return rest(changed(attempt, modifier, die, faces));
  if (modifier.kind === 'explode') return exploded(attempt, modifier, die, faces, rest);
  const [kept, dropped] = split(faces, (value) => passes(modifier, value));
  return union([rest(kept), inPlaceOf(dropped, certain(0))]);
}
