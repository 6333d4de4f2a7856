// Plans the odds of terms that hold dice: what is kept, and then what it adds up to or what pattern it makes.
import { planCompound } from '../odds/compound.ts';
import { type PlainDice, planHighest } from '../odds/highest.ts';
import { planKeptSum } from '../odds/kept-sum.ts';
import { planEvenPattern, planPattern } from '../odds/patterns.ts';
import { diceIn, joinedWalk, type Walk, walkOver } from '../odds/ranks.ts';
import { certain, type Spread, union } from '../odds/spread.ts';
import { planCount, planDice, planMixture, planRepeated, planSumOfAll } from '../odds/sums.ts';
import { type Plan, solvedPlan } from '../odds/work.ts';
import { checkedCount, checkedSides, type Die, facesMeeting, placesAfter } from './die.ts';
import { type Attempt, changed, type Ending, facesOf, isChange, scored } from './die-odds.ts';
import {
  afterAll,
  batchOf,
  type DiceBatch,
  type Hand,
  type Kept,
  keepsAll,
  keptAfter,
  spelledOut,
  surely,
  tidy,
  together,
} from './hands.ts';
import type { Comparison, DiceTerm, Modifiable, Modifier, Node, Pattern, Pool } from './syntax.ts';

/** Plans any part of an expression. */
type Planner = (attempt: Attempt, node: Node) => Plan;

const solvedNow = (attempt: Attempt, node: Node, plan: Planner): Spread =>
  node.value === undefined ? attempt.now(() => plan(attempt, node)) : certain(node.value);

/** A hand for each number and kind of dice that a term can throw. */
function thrownHands(attempt: Attempt, { count, sides }: DiceTerm, plan: Planner): Hand[] {
  const counts = solvedNow(attempt, count, plan);
  const kinds = Array.isArray(sides) ? certain(0) : solvedNow(attempt, sides, plan);
  const denominator = counts.denominator * kinds.denominator;
  attempt.spend(counts.values.length * kinds.values.length * 4000);
  return kinds.values.flatMap((value, kind) => {
    const die: Die = Array.isArray(sides) ? sides : checkedSides(value, sides.at);
    const batch = batchOf(1, die, facesOf(attempt, die));
    return counts.values.map((dice, at) => ({
      batches: tidy([{ ...batch, count: checkedCount(dice, count.at) }]),
      ways: (counts.weights[at] as bigint) * (kinds.weights[kind] as bigint),
      denominator,
    }));
  });
}

/** The dice of a term before its modifiers. A pool of one term goes on from that term's own. */
function startOf(
  attempt: Attempt,
  term: Modifiable | Pattern,
  plan: Planner,
): Pick<Modifiable, 'modifiers'> & { hands: readonly Hand[] } {
  const modifiers = term.kind === 'pattern' ? [] : term.modifiers;
  if (term.kind === 'dice') return { hands: thrownHands(attempt, term, plan), modifiers };
  if (term.kind === 'group') {
    const members = term.members.map((member) => batchOf(1, 0, solvedNow(attempt, member, plan)));
    return { hands: [surely(tidy(members))], modifiers };
  }
  const members = term.members.map((member) => startOf(attempt, member, plan));
  const [only] = members;
  if (only && members.length === 1) return { hands: only.hands, modifiers: [...only.modifiers, ...modifiers] };
  return {
    hands: together(
      attempt,
      members.map((member) => afterAll(attempt, member.hands, member.modifiers)),
    ),
    modifiers,
  };
}

function planEach<Item extends Hand>(attempt: Attempt, hands: readonly Item[], plan: (hand: Item) => Plan): Plan {
  if (hands.length === 1) return plan(hands[0] as Item);
  return planMixture(
    attempt,
    hands.map((hand) => ({ plan: plan(hand), ways: hand.ways, denominator: hand.denominator })),
  );
}

/** The first batch, if the hands differ only in how many such dice they hold, and keep them all. */
function likeDiceIn(hands: readonly Kept[]): DiceBatch | undefined {
  const first = hands.length > 1 ? hands.find(({ batches }) => batches.length > 0)?.batches[0] : undefined;
  const isAlike = (hand: Kept) => keepsAll(hand) && hand.batches.every(({ key }) => key === first?.key);
  return hands.every(isAlike) ? first : undefined;
}

const countsIn = (hands: readonly Hand[]) =>
  union(hands.map(({ batches, ways, denominator }) => ({ values: [diceIn(batches)], weights: [ways], denominator })));

function planTotals(attempt: Attempt, hands: readonly Kept[], ending: Ending): Plan {
  const scores = new Map<string, Spread>();
  function scoreOf(key: string, die: Die, faces: Spread): Spread {
    if (ending.modifiers.length === 0) return scored(attempt, ending, die, faces);
    const score = scores.get(key) ?? batchOf(1, die, scored(attempt, ending, die, faces)).faces;
    scores.set(key, score);
    return score;
  }
  const like = likeDiceIn(hands);
  const compound = like && planCompound(attempt, countsIn(hands), scoreOf(like.key, like.die, like.faces));
  if (compound) return compound;
  const planAll = ({ batches }: Hand) => {
    attempt.spend(3000 * batches.length);
    return planSumOfAll(
      attempt,
      batches.map(({ key, die, faces, count }) => planRepeated(attempt, scoreOf(key, die, faces), count)),
    );
  };
  return planEach(attempt, hands, (kept) => {
    if (keepsAll(kept)) return planAll(kept);
    const route = walkOver(kept.batches, kept);
    attempt.spend(1000 * route.steps.length);
    const byStep = route.steps.map(({ batch, value }) => {
      const { die } = kept.batches[batch] as DiceBatch;
      return scoreOf(
        `${die} ${typeof value === 'number' ? value : `${value.top}/${value.bottom}`}`,
        die,
        certain(value),
      );
    });
    return (
      planKeptSum(attempt, route, byStep) ??
      planEach(attempt, spelledOut(attempt, { ...kept, ways: 1n, denominator: 1n }), planAll)
    );
  });
}

