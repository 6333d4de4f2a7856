// Writes an expression out in the plain notation, so that it needs no dialect or sheet to be read again.
import type { Comparison, Condition, Counting, DiceTerm, Expression, Modifiable, Modifier, Node } from './syntax.ts';

/** Text to put after a term: its dice, in a sum worked out. */
type After = (term: Modifiable) => string;

export const FATE = [-1, 0, 1];

const comparisonText = ({ comparator, target }: Comparison) =>
  comparator === '=' && target >= 0 ? `${target}` : comparator + target;

function conditionText(word: string, condition: Condition): string {
  let text = '';
  for (const comparison of condition) text += word + comparisonText(comparison);
  return text;
}

function modifierText(modifier: Modifier): string {
  if (modifier.kind === 'rank') return modifier.word + modifier.count;
  if (modifier.kind === 'clamp') return modifier.word + modifier.bound;
  const first = modifier.when?.[0];
  if (!modifier.when || !first) return modifier.word;
  // `k3` would be a count of dice, and `!=-1` would be a test.
  if (modifier.kind === 'filter') return modifier.word + first.comparator + first.target;
  if (modifier.word === '!' && first.comparator === '=' && first.target < 0) return `x=${first.target}`;
  return conditionText(modifier.word, modifier.when);
}

const countingText = ({ word, when, less }: Counting) => conditionText(word, when) + conditionText('f', less);

function modifiersText({ modifiers, counting }: Modifiable): string {
  let text = '';
  let last = '';
  for (const modifier of modifiers) {
    const next = modifierText(modifier);
    text += last === '!' && next[0] === '!' ? ` ${next}` : next;
    last = next;
  }
  return counting ? text + countingText(counting) : text;
}

function sidesText({ sides }: DiceTerm, after?: After): string {
  if (!Array.isArray(sides)) return nodeText(sides, after);
  return sides === FATE ? 'F' : `{${sides.join(',')}}`;
}

const listText = (members: readonly Node[], after?: After) =>
  members.map((member) => nodeText(member, after)).join(',');

function headText(term: Modifiable, after?: After): string {
  if (term.kind === 'dice') return `${nodeText(term.count, after)}d${sidesText(term, after)}`;
  const members = listText(term.members, after);
  if (term.kind === 'group') return `{${members}}`;
  const modified = term.modifiers.length > 0 || term.counting;
  return term.members.length === 1 && modified ? `(${members})` : `pool(${members})`;
}

function unlabelledText(node: Node, after?: After): string {
  switch (node.kind) {
    case 'number':
      return node.text;
    case 'binary': {
      const operator = after ? ` ${node.operator} ` : node.operator;
      return nodeText(node.left, after) + operator + nodeText(node.right, after);
    }
    case 'brackets':
      return `(${nodeText(node.inner, after)})`;
    case 'negative':
      return `-${nodeText(node.inner, after)}`;
    case 'call':
    case 'pattern':
      return `${node.name}(${listText(node.members, after)})`;
    default:
      return headText(node, after) + modifiersText(node) + (after ? after(node) : '');
  }
}

export function nodeText(node: Node, after?: After): string {
  const text = unlabelledText(node, after);
  return node.label === undefined || after ? text : `${text}[${node.label}]`;
}

/** One roll of the expression, without its repeats. */
export function rollText({ left, test }: Expression, after?: After): string {
  if (!test) return nodeText(left, after);
  return nodeText(left, after) + (after ? ` ${test.comparator} ` : test.comparator) + nodeText(test.right, after);
}

export const readingOf = (expression: Expression) =>
  expression.repeats === undefined ? rollText(expression) : `${expression.repeats}#${rollText(expression)}`;
