import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe } from 'vitest';
import { describePostgres } from '../../test/support/postgres.ts';
import { storeContract } from '../../test/support/store-contract.ts';
import { memoryStore } from '../campaign/memory-store.ts';
import { openStore } from './index.ts';

const root = mkdtempSync(join(tmpdir(), 'tirada-'));
afterAll(() => rmSync(root, { recursive: true }));
describe('the memory store', () => storeContract(memoryStore));
describe('the SQLite store', () => storeContract(() => openStore(mkdtempSync(join(root, 'a')))));
describePostgres('the PostgreSQL store', (postgres) => storeContract(async () => openStore(await postgres.database())));
