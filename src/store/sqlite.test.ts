import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { history, streamOf } from '../../test/support/commits.ts';
import { temporaryFolder } from '../../test/support/folders.ts';
import { opened, storeFault } from '../../test/support/stores.ts';
import { rowsAfter } from '../campaign/store.ts';
import { openStore } from './index.ts';
import { sqlStore } from './sql-store.ts';
import { sqlite } from './sqlite.ts';

const everything = { limit: 1000 };
const fileIn = (folder) => join(folder, 'tirada.sqlite');

/** A closed store that holds the campaign `one`, with a snapshot. */
async function filled(entries = 3) {
  const folder = temporaryFolder();
  const table = history('one');
  const store = await openStore(folder);
  await store.append(table.next(Array(entries).fill({ note: 'ñ'.repeat(100) }), { vault: { key: 'secret' } }));
  await store.saveSnapshot('one', 'state');
  await store.close();
  return { folder, table, file: fileIn(folder) };
}

function outsider(file) {
  const connection = new Libsql(file);
  onTestFinished(() => void connection.close());
  return connection;
}

/** A store whose database is in reach, and tells of each statement. */
async function spiedOn(folder) {
  const database = await sqlite(folder, 15_000);
  const statements = [];
  const spying = (enter) => (work) =>
    enter((run) =>
      work((...statement) => {
        statements.push(statement);
        return run(...statement);
      }),
    );
  const write = vi.fn(spying(database.write));
  const store = await sqlStore({ ...database, read: spying(database.read), write });
  onTestFinished(() => store.close());
  return { store, database, statements, write };
}

afterEach(() => vi.unstubAllEnvs());

it('opens the folder given, then TIRADA_DATA', async () => {
  const [given, named] = [temporaryFolder(), temporaryFolder()];
  vi.stubEnv('TIRADA_DATA', named);
  expect([(await opened(given)).location, (await opened(undefined)).location]).toEqual([given, named].map(fileIn));
});

it.runIf(process.platform === 'linux')("opens the user's data folder by default", async () => {
  const home = temporaryFolder();
  vi.stubEnv('TIRADA_DATA', '').stubEnv('XDG_DATA_HOME', home);
  expect((await opened(undefined)).location).toBe(fileIn(join(home, 'tirada')));
});

it.skipIf(process.platform === 'win32')('keeps its folder, file and journal private, and leaves one file', async () => {
  const folder = join(temporaryFolder(), 'año 1?', 'data');
  const { store, database } = await spiedOn(folder);
  const mode = (path) => statSync(path).mode & 0o777;
  await database.write(async (run) => {
    await run("insert into tirada_secrets values ('key', 'secret')");
    expect([folder, fileIn(folder), `${fileIn(folder)}-journal`].map(mode)).toEqual([0o700, 0o600, 0o600]);
  });
  await store.appendAll(streamOf([history('one').next()]));
  expect(readdirSync(folder)).toEqual(['tirada.sqlite']);
});

