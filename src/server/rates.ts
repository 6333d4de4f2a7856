import { overLimit } from '../words/refusal.ts';

const BURST_MS = 10_000;
/** Milliseconds that an action may take at no extra cost, as an ordinary one can on a busy machine. */
const FREE_MS = 20;

/** What heavier work counts as, in requests. At the default rate it keeps a caller to about a tenth of the server. */
export const costs = {
  millisecond: 2,
  byte: 1 / 4096,
  /** Reading a whole log, or starting one. */
  campaign: 100,
  page: 5,
};

/** A leaky bucket for each caller, kept as the time at which it will be empty. */
export class Rates {
  readonly #msEach: number;
  readonly #emptyAt = new Map<string, number>();
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(perSecond: number) {
    this.#msEach = 1000 / perSecond;
  }

  /** Counts a request, or refuses it. */
  admit(caller: string, cost = 1): void {
    if ((this.#emptyAt.get(caller) ?? 0) - performance.now() >= BURST_MS) {
      throw overLimit('too-fast', {
        es: 'Demasiadas peticiones seguidas. Espera un momento.',
        en: 'Too many requests in a row. Wait a moment.',
      });
    }
    this.charge(caller, cost);
  }

  /** For a cost that is known only once the work is done. */
  charge(caller: string, cost: number): void {
    this.#emptyAt.set(caller, Math.max(performance.now(), this.#emptyAt.get(caller) ?? 0) + cost * this.#msEach);
  }

  /** Runs a caller's work one piece at a time, so that a flood of heavy rolls is refused once the first are paid for. */
  inTurn<Result>(caller: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#turns.get(caller) ?? Promise.resolve()).then(() => {
      this.admit(caller, 0);
      const start = performance.now();
      // A tick comes when the work first has to wait: until then it holds up every table.
      process.nextTick(() => this.charge(caller, Math.max(0, performance.now() - start - FREE_MS) * costs.millisecond));
      return work();
    });
    const free = () => void (this.#turns.get(caller) === turn && this.#turns.delete(caller));
    const turn = result.then(free, free);
    this.#turns.set(caller, turn);
    return result;
  }

  forgetIdle(): void {
    const now = performance.now();
    for (const [caller, emptyAt] of this.#emptyAt) if (emptyAt <= now) this.#emptyAt.delete(caller);
  }
}
