import { overLimit } from '../words/refusal.ts';

const BURST_MS = 10_000;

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

  forgetIdle(): void {
    const now = performance.now();
    for (const [caller, emptyAt] of this.#emptyAt) if (emptyAt <= now) this.#emptyAt.delete(caller);
  }
}
