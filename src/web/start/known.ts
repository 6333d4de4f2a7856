import { campaignOfToken } from '../../campaign/links.ts';
import { serverAt } from '../../client/owner.ts';
import { hashOf } from '../../proof/hash.ts';
import { invalid } from '../../words/refusal.ts';
import { remembered } from '../ui/remembered.ts';
import { href } from '../ui/router.ts';

/** Where the app was served from, which is its server if it has one. */
export const homeUrl = new URL('.', location.href).href;

export const ownerToken = remembered('owner', '');

export interface KnownSeat {
  token: string;
  /** As they were last seen. */
  campaign?: string;
  seat?: string;
}

/** The seats that this browser has been given, by a key that can be shown: a token leaves the address bar at once. */
export const knownSeats = remembered<Record<string, KnownSeat>>('seats', {});

export function rememberSeat(seat: KnownSeat): string {
  const key = `seat-${hashOf(['key', seat.token]).slice(0, 10)}`;
  knownSeats.value = { ...knownSeats.peek(), [key]: { ...knownSeats.peek()[key], ...seat } };
  return key;
}

export function forgetSeat(key: string) {
  const { [key]: _, ...rest } = knownSeats.peek();
  knownSeats.value = rest;
}

export const server = () => serverAt({ url: homeUrl, token: ownerToken.value || undefined });

/** Nothing on a static host, or with no signal. */
export const serverInfo = () =>
  server()
    .info()
    .catch(() => undefined);

/** Whether this browser may create campaigns on its server. */
export async function mayHost() {
  const info = await serverInfo();
  return Boolean(info?.owner || info?.open);
}

/** Where a campaign is opened from: this device's own store, or the server as its owner. */
export const keyOf = (place: 'device' | 'owner', campaign: string) => `${place}-${campaign}`;

/** A campaign just made on the server is opened as the owner, or else by its game master's link. */
export async function keyOfCreated({ id, name, token }: { id: string; name: string; token?: string }) {
  if ((await serverInfo())?.owner) return keyOf('owner', id);
  const known = token ?? Object.values(knownSeats.peek()).find((seat) => campaignOfToken(seat.token) === id)?.token;
  if (known) return rememberSeat({ token: known, campaign: name });
  throw invalid('already-here', {
    es: `«${name}» ya estaba en este servidor: entra con el enlace de tu asiento.`,
    en: `"${name}" was already on this server: join by your seat's link.`,
  });
}

export const tableHref = (key: string, ...steps: string[]) => href('table', key, ...steps);

export const isOnDevice = (key: string) => key.startsWith('device-');
