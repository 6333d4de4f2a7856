import { catalogueOf } from '../../campaign/actions/index.ts';
import { asMaster, Campaign, type Founding, type Host } from '../../campaign/campaign.ts';
import { localTable } from '../../client/local.ts';
import type { Table } from '../../client/table.ts';
import { games } from '../../games/index.ts';
import { deviceStore } from './store.ts';

export const deviceHost = async (): Promise<Host> => ({ store: await deviceStore(), catalogue: catalogueOf(games) });

/** Asks the browser not to clear this site's data to make room. A plain-HTTP page cannot ask. */
export const askToPersist = () => navigator.storage?.persist();

export async function createOnDevice(founding: Founding) {
  void askToPersist();
  return Campaign.create(await deviceHost(), founding);
}

/** The game master's seat at a campaign in this browser. Other tabs are told when it writes. */
export async function openOnDevice(id: string): Promise<Table> {
  const campaign = await Campaign.open(await deviceHost(), id);
  const table = localTable(campaign, asMaster, localStorage);
  const tabs = new BroadcastChannel(`tirada:${id}`);
  tabs.onmessage = () => campaign.sync();
  table.subscribe((event) => {
    if (event.kind === 'entries') tabs.postMessage(null);
    if (table.connection === 'closed') tabs.close();
  });
  return table;
}
