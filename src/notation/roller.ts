import type { FaceSource, Die as Thrown } from '../dice/dice.ts';
import { checkPool } from '../dice/play.ts';
import { asFraction, compare, type Exact, opposite, plus } from '../odds/exact.ts';
import { bitsOf } from '../odds/whole.ts';
import { calculate, callFunction, printable } from './arithmetic.ts';
import {
  checkEnds,
  checkedCount,
  checkedSides,
  clamped,
  compareDice,
  type Die,
  keptPlaces,
  passes,
  scoreOf,
  triggers,
} from './die.ts';
import { MOST_STEPS, pastLimit } from './limits.ts';
import type { DiceTerm, Explode, Modifiable, Modifier, Node, Pattern, Rank, Reroll } from './syntax.ts';

/** One throw of a die, and what became of it. */
export interface RolledDie extends Thrown {
  /** What it was worth, where `min`, `max` or `!p` made that differ from its face. */
  value?: number;
  dropped?: true;
  rerolled?: true;
  exploded?: true;
  /** What it added to a count: 1, or −1 when it was subtracted. */
  counted?: number;
}

/** A die on the table, or a member of a group, with the throws that make it up. */
interface Held {
  value: Exact;
  die: Die;
  throws: RolledDie[];
}

function drop({ throws }: Held): void {
  for (const thrown of throws) thrown.dropped = true;
}

const rising = (one: Held, other: Held) => compare(one.value, other.value) || compareDice(one.die, other.die);

function keepRanks(rank: Rank, held: Held[]): Held[] {
  const { from, to } = keptPlaces(rank, held.length);
  // Equal dice go in their order on the table, the leftmost being the last to be dropped.
  const tie = from > 0 ? -1 : 1;
  const places = placesOf(held, tie);
  return held.filter((one, index) => {
    const place = places[index] as number;
    if (place >= from && place < to) return true;
    drop(one);
    return false;
  });
}

/** Each die's place in rising order. */
function placesOf(held: readonly Held[], tie: number): number[] {
  const places = held.map(() => 0);
  if (held.length > 12) {
    const order = [...held.keys()].sort(
      (one, other) => rising(held[one] as Held, held[other] as Held) || tie * (one - other),
    );
    for (const [place, index] of order.entries()) places[index] = place;
    return places;
  }
  // For a handful of dice, comparing every pair is quicker than sorting.
  for (let one = 1; one < held.length; one++) {
    for (let other = 0; other < one; other++) {
      (places[(rising(held[one] as Held, held[other] as Held) || tie) > 0 ? one : other] as number)++;
    }
  }
  return places;
}

function patternOf({ name }: Pattern, held: readonly Held[]): number {
  const values = held.map(({ value }) => value as number).sort((one, other) => one - other);
  const gap = name === 'matching' ? 0 : 1;
  let best = 0;
  let run = 0;
  let last = Number.NaN;
  for (const value of values) {
    if (value === last + gap) run++;
    else if (value !== last) run = 1;
    last = value;
    best = Math.max(best, run);
  }
  return best;
}

/** Throws the dice of an expression, and keeps their record. */
export class Roller {
  readonly dice: RolledDie[] = [];
  /** The throws of each term, when they are wanted. */
  terms: Map<Modifiable, RolledDie[]> | undefined;
  steps = 0;
  private readonly source: FaceSource;

  constructor(source: FaceSource) {
    this.source = source;
  }

  value(node: Node): Exact {
    if (node.value !== undefined) return node.value;
    this.spend(1, node.at);
    switch (node.kind) {
      case 'binary':
        return this.paidFor(calculate(node.operator, this.value(node.left), this.value(node.right), node.at), node.at);
      case 'brackets':
        return this.value(node.inner);
      case 'negative':
        return opposite(this.value(node.inner));
      case 'call':
        return callFunction(
          node.name,
          node.members.map((member) => this.value(member)),
        );
      case 'pattern':
        return patternOf(
          node,
          node.members.flatMap((member) => this.kept(member)),
        );
      case 'number':
        throw new Error(`${node.text} has no value`);
      default:
        return this.total(node);
    }
  }

  /** Fractions and very large numbers cost by the square of their length. */
  paidFor(value: Exact, at: number): Exact {
    if (typeof value === 'number') return value;
    const { top, bottom } = asFraction(value);
    this.spend(4 + ((bitsOf(top) + bitsOf(bottom)) / 64) ** 2, at);
    return value;
  }

