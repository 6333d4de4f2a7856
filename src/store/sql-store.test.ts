import { expect, it, vi } from 'vitest';
import { history, streamOf } from '../../test/support/commits.ts';
import { describeBothStores, opened, storeFault } from '../../test/support/stores.ts';

const everything = { limit: 100_000 };
const eventually = (check) => vi.waitFor(check, { timeout: 8000 });

describeBothStores('a shared store', (place) => {
  it('is created by several at once, and keeps what one wrote for the next', async () => {
    const data = await place();
    const stores = await Promise.all(Array.from({ length: 6 }, () => opened(data)));
    await Promise.all(stores.map((store, index) => store.append(history(`table-${index}`).next())));
    await Promise.all(stores.map((store) => store.close()));
    expect(await (await opened(data)).campaigns()).toHaveLength(6);
  });

  it('keeps one order when two writers take the same campaigns in opposite orders', async () => {
    const data = await place();
    const [one, other] = [await opened(data), await opened(data)];
    const tables = Array.from({ length: 30 }, (_, index) => history(`table-${index}`));
    for (let round = 0; round < 8; round++) {
      const [ours, theirs] = [tables.map((table) => table.draft()), tables.map((table) => table.draft())];
      const [won, lost] = await Promise.all([
        Promise.all(ours.map((commit) => one.append(commit))),
        Promise.all(theirs.toReversed().map((commit) => other.append(commit))),
        other.forgetTickets(),
      ]);
      expect(lost.toReversed()).toEqual(won.map((written) => !written));
      for (const [index, table] of tables.entries()) table.next([(won[index] ? ours : theirs)[index].rows[0].entry]);
    }
    expect(await other.read('table-7', everything)).toHaveLength(8);
  });

  it('answers an append only once others can read it', async () => {
    const data = await place();
    const [writer, reader] = [await opened(data), await opened(data)];
    const written = async (id) => (await writer.append(history(id).next())) && reader.read(id, everything);
    const found = await Promise.all(['one', 'two', 'three'].map(written));
    expect(found.map((rows) => rows.length)).toEqual([1, 1, 1]);
  });

  it('gives each its own answer when heads are asked for, or snapshots saved, together', async () => {
    const store = await opened(await place());
    const ids = ['one', 'a "quoted" one', 'none'];
    for (const id of ids.slice(0, 2)) await store.append(history(id).next());
    expect(await Promise.all(ids.map(store.head))).toEqual(['one-1', 'a "quoted" one-1', undefined]);
    await Promise.all(['older', 'newer'].flatMap((age) => ids.map((id) => store.saveSnapshot(id, `${age} ${id}`))));
    expect(await Promise.all(ids.map(store.snapshot))).toEqual(['newer one', 'newer a "quoted" one', undefined]);
  });

  it('fails only the faulty commit of a group', async () => {
    const store = await opened(await place());
    const tables = ['one', 'two', 'three'].map(history);
    for (const table of tables) await store.append(table.next());
    const commits = tables.map((table) => table.next());
    commits[1].rows[0].position = 1;
    expect(await Promise.allSettled(commits.map((commit) => store.append(commit)))).toMatchObject([
      { value: true },
      { reason: storeFault('failed') },
      { value: true },
    ]);
    expect(await store.read('two', everything)).toHaveLength(1);
  });

  it('never shows a reader rows that are then undone', async () => {
    const store = await opened(await place());
    const table = history('one');
    const commits = [...Array.from({ length: 3000 }, () => table.next()), table.draft([{}], { head: 'other' })];
    let finished = false;
    const written = store.appendAll(streamOf(commits)).finally(() => (finished = true));
    while (!finished) {
      expect(await store.read('one', { limit: 1 })).toEqual([]);
      await new Promise(setImmediate);
    }
    expect(await written).toBe(false);
  });

  it("hints at another's writes until it is told to stop", async () => {
    const data = await place();
    const [here, there] = [await opened(data), await opened(data)];
    const [kept, stopped] = [vi.fn(), vi.fn()];
    here.watch(kept);
    const stop = here.watch(stopped);
    await eventually(() => expect([kept.mock.calls, stopped.mock.calls]).toEqual([[[undefined]], [[undefined]]]));
    stop();
    await there.append(history('one').next());
    await eventually(() => expect(kept).toHaveBeenCalledTimes(2));
    expect(['one', undefined]).toContain(kept.mock.lastCall[0]);
    expect(stopped).toHaveBeenCalledTimes(1);
  });

  it("keeps the server's secrets, and gives rivals the same one", async () => {
    const data = await place();
    const [one, other] = [await opened(data), await opened(data)];
    const [first, second] = await Promise.all([one.ensureSecret('owner', 'a'), other.ensureSecret('owner', 'b')]);
    expect(second).toBe(first);
    for (const secret of ['old', 'new\0']) await one.setSecret('kept', secret);
    for (const secret of ['old', null]) await one.setSecret('forgotten', secret);
    expect(Object.fromEntries(await other.secrets())).toEqual({ owner: first, kept: 'new\0' });
  });

  it('finishes what is under way when it is closed, and refuses the rest', async () => {
    const store = await opened(await place());
    await store.health();
    const [written] = await Promise.all([store.append(history('one').next()), store.close()]);
    expect(written).toBe(true);
    await expect(store.health()).rejects.toMatchObject(storeFault('closed'));
    await expect(store.append(history('two').next())).rejects.toMatchObject(storeFault('closed'));
  });
});
