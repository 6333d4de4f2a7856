import { unknownSeat } from '../../campaign/seats.ts';
import { connect } from '../../client/connect.ts';
import type { Table } from '../../client/table.ts';
import { homeUrl, isOnDevice, knownSeats, ownerToken, rememberSeat } from '../start/known.ts';
import { catalogueFor, missingCode } from './catalogue.ts';
import { Session } from './session.ts';

async function join(token: string | undefined, campaign?: string): Promise<Table> {
  if (!token) throw unknownSeat();
  missingCode.value = undefined;
  const table = await connect({ url: homeUrl, token, campaign, catalogueFor, storage: localStorage }).catch(
    (refusal) => {
      throw missingCode.peek() ?? refusal;
    },
  );
  const watching = new AbortController();
  const { signal } = watching;
  // A browser allows six streams to one server, so a hidden tab gives up its own.
  document.addEventListener('visibilitychange', () => (document.hidden ? table.pause() : table.resume()), { signal });
  for (const change of ['online', 'offline']) addEventListener(change, () => table.resume(), { signal });
  table.subscribe(() => table.connection === 'closed' && watching.abort());
  return table;
}

async function tableAt(key: string): Promise<Table> {
  const campaign = key.slice(key.indexOf('-') + 1);
  if (isOnDevice(key)) return (await import('../device/campaigns.ts')).openOnDevice(campaign);
  return key.startsWith('owner-') ? join(ownerToken.value, campaign) : join(knownSeats.value[key]?.token);
}

export async function openSession(key: string): Promise<Session> {
  const session = new Session(await tableAt(key), key);
  const known = knownSeats.value[key];
  if (known) rememberSeat({ ...known, campaign: session.settings.name, seat: session.seatName(session.seat.id) });
  return session;
}
