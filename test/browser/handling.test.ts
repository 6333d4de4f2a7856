import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, roll } from './evening.ts';
import { describeInBrowser, desktop, fill, inspect, sees, tap, visit } from './harness.ts';

const dialog = (page: Page) => page.locator('dialog[open]');
const focused = (page: Page) => page.evaluate(() => document.activeElement?.textContent?.trim() ?? '');

/** Two clicks on one spot, the second once `between` has come about. */
async function doubleTap(page: Page, name: string, between: () => Promise<unknown>) {
  await button(page, name).hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await between();
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function tabTo(page: Page, words: RegExp) {
  for (
    let tabs = 0;
    !words.test(await focused(page)) || (await page.locator(':focus:not(h1, h2)').count()) === 0;
    tabs++
  ) {
    expect(tabs, `${words}`).toBeLessThan(80);
    await page.keyboard.press('Tab');
  }
}

describeInBrowser('fingers, keys and the back button', (stage) => {
  it('keeps a result that a double tap would put away, and the screen behind it', async () => {
    const marta = await (await stage.campaign({ games: ['csystem'] })).player('Marta', ['Ana']);
    await tap(marta, /^Pelea/);
    await sees(marta, 'a favor');
    await doubleTap(marta, 'Tirar', () => sees(marta, 'comprobada por ti'));
    expect(await dialog(marta).count()).toBe(1);
    const address = marta.url();
    await doubleTap(marta, 'Hecho', () => dialog(marta).waitFor({ state: 'detached' }));
    expect(marta.url()).toBe(address);
  });

  it.for([
    ['csystem', 'Ana', /^Pelea/],
    ['cliche', 'Capitán Nik-Ar', /^Marinero/],
    ['universal', 'Lía', /^Hechizos/],
    ['gominolas', 'Riocavi', /^Atletismo/],
  ] as const)('rolls from a sheet of %s by keyboard, and comes back to the same line', async ([game, name, trait]) => {
    const { table, player } = await stage.campaign({ games: [game] });
    // Without better gear, a 12 takes all of the cliché's vigour, and its button with it.
    if (game === 'cliche')
      await table.submit({ action: 'cliche.equip', as: name, input: { cliche: 'Marinero', gearBonus: 1 } });
    const marta = await player('Marta', [name], desktop);
    await button(marta, trait).waitFor();
    await tabTo(marta, trait);
    await marta.keyboard.press('Enter');
    await dialog(marta).waitFor();
    await marta.keyboard.press('Control+Enter');
    await button(marta, 'Hecho').waitFor();
    await tabTo(marta, /^Hecho$/);
    await marta.keyboard.press('Enter');
    await dialog(marta).waitFor({ state: 'detached' });
    await expect.poll(() => focused(marta)).toMatch(trait);
  });

  it('comes back to the heading when a roll exhausts the cliché that it came from', async () => {
    const page = await (await stage.campaign({ games: ['cliche'] })).master(desktop);
    await tap(page, 'Capitán Nik-Ar');
    await tap(page, /^Marinero/);
    await roll(page, '12');
    expect(await button(page, /^Marinero/).count()).toBe(0);
    expect(await page.locator('h1:focus').textContent()).toBe('Capitán Nik-Ar');
  });

  it('keeps the focus in view along the games, and on the page when a button goes', async () => {
    const marta = await (await stage.campaign()).player('Marta', ['Ana']);
    await button(marta, /^Pelea/).waitFor();
    await tabTo(marta, /^Munición/);
    const { x = 0, width = 0 } = (await marta.locator(':focus').boundingBox()) ?? {};
    expect(x + width).toBeLessThan(360);
    await marta.keyboard.press('Enter');
    await button(marta, /^Deshacerse/).waitFor();
    await tabTo(marta, /^Deshacerse/);
    await marta.keyboard.press('Enter');
    await dialog(marta).waitFor();
    await marta.keyboard.press('Control+Enter');
    await expect.poll(() => focused(marta), { timeout: 20_000 }).toBe('Ana');
  });

  it('shows every game’s tab to a mouse', async () => {
    const page = await (await stage.campaign()).master({ ...desktop, viewport: { width: 1100, height: 700 } });
    await tap(page, 'Mesa');
    expect(await page.locator('.subtabs').evaluate((strip) => strip.scrollWidth - strip.clientWidth)).toBe(0);
  });

  it('closes a form on going back, and returns to the same place in the party', async () => {
    const page = await (await stage.campaign()).master();
    await page.locator('.member', { hasText: 'Bárbaro' }).getByText('Puntos de acción').waitFor();
    await page.waitForFunction(() => !document.querySelector('.waiting'));
    await page.getByRole('link', { name: 'Bárbaro' }).scrollIntoViewIfNeeded();
    const place = await page.evaluate('scrollY');
    expect(place).toBeGreaterThan(0);
    for (const name of ['Bárbaro', 'C-System sin dados', 'Echar un pulso']) await tap(page, name);
    await dialog(page).waitFor();
    await page.goBack();
    await dialog(page).waitFor({ state: 'detached' });
    await page.goBack();
    await sees(page, 'El grupo');
    await expect.poll(() => page.evaluate('scrollY')).toBe(place);
  });

  it('keeps a half-made character when somebody else acts', async () => {
    const { table, player } = await stage.campaign({ games: ['csystem'] });
    const marta = await player('Marta', []);
    await visit(marta, 'create');
    await marta.reload();
    await fill(marta, 'Nombre', 'Sancha');
    await table.submit({ action: 'csystem.check', as: 'Ana', input: { characteristic: 'Fuerza' } });
    await marta.locator('.toast', { hasText: 'Ana' }).waitFor();
    expect(await marta.getByRole('textbox', { name: 'Nombre', exact: true }).inputValue()).toBe('Sancha');
  });

  it('tells a player of what is done to their character on another tab', async () => {
    const { table, player } = await stage.campaign({ games: ['diceless'] });
    const marta = await player('Marta', ['Ana']);
    await table.submit({
      action: 'diceless.contest',
      as: 'Bárbaro',
      input: { against: 'Ana', characteristic: 'Fuerza' },
    });
    await marta.locator('.toast', { hasText: 'Bárbaro' }).waitFor();
  });

  it('finds one character among sixty', async () => {
    const { table, master } = await stage.campaign({ games: ['gear'], demo: false });
    const nameOf = (at: number) => `María de las Mercedes Fernández de Córdoba ${at}`;
    for (let at = 10; at < 70; at++) await table.submit({ action: 'csystem.create', input: { name: nameOf(at) } });
    for (let at = 0; at < 12; at++)
      await table.submit({ action: 'gear.grant', as: nameOf(42), input: { item: `Rifle ${at}` } });
    const page = await master();
    await page.getByRole('searchbox').fill('cordoba 42');
    await sees(page, 'Y 7 más en su ficha.');
    expect(await page.locator('.member').count()).toBe(1);
    await tap(page, 'Pedir una tirada');
    await tap(page, /^Tirada de dificultad/);
    await page.getByRole('combobox', { name: 'Personaje' }).selectOption(nameOf(42));
    await tap(page, 'Fuerza');
    await sees(page, 'a favor');
    await inspect(page, 'phone-crowd');
  });
});
