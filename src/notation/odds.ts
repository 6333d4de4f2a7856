import type { Odds } from '../dice/dice.ts';
import { asTotal, type Exact, opposite, type Total, times } from '../odds/exact.ts';
import { certain, combine, compareSpreads, denseProduct, fromDense, mapValues, type Spread } from '../odds/spread.ts';
import { pairsCost, planDice, planSumOfAll } from '../odds/sums.ts';
import { sumOf } from '../odds/whole.ts';
import { type Plan, productCost, type Shape, shapeOf, solvedPlan, tallyCost } from '../odds/work.ts';
import { invalid } from '../words/refusal.ts';
import { calculate, callFunction, holds, printable } from './arithmetic.ts';
import { Attempt } from './die-odds.ts';
import { multiplied } from './reach.ts';
import { readingOf } from './reading.ts';
import { read } from './roll.ts';
import {
  type Binary,
  type Call,
  type Comparator,
  type Expression,
  type Node,
  poolOf,
  type ReadOptions,
} from './syntax.ts';
import { plainDice, planPatternOf, planTerm } from './term-odds.ts';

export interface OddsOptions extends ReadOptions {
  /** How many extra throws an exploding die gets. */
  depth?: number | undefined;
  /** Told the fraction done, from 0 to 1, as long work goes on. */
  onProgress?: ((done: number) => void) | undefined;
}

/** A total, or whether a test succeeds. */
export type OddsOutcome = { total: Total; success?: never } | { success: boolean; total?: never };

export interface ExpressionOdds extends Odds<OddsOutcome> {
  reading: string;
  note?: string;
  /** With `6#…`, the odds are those of each of these rolls, which are independent. */
  repeats?: number;
  /** Present when explosions were cut short: after how many extra throws. */
  depth?: number;
  /** Present with `depth`: the chance that a die is cut short, for the die that is likeliest to be. */
  cutOff?: number;
}

function planMapped(attempt: Attempt, plan: Plan, shape: Shape, change: (value: Exact) => Exact): Plan {
  return attempt.plan(shape, plan.size * tallyCost(plan), () => mapValues(plan.solve(), change));
}

const planNegative = (attempt: Attempt, plan: Plan) =>
  planMapped(attempt, plan, shapeOf(plan.size, plan.bits, -plan.high, -plan.low, plan.whole), opposite);

/** Plain dice with the same sides are one sum whatever their signs, since a die taken away is a die added, shifted. */
function planAddition(attempt: Attempt, node: Binary): Plan {
  const dice = new Map<number, { count: number; offset: number }>();
  const plans: Plan[] = [];
  function gather(part: Node, negative: boolean): void {
    const plain = plainDice(part);
    if (plain) {
      const alike = dice.get(plain.sides) ?? { count: 0, offset: 0 };
      alike.count += plain.count;
      if (negative) alike.offset -= plain.count * (plain.sides + 1);
      dice.set(plain.sides, alike);
    } else if (part.kind === 'brackets' || part.kind === 'negative')
      gather(part.inner, negative !== (part.kind === 'negative'));
    else if (part.kind === 'binary' && (part.operator === '+' || part.operator === '-')) {
      gather(part.left, negative);
      gather(part.right, negative !== (part.operator === '-'));
    } else plans.push(negative ? planNegative(attempt, planNode(attempt, part)) : planNode(attempt, part));
  }
  gather(node, false);
  for (const [sides, { count, offset }] of dice) plans.push(planDice(attempt, count, sides, offset));
  const sum = planSumOfAll(attempt, plans);
  return sum.whole ? sum : planMapped(attempt, sum, sum, (value) => printable(value, node.at));
}

function shapeOfPairs(operator: Binary['operator'], left: Plan, right: Plan): Shape {
  const size = left.size * right.size;
  const bits = left.bits + right.bits;
  if (operator === '*') {
    const { low, high } = multiplied(left, right);
    return shapeOf(size, bits, low, high, left.whole && right.whole);
  }
  const most = operator !== '^' && right.whole ? Math.ceil(Math.max(-left.low, left.high)) : Infinity;
  return shapeOf(size, bits, -most, most, operator === '//');
}

/** What each pair costs when its result may be a fraction, or a number of hundreds of digits. */
function arithmeticCost(operator: Binary['operator'], left: Plan, right: Plan, { whole }: Shape): number {
  if (whole && operator === '*') return 0;
  const length = ({ low, high }: Plan) => Math.min(3400, Math.log2(Math.max(-low, high, 2)));
  const bits = operator === '^' ? length(left) * Math.max(-right.low, right.high) : length(left) + length(right);
  return 3000 + 30 * Math.min(3400, bits);
}

// Past this a product is slow enough to need its progress shown.
const MOST_SLOTS = 100_000;

