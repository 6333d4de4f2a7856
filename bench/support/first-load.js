import { gzipSync } from 'node:zlib';

/** From now on, adds up the page's scripts as gzip would send them. Gives a function that answers in bytes. */
export function weighScripts(page) {
  const sizes = new Map();
  page.on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.set(
        response.url(),
        response.body().then((body) => gzipSync(body).length),
      );
  });
  return async () => (await Promise.all(sizes.values())).reduce((sum, size) => sum + size, 0);
}
