// Does one step of the campaign benchmark in a fresh process, and prints its time in ms and peak memory in MB.
import { createReadStream, createWriteStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createDemo, exportCampaign, importCampaign, memoryStore, verifyExport } from '../../dist/campaign.js';
import { catalogue, openCampaign, play, withStore } from './campaign-play.js';

const { step, entries, file, data } = JSON.parse(process.argv[2]);

async function* lines() {
  yield* createInterface({ input: createReadStream(file), crlfDelay: Number.POSITIVE_INFINITY });
}

const steps = {
  async write() {
    const campaign = await createDemo({ store: memoryStore(), catalogue }, 'en');
    const written = () => [...campaign.state.heads.values()].reduce((sum, head) => sum + head.number, 0);
    for (let turn = 0; written() < entries; turn++) await play(campaign, turn);
    await pipeline(exportCampaign(campaign), createWriteStream(file));
  },
  import: () =>
    withStore(data, async (store) => {
      const { added } = await importCampaign({ store, catalogue }, lines());
      if (added < entries) throw new Error(`Only ${added} entries were imported`);
    }),
  export: () =>
    withStore(data, async (store) => pipeline(exportCampaign(await openCampaign(store)), createWriteStream(file))),
  async verify() {
    const report = await verifyExport(catalogue, lines());
    if (!report.ok || report.entries < entries) throw new Error(`Not verified: ${report.fault?.text.en}`);
  },
  play: () =>
    withStore(data, async (store) => {
      const campaign = await openCampaign(store);
      for (let turn = 0; turn < 1000; turn++) await play(campaign, turn);
    }),
};

const start = performance.now();
await steps[step]();
console.log(JSON.stringify({ ms: performance.now() - start, mb: process.resourceUsage().maxRSS / 1024 }));