function planPairs(attempt: Attempt, { operator, at, ...sides }: Binary): Plan {
  const left = planNode(attempt, sides.left);
  const right = planNode(attempt, sides.right);
  const shape = shapeOfPairs(operator, left, right);
  const cost = pairsCost(left, right) + left.size * right.size * arithmeticCost(operator, left, right, shape);
  const { low, high } = shape;
  if (shape.whole && operator === '*' && high - low < Math.min(2 * left.size * right.size, MOST_SLOTS)) {
    return attempt.plan(shape, cost, () => denseProduct(left.solve(), right.solve(), low, high));
  }
  const join =
    shape.whole && operator === '*' ? times : (one: Exact, other: Exact) => calculate(operator, one, other, at);
  return attempt.plan(shape, cost, (tick) => combine(left.solve(), right.solve(), join, tick));
}

function planCall(attempt: Attempt, { name, members, at }: Call): Plan {
  if (name === 'min' || name === 'max') {
    const modifiers = [{ kind: 'rank', at, word: name === 'min' ? 'kl' : 'kh', count: 1 }] as const;
    return planTerm(attempt, { ...poolOf([], at), kind: 'group', members, modifiers }, planNode);
  }
  const plan = planNode(attempt, members[0] as Node);
  const { size, bits, low, high, whole } = plan;
  const shape =
    name === 'abs'
      ? shapeOf(size, bits, 0, Math.max(-low, high), whole)
      : shapeOf(size, bits, Math.floor(low), Math.ceil(high), true);
  return planMapped(attempt, plan, shape, (value) => callFunction(name, [value]));
}

function planNode(attempt: Attempt, node: Node): Plan {
  if (node.value !== undefined) return solvedPlan(certain(node.value));
  switch (node.kind) {
    case 'number':
      throw new Error(`${node.text} has no value`);
    case 'brackets':
      return planNode(attempt, node.inner);
    case 'negative':
      return planNegative(attempt, planNode(attempt, node.inner));
    case 'binary':
      return node.operator === '+' || node.operator === '-' ? planAddition(attempt, node) : planPairs(attempt, node);
    case 'call':
      return planCall(attempt, node);
    case 'pattern':
      return planPatternOf(attempt, node, planNode);
    default:
      return planTerm(attempt, node, planNode);
  }
}

/** A failure as 0 and a success as 1. */
function planTest(attempt: Attempt, left: Plan, comparator: Comparator, right: Plan): Plan {
  const cost = (left.size + right.size) * 2 * productCost(left.bits, right.bits);
  return attempt.plan(shapeOf(2, left.bits + right.bits, 0, 1, true), cost, () => {
    const orders = compareSpreads(left.solve(), right.solve());
    const ways = [0n, 0n];
    orders.forEach((part, order) => {
      (ways[Number(holds(comparator, order - 1))] as bigint) += part;
    });
    return fromDense(0, 1, ways, sumOf(ways));
  });
}

function planExpression(attempt: Attempt, { left, test }: Expression): Plan {
  const total = planNode(attempt, left);
  return test ? planTest(attempt, total, test.comparator, planNode(attempt, test.right)) : total;
}

/** The odds of an expression's totals, or of its test as 0 and 1, as a result. */
export function resultOf(expression: Expression, { values, weights, denominator }: Spread): ExpressionOdds {
  const { test, note, repeats } = expression;
  const outcomes: ExpressionOdds['outcomes'] = new Array(values.length);
  for (let at = 0; at < values.length; at++) {
    const value = values[at] as Exact;
    const outcome = test ? { success: value === 1 } : { total: typeof value === 'number' ? value : asTotal(value) };
    outcomes[at] = { outcome, ways: weights[at] as bigint };
  }
  const result: ExpressionOdds = { denominator, outcomes, reading: readingOf(expression) };
  if (note !== undefined) result.note = note;
  if (repeats !== undefined) result.repeats = repeats;
  return result;
}

/** The exact odds of an expression. Too much work is refused before it starts. */
export function odds(expression: string, options: OddsOptions = {}): ExpressionOdds {
  const { depth, onProgress } = options;
  if (depth !== undefined && !(Number.isInteger(depth) && depth >= 0)) {
    const text = {
      es: 'La profundidad es un número entero, de 0 en adelante.',
      en: 'The depth is a whole number, from 0 up.',
    };
    throw invalid('bad-depth', text);
  }
  const parsed = read(expression, options);
  // The depth that is needed shows only once the exploding dice have been met, so a shallow plan goes first.
  let attempt = new Attempt(depth ?? 0);
  let plan = planExpression(attempt, parsed);
  while (depth === undefined && attempt.neededDepth > attempt.depth) {
    attempt = new Attempt(attempt.neededDepth);
    plan = planExpression(attempt, parsed);
  }
  const result = resultOf(parsed, attempt.finish(plan.solve, onProgress));
  return attempt.cutOff > 0 ? { ...result, depth: attempt.depth, cutOff: attempt.cutOff } : result;
}
