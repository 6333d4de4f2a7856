import {
  type ColumnDataType,
  type Compilable,
  type CreateTableBuilder,
  DummyDriver,
  type Generated,
  Kysely,
  SqliteIntrospector,
  sql,
} from 'kysely';
import type { Database, Dialect, Run } from './database.ts';
import { fault } from './faults.ts';

/** Every text is JSON, or a JSON string without its quotes: see encoding.ts. */
interface Tables {
  tirada_format: { version: number };
  tirada_campaigns: { number: Generated<number>; id: string; name: string; head: string | null };
  tirada_entries: {
    campaign: string;
    position: number;
    part: number;
    audience: string;
    act: string;
    hash: string;
    about: string | null;
    roller: string | null;
    roll: number | null;
    checksum: number;
    body: string;
  };
  tirada_vault: { campaign: string; key: string; secret: string };
  tirada_snapshots: { campaign: string; body: string };
  tirada_secrets: { key: string; secret: string };
}

/**
 * An entry's campaign, for a search by act or hash. Given the bare column, a planner that takes the campaign to be
 * short would walk all of it by the primary key.
 */
export const unindexedCampaign = sql<string>`(tirada_entries.campaign || '')`;

export type Builder = Kysely<Tables>;

/** Kysely only writes the SQL. A `Database` runs it, so that a statement is compiled once and not at every use. */
export const builderFor = ({ adapter, compiler }: Dialect): Builder =>
  new Kysely<Tables>({
    dialect: {
      createAdapter: () => adapter,
      createQueryCompiler: () => compiler,
      createDriver: () => new DummyDriver(),
      createIntrospector: (builder) => new SqliteIntrospector(builder),
    },
  });

type Migration = (schema: Builder['schema'], dialect: Dialect) => Compilable[];

const firstTables: Migration = (schema, { serial }) => {
  /** A column is text unless it says otherwise, and required unless its name ends in `?`. */
  function table(name: keyof Tables, key: string[], columns: string[]) {
    let built: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const column of columns) {
      const [label = '', type = 'text'] = column.replace('?', '').split(' ') as [string, ColumnDataType?];
      built = built.addColumn(label, type, (rules) => (column.includes('?') ? rules : rules.notNull()));
    }
    return built.addPrimaryKeyConstraint(`${name}_key`, key);
  }
  const index = (name: string, columns: string[]) =>
    schema.createIndex(`tirada_entries_${name}`).on('tirada_entries').columns(columns);
  const place = ['campaign', 'position integer', 'part integer', 'audience'];
  const keys = ['act', 'hash', 'about?', 'roller?', 'roll? integer'];
  return [
    schema.createTable('tirada_format').addColumn('version', 'integer', (rules) => rules.notNull()),
    table('tirada_campaigns', ['number'], [`number ${serial}`, 'id', 'name', 'head?']),
    schema.createIndex('tirada_campaigns_id').on('tirada_campaigns').column('id').unique(),
    table('tirada_entries', ['campaign', 'position'], [...place, ...keys, 'checksum integer', 'body']),
    index('act', ['act', 'campaign', 'part']).unique(),
    index('hash', ['hash']),
    index('about', ['about']).where(sql.ref('about'), 'is not', null),
    index('roll', ['roller', 'campaign', 'roll']).where(sql.ref('roll'), 'is not', null),
    table('tirada_vault', ['campaign', 'key'], ['campaign', 'key', 'secret']),
    table('tirada_snapshots', ['campaign'], ['campaign', 'body']),
    table('tirada_secrets', ['key'], ['key', 'secret']),
  ];
};

/** A store of format N has had the first N. Add to the end, and never change one that has been released. */
const migrations: readonly Migration[] = [firstTables];

/** The store's format: 0 for an empty database. A newer one is refused. */
export async function formatOf(database: Database, run: Run): Promise<number> {
  if (!(await database.hasTable(run, 'tirada_format'))) return 0;
  const [found] = await run<{ version: number }>('select cast(version as integer) as version from tirada_format');
  if (!found?.version || found.version < 0) throw fault('damaged', database.location);
  if (found.version > migrations.length) {
    throw fault('newer', database.location, `${found.version} > ${migrations.length}`);
  }
  return found.version;
}

/** Brings the database to this version's format, in one transaction. One that is up to date is only read. */
export async function migrate(database: Database, { schema }: Builder): Promise<void> {
  if ((await database.read((run) => formatOf(database, run))) === migrations.length) return;
  await database.write(async (run) => {
    await database.lockSchema(run);
    const due = migrations.slice(await formatOf(database, run));
    for (const step of due.flatMap((migration) => migration(schema, database.dialect))) await run(step.compile().sql);
    await run('delete from tirada_format');
    await run(`insert into tirada_format (version) values (${migrations.length})`);
  });
}
