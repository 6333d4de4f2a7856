import { catalogueOf } from '../src/campaign/actions/index.ts';
import { asMaster, Campaign } from '../src/campaign/campaign.ts';
import { memoryStore } from '../src/campaign/memory-store.ts';
import { viewOf } from '../src/campaign/state.ts';
import { characters } from '../src/kit/character.ts';

/** A campaign in memory, with short ways to act in it. */
export async function openTable(games, { ruleset = undefined, now = undefined, store = memoryStore() } = {}) {
  const campaign = await Campaign.create({ store, catalogue: catalogueOf(games), now }, { name: 'Prueba', ruleset });

  /** `act('gear.shot', { as: 'Ana', input: { item: 'rifle' }, dice: [9, 3, 2] })` */
  const actAs =
    (credential) =>
    async (action, request = {}) => {
      const answer = await campaign.submit(credential, { action, ...request });
      const { entries } = answer;
      const roll = entries.find((entry) => entry.roll)?.roll;
      const disclosure = entries.findLast((entry) => entry.disclosure)?.disclosure;
      return {
        ...answer,
        roll,
        outcome: (roll ?? disclosure)?.outcome,
        lines: entries.flatMap((entry) => entry.lines ?? []),
      };
    };
  const act = actAs(asMaster);
  const view = () => viewOf(campaign.state);

  return {
    campaign,
    act,
    view,
    character: (name) =>
      view()
        .list(characters)
        .find(({ value }) => value.name === name)?.value,
    /** Seats somebody, and gives their own `act`. */
    async seat(name, held = [], role = 'player') {
      const { token } = await act('seat.add', { input: { name, role, characters: held } });
      return { act: actAs({ token }), credential: { token }, seat: campaign.seatOf({ token }) };
    },
    /** Runs the games' demo set-up. */
    async demo() {
      for (const { action, ...request } of games.flatMap((game) => game.demo ?? [])) await act(action, request);
    },
  };
}
