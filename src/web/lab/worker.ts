import { Refusal } from '../../words/refusal.ts';
import type { Language } from '../../words/text.ts';
import { type Answer, answerTo } from './answer.ts';
import type { Question } from './question.ts';

export interface Job {
  question: Question;
  language: Language;
}

export type Refused = ReturnType<Refusal['report']>['error'];

/** A number is the share of the work that is done. */
export type Message = number | { answer: Answer; error?: never } | { error: Refused; answer?: never };

const PROGRESS_MS = 100;

addEventListener('message', ({ data: { question, language } }: MessageEvent<Job>) => {
  let due = 0;
  function report(done: number) {
    if (performance.now() < due) return;
    due = performance.now() + PROGRESS_MS;
    postMessage(done satisfies Message);
  }
  try {
    report(0);
    postMessage({ answer: answerTo(question, language, report) } satisfies Message);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    postMessage(error.report(language) satisfies Message);
  }
});
