import { useEffect, useState } from 'preact/hooks';
import type { OddsJob } from './summary.ts';
import type { OddsAnswer } from './worker.ts';
import workerUrl from './worker.ts?entry';

/** How long an unwanted job may hold up the next, in milliseconds. Starting another worker costs about as much. */
const GRACE = 300;

interface Asked {
  job: OddsJob;
  answer?(answer: OddsAnswer): void;
}

const queue: Asked[] = [];
let running: Asked | undefined;
let worker: Worker | undefined;
// A worker that is still loading over a slow network is not stuck.
let working = false;

const unavailable = { es: 'No se han podido calcular las probabilidades.', en: 'The odds could not be worked out.' };

function finish(answer: OddsAnswer) {
  running?.answer?.(answer);
  running = undefined;
  advance();
}

function discard() {
  worker?.terminate();
  worker = undefined;
  finish({ refusal: unavailable });
}

function advance() {
  if (running) return;
  running = queue.shift();
  if (!running) return;
  working = false;
  if (!worker) {
    worker = new Worker(workerUrl, { type: 'module' });
    worker.addEventListener('error', discard);
    worker.addEventListener('message', ({ data }: MessageEvent<OddsAnswer | 'working'>) => {
      if (data === 'working') working = true;
      else finish(data);
    });
  }
  worker.postMessage(running.job);
}

function cancel(asked: Asked) {
  asked.answer = undefined;
  if (queue.includes(asked)) queue.splice(queue.indexOf(asked), 1);
  if (running === asked) setTimeout(() => (working && running === asked ? discard() : cancel(asked)), GRACE);
}

/** A job's odds, worked out away from the page. The last answer stays, marked stale, until the next comes. */
export function useOdds(job: OddsJob): Partial<OddsAnswer> & { stale: boolean } {
  const key = JSON.stringify(job);
  const [last, setLast] = useState<OddsAnswer & { key: string }>();
  useEffect(() => {
    const asked: Asked = { job, answer: (answer) => setLast({ ...answer, key }) };
    queue.push(asked);
    advance();
    return () => cancel(asked);
  }, [key]);
  return { ...last, stale: last?.key !== key };
}
