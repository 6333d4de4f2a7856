import { Refusal } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';
import { type OddsJob, type OddsSummary, summaryOf } from './summary.ts';

export type OddsAnswer = { summary: OddsSummary; refusal?: never } | { refusal: Text; summary?: never };

addEventListener('message', ({ data }: MessageEvent<OddsJob>) => {
  try {
    postMessage({ summary: summaryOf(data) } satisfies OddsAnswer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    postMessage({ refusal: error.text } satisfies OddsAnswer);
  }
});

postMessage('ready');
