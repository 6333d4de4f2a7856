import { characters } from '../kit/character.ts';
import type { Audience } from '../kit/view.ts';
import type { Entry } from '../proof/entry.ts';
import { invalid } from '../words/refusal.ts';
import type { Campaign } from './campaign.ts';
import type { Seat } from './records.ts';
import { isReferee, ownAudience, sees } from './seats.ts';
import { rollerOf, rollNumber } from './state.ts';

/** For a store's query: nothing means all of them. */
const audiencesOf = (seat: Seat): Audience[] | undefined =>
  isReferee(seat) ? undefined : ['table', ownAudience(seat)];

/** Where an entry is in the log. One that the seat may not see is as unknown as one that does not exist. */
export async function positionOf(campaign: Campaign, seat: Seat, hash: string): Promise<number> {
  const [row] = await campaign.host.store.read(campaign.id, { hash, limit: 1 });
  if (row && sees(seat, row.entry.audience)) return row.position;
  throw invalid('no-entry', { es: 'Esa entrada no está en el registro.', en: 'That entry is not in the log.' });
}

export interface Stretch {
  /** Hashes of entries, exclusive. */
  after?: string;
  before?: string;
  newestFirst?: boolean;
}

/** The entries that a seat may see. */
export async function* entriesFor(
  campaign: Campaign,
  seat: Seat,
  { after, before, newestFirst }: Stretch = {},
): AsyncGenerator<Entry> {
  const position = (hash?: string) => (hash === undefined ? undefined : positionOf(campaign, seat, hash));
  const query = {
    after: await position(after),
    before: await position(before),
    audiences: audiencesOf(seat),
    newestFirst,
  };
  for await (const { entry } of campaign.rows(query)) yield entry;
}

/** Neighbouring entries of one action, together and in the order that they came. */
export async function* actsIn(entries: AsyncIterable<Entry> | Iterable<Entry>): AsyncGenerator<Entry[]> {
  let act: Entry[] = [];
  for await (const entry of entries) {
    if (act[0] && act[0].act !== entry.act) {
      yield act;
      act = [];
    }
    act.push(entry);
  }
  if (act.length > 0) yield act;
}

export interface LogFilter {
  /** A character's id: what they did, what was done against them, and any change to their sheet. */
  character?: string;
  /** An action (`gear.shot`), a game or topic (`gear`, `seat`), or `roll` for every roll. */
  kind?: string;
  /** Instants as ISO 8601 text in UTC: from `since`, and before `until`. */
  since?: string;
  until?: string;
}

const involves = ({ as, vs, changes }: Entry, id: string) =>
  as?.id === id || vs?.id === id || changes.some(({ collection, key }) => collection === characters.name && key === id);

const isOfKind = ({ action, roll, disclosure }: Entry, kind: string) =>
  `${action}.`.startsWith(`${kind}.`) || (kind === 'roll' && (roll ?? disclosure) !== undefined);

export const passes = (act: readonly Entry[], { character, kind, since, until }: LogFilter) =>
  act.some(({ at }) => at >= (since ?? at) && (until === undefined || at < until)) &&
  (kind === undefined || act.some((entry) => isOfKind(entry, kind))) &&
  (character === undefined || act.some((entry) => involves(entry, character)));

export interface PublicRoll {
  entry: Entry;
  undone: boolean;
}

const NEIGHBOURS = 2;

/** What a permanent link opens: a public roll among its character's nearest ones, oldest first. */
export async function publicRollsAround(campaign: Campaign, hash: string): Promise<PublicRoll[] | undefined> {
  const { store } = campaign.host;
  const audiences: Audience[] = ['table'];
  const [row] = await store.read(campaign.id, { hash, audiences, limit: 1 });
  const number = row && rollNumber(row.entry);
  if (!row || number === undefined) return undefined;
  const rolls = { roller: rollerOf(row.entry), from: number - NEIGHBOURS, to: number + NEIGHBOURS };
  const rows = await store.read(campaign.id, { rolls, limit: 2 * NEIGHBOURS + 1 });
  return Promise.all(
    rows.map(async ({ entry }) => {
      const later = await store.read(campaign.id, { about: entry.act, audiences, limit: 10 });
      return { entry, undone: later.some((each) => each.entry.undoes) };
    }),
  );
}
