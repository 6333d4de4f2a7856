// The web app in the system's Chromium, at a phone's size, served on loopback.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as campaigns from '../dist/campaign.js';
import { connect, seatLink, serverAt } from '../dist/client.js';
import { games } from '../dist/games.js';
import { openStore, serve } from '../dist/server.js';
import { chromiumPath, launchChromium } from './support/chromium.js';
import { median, printTable, rounded } from './support/figures.js';
import { playerOf, rollInEachGame, weighLink, weighParty, weighScripts } from './support/first-load.js';
import { longCampaign, scrollToTheEnd } from './support/long-log.js';

const ROLLS = 10_000;
const OPENINGS = 5;
const FRAMES = 600;

/** Runs in the page. Scrolls up at 3,600 pixels a second, a brisk flick, and gives each frame's length. */
async function flick(frames) {
  const lengths = [];
  for (let last = await new Promise(requestAnimationFrame); lengths.length < frames; ) {
    scrollBy(0, -60);
    const now = await new Promise(requestAnimationFrame);
    lengths.push(now - last);
    last = now;
  }
  return lengths.sort((one, other) => one - other);
}

const phoneIn = (browser) =>
  browser.newPage({ viewport: { width: 360, height: 740 }, locale: 'en', serviceWorkers: 'block' });

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const kilobytes = (bytes) => rounded(bytes / 1000);

/** The gzipped script that is fetched for a campaign of all six games, then of each, every row with an empty cache. */
async function weigh(browser, { url, ownerToken }) {
  const start = await phoneIn(browser);
  const startWeight = weighScripts(start);
  await start.goto(url, { waitUntil: 'networkidle' });
  const rows = [['Start screen', kilobytes(await startWeight()), '']];
  await start.close();
  async function addRow(title, weighIn) {
    const page = await phoneIn(browser);
    const { usable, weight } = await weighIn(page);
    await page.evaluate('becomeIdle()');
    await page.waitForTimeout(2000);
    rows.push([title, kilobytes(usable), kilobytes((await weight()) - usable)]);
    await page.close();
  }
  const { token } = await serverAt({ url, token: ownerToken }).demo({ name: 'Bench' });
  const table = await connect({ url, token });
  async function asPlayerOf(game, page) {
    const input = { name: `Player ${rows.length}`, characters: [playerOf(game)] };
    return weighLink(page, seatLink(url, (await table.submit({ action: 'seat.add', input })).token), game.name);
  }
  for (const game of games)
    await addRow(`A player's link to a sheet and the log: ${game.title.en}`, (page) => asPlayerOf(game, page));
  await rollInEachGame(table);
  await addRow("The game master's link to the party", (page) => weighParty(page, seatLink(url, token)));
  await addRow("A player's link to a sheet, and a log with rolls of all six games", (page) =>
    asPlayerOf(games[0], page),
  );
  table.close();
  for (const { name, title } of games) {
    const alone = await serverAt({ url, token: ownerToken }).demo({ name, games: [name] });
    await addRow(`The game master's link, in a campaign of ${title.en}`, (page) =>
      weighParty(page, seatLink(url, alone.token)),
    );
  }
  return rows;
}

async function measure(browser, { url, ownerToken }) {
  const { token } = await serverAt({ url, token: ownerToken }).import(await longCampaign(campaigns, games, ROLLS));
  const rows = [];
  const openings = [];
  let page;
  while (openings.length < OPENINGS) {
    await page?.close();
    page = await phoneIn(browser);
    openings.push(
      await timed(async () => {
        await page.goto(seatLink(url, token));
        await page.locator('.tabs a[href$="/log"]').click();
        await page.locator('.act').first().waitFor();
      }),
    );
  }
  rows.push([`From the link to a log of ${ROLLS} rolls, empty cache`, `${rounded(median(openings))} ms`]);
  rows.push(['Paging through all of it', `${rounded(await timed(() => page.evaluate(scrollToTheEnd)))} ms`]);
  const frames = await page.evaluate(flick, FRAMES);
  const at = (share) => rounded(frames[Math.floor(share * (FRAMES - 1))]);
  rows.push(['Frame while scrolling it: median, 99th percentile, worst', `${at(0.5)}, ${at(0.99)}, ${at(1)} ms`]);
  return rows;
}

if (chromiumPath) {
  const folder = mkdtempSync(join(tmpdir(), 'tirada-bench-'));
  const store = await openStore(folder);
  const [server, browser] = [await serve({ store, log: { write() {} } }), await launchChromium()];
  try {
    printTable([['Gzipped script, kB', 'Until usable', 'Then, when idle'], ...(await weigh(browser, server))]);
    printTable([['Web app', `Chromium ${browser.version()}`], ...(await measure(browser, server))]);
  } finally {
    await browser.close();
    await server.close();
    await store.close();
    rmSync(folder, { recursive: true });
  }
} else console.log('Skipped: Chromium is not on PATH.');
