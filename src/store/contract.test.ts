import { describe } from 'vitest';
import { storeContract } from '../../test/support/store-contract.ts';
import { describeBothStores } from '../../test/support/stores.ts';
import { memoryStore } from '../campaign/memory-store.ts';
import { openStore } from './index.ts';

describe('the contract, in memory', () => storeContract(memoryStore));

describeBothStores('the contract', (place) => storeContract(async () => openStore(await place())));
