import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { z } from 'zod';
import { newToken } from '../campaign/links.ts';
import { entriesFor } from '../campaign/log.ts';
import type { ActionRequest } from '../campaign/request.ts';
import { isReferee } from '../campaign/seats.ts';
import { exportCampaign } from '../campaign/transfer.ts';
import { refusalIn } from '../client/faults.ts';
import { logPage } from '../client/log-page.ts';
import { fairnessOf } from '../proof/fairness.ts';
import { invalid } from '../words/refusal.ts';
import { quoted } from '../words/text.ts';
import { checked, inquiry, paging, readBody, submission } from './envelopes.ts';
import { stateJson } from './feeds.ts';
import { type App, type Exchange, type Hall, hasCode, type Visit, visiting } from './hall.ts';
import { oddsJson } from './previews.ts';
import { costs } from './rates.ts';
import { callersLanguage, entriesJson, jsonReply, refusalReply, reply, writePaced } from './replies.ts';
import { apiHeaders } from './safety.ts';

const CAMPAIGN = '/api/campaigns/:campaign';
const EXPORT_CHUNK = 65_536;

async function requestIn({ host, limits }: Hall, { req, env }: Exchange, { seat }: Visit, envelope: z.ZodType<object>) {
  const action = req.param('action') ?? '';
  if (!host.catalogue.actions.has(action)) {
    const { es, en } = quoted(action);
    throw invalid('not-found', { es: `No existe la acción ${es}.`, en: `There is no action ${en}.` });
  }
  const limit = isReferee(seat) ? limits.refereeBody : limits.body;
  return { action, ...(await readBody(env.incoming, limit, envelope)) } as ActionRequest;
}

/** An answer whose size counts against the seat's rate. */
function weighed({ rates }: Hall, { caller }: Visit, json: string) {
  rates.charge(caller, json.length * costs.byte);
  return jsonReply(json);
}

async function act(hall: Hall, exchange: Exchange, visit: Visit) {
  const { campaign, credential, token, caller } = visit;
  const request = await requestIn(hall, exchange, visit, submission);
  const link = request.action.startsWith('seat.')
    ? newToken(campaign.id, hall.keys.derive('link', token, campaign.id, request.id))
    : undefined;
  const submitted = hall.rates.inTurn(caller, () => campaign.submit(credential, request, link));
  const answer = await submitted.catch(async (error) => {
    // A process that has just started forgot the ticket, and the others still offer it until the log replaces it.
    if (hasCode(error, 'stale-ticket')) await campaign.quote(credential, request).catch(() => {});
    throw error;
  });
  const refusal = refusalIn(answer);
  if (refusal) return refusalReply(exchange.env.incoming, refusal, answer.entries);
  const issued = answer.token === undefined ? '' : `,"token":${JSON.stringify(answer.token)}`;
  return weighed(hall, visit, `{"entries":${entriesJson(answer.entries)}${issued}}`);
}

async function preview(hall: Hall, exchange: Exchange, visit: Visit) {
  const { campaign, credential, caller } = visit;
  const found = await campaign.preview(credential, await requestIn(hall, exchange, visit, inquiry));
  if (!found) return reply({ odds: null });
  // Asked again, since previews sent together were all admitted before any had been charged for.
  hall.rates.admit(caller, 0);
  const start = performance.now();
  try {
    return jsonReply(
      `{"odds":${oddsJson(campaign, found, callersLanguage(exchange.env.incoming), hall.limits.preview)}}`,
    );
  } finally {
    hall.rates.charge(caller, (performance.now() - start) * costs.millisecond);
  }
}

async function sendExport({ limits }: Hall, { env: { outgoing } }: Exchange, { campaign, credential }: Visit) {
  let chunk = '';
  outgoing.writeHead(200, {
    ...apiHeaders,
    'content-type': 'application/jsonl',
    'content-disposition': `attachment; filename="${campaign.id}.jsonl"`,
  });
  for await (const line of exportCampaign(campaign, credential)) {
    chunk += line;
    if (chunk.length < EXPORT_CHUNK) continue;
    if (!(await writePaced(outgoing, chunk, limits.stall))) return RESPONSE_ALREADY_SENT;
    chunk = '';
  }
  outgoing.end(chunk);
  return RESPONSE_ALREADY_SENT;
}

/** What a seat can ask of its campaign. */
export function seatRoutes(app: App, hall: Hall) {
  type Work = (exchange: Exchange, visit: Visit) => Promise<Response>;
  const get = (path: string, cost: number, work: Work) =>
    app.get(`${CAMPAIGN}/${path}`, (exchange) =>
      visiting(hall, exchange, { reader: true, cost }, (visit) => work(exchange, visit)),
    );
  const post = (suffix: string, work: Work) =>
    app.post(`${CAMPAIGN}/actions/:action${suffix}`, (exchange) =>
      visiting(hall, exchange, { reader: false }, (visit) => work(exchange, visit)),
    );

  post('', (exchange, visit) => act(hall, exchange, visit));
  post('/preview', (exchange, visit) => preview(hall, exchange, visit));
  post('/quote', async (exchange, visit) => {
    const { campaign, credential, caller } = visit;
    const request = await requestIn(hall, exchange, visit, inquiry);
    return reply({ quote: (await hall.rates.inTurn(caller, () => campaign.quote(credential, request))) ?? null });
  });

  get('state', 1, async (_, visit) => weighed(hall, visit, stateJson(visit)));
  get('log', 1, async ({ req }, visit) => {
    const entries = await logPage(visit.campaign, visit.seat, checked(paging, req.query()));
    return weighed(hall, visit, JSON.stringify({ entries }));
  });
  get('feed', costs.page, async ({ req, env }, visit) => {
    await hall.feeds.serve(visit, env.outgoing, req.header('last-event-id'));
    return RESPONSE_ALREADY_SENT;
  });
  get('export', costs.campaign, (exchange, visit) => sendExport(hall, exchange, visit));
  get('fairness', costs.campaign, async (_, { campaign, seat }) => reply(await fairnessOf(entriesFor(campaign, seat))));
}
