import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { compress } from 'hono/compress';
import type { App } from './hall.ts';
import { appHeaders } from './safety.ts';

export const builtWebApp = () =>
  join(createRequire(import.meta.url).resolve('tirada/package.json'), '..', 'dist', 'web');

export function webAppRoute(app: App, root: string) {
  if (!existsSync(root)) return;
  const files = serveStatic({ root });
  app.get('*', compress(), (exchange, next) => {
    // The build names each asset after its content.
    const cache = exchange.req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
    for (const [name, value] of Object.entries({ ...appHeaders, 'cache-control': cache })) exchange.header(name, value);
    return files(exchange, async () => {
      exchange.header('cache-control', 'no-store');
      await next();
    });
  });
}
