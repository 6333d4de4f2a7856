import { expect, it } from 'vitest';
import { playerOf, rollInEachGame, weighLink, weighParty, weighScripts } from '../../bench/support/first-load.js';
import { games } from '../../src/games/index.ts';
import { describeInBrowser, fill, sees, tap, visit } from './harness.ts';

const BUDGET = 120_000;

describeInBrowser('what a page fetches', (stage) => {
  const emptyPage = () => stage.open(`${stage.url}/healthz`);

  it('is within the budget on the start screen', async () => {
    const page = await emptyPage();
    const weight = weighScripts(page);
    await page.goto(`${stage.url}/`, { waitUntil: 'networkidle' });
    await sees(page, 'Tus campañas');
    expect(await weight()).toBeGreaterThan(10_000);
    expect(await weight()).toBeLessThan(BUDGET / 3);
  });

  it.for(games)('is within the budget from a link to a sheet of $name and the log, among every game', async (game) => {
    const { invite } = await stage.campaign();
    const { usable } = await weighLink(await emptyPage(), await invite('Marta', [playerOf(game)]), game.name);
    expect(usable).toBeGreaterThan(BUDGET / 2);
    expect(usable).toBeLessThan(BUDGET);
  });

  it('is within the budget from the game master’s link to a party of every game, whatever was rolled', async () => {
    const { table, link } = await stage.campaign();
    await rollInEachGame(table);
    const page = await emptyPage();
    const { usable } = await weighParty(page, link);
    expect(usable).toBeGreaterThan(BUDGET / 2);
    expect(usable).toBeLessThan(BUDGET);
    for (const reading of ['Aturdimiento', 'Puntos de acción', 'Marinero', 'Estrés', 'Gominolas de suerte', 'Rifle'])
      await sees(page, reading);
  });

  it.for([
    ['Daño: Ana', 'Daño'],
    ['+1 estrés: Lía', 'Lía'],
    ['Premiar', 'Dar gominolas'],
    ['Deshacer', 'Las fichas vuelven a como estaban'],
  ])('answers “%s” on a party that has no rules yet', async ([button, answer]) => {
    const page = await emptyPage();
    await weighParty(page, (await stage.campaign()).link);
    await tap(page, button.replace(':', ' :'));
    await page.locator('dialog[open], .toast').getByText(answer).first().waitFor();
  });

  it('keeps the log in order when more than a page of it comes before it is opened', async () => {
    const { table, link } = await stage.campaign({ games: ['universal'] });
    const page = await emptyPage();
    await weighParty(page, link);
    for (let roll = 0; roll < 70; roll++)
      await table.submit({ action: 'universal.check', as: 'Lía', input: { skill: 'Atletismo' } });
    await table.submit({ action: 'character.new', input: { name: 'La última' } });
    await sees(page, 'La última');
    await tap(page, 'Registro');
    await sees(page, 'tirada n.º 70');
    expect(await page.locator('.act').nth(1).textContent()).toContain('tirada n.º 70');
  });

  const doings = {
    bookkeeping: [],
    'a roll': [{ action: 'universal.check', as: 'Lía', input: { skill: 'Atletismo' } }],
    'a correction': [
      { action: 'correct', as: 'Gule', input: { path: 'gominolas.sweets', value: 3, reason: 'Errata' } },
    ],
    'an undo': [{ action: 'gear.unstock', input: { item: 'Bate' } }, { action: 'undo' }],
  };

  it.for(Object.keys(doings))('tells %s of games not on show as it does with every game at hand', async (doing) => {
    const { table, invite } = await stage.campaign();
    const link = await invite('Marta', ['Capitán Nik-Ar']);
    for (const request of doings[doing]) await table.submit(request);
    const page = await emptyPage();
    await weighLink(page, link, 'cliche');
    const told = async () => (await page.locator('.act').allTextContents()).slice(0, 12);
    const early = await told();
    await tap(page, 'Más');
    await sees(page, 'Cuentas claras');
    await tap(page, 'Registro');
    await expect.poll(told).toEqual(early);
    expect(early.join()).toContain('Poner a la venta');
  });

  it('fetches the other games when idle, for when the signal goes', async () => {
    const { invite } = await stage.campaign();
    const page = await emptyPage();
    await weighLink(page, await invite('Marta', ['Ana']), 'csystem');
    const others = ['diceless', 'cliche', 'universal', 'gominolas', 'gear', 'campaign'];
    await Promise.all([
      ...others.map((name) => page.waitForResponse(`**/${name}-logic-*.js`)),
      page.waitForResponse(/gominolas-sheet-(?!logic)/),
      page.evaluate('becomeIdle()'),
    ]);
    await page.route(/-logic-|gominolas-sheet-/, (route) => route.abort());
    await tap(page, 'Ficha');
    await tap(page, 'Ver el grupo');
    await sees(page, 'Gominolas de suerte');
    await tap(page, 'Mesa');
    await tap(page, 'Sistema Gominolas');
    await sees(page, 'Balcón');
  });

  it('has the worker share the page’s files', async () => {
    const { invite } = await stage.campaign({ games: ['csystem'] });
    const page = await emptyPage();
    const { usable, weight } = await weighLink(page, await invite('Marta', ['Ana']), 'csystem');
    await visit(page, 'sheet');
    await tap(page, /^Pelea/);
    await tap(page, 'Difícil');
    await sees(page, 'a favor');
    expect((await weight()) - usable).toBeLessThan(30_000);
  });

  it('grows with a game that is added, and reads the old entries of one that is gone', async () => {
    const { table, player } = await stage.campaign({ games: ['gominolas'], demo: false });
    const marta = await player('Marta', []);
    await visit(marta, 'log');
    const play = (names) => table.submit({ action: 'campaign.configure', input: { games: names } });
    await play(['gominolas', 'cliche']);
    await table.submit({ action: 'cliche.create', input: { name: 'Nik', cliches: { Marinero: 8 } } });
    await table.submit({ action: 'cliche.check', as: 'Nik', input: { cliche: 'Marinero' } });
    await table.submit({ action: 'roll', input: { expression: '4d6kh3' } });
    await sees(marta, 'tirada n.º 1 · Máster');
    await expect.poll(() => marta.locator('.act .outcome').count(), { timeout: 20_000 }).toBe(2);
    const told = await marta.locator('.act .outcome').allTextContents();
    expect(told.join()).not.toContain('otra versión');
    expect(await marta.locator('.act .die.dropped').count()).toBe(1);

    await table.submit({ action: 'character.remove', as: 'Nik' });
    await play(['gominolas']);
    const pablo = await player('Pablo', []);
    await visit(pablo, 'log');
    await sees(pablo, 'Empieza la campaña');
    expect(await pablo.locator('.act .outcome').allTextContents()).toEqual(told);
  });

  it('checks a roll of notation that names a number of a game that is gone', async () => {
    const { table, player } = await stage.campaign({ games: ['csystem', 'gominolas'] });
    await table.submit({ action: 'campaign.configure', input: { games: ['gominolas'] } });
    const marta = await player('Marta', ['Ana']);
    await visit(marta, 'dice');
    await fill(marta, 'Dados', '1d20+@destreza');
    await sees(marta, 'de media');
    await tap(marta, 'Tirar');
    await sees(marta, 'comprobada por ti');
  });

  it('offers to load again when a game’s code does not arrive', async () => {
    const { table, player } = await stage.campaign({ games: ['gominolas'], demo: false });
    const marta = await player('Marta', []);
    await visit(marta, 'log');
    let reloaded = false;
    marta.on('request', (request) => {
      reloaded ||= request.isNavigationRequest();
    });
    await marta.route('**/assets/*.js', (route) => (reloaded ? route.continue() : route.abort()));
    await table.submit({ action: 'campaign.configure', input: { games: ['gominolas', 'cliche'] } });
    await sees(marta, 'No se ha podido descargar');
    await tap(marta, 'Reintentar');
    await sees(marta, 'Cambian los ajustes');
  });
});
