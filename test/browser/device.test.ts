import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { expect, it, onTestFinished } from 'vitest';
import { built, describeInBrowser, desktop, fill, sees, tap, unfold, visit } from './harness.ts';

/** A plain file host with the app under a path. On loopback it is a secure context, as HTTPS would be. */
async function staticHost() {
  const files = serveStatic({
    root: join(built, 'web'),
    rewriteRequestPath: (path) => path.replace('/rol/tirada', ''),
  });
  const server = serve({ fetch: new Hono().get('/rol/tirada/*', files).fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}/rol/tirada/`, stop };
}

async function found(page, name) {
  await tap(page, 'Nueva campaña');
  await fill(page, 'Nombre', name);
  await page.getByRole('checkbox', { name: /Gominolas/ }).check();
  await sees(page, 'Se guarda en este navegador');
  await tap(page, 'Crear la campaña');
  await sees(page, 'Aún no hay nadie');
}

async function roll(page) {
  await tap(page, 'Tirar');
  await tap(page, 'Hecho');
}

describeInBrowser('one device', (stage) => {
  it('installs from a sub-path, runs a campaign with no signal, and moves it to a server', async () => {
    const host = await staticHost();
    const page = await stage.open(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    host.stop();
    await page.context().setOffline(true);
    await page.reload();

    await found(page, 'Vivo en el monte');
    await tap(page, 'Importar una hoja de cálculo');
    await page.locator('input[type=file]').setInputFiles('samples/gominolas.csv');
    await tap(page, 'Importar');
    await sees(page, 'El grupo');
    await visit(page, 'dice');
    await fill(page, 'Dados', '2d6');
    await sees(page, /^7,0$/);
    await roll(page);

    await page.goto(host.url);
    await tap(page, /^Vivo en el monte/);
    await page.locator('.member').first().waitFor();
    const party = await page.locator('.member h3').allTextContents();
    await visit(page, 'log');
    await sees(page, 'hecha en este dispositivo');
    const told = await page.locator('.act .outcome').textContent();
    await visit(page, 'export');
    const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Descargar el registro')]);

    const owner = await stage.open(`${stage.url}/#/owner/${stage.server.ownerToken}`);
    await unfold(owner, 'Traer una campaña');
    await owner
      .getByLabel('De un registro exportado')
      .setInputFiles({ name: 'vivo.jsonl', mimeType: 'text/plain', buffer: readFileSync(await download.path()) });
    await owner.locator('.member').first().waitFor();
    expect(owner.url()).toContain('/owner-');
    expect(await owner.locator('.member h3').allTextContents()).toEqual(party);
    await visit(owner, 'log');
    expect(await owner.locator('.act .outcome').textContent()).toBe(told);
  });

  it('uploads a campaign from this device to the server of the owner’s link', async () => {
    const page = await stage.open(`${stage.url}/`);
    await found(page, 'De vuelta a casa');
    await visit(page, 'dice');
    await fill(page, 'Dados', '3d6');
    await roll(page);
    await visit(page, 'log');
    const told = await page.locator('.act .outcome').textContent();
    const onDevice = page.url();
    await page.goto(`${stage.url}/#/owner/${stage.server.ownerToken}`);
    await sees(page, 'Tus campañas');
    for (const _ of ['once', 'and again, to no effect']) {
      await page.goto(onDevice);
      await visit(page, 'export');
      await tap(page, 'Subirla a este servidor');
      await sees(page, 'Invitar a alguien');
      expect(page.url()).toContain('/owner-');
      await visit(page, 'log');
      await sees(page, 'Empieza la campaña');
      expect(await page.locator('.act .outcome').allTextContents()).toEqual([told]);
    }
  });

  it('keeps one history when two tabs write at once', async () => {
    const first = await stage.open(`${stage.url}/`, desktop);
    await found(first, 'Dos pestañas');
    await visit(first, 'dice');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await Promise.all(
      [first, second].map(async (page) => {
        await fill(page, 'Dados', '1d20');
        for (let times = 0; times < 5; times++) await roll(page);
      }),
    );
    for (const page of [first, second]) await sees(page, 'n.º 10');
    await visit(first, 'export');
    await tap(first, 'Comprobar ahora');
    await sees(first, 'Todo cuadra');

    await visit(first, 'settings');
    for (const name of ['Borrar de este dispositivo', 'Borrarla para siempre']) await tap(first, name);
    await sees(first, 'Tus campañas');
    await second.reload();
    await sees(second, 'No existe esa campaña');
  });
});
