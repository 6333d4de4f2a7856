import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { chromiumPath, launchChromium } from '../../bench/support/chromium.js';
import { connect } from '../../src/client/connect.ts';
import { seatLink } from '../../src/client/links.ts';
import { serverAt } from '../../src/client/owner.ts';

/** The built package. TIRADA_BUILD names another folder that holds `package.json` and `dist`. */
export const built = resolve(process.env.TIRADA_BUILD ?? '.', 'dist');

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1360, height: 860 }, hasTouch: false, isMobile: false };

/** Chromium takes this name to loopback, and treats it as it does a home network: not a secure context. */
const HOME_HOST = 'mesa.home.arpa';

/** `tirada serve` on a free loopback port, with a data folder of its own. */
async function startServer() {
  const data = mkdtempSync(join(tmpdir(), 'tirada-web-'));
  const child = spawn(process.execPath, [join(built, 'cli.js'), 'serve', '--port', '0', '--data', data, '--json'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const { url, ownerToken } = JSON.parse(line) as { url: string; ownerToken: string };
  async function stop() {
    child.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  }
  return { url: url.replace(/\/$/, ''), ownerToken, stop };
}

class Stage {
  browser!: Browser;
  server!: Awaited<ReturnType<typeof startServer>>;

  /** The server as phones on a home network see it: plain HTTP, with no secure context. */
  get url() {
    return this.server.url.replace('127.0.0.1', HOME_HOST);
  }

  /** A browser of its own, a Spanish phone unless told otherwise. A script error or a request elsewhere fails the test. */
  async open(address: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({ ...phone, locale: 'es-ES', reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(20_000);
    const troubles: string[] = [];
    context.on('weberror', (error) => troubles.push(`${error.error().stack}`));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && troubles.push(message.text()));
    context.on(
      'request',
      (request) => new URL(request.url()).origin !== new URL(address).origin && troubles.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(troubles).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }

  /** A campaign on the server, with the games' sample characters unless `demo` is false. */
  async campaign({
    games,
    demo = true,
    name = 'La Costa Rota',
    ruleset,
  }: {
    games?: string[];
    demo?: boolean;
    name?: string;
    ruleset?: unknown;
  } = {}) {
    const { url, ownerToken } = this.server;
    const { token } = await serverAt({ url, token: ownerToken })[demo ? 'demo' : 'create']({ name, games, ruleset });
    const table = await connect({ url, token });
    onTestFinished(() => table.close());
    const invite = async (player: string, characters: string[]) => {
      const seat = await table.submit({ action: 'seat.add', input: { name: player, characters } });
      return seatLink(this.url, seat.token as string);
    };
    const sit = async (link: string, options?: BrowserContextOptions) => {
      const page = await this.open(link, options);
      await page.locator('.tabs').waitFor();
      return page;
    };
    return {
      /** The game master's seat, without a browser: for setting a scene and for reading the books. */
      table,
      /** A new seat's link, not yet opened. */
      invite,
      /** The game master's, not yet opened. */
      link: seatLink(this.url, token),
      master: (options?: BrowserContextOptions) => sit(seatLink(this.url, token), options),
      player: async (player: string, characters: string[], options?: BrowserContextOptions) =>
        sit(await invite(player, characters), options),
    };
  }
}

/** A suite with Chromium and the built server. Without Chromium it is skipped aloud, or fails in CI. */
export function describeInBrowser(name: string, suite: (stage: Stage) => void) {
  if (!chromiumPath) {
    const reason = `${name}: skipped, since Chromium is not on PATH`;
    if (process.env.CI === 'true') return it(name, () => expect.fail(reason));
    process.stderr.write(`${reason}\n`);
    return it.skip(reason);
  }
  describe(name, { timeout: 240_000 }, () => {
    const stage = new Stage();
    beforeAll(async () => {
      expect(existsSync(join(built, 'web')), 'run "npm run build" first').toBe(true);
      stage.browser = await launchChromium([`--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1`]);
      stage.server = await startServer();
    });
    afterAll(() => Promise.all([stage.browser?.close(), stage.server?.stop()]));
    suite(stage);
  });
}

/** The open dialog if there is one, since nothing behind it can be tapped. */
const front = (page: Page) => page.locator('dialog[open], body:not(:has(dialog[open]))').last();

/** Taps the button or link of that name. */
export function tap(page: Page, name: string | RegExp) {
  const named = (role: 'button' | 'link') => front(page).getByRole(role, { name, exact: true });
  return named('button').or(named('link')).first().click();
}

export const fill = (page: Page, name: string, value: string | number) =>
  front(page).getByRole('textbox', { name, exact: true }).fill(`${value}`);

export const unfold = (page: Page, title = 'Más opciones') =>
  front(page).locator('summary', { hasText: title }).first().click();

/** Waits until the text is in view. */
export const sees = (page: Page, text: string | RegExp) =>
  front(page)
    .getByText(text)
    .and(page.locator(':not([role=log] *, option)'))
    .filter({ visible: true })
    .first()
    .waitFor();

/** Goes to one of a table's screens: `visit(page, 'board/gear')`. */
export const visit = (page: Page, screen: string) =>
  page.goto(page.url().replace(/(#\/table\/[^/]+).*/, `$1/${screen}`));

/** What axe finds, and whether the screen is wider than its window. With TIRADA_SHOTS set, a picture is saved there. */
export async function inspect(page: Page, name: string) {
  await page.waitForFunction(() => !document.querySelector('.waiting:not(.feed *), .odds[aria-busy=true]'));
  const folder = process.env.TIRADA_SHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `${name}.png`) });
  }
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  const { violations } = (await page.evaluate("axe.run({ resultTypes: ['violations'] })")) as axe.AxeResults;
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect.soft(found, name).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name}: width`)
    .toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Records every body that the page receives from now on, those of streams included. */
export async function overhear(page: Page) {
  // The page is opened again, so that its feed starts within earshot and no answer is left over from before.
  const address = page.url();
  await page.goto('about:blank');
  const heard: Buffer[] = [];
  const devtools = await page.context().newCDPSession(page);
  const pending: Promise<unknown>[] = [];
  const streams = new Set<string>();
  function awaited(body: Promise<unknown>) {
    pending.push(body);
    // The page may close with a body on its way. That is a fault only for whoever asks what was heard.
    body.catch(() => {});
  }
  devtools.on('Network.responseReceived', ({ requestId, response }) => {
    if (response.mimeType !== 'text/event-stream') return;
    streams.add(requestId);
    const start = heard.push(Buffer.alloc(0)) - 1;
    const stream = devtools.send('Network.streamResourceContent', { requestId });
    awaited(stream.then(({ bufferedData }) => heard.splice(start, 1, Buffer.from(bufferedData, 'base64'))));
  });
  devtools.on(
    'Network.dataReceived',
    ({ requestId, data }) => streams.has(requestId) && heard.push(Buffer.from(data ?? '', 'base64')),
  );
  page.on('response', (response) => {
    const { pathname } = new URL(response.url());
    if (pathname.includes('/api/') && !pathname.endsWith('/feed'))
      awaited(response.body().then((body) => heard.push(body)));
  });
  await devtools.send('Network.enable');
  await page.goto(address);
  await page.locator('.tabs').waitFor();
  return async () => {
    await Promise.all(pending);
    return Buffer.concat(heard).toString();
  };
}
