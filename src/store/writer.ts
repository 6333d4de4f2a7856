import { sql } from 'kysely';
import type { Database, Dialect, Run } from './database.ts';
import { entryColumns, type StoredCommit } from './encoding.ts';
import { type Builder, unindexedCampaign } from './schema.ts';
import { type Statement, slot, statement } from './statement.ts';

const integers = new Set(['part', 'position', 'roll', 'checksum']);

function statementsFor(builder: Builder, { elements, rowLocks, text }: Dialect) {
  const list = sql`${sql.raw(elements)}(${slot('list')})`;
  /** Many rows travel as one JSON array of arrays, so a batch of any size takes the same few statements. */
  function listed(columns: readonly string[]) {
    const cells = columns.map((column, index) =>
      sql.raw(`cast(value ->> ${index} as ${integers.has(column) ? 'integer' : 'text'}) as "${column}"`),
    );
    // SQLite needs a WHERE to tell an upsert's ON from a join's.
    return sql<never>`select ${sql.join(cells)} from ${list} where true`;
  }
  const heads = () =>
    builder
      .selectFrom('tirada_campaigns')
      .select([text('id').as('id'), text('head').as('head')])
      .where('id', 'in', sql<string>`(${listed(['id'])})`)
      .$if(rowLocks, (query) => query.forUpdate());
  const campaigns = () =>
    builder
      .insertInto('tirada_campaigns')
      .columns(['id', 'name', 'head'])
      .expression(listed(['id', 'name', 'head']));
  return {
    claim: statement(() => campaigns().onConflict((conflict) => conflict.column('id').doNothing())),
    lock: statement(heads),
    tryLock: statement(() => heads().$if(rowLocks, (query) => query.skipLocked())),
    repeated: statement(() =>
      builder
        .selectFrom(sql<{ campaign: string; act: string; part: number }>`(${listed(actColumns)})`.as('asked'))
        .selectAll('asked')
        // Not EXISTS, which PostgreSQL may turn into a join that reads every entry.
        .where(
          (outer) =>
            outer
              .selectFrom('tirada_entries')
              .select('part')
              .whereRef('act', '=', 'asked.act')
              .whereRef(unindexedCampaign, '=', 'asked.campaign')
              .whereRef('part', '=', 'asked.part'),
          'is not',
          null,
        ),
    ),
    insert: statement(() =>
      builder.insertInto('tirada_entries').columns(entryColumns).expression(listed(entryColumns)),
    ),
    advance: statement(() =>
      campaigns().onConflict((conflict) =>
        conflict.column('id').doUpdateSet(({ ref }) => ({ name: ref('excluded.name'), head: ref('excluded.head') })),
      ),
    ),
    keep: statement(() =>
      builder
        .insertInto('tirada_vault')
        .columns(['campaign', 'key', 'secret'])
        .expression(listed(['campaign', 'key', 'secret']))
        .onConflict((conflict) =>
          conflict.columns(['campaign', 'key']).doUpdateSet(({ ref }) => ({ secret: ref('excluded.secret') })),
        ),
    ),
    forget: statement(() =>
      builder.deleteFrom('tirada_vault').where(sql<boolean>`("campaign", "key") in (${listed(['campaign', 'key'])})`),
    ),
  };
}

const actColumns = entryColumns.slice(0, 3);
const actsOf = ({ rows }: StoredCommit) => rows.map((row) => row.slice(0, actColumns.length));

const withList = async <Result>(query: Statement<Result>, run: Run, list: readonly unknown[]) =>
  list.length > 0 ? query(run, { list: JSON.stringify(list) }) : [];

/** Whether a commit was written; nothing if its campaign is locked by another, or does not exist. */
export type Verdict = boolean | undefined;

/** Judges commits in order, each as if the good ones before it were already written. */
function judge(commits: readonly StoredCommit[], heads: Map<string, string | null>, taken: Set<string>): Verdict[] {
  return commits.map((commit) => {
    if (!heads.has(commit.id)) return undefined;
    const acts = actsOf(commit).map((act) => act.join('\n'));
    const repeats = new Set(acts).size < acts.length || acts.some((act) => taken.has(act));
    if (repeats || heads.get(commit.id) !== commit.head) return false;
    heads.set(commit.id, commit.next);
    for (const act of acts) taken.add(act);
    return true;
  });
}

/** Writes commits inside a transaction that the caller holds. */
export function writer(database: Database, builder: Builder) {
  const statements = statementsFor(builder, database.dialect);

  async function save(run: Run, commits: readonly StoredCommit[], last: boolean) {
    // One statement may not change a row twice, so only the last word on each goes in.
    const campaigns = new Map(commits.map(({ id, name, next }) => [id, [id, name, next]]));
    const vault = new Map(
      commits.flatMap(({ id, vault }) => vault.map((pair) => [`${id}\n${pair[0]}`, [id, ...pair]])),
    );
    const secrets = (forgotten: boolean) => [...vault.values()].filter((row) => (row[2] === null) === forgotten);
    const rows = commits.flatMap(({ rows }) => rows);
    await (database.addEntries?.(rows, last) ?? withList(statements.insert, run, rows));
    await withList(statements.advance, run, [...campaigns.values()]);
    await withList(statements.keep, run, secrets(false));
    await withList(statements.forget, run, secrets(true));
    await database.announce(run, [...campaigns.keys()]);
  }

  async function write(run: Run, commits: readonly StoredCommit[], lock: typeof statements.lock, last = false) {
    const ids = commits.map(({ id }) => [id]);
    const heads = new Map((await withList(lock, run, ids)).map(({ id, head }) => [id, head]));
    const repeated = await withList(statements.repeated, run, commits.flatMap(actsOf));
    const taken = new Set(repeated.map(({ campaign, act, part }) => [campaign, act, part].join('\n')));
    const verdicts = judge(commits, heads, taken);
    const accepted = commits.filter((_, index) => verdicts[index]);
    if (accepted.length > 0) await save(run, accepted, last);
    return verdicts;
  }

  return {
    /** A whole transaction: writes those that it can without waiting for any campaign, so it can be part of no deadlock. */
    some: (run: Run, commits: readonly StoredCommit[]) => write(run, commits, statements.tryLock, true),
    /** Waits for campaigns, and creates them. If it answers `false`, the transaction must be undone. */
    async all(run: Run, commits: readonly StoredCommit[]) {
      const created = commits.filter(({ head }) => head === null).map(({ id, name }) => [id, name, null]);
      await withList(statements.claim, run, created);
      return (await write(run, commits, statements.lock)).every(Boolean);
    },
  };
}
