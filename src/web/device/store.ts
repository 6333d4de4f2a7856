import { type DBSchema, type IDBPTransaction, openDB } from 'idb';
import { rollerOf, rollNumber } from '../../campaign/state.ts';
import { type Commit, type Query, type Row, type Store, TICKET_KEY, updateVault } from '../../campaign/store.ts';

interface Kept {
  id: string;
  name: string;
  created: number;
  head: string;
  vault: Map<string, string>;
}

type Indexed = Row & { campaign: string; about?: string; roller: string; number?: number };

interface Schema extends DBSchema {
  campaigns: { key: string; value: Kept };
  rows: {
    key: [string, number];
    value: Indexed;
    indexes: Record<'act' | 'hash' | 'about' | 'rolls', IDBValidKey[]>;
  };
  snapshots: { key: string; value: string };
}

type Writing = IDBPTransaction<Schema, ['campaigns', 'rows'], 'readwrite'>;

interface DeviceStore extends Store {
  remove(campaign: string): Promise<void>;
}

async function write(transaction: Writing, { id, name, head, rows, vault }: Commit): Promise<boolean> {
  const [campaigns, log] = [transaction.objectStore('campaigns'), transaction.objectStore('rows')];
  const kept = await campaigns.get(id);
  if ((kept?.head ?? null) !== head) return false;
  const secrets = kept?.vault ?? new Map<string, string>();
  updateVault(secrets, vault);
  const indexed = rows.map(({ entry, ...row }) => ({
    ...row,
    entry,
    campaign: id,
    about: entry.undoes ?? entry.reveals,
    roller: rollerOf(entry),
    number: rollNumber(entry),
  }));
  await Promise.all([
    ...indexed.map((row) => log.add(row)),
    campaigns.put({
      id,
      name,
      created: kept?.created ?? Date.now(),
      head: rows.at(-1)?.entry.hash ?? head ?? '',
      vault: secrets,
    }),
  ]);
  return true;
}

/** The index and range that hold all of a query's rows, for the queries that match only a few. */
function narrowest(campaign: string, { act, hash, about, rolls }: Query) {
  if (act !== undefined) return ['act', IDBKeyRange.bound([campaign, act, 0], [campaign, act, Infinity])] as const;
  if (hash !== undefined) return ['hash', IDBKeyRange.only([campaign, hash])] as const;
  if (about !== undefined) return ['about', IDBKeyRange.only([campaign, about])] as const;
  if (!rolls) return undefined;
  return [
    'rolls',
    IDBKeyRange.bound([campaign, rolls.roller, rolls.from], [campaign, rolls.roller, Math.max(rolls.from, rolls.to)]),
  ] as const;
}

/** An index serves one condition of a query; the others are tested here. */
function rowMatches({ entry, about, roller, number = 0 }: Indexed, { audiences, rolls, ...query }: Query) {
  const pairs = [
    [query.act, entry.act],
    [query.hash, entry.hash],
    [query.about, about],
    [rolls?.roller, roller],
  ];
  if (rolls && (number === 0 || number < rolls.from || number > rolls.to)) return false;
  return pairs.every(([wanted, found]) => (wanted ?? found) === found) && audiences?.includes(entry.audience) !== false;
}

const BATCH = 200;

/** Campaigns in this browser. Each write checks the head inside its transaction, so two tabs cannot fork a log. */
async function open(): Promise<DeviceStore> {
  const database = await openDB<Schema>('tirada', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('campaigns', { keyPath: 'id' });
      fresh.createObjectStore('snapshots');
      const rows = fresh.createObjectStore('rows', { keyPath: ['campaign', 'position'] });
      rows.createIndex('act', ['campaign', 'entry.act', 'part'], { unique: true });
      rows.createIndex('hash', ['campaign', 'entry.hash']);
      rows.createIndex('about', ['campaign', 'about']);
      rows.createIndex('rolls', ['campaign', 'roller', 'number']);
    },
  });

  async function writeAll(commits: readonly Commit[]) {
    const transaction = database.transaction(['campaigns', 'rows'], 'readwrite', { durability: 'strict' });
    // A failure also reaches whichever request is being awaited.
    transaction.done.catch(() => {});
    try {
      for (const commit of commits) {
        if (await write(transaction, commit)) continue;
        transaction.abort();
        return false;
      }
      await transaction.done;
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'ConstraintError') return false;
      throw error;
    }
  }

  /** Rows by position, a batch at a time, until there are enough. */
  async function scan(campaign: string, query: Query) {
    const { store } = database.transaction('rows');
    const newest = await store.openKeyCursor(IDBKeyRange.bound([campaign, 0], [campaign, Infinity]), 'prev');
    let [low, high] = [(query.after ?? 0) + 1, Math.min(newest?.key[1] ?? 0, (query.before ?? Infinity) - 1)];
    const found: Row[] = [];
    while (low <= high && found.length < query.limit) {
      const size = Math.min(BATCH, query.limit, high - low + 1);
      const from = query.newestFirst ? high - size + 1 : low;
      const rows = await store.getAll(IDBKeyRange.bound([campaign, from], [campaign, from + size - 1]));
      found.push(...(query.newestFirst ? rows.reverse() : rows).filter((row) => rowMatches(row, query)));
      if (query.newestFirst) high -= size;
      else low += size;
    }
    return found;
  }

  async function lookUp(query: Query, [index, range]: NonNullable<ReturnType<typeof narrowest>>) {
    const { after = 0, before = Infinity } = query;
    return (await database.getAllFromIndex('rows', index, range))
      .filter((row) => row.position > after && row.position < before && rowMatches(row, query))
      .sort((one, other) => (one.position - other.position) * (query.newestFirst ? -1 : 1));
  }

  return {
    async campaigns() {
      const all = await database.getAll('campaigns');
      return all.sort((one, other) => one.created - other.created).map(({ id, name }) => ({ id, name }));
    },
    append: (commit) => writeAll([commit]),
    async appendAll(commits) {
      // A transaction ends as soon as it waits for anything else.
      const all: Commit[] = [];
      for await (const commit of commits) all.push(commit);
      return writeAll(all);
    },
    async read(campaign, query) {
      const narrow = narrowest(campaign, query);
      const rows = await (narrow ? lookUp(query, narrow) : scan(campaign, query));
      return rows.slice(0, query.limit).map(({ position, part, entry }) => ({ position, part, entry }));
    },
    vault: async (campaign) => (await database.get('campaigns', campaign))?.vault ?? new Map(),
    async forgetTickets(campaign) {
      const { store, done } = database.transaction('campaigns', 'readwrite');
      for (const kept of await store.getAll(campaign)) {
        await store.put({ ...kept, vault: new Map([...kept.vault].filter(([key]) => !key.startsWith(TICKET_KEY))) });
      }
      await done;
    },
    snapshot: (campaign) => database.get('snapshots', campaign),
    async saveSnapshot(campaign, snapshot) {
      if (await database.getKey('campaigns', campaign)) await database.put('snapshots', snapshot, campaign);
    },
    async remove(campaign) {
      const transaction = database.transaction(['campaigns', 'rows', 'snapshots'], 'readwrite');
      await Promise.all([
        transaction.objectStore('campaigns').delete(campaign),
        transaction.objectStore('snapshots').delete(campaign),
        transaction.objectStore('rows').delete(IDBKeyRange.bound([campaign, 0], [campaign, Infinity])),
        transaction.done,
      ]);
    },
    close: async () => database.close(),
  };
}

let opened: Promise<DeviceStore> | undefined;

export function deviceStore() {
  opened ??= open();
  return opened;
}
