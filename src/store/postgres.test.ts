import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { history, streamOf } from '../../test/support/commits.ts';
import { describePostgres } from '../../test/support/postgres.ts';
import { opened, storeFault } from '../../test/support/stores.ts';
import { rowsOf } from '../campaign/store.ts';
import { openStore } from './index.ts';

const everything = { limit: 1000 };
const eventually = (check) => vi.waitFor(check, { timeout: 8000 });
const changed = (url, parts) => Object.assign(new URL(url), parts).href;

async function expectRefusal(url, name, password) {
  const refusal = await openStore(url).catch((error) => error);
  expect(refusal).toMatchObject(storeFault(name));
  expect(JSON.stringify([refusal, refusal.stack])).not.toContain(password);
}

it.each([
  'mysql://ana:hunter2@127.0.0.1/rol',
  'postgres:/ana:hunter2@127.0.0.1/rol',
  'postgres://ana:12/hunter2@127.0.0.1/rol',
  'postgres://ana:hunter2#@127.0.0.1/rol',
  'postgres://ana:hunter2@127.0.0.1:port/rol',
])('refuses the address %s without quoting it', (url) => expectRefusal(url, 'address', 'hunter2'));

describePostgres('a store in PostgreSQL', (postgres) => {
  it('tells a wrong password from none, a missing database and a stopped server', async () => {
    const url = await postgres.database();
    const { password } = new URL(url);
    expect((await opened(url.replace('postgres:', 'postgresql:'))).location).toBe(url.replace(/\/\/.*@/, '//'));
    await expectRefusal(changed(url, { password: 'hunter2' }), 'credentials', 'hunter2');
    await expectRefusal(changed(url, { password: '', search: 'password=hunter2' }), 'credentials', 'hunter2');
    await expectRefusal(changed(url, { password: '' }), 'credentials', password);
    await expectRefusal(changed(url, { pathname: 'absent' }), 'no-database', password);
    await postgres.stop();
    onTestFinished(postgres.start);
    await expectRefusal(url, 'unreachable', password);
  });

  it("shares a database with others' tables, and refuses a newer format", async () => {
    const url = await postgres.database();
    await postgres.query(url, 'create table entries (id integer)');
    const store = await opened(url);
    await postgres.query(url, 'update tirada_format set version = 2');
    await expect(openStore(url)).rejects.toMatchObject(storeFault('newer'));
    await expect(store.health()).rejects.toMatchObject(storeFault('newer'));
    expect(await postgres.query(url, 'select version from tirada_format')).toEqual([{ version: 2 }]);
  });

  it('reads a read-only database, and says why it cannot write', async () => {
    const url = await postgres.database();
    const table = history('one');
    await (await opened(url)).append(table.next());
    const store = await opened(changed(url, { search: 'options=-c default_transaction_read_only=on' }));
    expect(await store.read('one', everything)).toHaveLength(1);
    await expect(store.append(table.next())).rejects.toMatchObject(storeFault('read-only'));
  });

  it('reads each row of a log about once, even before the planner knows how long it is', async () => {
    const url = await postgres.database();
    const [store, table] = [await opened(url), history('one')];
    await store.appendAll(streamOf(Array.from({ length: 5000 }, () => table.next())));
    let rows = 0;
    for await (const _ of rowsOf(store, 'one', { audiences: ['table'] })) rows++;
    // A connection reports what it read when it ends.
    await store.close();
    const counts =
      "select seq_tup_read + idx_tup_fetch as read from pg_stat_user_tables where relname = 'tirada_entries'";
    await eventually(async () => {
      const [{ read }] = await postgres.query(url, counts);
      expect(read / rows).toBeCloseTo(1, 0);
    });
  });

  it('keeps only the locked campaign waiting, and not for ever', async () => {
    const url = await postgres.database();
    const [store, hasty] = [await opened(url), await opened(url, { patience: 1000 })];
    const [locked, free] = [history('locked'), history('free')];
    for (const table of [locked, free]) await store.append(table.next());
    const other = new pg.Client(url);
    await other.connect();
    onTestFinished(() => other.end());
    await other.query("begin; select from tirada_campaigns where id = 'locked' for update");
    await expect(hasty.append(locked.draft())).rejects.toMatchObject(storeFault('busy'));
    const waiting = store.append(locked.next());
    for (const round of [free.next(), free.next()]) expect(await store.append(round)).toBe(true);
    expect(await store.read('locked', everything)).toHaveLength(1);
    await other.query('commit');
    expect(await waiting).toBe(true);
  });

  it("names the campaign in its hints, and leaves out the watcher's own writes", async () => {
    const url = await postgres.database();
    const [here, there] = [await opened(url), await opened(url)];
    const hints = [];
    here.watch((campaign) => hints.push(campaign));
    await eventually(() => expect(hints).toEqual([undefined]));
    await here.append(history('ours').next());
    await there.append(history('theirs').next());
    await eventually(() => expect(hints.filter(Boolean)).toEqual(['theirs']));
  });

  it.each(['fast', 'immediate'])('loses no answered append, and goes on, after a %s stop under load', async (mode) => {
    const url = await postgres.database();
    const [here, there] = [await opened(url), await opened(url)];
    const hints = [];
    here.watch((campaign) => hints.push(campaign));
    const answered = [0, 0, 0, 0];
    const writers = answered.map(async (_, index) => {
      const table = history(`table-${index}`);
      while (await here.append(table.next())) answered[index]++;
    });
    const failures = Promise.allSettled(writers);
    await eventually(() => expect(Math.min(...answered)).toBeGreaterThan(5));
    await postgres.stop(mode);
    expect(await failures).toMatchObject(answered.map(() => ({ reason: storeFault('unreachable') })));
    await expect(here.health()).rejects.toMatchObject(storeFault('unreachable'));
    hints.length = 0;

    await postgres.start();
    await here.health();
    for (const [index, count] of answered.entries()) {
      const [last] = await here.read(`table-${index}`, { newestFirst: true, limit: 1 });
      expect([count, count + 1]).toContain(last.position);
    }
    await eventually(() => expect(hints).toContain(undefined));
    await there.append(history('after').next());
    await eventually(() => expect(hints).toContain('after'));
  });
});
