import { sql } from 'kysely';
import { type Store, TICKET_KEY } from '../campaign/store.ts';
import { appends } from './appends.ts';
import type { Database, Dialect, Watcher } from './database.ts';
import { escaped, unescaped } from './encoding.ts';
import { fault, isFault } from './faults.ts';
import { grouped } from './grouped.ts';
import { reader } from './reader.ts';
import { type Builder, builderFor, formatOf, migrate } from './schema.ts';
import { slot, statement } from './statement.ts';

/** A store that several processes may have open, with what a server needs of it. */
export interface SharedStore extends Required<Store> {
  /** Where it is, for messages. Never holds a password. */
  readonly location: string;
  /** Hints that other processes have written. They may be spare, and follow every write. Answers how to stop. */
  watch(watcher: Watcher): () => void;
  /** What a server keeps outside every campaign, such as the hashes of its owner's tokens. */
  secrets(): Promise<Map<string, string>>;
  /** Keeps a secret, or forgets it if `null`. */
  setSecret(key: string, secret: string | null): Promise<void>;
  /** Keeps a secret unless the key has one, and answers the one kept: processes that race all get the same. */
  ensureSecret(key: string, secret: string): Promise<string>;
  /** Throws the reason if the store cannot be read just now. */
  health(): Promise<void>;
}

function statementsFor(builder: Builder, { text, rowLocks, elements }: Dialect) {
  const pair = () => [text('key').as('key'), text('secret').as('secret')];
  const lockAll = () =>
    builder
      .selectFrom('tirada_campaigns')
      .select('number')
      .orderBy('number')
      .$if(rowLocks, (query) => query.forUpdate());
  const forgetAll = () =>
    builder
      .deleteFrom('tirada_vault')
      .where(sql`substr("key", 1, ${sql.lit(TICKET_KEY.length)})`, '=', sql.lit(TICKET_KEY));
  const keepSecret = (winner: 'excluded' | 'tirada_secrets') =>
    builder
      .insertInto('tirada_secrets')
      .values({ key: slot('key'), secret: slot('secret') })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(({ ref }) => ({ secret: ref(`${winner}.secret`) })))
      .returning(text('secret').as('secret'));
  return {
    campaigns: statement(() =>
      builder
        .selectFrom('tirada_campaigns')
        .select([text('id').as('id'), text('name').as('name')])
        .orderBy('number'),
    ),
    heads: statement(() =>
      builder
        .selectFrom('tirada_campaigns')
        .select([text('id').as('id'), text('head').as('head')])
        .where('id', 'in', sql<string>`(select value ->> 0 from ${sql.raw(elements)}(${slot('list')}))`),
    ),
    vault: statement(() => builder.selectFrom('tirada_vault').select(pair()).where('campaign', '=', slot('campaign'))),
    lockAll: statement(lockAll),
    lockOne: statement(() => lockAll().where('id', '=', slot('campaign'))),
    forgetAll: statement(forgetAll),
    forgetOne: statement(() => forgetAll().where('campaign', '=', slot('campaign'))),
    snapshot: statement(() =>
      builder.selectFrom('tirada_snapshots').select(text('body').as('body')).where('campaign', '=', slot('campaign')),
    ),
    saveSnapshot: statement(() =>
      builder
        .insertInto('tirada_snapshots')
        .columns(['campaign', 'body'])
        .expression(
          builder
            .selectFrom('tirada_campaigns')
            .select(['id', slot('body').as('body')])
            .where('id', '=', slot('campaign')),
        )
        .onConflict((conflict) =>
          conflict.column('campaign').doUpdateSet(({ ref }) => ({ body: ref('excluded.body') })),
        ),
    ),
    secrets: statement(() => builder.selectFrom('tirada_secrets').select(pair())),
    setSecret: statement(() => keepSecret('excluded')),
    ensureSecret: statement(() => keepSecret('tirada_secrets')),
    forgetSecret: statement(() => builder.deleteFrom('tirada_secrets').where('key', '=', slot('key'))),
  };
}

type Operations = Omit<SharedStore, 'location' | 'watch' | 'close'>;

