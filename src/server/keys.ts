import { createHmac } from 'node:crypto';
import { hashOf, randomHex } from '../proof/hash.ts';
import type { SharedStore } from '../store/index.ts';

const OWNER_KEY = 'owner:';
const MOST_OWNER_LINKS = 100;

/** The owner's tokens, and the key that turns a request into the link that it issues. */
export class Keys {
  readonly #store: SharedStore;
  readonly #key: string;

  private constructor(store: SharedStore, key: string) {
    this.#store = store;
    this.#key = key;
  }

  static async open(store: SharedStore) {
    return new Keys(store, await store.ensureSecret('links', randomHex(32)));
  }

  /** Only hashes are kept, so each start has a new token. The latest of the earlier ones hold, unless revoked. */
  async newOwnerToken(revokeEarlier: boolean): Promise<string> {
    const newestFirst = [...(await this.#store.secrets())]
      .filter(([key]) => key.startsWith(OWNER_KEY))
      .sort(([, one], [, other]) => other.localeCompare(one));
    for (const [key] of newestFirst.slice(revokeEarlier ? 0 : MOST_OWNER_LINKS - 1))
      await this.#store.setSecret(key, null);
    const token = randomHex();
    await this.#store.setSecret(OWNER_KEY + hashOf(token), new Date().toISOString());
    return token;
  }

  /** A seat's token has a dot, and the owner's has none. */
  async isOwner(token: string | undefined): Promise<boolean> {
    return token !== undefined && !token.includes('.') && (await this.#store.secrets()).has(OWNER_KEY + hashOf(token));
  }

  /**
   * The same secret for the same request, so that a retry gets the same link. Request ids are in the log, so the
   * server's key goes in too: a token that has leaked must not give away the one that replaced it.
   */
  derive(...parts: unknown[]): string {
    return createHmac('sha256', this.#key).update(JSON.stringify(parts)).digest('hex').slice(0, 32);
  }
}
