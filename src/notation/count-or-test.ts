// A comparison straight after several dice could count them or test their total.
import type { Cursor } from './cursor.ts';
import { meets, turningPoints } from './die.ts';
import { MOST_SIDES } from './limits.ts';
import { loneMember } from './parse-modifiers.ts';
import { type Range, rangeOf, reachOf } from './reach.ts';
import { nodeText } from './reading.ts';
import {
  addedHeaps,
  bracketed,
  type Condition,
  isModifiable,
  type Modifiable,
  type Node,
  poolOf,
  type Test,
} from './syntax.ts';

const truths = (when: Condition, values: readonly number[]) => new Set(values.map((value) => meets(when, value)));
const truthsOver = (when: Condition, { low, high }: Range) => truths(when, turningPoints(when, low, high));

function countVaries(term: Modifiable, when: Condition): boolean {
  const { dice, faces } = reachOf(term);
  const listed = term.kind === 'dice' && term.modifiers.every(({ kind }) => kind === 'rank') && term.sides;
  const seen = Array.isArray(listed) ? truths(when, listed) : truthsOver(when, faces);
  return seen.size > 1 || (seen.has(true) && dice.low < dice.high);
}

const isPlainNumber = (node: Node): boolean =>
  node.kind === 'negative' ? isPlainNumber(node.inner) : node.kind === 'number';

const counted = (term: Modifiable, when: Condition): Modifiable => ({
  ...term,
  counting: { word: 'cs', when, less: [] },
});

/** The left side as it is read: counting its dice, or ready to be tested. The cursor is past the right side. */
export function countOrTest(
  cursor: Cursor,
  left: Node,
  { comparator, right }: Test,
  position: number,
): { counts: boolean; node: Node } {
  if (!isModifiable(left) || left.counting) return { counts: false, node: left };
  const lone = left.kind === 'group' && left.modifiers.length === 0 ? loneMember(left) : undefined;
  const { value } = right;
  const target = isPlainNumber(right) && typeof value === 'number' && Math.abs(value) <= MOST_SIDES ? value : undefined;
  const when = [{ comparator, target: target ?? 0 }];
  if (target !== undefined && !lone && cursor.dialect === 'roll20') return { counts: true, node: counted(left, when) };
  if (!lone && !(reachOf(left).dice.high > 1)) return { counts: false, node: left };
  const tested = { counts: false, node: bracketed(lone ?? left) };
  if (target === undefined || cursor.hasUnknown(left.at)) return tested;
  if (!lone) {
    const counts = countVaries(left, when);
    const tests = truthsOver(when, rangeOf(left)).size > 1;
    if (counts !== tests) return counts ? { counts, node: counted(left, when) } : tested;
  }
  const heaps = lone && addedHeaps(lone);
  const dice = heaps ? (heaps.length === 1 && heaps[0]) || poolOf(heaps, left.at) : left;
  const text = {
    es: 'La comparación puede contar los dados que la cumplen o poner a prueba su total.',
    en: 'The comparison could count the dice that meet it, or test their total.',
  };
  throw cursor.ambiguous('count-or-test', text, position, [
    cursor.with(left.at, cursor.end(), nodeText(counted(dice, when))),
    cursor.with(left.at, position, nodeText(tested.node)),
  ]);
}
