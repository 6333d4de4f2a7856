import { afterAll, beforeAll, describe, it } from 'vitest';
import { temporaryPostgres, whyNoPostgres } from './postgres-server.js';

export interface Postgres {
  /** The URL of a new, empty database. */
  database(): Promise<string>;
  /** Runs SQL on a connection of its own, and answers the rows. */
  query(url: string, sql: string): Promise<Record<string, unknown>[]>;
  /** `immediate` is a crash: no checkpoint, and recovery at the next start. */
  stop(mode?: 'fast' | 'immediate'): Promise<void>;
  start(): Promise<void>;
  restart(mode?: 'fast' | 'immediate'): Promise<void>;
}

/** A suite that has a PostgreSQL server to itself. Where none is installed it says so and is skipped; in CI it fails. */
export function describePostgres(name: string, declare: (postgres: Postgres) => void) {
  describe(name, () => {
    if (!whyNoPostgres) {
      const postgres = temporaryPostgres();
      beforeAll(postgres.create);
      afterAll(postgres.remove);
      return declare(postgres);
    }
    it('needs PostgreSQL', ({ skip }) => {
      const reason = whyNoPostgres;
      if (process.env.CI === 'true') throw new Error(`${reason}, and CI skips nothing.`);
      console.warn(`Skipped "${name}": ${reason}.`);
      skip(reason);
    });
  });
}
