import { rollerOf, rollNumber } from './state.ts';
import { type Commit, type Query, type Row, type Store, TICKET_KEY, updateVault } from './store.ts';

interface Kept {
  name: string;
  rows: Row[];
  acts: Set<string>;
  vault: Map<string, string>;
  snapshot?: string;
}

const actKey = ({ entry, part }: Row) => `${entry.act} ${part}`;

function matches({ entry }: Row, { audiences, act, hash, about, rolls }: Query) {
  const number = rollNumber(entry) ?? 0;
  return (
    (audiences?.includes(entry.audience) ?? true) &&
    (act === undefined || entry.act === act) &&
    (hash === undefined || entry.hash === hash) &&
    (about === undefined || (entry.undoes ?? entry.reveals) === about) &&
    (rolls === undefined ||
      (rollerOf(entry) === rolls.roller && number >= Math.max(1, rolls.from) && number <= rolls.to))
  );
}

/** A store that lasts as long as the program: for tests, bots and previews. */
export function memoryStore(): Store {
  const campaigns = new Map<string, Kept>();

  function follow(commits: readonly Commit[]) {
    const heads = new Map<string, string | undefined>();
    const acts = new Set<string>();
    return commits.every(({ id, head, rows }) => {
      const kept = campaigns.get(id);
      const actual = heads.get(id) ?? kept?.rows.at(-1)?.entry.hash ?? null;
      heads.set(id, rows.at(-1)?.entry.hash);
      const isNew = (key: string) => !kept?.acts.has(key) && !acts.has(id + key) && acts.add(id + key);
      return head === actual && rows.map(actKey).every(isNew);
    });
  }

  function write(commits: readonly Commit[]) {
    if (!follow(commits)) return false;
    for (const { id, name, rows, vault } of commits) {
      const kept: Kept = campaigns.get(id) ?? { name, rows: [], acts: new Set(), vault: new Map() };
      campaigns.set(id, Object.assign(kept, { name }));
      for (const row of rows) {
        kept.rows.push(row);
        kept.acts.add(actKey(row));
      }
      updateVault(kept.vault, vault);
    }
    return true;
  }

  return {
    campaigns: async () => [...campaigns].map(([id, { name }]) => ({ id, name })),
    append: async (commit) => write([commit]),
    async appendAll(commits) {
      const all: Commit[] = [];
      for await (const commit of commits) all.push(commit);
      return write(all);
    },
    async read(campaign, query) {
      const rows = campaigns.get(campaign)?.rows ?? [];
      const [first, last] = [query.after ?? 0, Math.min(rows.length, (query.before ?? Infinity) - 1) - 1];
      const found: Row[] = [];
      for (let step = 0; step <= last - first && found.length < query.limit; step++) {
        const row = rows[query.newestFirst ? last - step : first + step] as Row;
        if (matches(row, query)) found.push(row);
      }
      return found;
    },
    vault: async (campaign) => new Map(campaigns.get(campaign)?.vault),
    async forgetTickets(campaign) {
      for (const [id, { vault }] of campaigns) {
        if (campaign !== undefined && campaign !== id) continue;
        for (const key of vault.keys()) if (key.startsWith(TICKET_KEY)) vault.delete(key);
      }
    },
    snapshot: async (campaign) => campaigns.get(campaign)?.snapshot,
    async saveSnapshot(campaign, snapshot) {
      Object.assign(campaigns.get(campaign) ?? {}, { snapshot });
    },
    close: async () => {},
  };
}
