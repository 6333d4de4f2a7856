import { gzipSync } from 'node:zlib';

/** From now on, adds up the scripts that come over the network as gzip would send them. Gives a function that answers in bytes. */
export function weighScripts(page) {
  const sizes = new Map();
  // A worker's are among the context's. A file that it shares with the page comes from the cache, and counts once.
  page.context().on('response', (response) => {
    const url = response.url();
    if (!url.endsWith('.js') || sizes.has(url)) return;
    const size = response.body().then((body) => gzipSync(body).length);
    sizes.set(url, size);
    // The page may close with a file on its way. That is a fault only for whoever asks for the total.
    size.catch(() => {});
  });
  return async () => (await Promise.all(sizes.values())).reduce((sum, size) => sum + size, 0);
}

/** Runs in the page. It is never idle until `becomeIdle()`, so what it fetches meanwhile is what it cannot do without. */
function withholdIdleness() {
  const idle = Promise.withResolvers();
  globalThis.requestIdleCallback = (work) => void idle.promise.then(work);
  globalThis.becomeIdle = idle.resolve;
}

async function openWeighing(page, link) {
  const weight = weighScripts(page);
  await page.addInitScript(withholdIdleness);
  await page.goto(link);
  return weight;
}

/**
 * Opens a player's link in an empty page, and goes to their sheet of `game` and to the log. Gives the bytes of script
 * that this took, and a function that gives the running total.
 */
export async function weighLink(page, link, game) {
  const weight = await openWeighing(page, link);
  await page.locator('main .columns .card').first().waitFor();
  const tab = page.locator(`.subtabs a[href$="/${game}"]`);
  if (await tab.count()) await tab.click();
  await page.locator('main .columns:not(:has(.waiting)) .card').first().waitFor();
  await page.locator('.tabs a[href$="/log"]').click();
  await page.locator('.act').first().waitFor();
  return { usable: await weight(), weight };
}

/** The same for a referee's link, which opens on the party. */
export async function weighParty(page, link) {
  const weight = await openWeighing(page, link);
  await page.locator('main:has(.member):not(:has(.waiting))').waitFor();
  return { usable: await weight(), weight };
}

/** The demo's character for each game. */
export const playerOf = (game) => game.demo.find(({ input }) => input?.name && !game.needs)?.input.name ?? 'Ana';

const rolls = [
  { action: 'csystem.check', as: 'Ana', input: { characteristic: 'Destreza' } },
  {
    action: 'diceless.combat',
    as: 'Ladrón',
    vs: 'Guarda',
    input: { skill: 'Pelea', bid: 1, vsSkill: 'Pelea', vsBid: 1 },
  },
  { action: 'cliche.check', as: 'Capitán Nik-Ar', input: { cliche: 'Marinero' } },
  { action: 'universal.check', as: 'Lía', input: { skill: 'Atletismo' } },
  { action: 'gominolas.check', as: 'Riocavi', input: { obstacle: 'Balcón', characteristic: 'des' } },
  { action: 'gear.shot', as: 'Ana', input: { item: 'rifle', difficulty: 15 } },
];

/** In a demo campaign of every game. */
export async function rollInEachGame(table) {
  for (const roll of rolls) await table.submit(roll);
}
