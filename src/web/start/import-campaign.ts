import { importCampaign } from '../../campaign/transfer.ts';
import { askToPersist, deviceHost } from '../device/campaigns.ts';
import { linesIn } from './file-lines.ts';
import { keyOf, keyOfCreated, mayHost, server } from './known.ts';

/** Restores an export on the server if this browser may, and otherwise on this device. Gives its key. */
export async function restore(file: Blob): Promise<string> {
  if (await mayHost()) return keyOfCreated(await server().import(file));
  void askToPersist();
  const { campaign } = await importCampaign(await deviceHost(), linesIn(file));
  return keyOf('device', campaign.id);
}
