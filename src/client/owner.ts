import type { CampaignName } from '../campaign/store.ts';
import { randomHex } from '../proof/hash.ts';
import { type Access, ask, LONG_PATIENCE } from './http.ts';

export interface ServerInfo {
  version: string;
  /** Whether anyone may create, import and list campaigns. */
  open: boolean;
  /** Whether the token that asked is the owner's. */
  owner: boolean;
  games: string[];
  /** The address that links should carry, when the server knows one that other devices can reach. */
  url?: string;
}

export interface NewCampaign {
  name: string;
  /** All of the server's, unless given. */
  games?: readonly string[];
  /** Overrides of the default ruleset. */
  ruleset?: unknown;
}

/** A campaign, with the token of its game master's link. */
export type Created = CampaignName & { token: string };

/** What concerns a whole server. All but `info` need the owner's token, unless the server is open. */
export function serverAt(access: Access) {
  const create = (campaign: NewCampaign & { demo?: true }) =>
    ask<Created>(access, 'api/campaigns', { body: JSON.stringify({ ...campaign, id: randomHex() }) });
  return {
    info: () => ask<ServerInfo>(access, 'api/server', { tries: 2 }),
    campaigns: () => ask<CampaignName[]>(access, 'api/campaigns', {}),
    create: (campaign: NewCampaign) => create(campaign),
    /** A campaign with each game's sample characters in it. */
    demo: (campaign: NewCampaign) => create({ ...campaign, demo: true }),
    /** From an export. A campaign that the server has already keeps its links, so no token comes with it. */
    import: (file: Blob) =>
      ask<CampaignName & { token?: string }>(access, 'api/campaigns/import', {
        body: file,
        headers: { 'content-type': 'application/jsonl', 'idempotency-key': randomHex() },
        patience: LONG_PATIENCE,
      }),
  };
}
