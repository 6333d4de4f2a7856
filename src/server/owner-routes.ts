import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { asMaster, Campaign } from '../campaign/campaign.ts';
import { createDemo } from '../campaign/demo.ts';
import { newToken } from '../campaign/links.ts';
import { MASTER } from '../campaign/records.ts';
import { forbidden, unknownSeat } from '../campaign/seats.ts';
import { importCampaign } from '../campaign/transfer.ts';
import { linesOf } from '../sheets/lines.ts';
import { invalid } from '../words/refusal.ts';
import { checked, chunksOf, founding, foundingId, readBody } from './envelopes.ts';
import { type App, addressOf, type Hall, seatOrNone, tokenOf } from './hall.ts';
import { costs } from './rates.ts';
import { noToken } from './refusals.ts';
import { callersLanguage, reply } from './replies.ts';
import { isCrossOrigin } from './safety.ts';

const importHeaders = z.object({ 'idempotency-key': foundingId });

/** Lets in the owner, and on an open server anyone. Gives whether it is the owner. */
async function admit({ keys, rates, open, publicUrl }: Hall, request: IncomingMessage, cost: number) {
  const token = tokenOf(request);
  if (await keys.isOwner(token)) return true;
  // With no token, nothing tells the person at this browser from any page that they happen to visit.
  if (open && !isCrossOrigin(request, publicUrl)) {
    rates.admit(addressOf(request), cost);
    return false;
  }
  if (token === undefined && !open) throw noToken();
  if (token !== undefined && !token.includes('.')) throw unknownSeat();
  throw forbidden({
    es: 'Solo quien administra el servidor puede crear campañas o ver la lista.',
    en: "Only the server's owner can create or list campaigns.",
  });
}

async function created({ tables, log }: Hall, campaign: Campaign, token: string) {
  const { id, settings } = campaign;
  await tables.sync(id);
  log.info({ campaign: id }, 'campaign ready');
  return reply({ id, name: settings.name, ...(seatOrNone(campaign, { token }) && { token }) }, 201);
}

async function create(hall: Hall, request: IncomingMessage) {
  const { host, keys, limits } = hall;
  await admit(hall, request, costs.campaign);
  const body = await readBody(request, limits.body, founding);
  const secret = (use: string) => keys.derive(use, tokenOf(request), body.id);
  const id = secret('campaign').slice(0, 16);
  const token = newToken(id, secret('master'));
  const asked = { id, token, name: body.name, games: body.games, ruleset: body.ruleset };
  const campaign = await (body.demo ? createDemo(host, callersLanguage(request), asked) : Campaign.create(host, asked));
  return created(hall, campaign, token);
}

const taken = () =>
  invalid('campaign-exists', {
    es: 'Esa campaña ya está en este servidor. Solo quien lo administra puede ponerla al día.',
    en: "That campaign is already on this server. Only the server's owner can bring it up to date.",
  });

async function restore(hall: Hall, request: IncomingMessage) {
  const { host, keys, limits } = hall;
  const owner = await admit(hall, request, costs.campaign);
  const { 'idempotency-key': requestId } = checked(importHeaders, request.headers);
  const secret = (use: string, id: string) => keys.derive(use, tokenOf(request), requestId, id);
  // Any seat has an export, and anyone can add to one: only the owner may carry on a campaign that is here.
  let founded = false;
  const appendAll: typeof host.store.appendAll = (commits) =>
    host.store.appendAll(
      (async function* () {
        for await (const commit of commits) {
          founded ||= commit.head === null;
          if (!founded && !owner) throw taken();
          yield commit;
        }
      })(),
    );
  const lines = linesOf(chunksOf(request, owner ? limits.import : limits.openImport));
  const { campaign } = await importCampaign({ ...host, store: { ...host.store, appendAll } }, lines);
  const token = newToken(campaign.id, secret('master', campaign.id));
  const link = { action: 'seat.link', id: secret('request', campaign.id), input: { seat: MASTER } };
  if (founded) await campaign.submit(asMaster, link, token);
  if (!owner && !seatOrNone(campaign, { token })) throw taken();
  return created(hall, campaign, token);
}

/** Listing, creating and importing campaigns. */
export function ownerRoutes(app: App, hall: Hall) {
  app.get('/api/campaigns', async ({ env }) => {
    await admit(hall, env.incoming, costs.page);
    return reply(await hall.host.store.campaigns());
  });
  app.post('/api/campaigns', ({ env }) => create(hall, env.incoming));
  // Hono's fast router gives up on a fixed word where other routes have a parameter.
  app.post('/api/campaigns/:campaign', ({ req, env }, next) =>
    req.param('campaign') === 'import' ? restore(hall, env.incoming) : next(),
  );
}
