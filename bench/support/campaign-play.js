// What the campaign benchmark plays: the demo's characters shoot and make checks.
import { asMaster, Campaign, catalogueOf } from '../../dist/campaign.js';
import { games } from '../../dist/games.js';
import { openStore } from '../../dist/store.js';

export const catalogue = catalogueOf(games);

const check = (as, characteristic, skill) => ({
  action: 'csystem.check',
  as,
  input: { characteristic, skill, difficulty: 'normal' },
});

const byAna = (action, input) => ({ action, as: 'Ana', input });
const shot = byAna('gear.shot', { item: 'rifle', difficulty: 15 });
const round = [shot, check('Íñigo', 'Fuerza', 'Pelea'), shot, check('Begoña Núñez', 'Destreza', 'Trato con animales')];

/** By the code of the refusal that each one ends. */
const remedies = {
  'no-magazines': [byAna('gear.grant', { ammo: 'rifle', magazines: 10 })],
  broken: [byAna('gear.drop', { item: 'rifle' }), byAna('gear.grant', { item: 'rifle' })],
};

/** The turn's action, or else what lets Ana shoot again. */
export const play = (campaign, turn) =>
  campaign.submit(asMaster, round[turn % round.length]).catch(async (error) => {
    if (!remedies[error.code]) throw error;
    for (const request of remedies[error.code]) await campaign.submit(asMaster, request);
  });

export async function withStore(data, work) {
  const store = await openStore(data);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

export async function openCampaign(store) {
  const [{ id }] = await store.campaigns();
  return Campaign.open({ store, catalogue }, id);
}
