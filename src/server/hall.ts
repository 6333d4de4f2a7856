import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import type { Logger } from 'pino';
import { asMaster, type Campaign, type Credential, type Host } from '../campaign/campaign.ts';
import { campaignOfToken } from '../campaign/links.ts';
import type { Seat } from '../campaign/records.ts';
import { unknownSeat } from '../campaign/seats.ts';
import { Refusal } from '../words/refusal.ts';
import type { Feeds } from './feeds.ts';
import type { Keys } from './keys.ts';
import type { Limits } from './limits.ts';
import type { Rates } from './rates.ts';
import { noToken } from './refusals.ts';
import type { Tables } from './tables.ts';

export type App = Hono<{ Bindings: HttpBindings }>;
export type Exchange = Context<{ Bindings: HttpBindings }>;

/** All that a server's routes share. */
export interface Hall {
  host: Host;
  tables: Tables;
  feeds: Feeds;
  keys: Keys;
  rates: Rates;
  limits: Limits;
  log: Logger;
  open: boolean;
  /** The address given with `--url`, and the one that the local network can reach. */
  publicUrl: string | undefined;
  lanUrl: string | undefined;
  /** Names that it answers to, besides addresses and local names. */
  names: readonly string[];
  /** Throws if the store does not answer. */
  health(): Promise<void>;
  /** False while it starts and while it stops. */
  ready: boolean;
}

/** A request that has shown its right to a seat. */
export interface Visit {
  campaign: Campaign;
  seat: Seat;
  credential: Credential;
  token: string;
  /** Names the seat among all campaigns, for its limits. */
  caller: string;
}

export const tokenOf = ({ headers }: IncomingMessage) =>
  /^bearer +(\S{1,200})$/i.exec(headers.authorization ?? '')?.[1];

/** Names a caller who has no seat. */
export const addressOf = ({ socket }: IncomingMessage) => `${socket.remoteAddress}`;

export const hasCode = (error: unknown, code: string) => error instanceof Refusal && error.code === code;

export function seatOrNone(campaign: Campaign, credential: Credential): Seat | undefined {
  try {
    return campaign.seatOf(credential);
  } catch {
    return undefined;
  }
}

/**
 * Runs `work` as the seat that the request's token opens. A write finds out for itself whether another process has
 * written or revoked the link; for a `reader`, the store is read first.
 */
export async function visiting<Result>(
  { keys, tables, rates }: Hall,
  exchange: Exchange,
  { reader, cost = 1 }: { reader: boolean; cost?: number },
  work: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const id = exchange.req.param('campaign') ?? '';
  const token = tokenOf(exchange.env.incoming);
  if (token === undefined) throw noToken();
  const owner = await keys.isOwner(token);
  if (!owner && campaignOfToken(token) !== id) throw unknownSeat();
  const credential = owner ? asMaster : { token };
  try {
    return await tables.using(id, async (campaign) => {
      let seat = reader ? undefined : seatOrNone(campaign, credential);
      if (!seat) await campaign.sync();
      seat ??= campaign.seatOf(credential);
      const caller = `${id} ${seat.id}`;
      rates.admit(caller, cost);
      return work({ campaign, seat, credential, token, caller });
    });
  } catch (error) {
    // Only the owner learns which campaigns exist.
    throw !owner && hasCode(error, 'no-campaign') ? unknownSeat() : error;
  }
}
