import { expect, it } from 'vitest';
import { catalogueOf } from '../src/campaign/actions/index.ts';
import { games } from '../src/games/index.ts';
import { startServer } from './support/server.ts';

const actions = [...catalogueOf(games).actions.values()];

/** The least role for each action, written out apart from the code. A new action must be added here. */
const leastRoles = {
  master: `campaign.configure campaign.adopt seat.add seat.assign seat.link seat.revoke correct undo
    csystem.characteristics csystem.to-d100`,
  referee: `character.remove character.hide character.reveal character.import call.open call.cancel reveal.roll
    reveal.secret csystem.move csystem.initiative csystem.damage csystem.heal csystem.equip csystem.award csystem.defeat
    csystem.destroy csystem.approve diceless.automatic diceless.impossible diceless.sleep diceless.idle
    diceless.end-adventure cliche.break-off cliche.hazard cliche.restore cliche.equip cliche.award cliche.money
    cliche.price universal.end-combat universal.train universal.stress universal.settle gominolas.sweets
    gominolas.obstacle gominolas.remove-obstacle gominolas.fight gominolas.end-fight gominolas.hurt gominolas.heal
    gominolas.new-game gear.grant gear.award gear.stock gear.stock-list gear.unstock`,
  player: `roll character.new character.rename challenge.open challenge.bid challenge.cancel csystem.check
    csystem.opposed csystem.attack csystem.create csystem.assign csystem.buy-skill csystem.study
    csystem.buy-characteristic csystem.buy-derived csystem.buy-advantage csystem.buy-off csystem.buy-power
    csystem.buy-gear diceless.combat diceless.spend diceless.contest diceless.withdraw diceless.regain cliche.check
    cliche.opposed cliche.duel cliche.yield cliche.create cliche.lose-gear cliche.learn cliche.improve cliche.buy
    universal.check universal.attack universal.save universal.initiative universal.create gominolas.check
    gominolas.opposed gominolas.attack gominolas.luck gominolas.target gominolas.create gear.shot gear.check gear.repair
    gear.buy gear.give gear.drop`,
};
const ranks = ['master', 'referee', 'player', 'spectator'];
const leastRoleOf = (id) => Object.keys(leastRoles).find((role) => leastRoles[role].split(/\s+/).includes(id));

/** The action's own Spanish example as a request, so that what is allowed is also mostly possible in the demo. */
function requestFor({ id, example }) {
  const flags = [...example.es.replace('Nik-Ar', '"Capitán Nik-Ar"').matchAll(/--([\w-]+)(?: ("[^"]*"|(?!--)\S+))?/g)];
  const given = Object.fromEntries(flags.map(([, key, value]) => [key, value?.replace(/^"|"$/g, '') ?? true]));
  const { as, vs, note, npc: _, ...input } = given;
  return { as, vs, note, input: id === 'roll' ? { expression: 'd6' } : input };
}

async function seated(role, holdsAll) {
  const master = await (await startServer({ limits: { rate: 1e6 } })).campaign({ demo: true });
  const characters = new Map((await master.get('state')).json.state.records).get('characters').map(({ key }) => key);
  const seat = await master.invite('Alguien', holdsAll ? characters : [], role);
  return { master, seat, head: async () => (await master.get('log?limit=1')).json.entries[0].hash };
}

it('has a least role for every action', () => {
  expect(actions.filter(({ id }) => !leastRoleOf(id)).map(({ id }) => id)).toEqual([]);
});

it.each(ranks)('lets a %s do what that role may, and nothing else', async (role) => {
  const { master, seat, head } = await seated(role, role === 'player');
  let [allowed, done] = [0, 0];
  for (const action of actions) {
    const before = await head();
    const may = ranks.indexOf(role) <= ranks.indexOf(leastRoleOf(action.id));
    const routes = may ? [''] : ['', '/quote', ...(action.rule ? ['/preview'] : [])];
    for (const route of routes) {
      const { status, text } = await seat.post(action.id + route, requestFor(action));
      expect(may ? [200, 400, 409] : [403], `${action.id}${route}: ${text}`).toContain(status);
      if (status !== 200) expect(await head(), action.id).toBe(before);
      else if (action.id === 'challenge.open') await master.act('challenge.cancel');
      else await master.post('undo');
      done += Number(status === 200);
    }
    allowed += Number(may);
  }
  expect(done).toBeGreaterThanOrEqual(allowed / 2);
});

it('lets no player act as a character that is not theirs', async () => {
  const { seat, head } = await seated('player', false);
  const before = await head();
  for (const action of actions.filter(({ id, cast }) => leastRoleOf(id) === 'player' && cast !== 'none')) {
    const { status, text } = await seat.post(action.id, requestFor(action));
    expect(status, `${action.id}: ${text}`).toBe(403);
  }
  expect(await head()).toBe(before);
});

it('lets no player choose or spend for an opponent', async () => {
  const { master, head } = await seated('spectator', false);
  for (const action of actions.filter(({ contest }) => contest)) {
    const request = requestFor(action);
    const seat = await master.invite(action.id, [request.as]);
    const before = await head();
    expect([action.id, (await seat.post(action.id, request)).status, await head()]).toEqual([action.id, 403, before]);
  }
});
