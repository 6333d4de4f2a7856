import type { ActionRequest } from '../campaign/request.ts';
import type { Audience } from '../kit/view.ts';
import type { Head, Heads } from '../proof/chain.ts';
import type { Receipt } from '../proof/receipt.ts';

/** Where a device keeps what must outlast a reload. A browser's `localStorage` is one. */
export interface DeviceStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export type Sent = ActionRequest & { id: string };

interface Kept {
  /** Requests that were sent and not yet answered. */
  pending: Sent[];
  receipts: Receipt[];
  heads: [Audience, Head][];
}

// The remembered heads vouch for older rolls too; only their "checked by you" label is lost.
const MOST_RECEIPTS = 1000;

export function passingStorage(): DeviceStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) };
}

/** What one seat remembers on one device. Every change reads the storage afresh, since two tabs may share it. */
export class Memory {
  readonly #storage: DeviceStorage;
  readonly #prefix: string;
  #checked: Set<string> | undefined;

  constructor(storage: DeviceStorage, campaign: string, seat: string) {
    this.#storage = storage;
    this.#prefix = `tirada:${campaign}:${seat}:`;
  }

  read<Key extends keyof Kept>(key: Key): Kept[Key] {
    return JSON.parse(this.#storage.getItem(this.#prefix + key) ?? '[]');
  }

  #write<Key extends keyof Kept>(key: Key, value: Kept[Key]) {
    this.#storage.setItem(this.#prefix + key, JSON.stringify(value));
  }

  #pendingBut(id: string) {
    return this.read('pending').filter((request) => request.id !== id);
  }

  hold(request: Sent) {
    this.#write('pending', [...this.#pendingBut(request.id), request]);
  }

  release({ id }: Sent) {
    this.#write('pending', this.#pendingBut(id));
  }

  keep(receipts: readonly Receipt[]) {
    const others = this.read('receipts').filter(({ hash }) => !receipts.some((receipt) => receipt.hash === hash));
    this.#write('receipts', [...others, ...receipts].slice(-MOST_RECEIPTS));
    this.#checked = undefined;
  }

  remember(heads: Heads) {
    this.#write('heads', [...heads]);
  }

  checked(hash: string) {
    this.#checked ??= new Set(this.read('receipts').flatMap((receipt) => (receipt.nonce ? [receipt.hash] : [])));
    return this.#checked.has(hash);
  }
}
