import { type FileHandle, open, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Commit } from '../campaign/store.ts';
import { randomHex } from '../proof/hash.ts';
import { type StoredCommit, storedCommit } from './encoding.ts';
import { fileFault } from './faults.ts';

const BATCH_ROWS = 250;

async function* batchesOf(commits: AsyncIterable<Commit>): AsyncGenerator<StoredCommit[]> {
  let batch: StoredCommit[] = [];
  let rows = 0;
  for await (const commit of commits) {
    batch.push(storedCommit(commit));
    rows += commit.rows.length || 1;
    if (rows < BATCH_ROWS) continue;
    yield batch;
    [batch, rows] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/**
 * Takes every commit into a temporary file before `write` sees the first. So no lock is held while they are uploaded
 * or checked, whoever makes them may read the store meanwhile, and memory holds one batch.
 */
export async function spooled<Result>(
  commits: AsyncIterable<Commit>,
  folder: string,
  write: (batches: AsyncIterable<StoredCommit[]>) => Promise<Result>,
): Promise<Result> {
  const refuse = (error: unknown) => Promise.reject(fileFault(error, folder));
  const path = join(folder, `tirada-import-${randomHex()}`);
  const sizes: number[] = [];

  async function* readBack(file: FileHandle): AsyncGenerator<StoredCommit[]> {
    let position = 0;
    for (const size of sizes) {
      const { buffer } = await file.read(Buffer.alloc(size), 0, size, position).catch(refuse);
      position += size;
      yield JSON.parse(buffer.toString());
    }
  }

  const file = await open(path, 'wx+', 0o600).catch(refuse);
  try {
    // Without a name, it goes away even if the process is killed.
    await unlink(path).catch(refuse);
    for await (const batch of batchesOf(commits)) {
      const bytes = Buffer.from(JSON.stringify(batch));
      await file.appendFile(bytes).catch(refuse);
      sizes.push(bytes.length);
    }
    return await write(readBack(file));
  } finally {
    await file.close();
  }
}