/** How many dice a term throws and of what kind, when no other dice have a say in that. */
function fixedDice(node: Node): { count: number; die: Die } | undefined {
  if (node.kind !== 'dice') return undefined;
  const count = node.count.value;
  const die = Array.isArray(node.sides) ? node.sides : node.sides.value;
  return count === undefined || die === undefined ? undefined : { count: count as number, die: die as Die };
}

/** So many numbered dice and nothing else, if that is what a node is. */
export function plainDice(node: Node): PlainDice | undefined {
  const fixed = node.kind === 'dice' && node.modifiers.length === 0 && !node.counting ? fixedDice(node) : undefined;
  return typeof fixed?.die === 'number' ? { count: fixed.count, sides: fixed.die } : undefined;
}

const isRank = (modifier: Modifier) => modifier.kind === 'rank';

/** The commonest shapes go straight to their kernels. */
function planFixed(attempt: Attempt, term: Modifiable, count: number, die: Die): Plan | undefined {
  const { modifiers, counting } = term;
  if (count === 0) return undefined;
  if (typeof die === 'number' && modifiers.length === 0) {
    if (!counting) return planDice(attempt, count, die);
    if (counting.less.length === 0)
      return planCount(attempt, count, facesMeeting(counting.when[0] as Comparison, die), die);
  }
  const start = modifiers.findIndex(isRank);
  if (start < 0) return planRepeated(attempt, scored(attempt, term as Ending, die, facesOf(attempt, die)), count);
  return counting ? undefined : planFixedKept(attempt, count, die, modifiers.slice(0, start), modifiers.slice(start));
}

function planFixedKept(
  attempt: Attempt,
  count: number,
  die: Die,
  changes: readonly Modifier[],
  ranks: readonly Modifier[],
) {
  if (!ranks.every(isRank) || !changes.every(isChange)) return undefined;
  const places = placesAfter(ranks, count);
  const kept = places.to - places.from;
  if (kept === 0 || kept === count) return undefined;
  if (typeof die === 'number' && changes.length === 0 && (places.from === 0 || places.to === count)) {
    return planHighest(attempt, [{ count, sides: die }], kept, places.from === 0);
  }
  const faces = changes.reduce((before, change) => changed(attempt, change, die, before), facesOf(attempt, die));
  return planKeptFaces(attempt, walkOver([{ count, faces }], places));
}

const planKeptFaces = (attempt: Attempt, route: Walk) =>
  planKeptSum(
    attempt,
    route,
    route.steps.map(({ value }) => certain(value)),
  );

// Past this, the terms of mixed dice outnumber the states of a walk.
const FEW_KEPT = 12;

/** The kept dice of a pool of plain ones. */
function planPlainPool(attempt: Attempt, { members, modifiers, counting }: Pool): Plan | undefined {
  const dice = members.map(plainDice);
  if (counting || !modifiers.every(isRank) || !dice.every((own) => own !== undefined)) return undefined;
  const all = dice.reduce((sum, { count }) => sum + count, 0);
  const { from, to } = placesAfter(modifiers, all);
  if (from === to || to - from === all) return undefined;
  if (to === all && to - from <= FEW_KEPT) return planHighest(attempt, dice, to - from);
  const batches = tidy(dice.map(({ count, sides }) => batchOf(count, sides, facesOf(attempt, sides))));
  return planKeptFaces(attempt, joinedWalk(walkOver(batches, { from, to })));
}

function planByHands(attempt: Attempt, term: Modifiable, plan: Planner): Plan {
  const { counting } = term;
  if (term.kind === 'pool' && !term.modifiers.some(isRank)) {
    // Nothing compares the members' dice, so each member is solved alone.
    const alone = term.members.map((member) => ({
      ...member,
      modifiers: [...member.modifiers, ...term.modifiers],
      counting,
    }));
    return planSumOfAll(
      attempt,
      alone.map((member) => planTerm(attempt, member, plan)),
    );
  }
  const { hands, modifiers } = startOf(attempt, term, plan);
  const end = modifiers.findLastIndex(isRank) + 1;
  const ending = { modifiers: modifiers.slice(end) as Ending['modifiers'], counting };
  return planTotals(attempt, keptAfter(attempt, hands, modifiers.slice(0, end)), ending);
}

export function planTerm(attempt: Attempt, term: Modifiable, plan: Planner): Plan {
  const fixed = fixedDice(term);
  const direct =
    term.kind === 'pool' ? planPlainPool(attempt, term) : fixed && planFixed(attempt, term, fixed.count, fixed.die);
  return direct ?? planByHands(attempt, term, plan);
}

export function planPatternOf(attempt: Attempt, pattern: Pattern, plan: Planner): Plan {
  const plain = pattern.members.length === 1 ? plainDice(pattern.members[0] as Node) : undefined;
  if (plain?.count) return planEvenPattern(attempt, pattern.name, plain.count, plain.sides);
  const { hands, modifiers } = startOf(attempt, pattern, plan);
  return planEach(attempt, keptAfter(attempt, hands, modifiers), (kept) =>
    kept.from === kept.to ? solvedPlan(certain(0)) : planPattern(attempt, pattern.name, walkOver(kept.batches, kept)),
  );
}
