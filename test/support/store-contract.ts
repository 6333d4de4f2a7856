import fc from 'fast-check';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { memoryStore } from '../../src/campaign/memory-store.ts';
import { type Query, rowsOf, type Store } from '../../src/campaign/store.ts';
import type { Entry } from '../../src/proof/entry.ts';
import { history, streamOf } from './commits.ts';

const AWKWARD = 'Íñigo \0 \ud800 \\u0000 "); drop table -- \n 🎲 %_';
const rolled = (roller: string, number: number) => ({ as: { id: roller, name: roller }, roll: { number } }) as Entry;

/** What every `Store` must do. Call it inside a `describe`; `open` gives an empty store. It needs nothing of Node. */
export function storeContract(open: () => Store | Promise<Store>) {
  let store: Store;
  beforeEach(async () => {
    store = await open();
  });
  afterEach(() => store.close());
  const positions = async (id: string, query: Partial<Query> = {}) =>
    (await store.read(id, { limit: 10_000, ...query })).map(({ position }) => position);

  it('has nothing of a campaign that does not exist', async () => {
    await store.saveSnapshot('none', 'state');
    await store.forgetTickets('none');
    expect(await store.append(history('none').draft([{}], { head: 'some' }))).toBe(false);
    expect(await store.campaigns()).toEqual([]);
    expect(await positions('none')).toEqual([]);
    expect(await store.vault('none')).toEqual(new Map());
    expect(await store.snapshot('none')).toBeUndefined();
  });

  it('lists campaigns oldest first, by their latest names', async () => {
    const [zeta, alfa] = [history('zeta'), history('alfa')];
    for (const commit of [zeta.next(), alfa.next(), zeta.next([{}], { name: 'Ñu' })]) await store.append(commit);
    expect(await store.campaigns()).toEqual([
      { id: 'zeta', name: 'Ñu' },
      { id: 'alfa', name: 'alfa' },
    ]);
  });

  it('gives back any text, number and order of keys exactly', async () => {
    const to = { z: 1, a: [0.1, 1e21, 2 ** 53 - 1, null, false], constructor: AWKWARD, long: 'ñ'.repeat(200_000) };
    const entry = { act: AWKWARD, note: AWKWARD, changes: [{ collection: 'c', key: 'k', path: [], to }] };
    const commit = history(AWKWARD).next([entry], { vault: { [AWKWARD]: AWKWARD, empty: '', digits: '007' } });
    expect(await store.append(commit)).toBe(true);
    await store.saveSnapshot(AWKWARD, AWKWARD);
    expect(JSON.stringify(await store.read(AWKWARD, { act: AWKWARD, limit: 1 }))).toBe(JSON.stringify(commit.rows));
    expect(await store.campaigns()).toEqual([{ id: AWKWARD, name: AWKWARD }]);
    expect(Object.fromEntries(await store.vault(AWKWARD))).toEqual(commit.vault);
    expect(await store.snapshot(AWKWARD)).toBe(AWKWARD);
    expect(await positions('Íñigo ')).toEqual([]);
  });

  it('writes nothing of a commit that is behind, repeats an act, or creates a campaign again', async () => {
    const one = history('one');
    await store.append(one.next([{ act: 'first' }]));
    const rest = { name: 'changed', vault: { key: 'secret' } };
    const behind = one.draft([{}], rest);
    await store.append(one.next());
    const refused = [
      behind,
      one.draft([{}, { act: 'first' }], rest),
      one.draft([{ act: 'twice' }, {}, { act: 'twice' }], rest),
      history('one').next([{ act: 'other' }], rest),
      history('two').next([{ act: 'twice' }, {}, { act: 'twice' }], rest),
    ];
    for (const commit of refused) expect(await store.append(commit)).toBe(false);
    expect(await positions('one')).toEqual([1, 2]);
    expect(await store.vault('one')).toEqual(new Map());
    expect(await store.campaigns()).toEqual([{ id: 'one', name: 'one' }]);
    expect(await store.append(history('two').next([{ act: 'first' }]))).toBe(true);
  });

  it('lets one of several rivals win, and judges every other campaign on its own', async () => {
    const tables = Array.from({ length: 20 }, (_, index) => history(`table-${index}`));
    for (const round of [1, 2]) {
      const rivals = tables.map((table) => [table.draft(), table.draft(), table.draft()]);
      const answers = await Promise.all(
        rivals.map((commits) => Promise.all(commits.map((each) => store.append(each)))),
      );
      for (const [index, commits] of rivals.entries()) {
        const winners = commits.filter((_, rival) => answers[index]?.[rival]).flatMap(({ rows }) => rows);
        expect(winners).toHaveLength(1);
        expect(await store.read(`table-${index}`, { after: round - 1, limit: 9 })).toEqual(winners);
        tables[index]?.next(winners.map(({ entry }) => entry));
      }
    }
  });

  it('keeps, replaces and forgets secrets, and forgets only tickets when asked', async () => {
    const [one, two] = [history('one'), history('two')];
    const vault = { 'ticket:a': '1', 'TICKET:b': '2', 'seat:a': '3', bid: '4' };
    await store.append(one.next([{}], { vault }));
    await store.append(two.next([{}], { vault }));
    await store.append(one.next([{}], { vault: { bid: null, absent: null, 'seat:a': '5' } }));
    await store.forgetTickets('one');
    expect(Object.fromEntries(await store.vault('one'))).toEqual({ 'TICKET:b': '2', 'seat:a': '5' });
    expect(Object.fromEntries(await store.vault('two'))).toEqual(vault);
    await store.forgetTickets();
    expect(Object.fromEntries(await store.vault('two'))).toEqual({ 'TICKET:b': '2', 'seat:a': '3', bid: '4' });
  });

  it("keeps each campaign's latest snapshot", async () => {
    for (const id of ['one', 'two']) await store.append(history(id).next());
    for (const snapshot of ['old', 'new']) await store.saveSnapshot('one', snapshot);
    expect([await store.snapshot('one'), await store.snapshot('two')]).toEqual(['new', undefined]);
  });

  const log: Partial<Entry>[] = [
    { act: 'a', ...rolled('ana', 1) },
    { act: 'a', audience: 'referees' },
    { act: 'b', audience: 'seat:marta', hash: 'sought' },
    { undoes: 'a' },
    { disclosure: { number: 1 } as Entry['disclosure'] },
    { reveals: 'a', ...rolled('ana', 2) },
    rolled('ana', 3),
  ];

  it.each<[Partial<Query>, number[]]>([
    [{ after: 2, before: 5 }, [3, 4]],
    [{ newestFirst: true, before: 7, limit: 2 }, [6, 5]],
    [{ audiences: ['referees', 'seat:marta'] }, [2, 3]],
    [{ audiences: [] }, []],
    [{ act: 'a', newestFirst: true }, [2, 1]],
    [{ act: 'a', audiences: ['table'] }, [1]],
    [{ hash: 'sought' }, [3]],
    [{ about: 'a' }, [4, 6]],
    [{ rolls: { roller: 'ana', from: 2, to: Number.POSITIVE_INFINITY } }, [6, 7]],
    [{ rolls: { roller: 'master', from: 0, to: 9 } }, [5]],
    [{ after: 5, before: 2 ** 53, limit: 2 ** 53 }, [6, 7]],
    [{ after: 2 ** 40 }, []],
    [{ limit: 0 }, []],
  ])('answers the query %j', async (query, expected) => {
    for (const id of ['one', 'two']) await store.append(history(id).next(log));
    expect(await positions('one', query)).toEqual(expected);
  });

  it('answers any mix of conditions as the memory store does', async () => {
    const model = memoryStore();
    for (const each of [model, store]) await each.append(history('one').next(log));
    const small = fc.nat(8);
    const queries = fc.record(
      {
        after: small,
        before: small,
        audiences: fc.subarray(['table', 'referees', 'seat:marta'] as const as Entry['audience'][]),
        act: fc.constantFrom('a', 'b'),
        about: fc.constant('a'),
        rolls: fc.record({ roller: fc.constantFrom('ana', 'master'), from: fc.nat(2), to: small }),
        newestFirst: fc.boolean(),
        limit: small,
      },
      { requiredKeys: ['limit'] },
    );
    const keys = fc.subarray(['after', 'before', 'audiences', 'act', 'about', 'rolls', 'newestFirst'] as const);
    await fc.assert(
      fc.asyncProperty(queries, keys, async (whole, kept) => {
        const query = { limit: whole.limit, ...Object.fromEntries(kept.map((key) => [key, whole[key]])) };
        expect(await store.read('one', query)).toEqual(await model.read('one', query));
      }),
    );
  });

  const many = (table: ReturnType<typeof history>) =>
    Array.from({ length: 700 }, (_, index) => table.next([{}], { vault: { last: `${index}` } }));

  it('appends a long stream whole, and pages through it either way', async () => {
    const commits = many(history('one'));
    expect(await store.appendAll(streamOf(commits))).toBe(true);
    const rows = commits.flatMap(({ rows }) => rows);
    for (const newestFirst of [false, true]) {
      const read = [];
      for await (const row of rowsOf(store, 'one', { newestFirst })) read.push(row);
      expect(read).toEqual(newestFirst ? rows.toReversed() : rows);
    }
    expect(await store.vault('one')).toEqual(new Map([['last', '699']]));
  });

  it('writes nothing of a stream that ends in a conflict or an error', async () => {
    const one = history('one');
    const commits = many(one);
    async function* failing() {
      yield* commits;
      throw new RangeError('line 701');
    }
    await expect(store.appendAll(failing())).rejects.toThrow(RangeError);
    expect(await store.appendAll(streamOf([...commits, one.draft([{ act: 'act-1' }])]))).toBe(false);
    expect(await store.appendAll(streamOf([...commits, one.draft([{}], { head: 'other' })]))).toBe(false);
    expect([await store.campaigns(), await positions('one'), await store.vault('one')]).toEqual([[], [], new Map()]);
  });

  it('shows nothing of a stream until it ends, and serves other campaigns meanwhile', async () => {
    async function* slow() {
      yield* many(history('one'));
      expect(await store.append(history('two').next())).toBe(true);
      expect(await positions('one')).toEqual([]);
    }
    expect(await store.appendAll(slow())).toBe(true);
    expect([(await positions('one')).length, await positions('two')]).toEqual([700, [1]]);
  });
}
