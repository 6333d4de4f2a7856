import type { Audience } from '../kit/view.ts';
import { type Entry, FORMAT, type Heading, type Link, type Page } from './entry.ts';
import { hashOf } from './hash.ts';

export interface Head {
  number: number;
  hash: string;
}

/** The last entry of each audience, the newest of them last. */
export type Heads = ReadonlyMap<Audience, Head>;

/** Whether everyone in `readers` can see what is written for `audience`. */
export const reaches = (audience: Audience, readers: Audience) =>
  readers === 'referees' || audience === 'table' || audience === readers;

/** The hash of the newest entry that `readers` can see. */
export const lastSeen = (heads: Heads, readers: Audience) =>
  [...heads].findLast(([audience]) => reaches(audience, readers))?.[1].hash;

/** Where an audience's next entry goes. */
export function nextLink(campaign: string, heads: Heads, audience: Audience): Link {
  const head = heads.get(audience);
  const link = { number: (head?.number ?? 0) + 1, previous: head?.hash ?? campaign };
  const after = lastSeen(heads, audience);
  return after === undefined || after === link.previous ? link : { ...link, after };
}

export function advanced(heads: Heads, { audience, number, hash }: Entry): Heads {
  const next = new Map(heads);
  next.delete(audience);
  return next.set(audience, { number, hash });
}

/** The hash covers every member but itself. */
export const hashOfEntry = (entry: Omit<Entry, 'hash'>) => hashOf({ ...entry, hash: undefined });

export function chained(campaign: string, heads: Heads, heading: Heading, audience: Audience, page: Page): Entry {
  const entry = { format: FORMAT, audience, ...nextLink(campaign, heads, audience), ...heading, ...page };
  return Object.assign(entry, { hash: hashOf(entry) });
}

/** Why an entry cannot come next, if it cannot. */
export function chainFault(campaign: string, heads: Heads, entry: Entry) {
  if (hashOfEntry(entry) !== entry.hash) return 'altered';
  const { number, previous, after } = nextLink(campaign, heads, entry.audience);
  if (entry.number < number) return 'repeated';
  if (entry.number > number) return 'missing';
  if (entry.previous !== previous) return 'rewritten';
  return entry.after === after ? undefined : 'moved';
}