  spend(steps: number, at: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS) throw pastLimit('too-many-steps', at);
  }

  private throw(die: Die): RolledDie {
    checkPool(this.dice.length + 1);
    const thrown =
      typeof die === 'number'
        ? { sides: die, face: this.source.roll(die) }
        : { sides: die.length, face: this.source.pick(die) };
    this.dice.push(thrown);
    return thrown;
  }

  private hold(die: Die): Held {
    const thrown = this.throw(die);
    return { value: thrown.face, die, throws: [thrown] };
  }

  private countOf({ count }: DiceTerm): number {
    return checkedCount(this.value(count), count.at);
  }

  private dieOf({ sides }: DiceTerm): Die {
    return Array.isArray(sides) ? sides : checkedSides(this.value(sides), sides.at);
  }

  private total(term: Modifiable): Exact {
    const { counting } = term;
    if (term.kind === 'dice' && term.modifiers.length === 0 && !counting && !this.terms) {
      const count = this.countOf(term);
      const die = this.dieOf(term);
      let sum = 0;
      for (let thrown = 0; thrown < count; thrown++) sum += this.throw(die).face;
      return sum;
    }
    let total: Exact = 0;
    for (const { value, throws } of this.kept(term)) {
      const score = scoreOf(counting, value);
      const first = throws[0];
      if (counting && score !== 0 && first) first.counted = score as number;
      total = this.paidFor(printable(plus(total, score), term.at), term.at);
    }
    return total;
  }

  private kept(term: Modifiable): Held[] {
    let held: Held[] = [];
    let start: number;
    if (term.kind === 'dice') {
      const count = this.countOf(term);
      const die = this.dieOf(term);
      start = this.dice.length;
      while (held.length < count) held.push(this.hold(die));
    } else {
      held =
        term.kind === 'pool'
          ? term.members.flatMap((member) => this.kept(member))
          : term.members.map((member) => this.member(member));
      start = this.dice.length;
    }
    for (const modifier of term.modifiers) {
      this.spend(held.length, modifier.at);
      held = this.modify(modifier, held);
    }
    this.terms?.set(term, this.dice.slice(start));
    return held;
  }

  private member(node: Node): Held {
    const start = this.dice.length;
    const value = this.value(node);
    this.spend(1 + this.dice.length - start, node.at);
    return { value, die: 0, throws: this.dice.slice(start) };
  }

  private modify(modifier: Modifier, held: Held[]): Held[] {
    switch (modifier.kind) {
      case 'rank':
        return keepRanks(modifier, held);
      case 'filter':
        for (const one of held) if (!passes(modifier, one.value)) drop(one);
        return held.filter(({ value }) => passes(modifier, value));
      case 'clamp':
        for (const one of held) {
          const value = clamped(modifier, one.value);
          const [first] = one.throws;
          if (value !== one.value && first && one.die !== 0) {
            first.value = (first.value ?? first.face) + (value as number) - (one.value as number);
          }
          one.value = value;
        }
        return held;
      case 'reroll':
        return held.map((one) => this.reroll(modifier, one));
      case 'explode': {
        const all: Held[] = [];
        for (const one of held) {
          all.push(one);
          if (triggers(modifier, one.die, one.value)) this.explode(modifier, one, all);
        }
        return all;
      }
    }
  }

  private reroll(modifier: Reroll, first: Held): Held {
    let held = first;
    while (triggers(modifier, held.die, held.value)) {
      if (held === first) checkEnds(modifier, held.die);
      for (const thrown of held.throws) thrown.rerolled = true;
      held = this.hold(held.die);
      if (modifier.word === 'ro') break;
    }
    return held;
  }

  private explode(modifier: Explode, first: Held, all: Held[]): void {
    const { word } = modifier;
    const { die } = first;
    checkEnds(modifier, die);
    let last = first.throws.at(-1) as RolledDie;
    do {
      last.exploded = true;
      last = this.throw(die);
      if (word === '!' || word === '!o') all.push({ value: last.face, die, throws: [last] });
      else {
        if (word === '!p') last.value = last.face - 1;
        first.value = plus(first.value, last.value ?? last.face);
        first.throws.push(last);
      }
    } while (word !== '!o' && triggers(modifier, die, last.face));
  }
}
