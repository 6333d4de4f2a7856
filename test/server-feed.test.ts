import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, it } from 'vitest';
import { eventually, startServer } from './support/server.ts';

async function playing(options = {}) {
  const server = await startServer({ ...options, limits: { rate: 1e6, ...options.limits } });
  const master = await server.campaign();
  return { server, master, marta: await master.invite('Marta') };
}

describe('the live feed', () => {
  it('starts from the seat’s state, and brings what the seat may see', async () => {
    const { master, marta } = await playing();
    const feed = await marta.listen();
    expect(feed.events[0]).toMatchObject({ event: 'state', data: (await marta.get('state')).json });
    await master.roll({ visibility: 'blind' });
    const seen = [await marta.roll({ visibility: 'private' }), await master.roll()];
    await eventually(() => expect(feed.entries).toEqual(seen));
    expect(feed.events.at(-1).id).toBe(seen[1].hash);
  });

  it('resumes with no gap and no repeat, while others keep writing', async () => {
    const { master, marta } = await playing();
    const start = await marta.entries();
    // More than one batch of the past.
    for (let count = 0; count < 120; count++) await master.roll();
    let writing = true;
    const writers = [
      [master, 'public'],
      [master, 'blind'],
      [marta, 'private'],
    ].map(async ([seat, visibility]) => {
      while (writing) await seat.roll({ visibility });
    });
    const heard = [...start];
    for (let round = 0; round < 15; round++) {
      const feed = await marta.listen(heard.at(-1).hash);
      await master.roll();
      feed.close();
      heard.push(...feed.entries);
    }
    writing = false;
    await Promise.all(writers);
    heard.push(...(await marta.listen(heard.at(-1).hash)).entries);
    expect(heard).toEqual(await marta.entries());
  });

  it('starts afresh from a cursor that the seat cannot see, as from one that is unknown', async () => {
    const { master, marta } = await playing();
    const { hash } = await master.roll({ visibility: 'blind' });
    const { events } = await marta.listen();
    for (const cursor of [hash, 'f'.repeat(64), 'nonsense'])
      expect((await marta.listen(cursor)).events).toEqual(events);
  });

  it.each(['seat.revoke', 'seat.link'])('ends at %s, also from another process', async (action) => {
    const { server, master, marta } = await playing();
    const other = await startServer({ data: server.data });
    const [near, far, stays] = [await marta.listen(), await marta.at(other.url).listen(), await master.listen()];
    await master.act('seat.assign', { input: { seat: 'Marta' } });
    await master.act(action, { input: { seat: 'Marta' } });
    expect((await marta.at(other.url).post('roll', { input: { expression: 'd6' } })).status).toBe(401);
    await master.roll();
    await eventually(() => expect([near.ended, far.ended, stays.entries.length]).toEqual([true, true, 3]));
    expect(near.entries.map((entry) => entry.action)).toEqual(['seat.assign']);
    expect(far.entries.filter(({ roll }) => roll)).toEqual([]);
    expect((await marta.listen()).status).toBe(401);
  });

  it('limits the streams of a seat and of the server, and frees those that close', async () => {
    const { master, marta } = await playing({ limits: { seatStreams: 2, streams: 3 } });
    const [first] = [await marta.listen(), await marta.listen()];
    expect((await marta.listen()).status).toBe(429);
    expect([(await master.listen()).status, (await master.listen()).status]).toEqual([200, 503]);
    first.close();
    await eventually(async () => expect((await marta.listen()).status).toBe(200));
  });

  it('drops a reader who does not read, and keeps one who does', async () => {
    const { server, master, marta } = await playing({ limits: { seatStreams: 1, backlog: 200_000 } });
    const reader = await master.listen();
    const stalled = get(`${server.url}${marta.path}/feed`, { headers: { authorization: `Bearer ${marta.token}` } });
    const [response] = await once(stalled, 'response');
    response.on('error', () => {});
    let rolls = 0;
    // The system's own buffers take some megabytes first. Once the stream is dropped, the seat may open another.
    for (; rolls < 1000 && (await marta.listen()).status === 429; rolls++)
      await master.roll({ input: { expression: '1000d1000000000' } });
    expect(rolls).toBeGreaterThan(3);
    expect(rolls).toBeLessThan(1000);
    await eventually(() => expect(reader.entries).toHaveLength(rolls));
    stalled.destroy();
  });

  it('ends when the server stops, which first answers what is under way', async () => {
    const { server, master, marta } = await playing();
    const feed = await marta.listen();
    const sent = Array.from({ length: 30 }, () => master.roll().catch(() => undefined));
    await Promise.race(sent);
    await server.close();
    const answered = (await Promise.all(sent)).filter(Boolean);
    await eventually(() => expect(feed.ended).toBe(true));
    const { url } = await startServer({ data: server.data });
    const logged = (await master.at(url).entries()).filter(({ roll }) => roll);
    expect(logged).toEqual(answered.sort((one, other) => one.number - other.number));
  });
});
