import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { temporaryFolder } from '../../test/support/folders.ts';
import { describeBothStores } from '../../test/support/stores.ts';
import { openStore } from './index.ts';

const script = fileURLToPath(new URL('../../test/support/store-writer.js', import.meta.url));

/** Starts the built store in a process of its own, through the command `before` if there is one. */
function startWriter(data, { actions, size = 100, before = [] }) {
  const [program, ...rest] = [...before, process.execPath, script, data, `${actions}`, `${size}`];
  const child = spawn(program, rest);
  onTestFinished(() => void child.kill('SIGKILL'));
  const printed = { out: '', errors: '' };
  child.stdout.on('data', (chunk) => (printed.out += chunk));
  child.stderr.on('data', (chunk) => (printed.errors += chunk));
  const ended = once(child, 'close').then(([status]) => ({
    status,
    errors: printed.errors.trim(),
    acts: printed.out.split('\n').slice(0, -1),
  }));
  return { child, ended, writing: Promise.race([once(child.stdout, 'data'), ended]) };
}

/** The acts that the store holds, having checked that each is there whole. */
async function wholeActs(data) {
  const store = await openStore(data);
  const [rows, vault] = [await store.read('shared', { limit: 1e6 }), await store.vault('shared')];
  await store.close();
  const acts = [...new Set(rows.map(({ entry }) => entry.act))];
  expect(rows.map(({ entry }) => entry.hash)).toEqual(acts.flatMap((act) => [0, 1, 2].map((part) => `${act}-${part}`)));
  expect(vault.get('entries')).toBe(`${rows.length}`);
  return acts;
}

describeBothStores('real processes', (place) => {
  it('lose nothing when ten write at once, to a store that does not exist yet', async () => {
    const data = await place();
    const results = await Promise.all(Array.from({ length: 10 }, () => startWriter(data, { actions: 20 }).ended));
    expect(results).toMatchObject(Array(10).fill({ status: 0, errors: '' }));
    const acts = await wholeActs(data);
    expect(acts).toHaveLength(200);
    expect(acts.sort()).toEqual(results.flatMap((result) => result.acts).sort());
  });

  it('leave each action whole or absent when killed, and keep all that were answered', async () => {
    const data = await place();
    const answered = [];
    for (let kills = 1; kills <= 12; kills++) {
      const { child, writing, ended } = startWriter(data, { actions: 1e6, size: 5000 });
      await writing;
      await sleep(kills);
      child.kill('SIGKILL');
      const { status, acts } = await ended;
      expect(status).not.toBe(2);
      answered.push(...acts);
      const kept = await wholeActs(data);
      expect(kept).toEqual(expect.arrayContaining(answered));
      expect(kept.length).toBeLessThanOrEqual(answered.length + kills);
    }
  });
});

describe.skipIf(process.platform === 'win32')('a real process on SQLite', () => {
  it('is undone by the next one when it is killed with its journal open', async () => {
    const data = temporaryFolder();
    const journal = join(data, 'tirada.sqlite-journal');
    const { child, writing, ended } = startWriter(data, { actions: 2000, size: 20_000 });
    await writing;
    // Frozen first, so that the moment of its death can be chosen.
    do {
      child.kill('SIGCONT');
      await sleep(1);
      child.kill('SIGSTOP');
      await sleep(20);
    } while (!existsSync(journal) && child.exitCode === null);
    child.kill('SIGKILL');
    const { acts } = await ended;
    expect(existsSync(journal)).toBe(true);
    expect(await wholeActs(data)).toEqual(acts);
  });

  it('gets a clear error when its file may grow no more, and loses nothing', async () => {
    const data = temporaryFolder();
    const before = ['sh', '-c', 'ulimit -f 1000 && exec "$@"', 'sh'];
    const { status, errors, acts } = await startWriter(data, { actions: 1000, size: 5000, before }).ended;
    expect({ status, errors }).toEqual({ status: 2, errors: 'store-disk' });
    expect(await wholeActs(data)).toEqual(acts);
    expect((await startWriter(data, { actions: 1 }).ended).status).toBe(0);
  });

  it('reads a folder that it may not write to, and says why it cannot write or create a store there', async () => {
    const data = temporaryFolder();
    await startWriter(data, { actions: 1 }).ended;
    chmodSync(data, 0o500);
    onTestFinished(() => chmodSync(data, 0o700));
    // Root is held to a folder's mode only once it gives up this capability.
    const before =
      process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
    const outcome = (folder, actions) => startWriter(folder, { actions, before }).ended;
    expect(await outcome(data, 0)).toMatchObject({ status: 0 });
    expect(await outcome(data, 1)).toMatchObject({ status: 2, errors: 'store-read-only' });
    expect(await outcome(join(data, 'new'), 1)).toMatchObject({ status: 2, errors: 'store-read-only' });
  });
});
