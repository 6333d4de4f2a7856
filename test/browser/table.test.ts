import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { longCampaign, scrollToTheEnd } from '../../bench/support/long-log.js';
import * as campaigns from '../../src/campaign/index.ts';
import { rulesetIn } from '../../src/campaign/state.ts';
import { seatLink } from '../../src/client/links.ts';
import { serverAt } from '../../src/client/owner.ts';
import { games } from '../../src/games/index.ts';
import { characters } from '../../src/kit/character.ts';
import { describeInBrowser, desktop, fill, inspect, sees, tap, unfold, visit } from './harness.ts';

const sheetOf = (table, name) =>
  campaigns
    .viewOf(table.state)
    .list(characters)
    .find(({ value }) => value.name === name)?.value;
const patiently = { timeout: 20_000 };

describeInBrowser('a shared table', (stage) => {
  it.for(['the owner’s link', 'no link at all'])('reaches a first roll in three taps from %s', async (from) => {
    const page = await stage.open(`${stage.url}/${from.includes('owner') ? `#/owner/${stage.server.ownerToken}` : ''}`);
    await tap(page, 'Abrir la campaña de prueba');
    await page
      .getByRole('button', { name: /Puntería/ })
      .first()
      .click();
    await sees(page, 'a favor');
    await tap(page, 'Tirar');
    await sees(page, /^(comprobada por ti|hecha en este dispositivo)$/);
    expect(page.url()).toContain(from.includes('owner') ? '/owner-' : '/device-');
    expect(page.url()).not.toContain(stage.server.ownerToken);
  });

  it.for(['light', 'dark'])('creates a campaign asked for before a slow server answers, in %s', async (colorScheme) => {
    const page = await stage.open(`${stage.url}/#/owner/${stage.server.ownerToken}`, { colorScheme });
    await sees(page, 'Tus campañas');
    let answer;
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    await page.route('**/api/server', (route) => answered.then(() => route.continue()));
    await tap(page, 'Nueva campaña');
    await fill(page, 'Nombre', `Sin prisa ${colorScheme}`);
    await page.getByRole('checkbox', { name: /Gominolas/ }).check();
    await tap(page, 'Crear la campaña');
    await page.locator('button[aria-busy=true]').waitFor();
    await inspect(page, `${colorScheme}-busy`);
    answer();
    await sees(page, 'Aún no hay nadie');
    expect(page.url()).toContain('/owner-');
  });

  it('goes from a spreadsheet to a player’s roll, over plain HTTP', async () => {
    const page = await stage.open(`${stage.url}/#/owner/${stage.server.ownerToken}`);
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator, 'subtle' in crypto])).toEqual([
      false,
      false,
      false,
    ]);
    await unfold(page, 'Traer una campaña');
    await tap(page, 'De una hoja de cálculo');
    await sees(page, 'Cada cual juega desde su móvil');
    await tap(page, 'Crear la campaña');
    await sees(page, 'Nombre: falta el valor');
    await fill(page, 'Nombre', 'Los jueves');
    await page.getByRole('checkbox', { name: /^C-System Cuatro/ }).check();
    await tap(page, 'Crear la campaña');
    await page.locator('input[type=file]').setInputFiles('samples/party.xlsx');
    await sees(page, 'Altas: 3');
    await tap(page, 'Importar');
    await tap(page, 'Invitar');
    await tap(page, 'Invitar a alguien');
    await fill(page, 'Nombre', 'Marta');
    await tap(page, 'Begoña Núñez');
    await tap(page, 'Crear el enlace');
    const link = await page.getByRole('textbox', { name: 'Enlace' }).inputValue();

    const marta = await stage.open(link.replace(stage.server.url, stage.url));
    await marta.getByRole('heading', { name: 'Begoña Núñez' }).waitFor();
    await tap(marta, 'Dados');
    for (const name of ['d20', '+ destreza']) await tap(marta, name);
    await unfold(marta, 'Nota, secreto');
    await fill(marta, 'Dados de verdad', '21');
    await tap(marta, 'Tirar');
    await sees(marta, 'no puede sacar 21');
    await fill(marta, 'Dados de verdad', '12');
    await tap(marta, 'Tirar');
    await sees(marta, /^17$/);
    await tap(marta, 'Copiar para un foro (BBCode)');
    await tap(marta, 'Hecho');
    await marta.getByRole('textbox', { name: 'Nota' }).press('Control+V');
    expect(await marta.getByRole('textbox', { name: 'Nota' }).inputValue()).toMatch(
      /\[b\]Begoña Núñez.*17.*\[url\]http:.*\/r\//,
    );
    await expect
      .poll(() => page.locator('dialog [role=log]').textContent(), patiently)
      .toContain('Begoña Núñez · Tirada: 17');

    await tap(page, 'Cerrar');
    await tap(page, 'Revocar');
    await tap(page, 'Revocar el enlace');
    await sees(marta, 'ha sido revocado');
  });

  it('says when it is disconnected, sends what waited once, and catches up', async () => {
    const { table, player } = await stage.campaign({ games: ['csystem'] });
    const marta = await player('Marta', ['Ana'], desktop);
    await visit(marta, 'dice');
    await fill(marta, 'Dados', '3d6');
    await sees(marta, 'de media');
    // Chromium may fire `offline` before it cuts the network, and the stream reopened in that gap would live on.
    await marta.route('**/feed', (route) => route.abort());
    await marta.context().setOffline(true);
    await sees(marta, 'Sin conexión con la mesa');
    for (const note of ['uno', 'dos']) await table.submit({ action: 'roll', input: { expression: '1d4' }, note });
    await tap(marta, 'Tirar');
    await marta.unroute('**/feed');
    await marta.context().setOffline(false);
    await sees(marta, 'comprobada por ti');
    await tap(marta, 'Hecho');
    expect(await marta.locator('.act .note').allTextContents()).toEqual(['dos', 'uno']);
    expect(await marta.locator('.act.rolled').count()).toBe(3);
    expect(await marta.locator('.alert').count()).toBe(0);
  });

  it('keeps markup in names and notes as text', async () => {
    const name = '<img src=x onerror=alert(1)>[b]&amp;';
    const { table, player } = await stage.campaign({ games: ['cliche'], name });
    await table.submit({
      action: 'cliche.hazard',
      input: { name, description: name, cliches: { [name]: 5, constructor: 3 } },
    });
    const page = await player(name, [name]);
    await table.submit({ action: 'cliche.check', as: name, input: { cliche: name }, note: name });
    for (const screen of ['sheet', 'party', 'log', 'fairness']) {
      await visit(page, screen);
      await page.locator('main').getByText(name).filter({ visible: true }).first().waitFor();
      expect(await page.locator('img').count()).toBe(0);
    }
  });

  it('lets the game master correct, undo, and change or adopt a stand-in', async () => {
    const { table, master } = await stage.campaign({ games: ['csystem'] });
    const page = await master();
    await visit(page, 'correct');
    await tap(page, /^Pelea/);
    await fill(page, 'Pelea', 9);
    await tap(page, 'Corregir');
    await sees(page, 'Motivo: falta el valor');
    await fill(page, 'Motivo', 'errata');
    await tap(page, 'Corregir');
    await expect.poll(() => sheetOf(table, 'Ana').csystem.skills.Pelea, patiently).toBe(9);
    await visit(page, 'party');
    await tap(page, 'Deshacer');
    await sees(page, 'Pelea: 5 → 9');
    await tap(page, 'Deshacer');
    await expect.poll(() => sheetOf(table, 'Ana').csystem.skills.Pelea, patiently).toBe(5);
    await visit(page, 'log');
    await page.locator('.act.undone', { hasText: 'errata' }).waitFor();

    await visit(page, 'ruleset');
    await tap(page, 'Darlo por bueno');
    await sees(page, /^adoptado$/);
    await tap(page, 'Tipo 3: contar éxitos');
    await tap(page, 'Guardar los cambios');
    await sees(page, /^cambiado$/);
    await expect
      .poll(() => rulesetIn(table.state), patiently)
      .toMatchObject({ csystem: { type: '3' }, adopted: [expect.stringMatching(/^csystem\./)] });

    await visit(page, 'settings');
    await page.getByRole('checkbox', { name: 'Los jugadores usan sus propios dados' }).uncheck();
    await tap(page, 'Guardar');
    await sees(page, 'Los jugadores usan');
    await visit(page, 'log');
    await sees(page, 'Cambian los ajustes de la campaña: Los jugadores usan sus propios dados.');
  });

  it('verifies a downloaded log against its receipts, and catches a cut-off ending', async () => {
    const { player } = await stage.campaign({ games: ['csystem'] });
    const page = await player('Marta', ['Ana']);
    await visit(page, 'dice');
    for (const name of ['d6', 'Tirar', 'Hecho']) await tap(page, name);
    await visit(page, 'export');
    async function saved(button) {
      const [download] = await Promise.all([page.waitForEvent('download'), tap(page, button)]);
      return readFileSync(await download.path(), 'utf8');
    }
    const [log, receipts] = [await saved('Descargar el registro'), await saved('Descargar mis resguardos')];
    await page.goto(`${stage.url}/#/verify`);
    const give = (label, text) =>
      page.getByLabel(label).setInputFiles({ name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await give('Añadir resguardos', receipts);
    await give('Elegir el registro', log);
    await sees(page, 'Todo cuadra');
    await sees(page, 'comprobada por ti');
    await give('Elegir el registro', log.trim().split('\n').slice(0, -1).join('\n'));
    await page.locator('.notice[data-tone=failure]').waitFor();
  });

  it('opens a form or a screen for every action, and a form for every rule', async () => {
    const { table, master } = await stage.campaign();
    const page = await master();
    await visit(page, 'actions');
    const lines = page.locator('main button.line');
    await lines.first().waitFor();
    const listed = await lines.locator('.label').allTextContents();
    const unlisted = [...table.catalogue.actions.values()].filter(({ title }) => !listed.includes(title.es));
    // These are offered on a roll's form, on what is pending, in the log and under Dice.
    expect(unlisted.map(({ id }) => id).sort()).toEqual([
      'call.cancel',
      'call.open',
      'challenge.bid',
      'challenge.cancel',
      'challenge.open',
      'reveal.roll',
      'roll',
    ]);
    for (const at of listed.keys()) {
      await lines.nth(at).dispatchEvent('click');
      await page.waitForFunction(() => document.querySelector('dialog[open]') || !location.hash.endsWith('/actions'));
      if (!page.url().endsWith('/actions')) await visit(page, 'actions');
      else await page.keyboard.press('Escape');
      await page.locator('body:not(:has(dialog)) input[type=search]').waitFor();
    }
    for (const { id, title } of games.flatMap(({ rules }) => rules)) {
      await page.goto(`${stage.url}/#/rules/${id}`);
      await page.getByRole('heading', { name: title.es, exact: true }).waitFor();
    }
  });

  it('is played by keyboard, in English', async () => {
    const page = await stage.open(`${stage.url}/#/dice`, { ...desktop, locale: 'en-GB' });
    await page.getByRole('heading', { name: 'Roll dice' }).and(page.locator(':focus')).waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.type('2d1+3\n');
    await expect.poll(() => page.locator('dialog [role=log]').textContent(), patiently).toBe('5');
    await page.keyboard.press('Escape');
    await page.getByRole('textbox', { name: 'Dice' }).and(page.locator(':focus')).waitFor();
    await tap(page, 'Español');
    await page.reload();
    await sees(page, 'Tirar dados');
    expect(await page.getAttribute('html', 'lang')).toBe('es');
  });

  it('gives up odds that are no longer wanted', async () => {
    const page = await stage.open(`${stage.url}/#/dice`);
    await fill(page, 'Dados', '1d4');
    await sees(page, /^2,5$/);
    const [slow] = page.workers();
    await fill(page, 'Dados', '300d100kh150');
    await page.locator('.odds[aria-busy=true]').waitFor();

    await fill(page, 'Dados', '1d6');
    await sees(page, /^3,5$/);
    await expect.poll(() => page.workers(), patiently).not.toContain(slow);
  });

  it('opens a log of 10,000 entries by its end, and draws only what is near', async () => {
    const { url, ownerToken } = stage.server;
    const { token } = await serverAt({ url, token: ownerToken }).import(await longCampaign(campaigns, games, 10_000));
    const page = await stage.open(seatLink(stage.url, token));
    await tap(page, 'Registro');
    await sees(page, 'n.º 10000');
    expect(await page.locator('.act').count()).toBeLessThan(100);
    const { mostDrawn } = await page.evaluate(scrollToTheEnd);
    expect(mostDrawn).toBeLessThan(150);
    await sees(page, 'Empieza la campaña');
    expect(await page.locator('.stretch').count()).toBe(Math.ceil(10_001 / 12));
  });
});
