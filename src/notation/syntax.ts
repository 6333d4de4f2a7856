import type { Exact } from '../odds/exact.ts';
import type { PatternName } from '../odds/patterns.ts';

export const dialects = ['roll20', 'foundry'] as const;
export type Dialect = (typeof dialects)[number];

/** What reading an expression may need besides its text. */
export interface ReadOptions {
  dialect?: Dialect | undefined;
  /** What each `@name` stands for. */
  values?: Readonly<Record<string, number>> | undefined;
}

export type Comparator = '>' | '>=' | '<' | '<=' | '=' | '<>';
export type Operator = '+' | '-' | '*' | '/' | '//' | '^';

export const functions = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;
export type FunctionName = (typeof functions)[number];

export interface Comparison {
  comparator: Comparator;
  target: number;
}

/** Holds when any of its comparisons does. */
export type Condition = readonly Comparison[];

interface Placed {
  /** Where in the text, for refusals. */
  at: number;
}

/** Keeps or drops dice by their place in order. */
export interface Rank extends Placed {
  kind: 'rank';
  word: 'kh' | 'kl' | 'km' | 'dh' | 'dl';
  count: number;
}

/** Keeps or drops dice by what they show. */
export interface Filter extends Placed {
  kind: 'filter';
  word: 'k' | 'd';
  when: Condition;
}

export interface Reroll extends Placed {
  kind: 'reroll';
  word: 'ro' | 'rr';
  when: Condition;
}

export interface Explode extends Placed {
  kind: 'explode';
  word: '!' | '!!' | '!p' | '!o';
  /** The die's highest face, when absent. */
  when: Condition | undefined;
}

export interface Clamp extends Placed {
  kind: 'clamp';
  word: 'min' | 'max';
  bound: number;
}

export type Modifier = Rank | Filter | Reroll | Explode | Clamp;

/** Counts the dice that meet `when`, less those that meet `less`, in place of adding them up. */
export interface Counting {
  word: 'cs' | 'cf';
  when: Condition;
  less: Condition;
}

interface Base extends Placed {
  /** Known when no die has a say in it. */
  value: Exact | undefined;
  label: string | undefined;
}

interface Modified extends Base {
  modifiers: readonly Modifier[];
  counting: Counting | undefined;
}

/** A number, or an `@name`, which is its number labelled with the name. */
export interface Literal extends Base {
  kind: 'number';
  text: string;
}

export interface DiceTerm extends Modified {
  kind: 'dice';
  count: Node;
  /** How many sides, or the list of faces. */
  sides: Node | number[];
}

/** The dice of several terms as one heap. `(2d6kh1)!` is a pool of one term. */
export interface Pool extends Modified {
  kind: 'pool';
  members: readonly Heap[];
}

/** Totals that are kept or counted as if each were a die. */
export interface Group extends Modified {
  kind: 'group';
  members: readonly Node[];
}

export interface Pattern extends Base {
  kind: 'pattern';
  name: PatternName;
  members: readonly Heap[];
}

export interface Call extends Base {
  kind: 'call';
  name: FunctionName;
  members: readonly Node[];
}

export interface Binary extends Base {
  kind: 'binary';
  operator: Operator;
  left: Node;
  right: Node;
}

export interface Unary extends Base {
  kind: 'brackets' | 'negative';
  inner: Node;
}

export type Heap = DiceTerm | Pool;
export type Modifiable = Heap | Group;
export type Node = Literal | Modifiable | Pattern | Call | Binary | Unary;

export interface Test {
  comparator: Comparator;
  right: Node;
}

export interface Expression {
  repeats: number | undefined;
  left: Node;
  test: Test | undefined;
  note: string | undefined;
  /** Its `@names`, as typed. */
  names: readonly string[];
}

export const isModifiable = (node: Node): node is Modifiable =>
  node.kind === 'dice' || node.kind === 'pool' || node.kind === 'group';

export const bracketed = (inner: Node): Unary => ({
  kind: 'brackets',
  at: inner.at,
  value: inner.value,
  label: undefined,
  inner,
});

export const poolOf = (members: readonly Heap[], at: number): Pool => ({
  kind: 'pool',
  at,
  value: undefined,
  label: undefined,
  modifiers: [],
  counting: undefined,
  members,
});

/** The loose dice that a node stands for, if it is nothing more than that. */
export function asHeap(node: Node): Heap | undefined {
  if (node.kind === 'brackets') return asHeap(node.inner);
  return (node.kind === 'dice' || node.kind === 'pool') && !node.counting ? node : undefined;
}

/** The terms of a sum that holds nothing but loose dice. */
export function addedHeaps(node: Node): Heap[] | undefined {
  if (node.kind === 'brackets') return addedHeaps(node.inner);
  if (node.kind === 'binary' && node.operator === '+') {
    const [left, right] = [addedHeaps(node.left), addedHeaps(node.right)];
    return left && right && [...left, ...right];
  }
  const heap = asHeap(node);
  return heap && [heap];
}
