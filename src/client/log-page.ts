import type { Campaign } from '../campaign/campaign.ts';
import { entriesFor } from '../campaign/log.ts';
import type { Seat } from '../campaign/records.ts';
import type { Entry } from '../proof/entry.ts';

export const LONGEST_PAGE = 500;

/** Newest first, unless it is asked for from `after` an entry. */
export async function logPage(
  campaign: Campaign,
  seat: Seat,
  { limit, before, after }: { limit: number; before?: string; after?: string },
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const entry of entriesFor(campaign, seat, { before, after, newestFirst: after === undefined }))
    if (entries.push(entry) >= limit) break;
  return entries;
}
