import { addressAt } from './http.ts';

// A browser never sends what follows the #, so a token stays out of request lines and of proxies' logs.

export const seatLink = (url: string, token: string) => addressAt(url, `#/join/${token}`);

export const ownerLink = (url: string, token: string) => addressAt(url, `#/owner/${token}`);

/** The parts of a seat's link or of the owner's, as `connect` and `serverAt` take them. */
export function readLink(link: string): { url: string; token: string; owner: boolean } | undefined {
  const [, url, kind, token] = /^(https?:\/\/[^#]*?)\/?#\/(join|owner)\/([\w.-]+)$/.exec(link.trim()) ?? [];
  return url && token ? { url, token, owner: kind === 'owner' } : undefined;
}
