// Odds are planned before they are worked out, so that too much work is refused before it starts.
import { overLimit } from '../words/refusal.ts';
import { approximate } from './exact.ts';
import { highestOf, lowestOf, type Spread } from './spread.ts';
import { bitsOf } from './whole.ts';

/** Upper bounds on some odds that may not have been worked out yet. */
export interface Shape {
  /** How many values. */
  size: number;
  /** The length of the denominator, and so of any weight. */
  bits: number;
  low: number;
  high: number;
  /** Whether every value is a safe integer. */
  whole: boolean;
}

export interface Plan extends Shape {
  /** Present once it has been worked out. Cheap plans are, at once, which keeps later bounds tight. */
  solved: Spread | undefined;
  solve(): Spread;
}

/** Reports the fraction done of one step. */
export type Tick = (done: number) => void;

// Costs are in units of about a nanosecond on a modest machine.
const MOST_WORK = 15e9;
const CHEAP = 1e8;
/** What may be spent on finding out how much work there is. */
const MOST_PLANNING = 2e9;
const MOST_VALUES = 1e6;
const MOST_BITS = 8e8;

/** The cost of adding two numbers of this length, or of multiplying one by a small number. */
export const stepCost = (bits: number) => 60 + bits / 20;

export function productCost(one: number, other: number): number {
  const short = Math.min(one, other) / 64 + 1;
  const long = Math.max(one, other) / 64 + 1;
  // Long multiplication, Karatsuba or a Fourier transform, whichever is least.
  return 60 + long * Math.min(2 * short, 8 * short ** 0.585, 50 * Math.log2(short + 2));
}

/** The cost of moving so many weights into or out of one packed number. */
export const packingCost = (slots: number, bits: number) => slots * (400 + bits);

/** The cost of adding one weight to a tally. */
export const tallyCost = ({ bits, whole }: Pick<Shape, 'bits' | 'whole'>) => stepCost(bits) + (whole ? 250 : 2500);

export const fitsInMemory = (size: number, bits: number) => size <= MOST_VALUES && size * bits <= MOST_BITS;

const tooMuch = () =>
  overLimit('too-much-work', {
    es: 'Calcular las probabilidades exactas de esta tirada costaría demasiado. Puedes estimarlas con una simulación.',
    en: 'The exact odds of this roll would take too much work. A simulation can estimate them.',
  });

export function solvedPlan(spread: Spread, knownWhole = false): Plan {
  const { values, denominator } = spread;
  const size = values.length;
  return {
    size,
    bits: bitsOf(denominator),
    low: size > 0 ? approximate(lowestOf(spread)) : 0,
    high: size > 0 ? approximate(highestOf(spread)) : 0,
    whole: knownWhole || values.every(Number.isInteger),
    solved: spread,
    solve: () => spread,
  };
}

/** Bounds the size by the range, where the values are whole. */
export function shapeOf(size: number, bits: number, low: number, high: number, whole: boolean): Shape {
  const safe = whole && Math.max(-low, high) <= Number.MAX_SAFE_INTEGER;
  return { size: safe ? Math.min(size, high - low + 1) : size, bits, low, high, whole: safe };
}

/** Bounds on odds that are made of these parts. */
export function shapeOfAny(parts: readonly Shape[]): Shape {
  const all = { size: 0, bits: 0, low: Infinity, high: -Infinity, whole: true };
  for (const part of parts) {
    all.size += part.size;
    all.bits = Math.max(all.bits, part.bits);
    all.low = Math.min(all.low, part.low);
    all.high = Math.max(all.high, part.high);
    all.whole &&= part.whole;
  }
  return shapeOf(all.size, all.bits, all.low, all.high, all.whole);
}

const ignore = () => {};

/** The account of one calculation. */
export class Work {
  private planned = 0;
  private planning = 0;
  private done = 0;
  private reported = 0;
  private onProgress: Tick | undefined;

  /** Accounts for something that must be done now, in order to plan the rest. */
  spend(cost: number): void {
    this.planning += cost;
    if (!(this.planning <= MOST_PLANNING)) throw tooMuch();
  }

  /** Accounts for making odds of this size now. */
  hold(size: number, bits: number): void {
    if (!fitsInMemory(size, bits)) throw tooMuch();
    this.spend(size * (stepCost(bits) + 200));
  }

  plan(shape: Shape, cost: number, run: (tick: Tick) => Spread): Plan {
    const total = cost + shape.size * (shape.whole ? 100 : 1500);
    this.planned += total;
    if (!(this.planned <= MOST_WORK && fitsInMemory(shape.size, shape.bits))) throw tooMuch();
    if (this.planned < CHEAP) {
      this.done += total;
      return solvedPlan(run(ignore), shape.whole);
    }
    const solve = () => {
      const spread = run((done) => this.report(done * total));
      this.done += total;
      this.report(0);
      return spread;
    };
    return { ...shape, solved: undefined, solve };
  }

  /** Works out something that the rest of the plan depends on. */
  now(makePlan: () => Plan): Spread {
    const before = this.planned - this.done;
    const plan = makePlan();
    this.spend(this.planned - this.done - before);
    return plan.solve();
  }

  /** Works out the whole, once all of it has been planned. */
  finish<Result>(solve: () => Result, onProgress: Tick | undefined): Result {
    this.onProgress = onProgress;
    const result = solve();
    onProgress?.(1);
    return result;
  }

  private report(current: number): void {
    const fraction = (this.done + current) / this.planned;
    if (!this.onProgress || fraction < this.reported + 0.005 || fraction >= 1) return;
    this.reported = fraction;
    this.onProgress(fraction);
  }
}