function operationsOn(database: Database, builder: Builder): Operations {
  const statements = statementsFor(builder, database.dialect);
  const plain = (stored: string) => unescaped(stored, database.location);
  const byKey = (rows: { key: string; secret: string }[]) =>
    new Map(rows.map(({ key, secret }) => [plain(key), plain(secret)]));
  const saveSnapshot = grouped<{ campaign: string; body: string }, void>((snapshots) =>
    database.write(async (run) => {
      // In one order, so that two processes cannot each wait for the other.
      for (const snapshot of snapshots.toSorted((one, other) => one.campaign.localeCompare(other.campaign, 'en')))
        await statements.saveSnapshot(run, snapshot);
      return [];
    }),
  );
  return {
    ...appends(database, builder),
    read: reader(database, builder),
    head: grouped(async (campaigns: string[]) => {
      const list = JSON.stringify(campaigns.map((campaign) => [escaped(campaign)]));
      const found = await database.read((run) => statements.heads(run, { list }));
      const heads = new Map(found.map(({ id, head }) => [id, head && plain(head)]));
      return campaigns.map((campaign) => heads.get(escaped(campaign)));
    }),
    campaigns: async () =>
      (await database.read(statements.campaigns)).map(({ id, name }) => ({ id: plain(id), name: plain(name) })),
    vault: async (campaign) =>
      byKey(await database.read((run) => statements.vault(run, { campaign: escaped(campaign) }))),
    forgetTickets: (campaign) =>
      database.write(async (run) => {
        const values = { campaign: escaped(campaign ?? '') };
        // A campaign's row guards its vault too.
        await statements[campaign === undefined ? 'lockAll' : 'lockOne'](run, values);
        await statements[campaign === undefined ? 'forgetAll' : 'forgetOne'](run, values);
      }),
    async snapshot(campaign) {
      try {
        const [found] = await database.read((run) => statements.snapshot(run, { campaign: escaped(campaign) }));
        return found && plain(found.body);
      } catch (error) {
        // The log can rebuild it.
        if (isFault(error, 'damaged')) return undefined;
        throw error;
      }
    },
    saveSnapshot: (campaign, snapshot) => saveSnapshot({ campaign: escaped(campaign), body: escaped(snapshot) }),
    secrets: async () => byKey(await database.read(statements.secrets)),
    async setSecret(key, secret) {
      const values = { key: escaped(key), secret: escaped(secret ?? '') };
      await database.write<unknown>((run) => statements[secret === null ? 'forgetSecret' : 'setSecret'](run, values));
    },
    async ensureSecret(key, secret) {
      const values = { key: escaped(key), secret: escaped(secret) };
      const [kept] = await database.write((run) => statements.ensureSecret(run, values));
      return plain(kept?.secret ?? values.secret);
    },
    async health() {
      if ((await database.read((run) => formatOf(database, run))) === 0) throw fault('damaged', database.location);
    },
  };
}

/** Closing lets what is under way finish, and refuses what comes after. */
function closable(database: Database, operations: Operations): SharedStore {
  const underWay = new Set<Promise<unknown>>();
  const watches = new Set<() => void>();
  let closing: Promise<void> | undefined;
  const guarded =
    (operation: (...given: never[]) => Promise<unknown>) =>
    (...given: never[]) => {
      if (closing) return Promise.reject(fault('closed', database.location));
      const result: Promise<unknown> = operation(...given).finally(() => underWay.delete(result));
      underWay.add(result);
      return result;
    };
  return {
    ...(Object.fromEntries(Object.entries(operations).map(([name, each]) => [name, guarded(each)])) as Operations),
    location: database.location,
    watch(watcher) {
      if (closing) throw fault('closed', database.location);
      const stop = database.watch(watcher);
      watches.add(stop);
      return () => void (watches.delete(stop) && stop());
    },
    close() {
      for (const stop of watches) stop();
      watches.clear();
      closing ??= Promise.allSettled(underWay).then(() => database.close());
      return closing;
    },
  };
}

export async function sqlStore(database: Database): Promise<SharedStore> {
  const builder = builderFor(database.dialect);
  try {
    await migrate(database, builder);
  } catch (error) {
    await database.close();
    throw error;
  }
  return closable(database, operationsOn(database, builder));
}
