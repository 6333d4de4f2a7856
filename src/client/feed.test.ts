import { afterEach, expect, it, vi } from 'vitest';
import { follow, HEARTBEAT } from './feed.ts';

afterEach(() => vi.useRealTimers());

function following(answer) {
  vi.useFakeTimers();
  const fetch = vi.fn(answer);
  const stop = new AbortController();
  const follower = { cursor: () => 'last', hear: async () => {}, lost: vi.fn() };
  void follow({ url: 'http://127.0.0.1', fetch }, 'feed', follower, stop.signal);
  return { fetch, follower, stop };
}

it('keeps a stream that pings, and opens another from its cursor when it falls silent', async () => {
  let ping = () => {};
  const { fetch, follower, stop } = following(async (_, { signal }) => {
    const start = (stream) => {
      ping = () => stream.enqueue(new TextEncoder().encode('event: ping\ndata: null\n\n'));
      signal.addEventListener('abort', () => stream.error(signal.reason));
    };
    return new Response(new ReadableStream({ start }));
  });
  for (let beat = 0; beat < 10; beat++) {
    await vi.advanceTimersByTimeAsync(HEARTBEAT);
    ping();
  }
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(3 * HEARTBEAT);
  expect(follower.lost).toHaveBeenCalledTimes(1);
  expect(fetch.mock.calls[1][1].headers['last-event-id']).toBe('last');
  stop.abort();
});

it('backs off while the server is away, and leaves no timer once stopped', async () => {
  const { fetch, stop } = following(() => Promise.reject(new TypeError('fetch failed')));
  await vi.advanceTimersByTimeAsync(60_000);
  // From a tenth of a second, doubling, to between two and a half and five.
  expect(fetch.mock.calls.length).toBeGreaterThan(14);
  expect(fetch.mock.calls.length).toBeLessThan(32);
  stop.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});
