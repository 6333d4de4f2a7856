import { createDemo, demoName } from '../../campaign/demo.ts';
import { randomHex } from '../../proof/hash.ts';
import { deviceHost } from '../device/campaigns.ts';
import { language, t } from '../ui/language.ts';
import { remembered } from '../ui/remembered.ts';
import { keyOf, ownerToken, server, serverInfo } from './known.ts';

const deviceDemo = remembered('demo', '');

/** The demo's key. The owner's is on the server, where friends can be invited; anyone else's is on this device. */
export async function openDemo(): Promise<string> {
  if (ownerToken.value && (await serverInfo())?.owner) {
    const made = (await server().campaigns()).find(({ name }) => name === demoName.es || name === demoName.en);
    return keyOf('owner', (made ?? (await server().demo({ name: t(demoName) }))).id);
  }
  deviceDemo.value ||= randomHex(8);
  const { id } = await createDemo(await deviceHost(), language.value, { id: deviceDemo.value });
  return keyOf('device', id);
}
