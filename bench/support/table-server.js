// One server under test, in a process of its own. It tells its parent its address, and then its CPU time and memory.
import { once } from 'node:events';
import { createRequire } from 'node:module';

const [kind, data] = process.argv.slice(2);

async function tirada() {
  const { openStore, serve } = await import('../../dist/server.js');
  const { url, ownerToken } = await serve({ store: await openStore(data), log: { write() {} } });
  return { url, ownerToken };
}

async function peer() {
  const { Server } = createRequire(import.meta.url)('boardgame.io/server');
  const game = {
    name: 'table',
    setup: ({ ctx }) => ({ sheets: ctx.playOrder.map(() => ({ rating: 11, last: null })) }),
    turn: { activePlayers: { all: 'playing' } },
    disableUndo: true,
    moves: {
      check({ G, random, playerID }) {
        const [sheet, dice] = [G.sheets[playerID], random.D10(3)];
        sheet.last = { dice, success: sheet.rating + dice.toSorted((one, other) => one - other)[1] >= 15 };
      },
    },
  };
  // Its own `run` listens on every interface.
  const { server } = Server({ games: [game], origins: [] }).app;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}` };
}

process.send(await { tirada, peer }[kind]());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpu: user + system, peak: process.resourceUsage().maxRSS / 1024 });
});
process.on('disconnect', () => process.exit());
