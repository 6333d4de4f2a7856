import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Run, Watcher } from './database.ts';
import { escaped } from './encoding.ts';

const CHANNEL = 'tirada';
const RECONNECT_MS = 500;
/** Notices can be lost without a sign, as behind a connection pooler. */
const POLL_MS = 10_000;

/** A notice is its sender and a campaign's id. PostgreSQL delivers it at the commit. */
export const announce = (run: Run, sender: string, campaigns: readonly string[]) =>
  run(`select pg_notify('${CHANNEL}', $1 || value) from jsonb_array_elements_text($2)`, [
    `${sender} `,
    JSON.stringify(campaigns),
  ]);

/** Hears other senders' notices on a connection of its own, which it keeps up until the answer is called. */
export function listen(settings: pg.ClientConfig, self: string, watcher: Watcher): () => void {
  const stopped = new AbortController();
  let client: pg.Client | undefined;
  const hint: Watcher = (campaign) => {
    if (!stopped.signal.aborted) watcher(campaign);
  };

  function hear({ payload = '' }: pg.Notification) {
    const [, sender, id = ''] = /^(\S+) (.*)$/s.exec(payload) ?? [];
    // An id that had to be escaped is rare enough to be told as "any".
    if (sender !== self) hint(id && id === escaped(id) ? id : undefined);
  }

  async function listenUntilLost(client: pg.Client) {
    const lost = new AbortController();
    client.on('error', () => lost.abort()).on('end', () => lost.abort());
    client.on('notification', hear);
    await client.connect();
    for (;;) {
      // Said again at each poll, to find out whether the connection is still there.
      await client.query(`listen ${CHANNEL}`);
      hint(undefined);
      await sleep(POLL_MS, undefined, { signal: lost.signal });
    }
  }

  async function keepListening() {
    while (!stopped.signal.aborted) {
      client = new pg.Client(settings);
      await listenUntilLost(client).catch(() => {});
      void client.end();
      await sleep(RECONNECT_MS, undefined, { signal: stopped.signal }).catch(() => {});
    }
  }

  void keepListening();
  return () => {
    stopped.abort();
    void client?.end();
  };
}
