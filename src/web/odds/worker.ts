import { Refusal } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';
import { type OddsJob, type OddsSummary, summaryOf } from './summary.ts';

export type OddsAnswer = { summary: OddsSummary; refusal?: never } | { refusal: Text; summary?: never };

addEventListener('message', async ({ data }: MessageEvent<OddsJob>) => {
  try {
    postMessage({ summary: await summaryOf(data, () => postMessage('working')) } satisfies OddsAnswer);
  } catch (error) {
    if (error instanceof Refusal) postMessage({ refusal: error.text } satisfies OddsAnswer);
    else reportError(error);
  }
});
