import { sql } from 'kysely';
import type { Query, Row } from '../campaign/store.ts';
import type { Database, Dialect, Parameter } from './database.ts';
import { escaped, rowFrom, type SelectedRow } from './encoding.ts';
import { fault } from './faults.ts';
import { type Builder, unindexedCampaign } from './schema.ts';
import { type Statement, slot, statement } from './statement.ts';

const LARGEST = 2 ** 31 - 1;
const exactKeys = ['act', 'hash', 'about'] as const;

/** As an integer column can hold it. */
const bounded = (value: number) => Math.max(0, Math.min(LARGEST, Math.trunc(value) || 0));

function valuesOf(campaign: string, query: Query) {
  const { after = 0, before = LARGEST, audiences, rolls, limit } = query;
  const values: Record<string, Parameter> = {
    campaign: escaped(campaign),
    after: bounded(after),
    before: bounded(Math.ceil(before)),
    limit: bounded(limit),
  };
  for (const key of exactKeys) if (query[key] !== undefined) values[key] = escaped(query[key]);
  for (const [index, audience] of audiences?.entries() ?? []) values[`audience${index}`] = escaped(audience);
  if (rolls) {
    values.roller = escaped(rolls.roller);
    values.from = bounded(Math.max(1, Math.ceil(rolls.from)));
    values.to = bounded(rolls.to);
  }
  return values;
}

function select(builder: Builder, dialect: Dialect, { audiences, rolls, newestFirst, ...query }: Query) {
  const keys = exactKeys.filter((key) => query[key] !== undefined);
  // The sum hides the primary key from the planner, which would walk the whole campaign to save itself a sort.
  const position = keys.length > 0 || rolls ? sql<number>`(position + 0)` : sql<number>`position`;
  let found = builder
    .selectFrom('tirada_entries')
    .select(['position', 'part', 'checksum', dialect.text('body').as('body')])
    .where(keys.length > 0 ? unindexedCampaign : 'campaign', '=', slot('campaign'))
    .where(position, '>', slot<number>('after'))
    .where(position, '<', slot<number>('before'));
  for (const key of keys) found = found.where(key, '=', slot(key));
  const listed = audiences?.map((_, index) => slot(`audience${index}`));
  if (listed) found = found.where('audience', 'in', listed);
  if (rolls) {
    found = found
      .where('roller', '=', slot('roller'))
      .where('roll', '>=', slot<number>('from'))
      .where('roll', '<=', slot<number>('to'));
  }
  return found.orderBy(position, newestFirst ? 'desc' : 'asc').limit(slot<number>('limit'));
}

/** Whether the query asks for a stretch of the log with nothing left out. */
const isStretch = (query: Query) =>
  !query.audiences && !query.rolls && exactKeys.every((key) => query[key] === undefined);

/** The campaign's head, and its last row's hash and position. */
function selectEnd(builder: Builder, { text }: Dialect) {
  const last = builder
    .selectFrom('tirada_entries')
    .where('campaign', '=', slot('campaign'))
    .orderBy('position', 'desc')
    .limit(sql.lit(1));
  return builder
    .selectFrom('tirada_campaigns')
    .select([
      text('head').as('head'),
      last.select(text('hash').as('hash')).as('hash'),
      last.select('position').as('last'),
    ])
    .where('id', '=', slot('campaign'));
}

/** Whether a stretch has every row that it should. One that had lost some would pass for a sound, shorter log. */
function isWhole(rows: readonly Row[], last: number, values: Record<string, Parameter>, newestFirst?: boolean) {
  const { after, before, limit } = values as Record<'after' | 'before' | 'limit', number>;
  const first = newestFirst ? (rows[0]?.position ?? 0) : after + 1;
  return (
    rows.length >= Math.min(limit, Math.min(last, before - 1) - after) &&
    rows.every(({ position }, index) => position === first + (newestFirst ? -index : index))
  );
}

/** `Store.read`, with one statement for each combination of conditions. */
export function reader(database: Database, builder: Builder) {
  const statements = new Map<string, Statement<SelectedRow>>();
  const findEnd = statement(() => selectEnd(builder, database.dialect));

  return (campaign: string, query: Query): Promise<Row[]> =>
    database.read(async (run) => {
      if (query.audiences?.length === 0) return [];
      const values = valuesOf(campaign, query);
      const shape = `${Object.keys(values)} ${Boolean(query.newestFirst)}`;
      const find = statements.get(shape) ?? statement(() => select(builder, database.dialect, query));
      statements.set(shape, find);
      // The end is read first, since the log may grow in between.
      const [end] = isStretch(query) ? await findEnd(run, values) : [];
      const rows = (await find(run, values)).map((row) => rowFrom(row, database.location));
      if (!end || (end.head === end.hash && isWhole(rows, end.last ?? 0, values, query.newestFirst))) return rows;
      throw fault('damaged', database.location);
    });
}
