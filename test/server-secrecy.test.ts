import { describe, expect, it } from 'vitest';
import { seededFaces } from '../src/dice/sources.ts';
import { eventually, startServer } from './support/server.ts';

const STEPS = 11;

/** Hashes and ids become their order of first appearance, so which of them are equal still shows. */
function withoutHashes(seen) {
  const numbers = new Map();
  return seen.map((text) =>
    text.replace(/\d{4}-\d\d-\d\d[T ][\d:.]+/g, 'time').replace(/[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{12,}/g, (hash) => {
      if (!numbers.has(hash)) numbers.set(hash, numbers.size);
      return `#${numbers.get(hash)}`;
    }),
  );
}

const shown = ({ status, headers, text }) =>
  `${status} ${[...headers].filter(([name]) => name !== 'date').join(' ')} ${text}`;

const recordsOf = async (seat, collection) =>
  new Map((await seat.get('state')).json.state.records).get(collection) ?? [];

/** One campaign. `plot` is the same in both of a pair; `secret` is not, and chooses only what must stay unknown. */
async function world(seed, secretSeed) {
  const [plot, secret] = [seededFaces(seed), seededFaces(`${seed} ${secretSeed}`)];
  const server = await startServer({ limits: { rate: 1e6 } });
  const master = await server.campaign({ demo: true });
  const marta = await master.invite('Marta', ['Ana', 'Gule', 'Ladrón']);
  const seats = {
    master,
    marta,
    pablo: await master.invite('Pablo', ['Íñigo', 'Narchla', 'Bárbaro', 'Riocavi']),
    confidant: await master.invite('Confidente'),
    grada: await master.invite('Grada', [], 'spectator'),
  };
  return { server, seats, plot, secret, ...seats };
}

const some = async (count, work) => {
  for (let done = 0; done < count; done++) await work();
};

// With these dice the shot beats every easy difficulty and misses every hard one, so the disclosure is the same.
const hiddenShot = ({ plot, secret }) => ({ item: 'rifle', difficulty: [2, 40][plot.roll(2) - 1] + secret.roll(5) });
const shotDice = [9, 3, 2];

async function sealedBid({ marta, pablo, plot, secret }, look) {
  const [roll, as, vs, bid] = [
    ['gominolas.opposed', 'Gule', 'Narchla', { characteristic: 'DES', sweets: secret.roll(21) - 1 }],
    ['diceless.combat', 'Ladrón', 'Bárbaro', { skill: 'Pelea', bid: secret.roll(8) }],
  ][plot.roll(2) - 1];
  await marta.act('challenge.open', { as, vs, input: { roll, bid } });
  await look();
  await pablo.act('challenge.cancel');
}

const scenes = {
  sealedBid,
  async hiddenDifficulty(played) {
    await played.master.act('gear.grant', { as: 'Ana', input: { item: 'rifle', magazines: 1 } });
    await played.master.act('gear.shot', {
      as: 'Ana',
      input: hiddenShot(played),
      hide: ['difficulty'],
      dice: shotDice,
    });
  },
  async calledRoll(played, look) {
    const { master, marta } = played;
    const input = { roll: 'gear.shot', terms: hiddenShot(played), hidden: ['difficulty'] };
    await master.act('call.open', { as: 'Ana', input });
    await look();
    await marta.act('gear.shot', { call: (await recordsOf(marta, 'calls'))[0].key, dice: shotDice });
  },
  async obstacle({ master, plot, secret }) {
    await master.act('gominolas.obstacle', { input: { name: `Muro ${plot.roll(1e6)}`, difficulty: secret.roll(20) } });
  },
  async hiddenCharacters({ master, secret }) {
    await some(secret.roll(3) - 1, async () => {
      const name = `Sombra ${secret.roll(1e6)}`;
      await master.act('csystem.create', {
        input: { name, hidden: true, characteristics: { destreza: secret.roll(9) } },
      });
      await master.act('csystem.check', { as: name, input: { characteristic: 'DES', difficulty: 'normal' } });
    });
  },
  blindRolls: ({ master, secret }) => some(secret.roll(4) - 1, () => master.roll({ as: 'Ana', visibility: 'blind' })),
  async privateRolls({ confidant: seat, secret }) {
    await some(secret.roll(4) - 1, async () => {
      const request = { input: { expression: `${secret.roll(9)}d6` }, visibility: 'private' };
      const { quote } = await seat.act('roll/quote', request);
      await seat.act('roll', { ...request, pledge: { ...quote, nonce: 'ab'.repeat(8) } });
    });
  },
  publicRoll: ({ marta, plot }) => marta.roll({ as: 'Ana', dice: [plot.roll(6)] }),
};

/** Requests whose answer, or refusal, might measure a secret. Only a quote among them can write: it issues a ticket. */
async function probes(seat) {
  const [call] = await recordsOf(seat, 'calls');
  const rolls = [
    ['gear.shot', { call: call?.key ?? 'none' }],
    ['gominolas.check', { as: 'Riocavi', input: { obstacle: 'Balcón', characteristic: 'DES' } }],
    [
      'gominolas.opposed',
      { as: 'Gule', vs: 'Narchla', input: { characteristic: 'DES', sweets: 15, vsCharacteristic: 'DES' } },
    ],
    ['roll', { as: 'Sombra', input: { expression: 'd6' } }],
  ];
  return [
    ...rolls.flatMap(([action, body]) => [`${action}/preview`, `${action}/quote`].map((route) => [route, body])),
    ['challenge.bid/quote', { as: 'Narchla', input: { bid: { characteristic: 'DES', sweets: 3 } } }],
    ['challenge.bid', { as: 'Narchla', dice: [1], input: { bid: { characteristic: 'DES', sweets: 3 } } }],
    ['gominolas.sweets', { as: 'Gule', input: { sweets: 1e12 } }],
    ['gominolas.check', { as: 'Gule', dice: [99], input: { characteristic: 'DES', sweets: 12, difficulty: 5 } }],
  ];
}

/** All that the seat can get out of the server just now. */
async function everything({ server, master }, seat) {
  const seen = [];
  for (const [route, body] of await probes(seat)) seen.push(shown(await seat.post(route, body)));
  const entries = await seat.entries();
  const middle = entries.at(-9).hash;
  const paths = ['state', 'export', 'fairness', 'log?limit=5', `log?before=${middle}&limit=5`, `log?after=${middle}`];
  for (const path of paths) seen.push(shown(await seat.get(path)));
  const unseen = (await master.entries()).findLast(({ hash }) => !entries.some((entry) => entry.hash === hash));
  const roll = entries.findLast((entry) => entry.roll ?? entry.disclosure);
  if (unseen) seen.push(shown(await seat.get(`log?after=${unseen.hash}`)));
  for (const entry of [roll, unseen])
    if (entry) seen.push(shown(await server.http(`/r/${seat.campaign}/${entry.hash}`)));
  for (const path of ['/api/server', '/api/campaigns', '/healthz'])
    seen.push(shown(await server.http(path, { token: seat.token })));
  for (const cursor of [undefined, middle, unseen?.hash]) {
    const feed = await seat.listen(cursor);
    feed.close();
    seen.push(JSON.stringify(feed.events));
  }
  return seen;
}

/** Plays the scenes, and gives what each outsider saw. */
async function play(seed, secretSeed, script, outsiders) {
  const played = await world(seed, secretSeed);
  const seats = outsiders.map((name) => played.seats[name]);
  const feeds = await Promise.all(seats.map((seat) => seat.listen()));
  const seen = seats.map(() => []);
  async function look() {
    for (const [at, seat] of seats.entries()) seen[at].push(...(await everything(played, seat)));
  }
  for (const scene of script(played.plot)) await scene(played, look);
  await look();
  for (const [at, feed] of feeds.entries()) {
    const { hash } = (await seats[at].entries()).at(-1);
    await eventually(() => expect(feed.events.at(-1).id).toBe(hash));
    seen[at].push(...feed.events.map((event) => JSON.stringify(event)));
  }
  return seen.map(withoutHashes);
}

function expectSame(one, other) {
  for (const [at, text] of one.entries())
    if (text !== other[at]) expect(text.split(',')).toEqual(other[at]?.split(','));
  expect(one.length).toBe(other.length);
}

describe.each([1, 2])('two campaigns that differ only in their secrets (seed %i)', (seed) => {
  it('look the same to a player and to a spectator, and not to the game master', async () => {
    const all = Object.values(scenes);
    const script = (plot) => [
      ...all,
      ...Array.from({ length: STEPS - all.length }, () => all[plot.roll(all.length) - 1]),
    ];
    const outsiders = ['pablo', 'marta', 'grada', 'master'];
    const [one, other] = [await play(seed, 'a', script, outsiders), await play(seed, 'b', script, outsiders)];
    for (const at of [0, 1, 2]) expectSame(one[at], other[at]);
    expect(one[3]).not.toEqual(other[3]);
  }, 180_000);

  it('look the same to the game master when the secret is a player’s bid', async () => {
    const script = () => [sealedBid, sealedBid, sealedBid];
    const [[one], [other]] = [await play(seed, 'a', script, ['master']), await play(seed, 'b', script, ['master'])];
    expectSame(one, other);
  }, 180_000);
});
