/** The export of a campaign with that many rolls. `campaigns` is `tirada/campaign`. */
export async function longCampaign(campaigns, games, rolls) {
  const { asMaster, Campaign, catalogueOf, exportCampaign, memoryStore } = campaigns;
  const campaign = await Campaign.create({ store: memoryStore(), catalogue: catalogueOf(games) }, { name: 'Larga' });
  for (let roll = 0; roll < rolls; roll++) {
    await campaign.submit(asMaster, {
      action: 'roll',
      input: { expression: ['4d6kh3', '1d20+5>=15', '3d10'][roll % 3] },
    });
  }
  const lines = [];
  for await (const line of exportCampaign(campaign)) lines.push(line);
  return new Blob(lines);
}

/** Runs in the page. Jumps to the bottom of the log until no more of it comes. */
export async function scrollToTheEnd() {
  let mostDrawn = 0;
  for (let still = 0; still < 5; still = document.querySelector('.feed .waiting') ? 0 : still + 1) {
    scrollTo(0, document.documentElement.scrollHeight);
    await new Promise(requestAnimationFrame);
    mostDrawn = Math.max(mostDrawn, document.querySelectorAll('.act').length);
  }
  return { mostDrawn };
}
