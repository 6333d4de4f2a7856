// A process that appends to the campaign "shared": node store-writer.js <data> <actions> [size of a note]
// Each action is three entries and a count in the vault. It prints the act of each once that is answered.
import { randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import { openStore } from 'tirada/store';

const [data, actions, size = '100'] = process.argv.slice(2);

async function attempt(store, act) {
  const [last] = await store.read('shared', { newestFirst: true, limit: 1 });
  const position = last?.position ?? 0;
  const rows = [0, 1, 2].map((part) => ({
    position: position + part + 1,
    part,
    entry: { act, hash: `${act}-${part}`, audience: 'table', note: 'x'.repeat(Number(size)) },
  }));
  const vault = { entries: `${position + rows.length}` };
  return store.append({ id: 'shared', name: 'Shared', head: last?.entry.hash ?? null, rows, vault });
}

try {
  const store = await openStore(data);
  for (let done = 0; done < Number(actions); done++) {
    const act = randomUUID();
    while (!(await attempt(store, act)));
    writeSync(1, `${act}\n`);
  }
  await store.close();
} catch (error) {
  console.error(error.code ?? error);
  process.exitCode = 2;
}
