import type { FaceSource } from '../dice/dice.ts';
import { checkPool } from '../dice/play.ts';
import { type Exact, opposite, plus } from '../odds/exact.ts';
import { bitsOf } from '../odds/whole.ts';
import { calculate, callFunction, printable } from './arithmetic.ts';
import { checkEnds, checkedCount, checkedSides, type Die, scoreOf, triggers } from './die.ts';
import { clampAll, type Held, keepFaces, keepRanks, patternOf, type RolledDie } from './held.ts';
import { MOST_STEPS, pastLimit } from './limits.ts';
import type { DiceTerm, Explode, Modifiable, Modifier, Node, Reroll } from './syntax.ts';

export type { RolledDie };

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
          node.name,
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
    const { top, bottom } = value;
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
    return { value: thrown.face, die, first: thrown, later: undefined, place: 0 };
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
    for (const { value, first } of this.kept(term)) {
      const score = scoreOf(counting, value);
      if (counting && score !== 0 && first) first.counted = score as number;
      total = plus(total, score);
      if (typeof total !== 'number') this.paidFor(printable(total, term.at), term.at);
    }
    return total;
  }

  private kept(term: Modifiable): Held[] {
    let held: Held[];
    let start: number;
    if (term.kind === 'dice') {
      const count = this.countOf(term);
      const die = this.dieOf(term);
      start = this.dice.length;
      held = new Array<Held>(count);
      for (let at = 0; at < count; at++) held[at] = this.hold(die);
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
    return { value, die: 0, first: this.dice[start], later: this.dice.slice(start + 1), place: 0 };
  }

  private modify(modifier: Modifier, held: Held[]): Held[] {
    switch (modifier.kind) {
      case 'rank':
        return keepRanks(modifier, held);
      case 'filter':
        return keepFaces(modifier, held);
      case 'clamp':
        return clampAll(modifier, held);
      case 'reroll':
        return held.map((one) => this.reroll(modifier, one));
      case 'explode': {
        if (!held.some(({ die, value }) => triggers(modifier, die, value))) return held;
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
      for (const thrown of [held.first as RolledDie, ...(held.later ?? [])]) thrown.rerolled = true;
      held = this.hold(held.die);
      if (modifier.word === 'ro') break;
    }
    return held;
  }

  private explode(modifier: Explode, held: Held, all: Held[]): void {
    const { word } = modifier;
    const { die } = held;
    checkEnds(modifier, die);
    let last = (held.later?.at(-1) ?? held.first) as RolledDie;
    do {
      last.exploded = true;
      const extra = this.hold(die);
      last = extra.first as RolledDie;
      if (word === '!' || word === '!o') all.push(extra);
      else {
        if (word === '!p') last.value = last.face - 1;
        held.value = plus(held.value, last.value ?? last.face);
        held.later ??= [];
        held.later.push(last);
      }
    } while (word !== '!o' && triggers(modifier, die, last.face));
  }
}