it.skipIf(process.platform === 'win32')('makes a restored backup private', async () => {
  const { folder, file } = await filled();
  chmodSync(file, 0o644);
  await opened(folder);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

// Never make this file again: it stands for the stores that people already have.
it('opens a store of format 1, and adds to it', async () => {
  const folder = temporaryFolder();
  copyFileSync(new URL('../../test/fixtures/store-format-1.sqlite', import.meta.url), fileIn(folder));
  const store = await opened(folder);
  const [{ id, name }] = await store.campaigns();
  const rows = await store.read(id, everything);
  expect([name, rows.length]).toEqual(['Demo campaign', 40]);
  expect(await store.read(id, { hash: rows[39].entry.hash, limit: 9 })).toEqual([rows[39]]);
  expect(rows[39].entry).toMatchObject({ action: 'roll', as: { name: 'Ana' }, previous: rows[38].entry.hash });
  const next = rowsAfter(rows[39], [history(id).next().rows[0].entry]);
  expect(await store.append({ id, name, head: rows[39].entry.hash, rows: next, vault: {} })).toBe(true);
});

it('commits through a rollback journal, and waits for the disk', async () => {
  const { database } = await spiedOn(temporaryFolder());
  const settings = await database.read((run) => run('select * from pragma_journal_mode, pragma_synchronous'));
  expect(settings).toEqual([{ journal_mode: 'delete', synchronous: 3 }]);
});

it('writes appends that come together in one transaction', async () => {
  const { store, write } = await spiedOn(temporaryFolder());
  const tables = Array.from({ length: 50 }, (_, index) => history(`table-${index}`));
  const round = () => Promise.all(tables.map((table) => store.append(table.next())));
  await round();
  write.mockClear();
  expect(await round()).not.toContain(false);
  expect(write).toHaveBeenCalledTimes(1);
});

async function planOf(work) {
  const { folder, file, table } = await filled();
  const { store, statements } = await spiedOn(folder);
  statements.length = 0;
  await work(store, table);
  const other = outsider(file);
  const steps = statements.flatMap(([sql, values]) => other.prepare(`explain query plan ${sql}`).all(values));
  return steps.map(({ detail }) => detail).join('\n');
}

it.each([
  [{}, '(campaign=? AND position>? AND position<?)'],
  [{ audiences: ['table'], newestFirst: true }, '(campaign=? AND position>? AND position<?)'],
  [{ act: 'a', after: 1 }, '(act=?)'],
  [{ hash: 'a' }, '(hash=?)'],
  [{ about: 'a' }, '(about=?)'],
  [{ rolls: { roller: 'ana', from: 1, to: 9 } }, '(roller=? AND campaign=? AND roll>? AND roll<?)'],
])('answers %j from an index', async (query, index) => {
  expect(await planOf((store) => store.read('one', { ...query, limit: 9 }))).toContain(index);
});

it('appends without reading any table whole', async () => {
  const plan = await planOf((store, table) => store.append(table.next([{}], { vault: { new: 'a', key: null } })));
  expect(plan).toContain('INDEX tirada_entries_act (act=?)');
  expect(plan).not.toContain('SCAN tirada_');
});

it.each([
  ['newer', async (file) => outsider(file).exec('update tirada_format set version = 2')],
  ['foreign', async (file) => writeFileSync(file, 'nombre;destreza\nAna;7\n'.repeat(50))],
  ['foreign', async (file) => outsider(file).exec('drop table tirada_format')],
  ['damaged', async (file) => truncateSync(file, statSync(file).size / 2)],
])('refuses a %s file, and leaves it as it is', async (name, spoil) => {
  const { folder, file } = await filled();
  await spoil(file);
  const before = readFileSync(file);
  const refusal = await openStore(folder).catch((error) => error);
  expect(refusal).toMatchObject({ ...storeFault(name), text: { es: expect.stringContaining(file) } });
  expect(readFileSync(file).equals(before)).toBe(true);
});

it.each([
  "update tirada_entries set body = replace(body, 'act-2', 'act-7')",
  "update tirada_entries set body = cast(x'7bff' as text) where position = 2",
  'update tirada_entries set part = 1 where position = 2',
  'delete from tirada_entries where position = 1',
  'delete from tirada_entries where position = 2',
  'delete from tirada_entries where position = 3',
  'delete from tirada_entries',
  'drop table tirada_entries',
])('finds the damage of: %s', async (damage) => {
  const { folder, file } = await filled();
  outsider(file).exec(damage);
  await expect((await opened(folder)).read('one', everything)).rejects.toMatchObject(storeFault('damaged'));
});

it('does without a damaged snapshot, but not without its secrets', async () => {
  const { folder, file } = await filled();
  outsider(file).exec(`update tirada_snapshots set body = '"'; update tirada_vault set secret = '"'`);
  const store = await opened(folder);
  expect(await store.snapshot('one')).toBeUndefined();
  await expect(store.vault('one')).rejects.toMatchObject(storeFault('damaged'));
});

it('gives the right rows or says that it is damaged, whichever block of the file is overwritten', async () => {
  const { folder, file } = await filled(60);
  const sound = readFileSync(file);
  const rows = await (await opened(folder)).read('one', everything);
  const outcomes = new Set();
  for (let start = 0; start < sound.length; start += 1024) {
    const copy = temporaryFolder();
    writeFileSync(fileIn(copy), Buffer.from(sound).fill(0xff, start, start + 1024));
    const read = await opened(copy)
      .then((store) => store.read('one', everything))
      .catch((error) => error);
    if (Array.isArray(read)) expect(read).toEqual(rows);
    outcomes.add(read.code ?? 'sound');
  }
  expect([...outcomes].sort()).toEqual(['sound', 'store-damaged', 'store-foreign']);
});

it('says that the disk is full, loses nothing, and goes on when there is room', async () => {
  const { folder, table } = await filled();
  const { store, database } = await spiedOn(folder);
  const allow = (pages) => database.read((run) => run(`pragma max_page_count = ${pages}`));
  const small = history('two');
  await store.append(small.next());
  const large = table.next([{ note: 'x'.repeat(100_000) }]);
  await allow(1);
  expect(await Promise.allSettled([store.append(large), store.append(small.next())])).toMatchObject([
    { reason: storeFault('full') },
    { value: true },
  ]);
  expect(await store.read('one', everything)).toHaveLength(3);
  await allow(1000);
  expect(await store.append(large)).toBe(true);
});

it.each(['begin exclusive', 'begin immediate', 'begin; select * from tirada_format'])(
  'gives up on a lock that is held too long, and then holds none itself: %s',
  async (lock) => {
    const { folder, file, table } = await filled();
    const [store, other] = [await opened(folder, { patience: 50 }), outsider(file)];
    const commit = table.next();
    await store.read('one', everything);
    other.exec(lock);
    await expect(store.append(commit)).rejects.toMatchObject(storeFault('busy'));
    await store.read('one', everything).catch(() => {});
    other.exec('commit');
    expect(await store.append(commit)).toBe(true);
    other.exec('begin exclusive; commit');
  },
);

it('waits for a lock without stopping the process', async () => {
  const { folder, file, table } = await filled();
  const other = outsider(file);
  other.exec('begin exclusive');
  setTimeout(() => other.exec('commit'), 100);
  expect(await (await opened(folder)).append(table.next())).toBe(true);
});

it.skipIf(process.platform === 'win32')('does not write to a file that was moved from under it', async () => {
  const { folder, file, table } = await filled();
  const store = await opened(folder);
  renameSync(file, `${file}.old`);
  await expect(store.append(table.next())).rejects.toMatchObject(storeFault('moved'));
});

it('refuses a file where its folder should be, and a folder where its file should be', async () => {
  const { file } = await filled();
  await expect(openStore(file)).rejects.toMatchObject(storeFault('folder'));
  const folder = temporaryFolder();
  mkdirSync(fileIn(folder));
  await expect(openStore(folder)).rejects.toMatchObject(storeFault('folder'));
});
