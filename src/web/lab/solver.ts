import { signal } from '@preact/signals';
import { t } from '../ui/language.ts';
import type { Answer } from './answer.ts';
import type { Job, Message, Refused } from './worker.ts';
import workerUrl from './worker.ts?entry';

/** How long an unwanted job may hold up the next, in milliseconds. Starting another worker costs about as much. */
const GRACE = 250;

const broken = { es: 'No se ha podido hacer el cálculo.', en: 'The calculation could not be done.' };

/** Works out the latest question away from the page. The last answer stays until there is another. */
export class Solver {
  readonly answer = signal<Answer | undefined>(undefined);
  readonly refused = signal<Refused | undefined>(undefined);
  /** The share that is done, while there is work. */
  readonly progress = signal<number | undefined>(0);
  readonly isCancelled = signal(false);
  #worker: Worker | undefined;
  #isBusy = false;
  /** A worker that is still loading is not stuck, so it is not replaced. */
  #hasStarted = false;
  #next: Job | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  ask(job: Job) {
    this.#next = job;
    this.isCancelled.value = false;
    this.progress.value = 0;
    if (!this.#isBusy) this.#advance();
    else if (this.#hasStarted) this.#hurry();
  }

  cancel() {
    this.#next = undefined;
    this.#discard();
    this.progress.value = undefined;
    this.isCancelled.value = true;
  }

  #hurry() {
    this.#timer ??= setTimeout(() => {
      this.#discard();
      this.#advance();
    }, GRACE);
  }

  #rest() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isBusy = false;
  }

  #discard() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hasStarted = false;
    this.#rest();
  }

  #advance() {
    if (!this.#worker) {
      this.#worker = new Worker(workerUrl, { type: 'module' });
      this.#worker.addEventListener('message', ({ data }: MessageEvent<Message>) => this.#hear(data));
      this.#worker.addEventListener('error', () => {
        this.#discard();
        this.#hear({ error: { kind: 'invalid', code: 'fault', message: t(broken) } });
      });
    }
    this.#worker.postMessage(this.#next);
    this.#next = undefined;
    this.#isBusy = true;
  }

  #hear(message: Message) {
    if (typeof message === 'number') {
      this.#hasStarted = true;
      if (this.#next) this.#hurry();
      else this.progress.value = message;
      return;
    }
    this.#rest();
    if (this.#next) return this.#advance();
    this.answer.value = message.answer ?? this.answer.peek();
    this.refused.value = message.error;
    this.progress.value = undefined;
  }
}
