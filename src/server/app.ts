import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { routePath } from 'hono/route';
import manifest from '../../package.json' with { type: 'json' };
import type { ServerInfo } from '../client/owner.ts';
import { Refusal } from '../words/refusal.ts';
import { type App, type Exchange, type Hall, tokenOf } from './hall.ts';
import { openApiDocument } from './openapi.ts';
import { ownerRoutes } from './owner-routes.ts';
import { permalinkRoute } from './permalink.ts';
import { fault, notFound, unavailable } from './refusals.ts';
import { jsonReply, refusalReply, reply } from './replies.ts';
import { isLoopback, preflightHeaders, refuseStrangeHost } from './safety.ts';
import { seatRoutes } from './seat-routes.ts';
import { webAppRoute } from './web-app.ts';

/** Never the path itself, which may be a roll's permanent address. */
const described = (exchange: Exchange) => ({ method: exchange.req.method, route: routePath(exchange) });

/** A store's fault names its path or host, and any other error is ours: both are for the log alone. */
function forCaller({ log }: Hall, error: Error, exchange: Exchange): Refusal {
  if (!(error instanceof Refusal)) {
    log.error({ ...described(exchange), stack: error.stack }, 'request failed');
    return fault();
  }
  if (!error.code.startsWith('store-')) return error;
  log.error({ ...described(exchange), code: error.code }, error.message);
  return unavailable();
}

function generalRoutes(app: App, hall: Hall) {
  const { catalogue } = hall.host;
  let document: string | undefined;
  app.get('/openapi.json', () => {
    document ??= JSON.stringify(openApiDocument(catalogue, manifest.version));
    return jsonReply(document);
  });
  app.get('/api/server', async ({ env }) =>
    reply({
      version: manifest.version,
      open: hall.open,
      owner: await hall.keys.isOwner(tokenOf(env.incoming)),
      games: catalogue.games.map(({ name }) => name),
      url: hall.publicUrl ?? (isLoopback(env.incoming) ? hall.lanUrl : undefined),
    } satisfies ServerInfo),
  );
  app.options('*', () => new Response(null, { status: 204, headers: { ...preflightHeaders } }));
}

export function appFor(hall: Hall, webRoot: string): App {
  const app: App = new Hono();
  if (hall.log.isLevelEnabled('debug')) {
    app.use(async (exchange, next) => {
      const start = performance.now();
      await next();
      const ms = Math.round(performance.now() - start);
      hall.log.debug({ ...described(exchange), status: exchange.res.status, ms }, 'request');
    });
  }
  // A load balancer asks by whatever name it has for this process.
  app.get('/healthz', async () => {
    if (!hall.ready) throw unavailable();
    await hall.health();
    return reply({ ok: true });
  });
  app.use(({ env }, next) => {
    if (!hall.ready) throw unavailable();
    refuseStrangeHost(env.incoming, hall.names);
    return next();
  });
  generalRoutes(app, hall);
  ownerRoutes(app, hall);
  seatRoutes(app, hall);
  permalinkRoute(app, hall);
  webAppRoute(app, webRoot);
  app.notFound(({ env }) => refusalReply(env.incoming, notFound()));
  app.onError((error, exchange) => {
    const { incoming, outgoing } = exchange.env;
    const refusal = forCaller(hall, error, exchange);
    if (!outgoing.headersSent) return refusalReply(incoming, refusal);
    // Cut off rather than ended, so that half an export cannot pass for a whole one.
    outgoing.destroy();
    return RESPONSE_ALREADY_SENT;
  });
  return app;
}
