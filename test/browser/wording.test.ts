import { expect, it } from 'vitest';
import { button, confirm, pick } from './evening.ts';
import { describeInBrowser, fill, sees, tap, unfold, visit } from './harness.ts';

describeInBrowser('what the screens say', (stage) => {
  it('does not speak of rolling where there are no dice', async () => {
    const { master, player } = await stage.campaign({ games: ['diceless', 'gominolas'] });
    const [page, marta] = [await master(), await player('Marta', ['Riocavi'])];
    await visit(page, 'actions');
    await tap(page, /^Combate sin dados/);
    await button(page, 'Abrir las pujas').waitFor();
    await unfold(page);
    await sees(page, 'Nota');
    expect(await page.getByText('Dados de verdad').count()).toBe(0);
    await tap(page, 'Cerrar');

    await visit(page, 'party');
    await tap(page, 'Pedir una tirada');
    await tap(page, /^Tirada simple/);
    await pick(page, 'Personaje', 'Riocavi');
    await pick(page, 'Obstáculo', 'Balcón');
    await pick(page, 'Característica', 'Destreza');
    await confirm(page, 'Pedírselo');
    await sees(page, 'Le toca a Riocavi');
    await sees(marta, /^Riocavi: te toca$/);
    await tap(marta, 'Intentarlo');
    await marta.getByRole('dialog').getByRole('button', { name: 'Intentarlo' }).waitFor();
  });

  it('shows that a Gominolas difficulty will be hidden, and hides it', async () => {
    const { master, player } = await stage.campaign({ games: ['gominolas'] });
    const [page, marta] = [await master(), await player('Marta', ['Riocavi'])];
    await visit(page, 'party');
    await tap(page, 'Pedir una tirada');
    await tap(page, /^Tirada simple/);
    await pick(page, 'Personaje', 'Riocavi');
    await pick(page, 'Característica', 'Destreza');
    await fill(page, 'Dificultad', 7919);
    await expect.poll(() => page.getByLabel(/^Ocultar a los jugadores/).isChecked()).toBe(true);
    await confirm(page, 'Pedírselo');
    await tap(marta, 'Intentarlo');
    await marta.getByRole('dialog').getByRole('button', { name: 'Intentarlo' }).waitFor();
    expect(await marta.locator('body').innerText()).not.toContain('7919');
  });

  it('offers a gift to anybody but the giver', async () => {
    const marta = await (await stage.campaign({ games: ['gear'] })).player('Marta', ['Ana']);
    await tap(marta, /^Munición/);
    await tap(marta, /^Pasar/);
    await button(marta, 'Íñigo').waitFor();
    expect(await marta.getByRole('group', { name: 'Para' }).getByRole('button').allTextContents()).not.toContain('Ana');
  });

  it('offers a fight only to those who have a sheet for it', async () => {
    const page = await (await stage.campaign()).master();
    await visit(page, 'board/gominolas');
    await tap(page, 'Empezar un combate');
    const offered = page.getByRole('group', { name: 'Combatientes' }).getByRole('button');
    await expect.poll(() => offered.allTextContents(), { timeout: 20_000 }).toEqual(['Riocavi', 'Gule', 'Narchla']);
  });

  it('tells a defender who is attacking whom', async () => {
    const { table, player } = await stage.campaign({ games: ['csystem'] });
    const marta = await player('Marta', ['Ana']);
    await table.submit({ action: 'challenge.open', as: 'Bandido', vs: 'Ana', input: { roll: 'csystem.attack' } });
    await tap(marta, 'Pujar');
    await marta.getByRole('dialog', { name: 'Puja de Ana' }).getByText('Ataque · Bandido contra Ana').waitFor();
  });

  it('keeps a total on the line of its last term', async () => {
    const marta = await (await stage.campaign({ games: ['csystem'] })).player('Marta', ['Ana']);
    for (const name of [/^Pelea/, 'Difícil', 'Tirar']) await tap(marta, name);
    expect(await marta.locator('dialog .working').textContent()).toContain('(difícil)\u00a0=\u00a013');
  });

  it('claims no check for a referee who plays alone', async () => {
    const page = await stage.open(`${stage.url}/`);
    await tap(page, 'Abrir la campaña de prueba');
    await tap(page, 'Dados');
    await fill(page, 'Dados', '2d6');
    await tap(page, 'Tirar');
    await sees(page, 'hecha en este dispositivo');
    expect(await page.getByText('comprobada por ti').count()).toBe(0);
  });
});
