import { expect, it } from 'vitest';
import { describeInBrowser, fill, inspect, overhear, sees, tap, unfold, visit } from './harness.ts';

/** Opens an action's form from the list of every action. */
async function begin(page, title) {
  await visit(page, 'actions');
  await tap(page, new RegExp(`^${title} `));
}

const pick = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('button', { name, exact: true }).click();

describeInBrowser('secrets', (stage) => {
  it('keeps a sealed bid from the rival and the game master until both open', async () => {
    const { table, master, player } = await stage.campaign({ games: ['gominolas'] });
    await table.submit({ action: 'gominolas.sweets', as: 'Gule', input: { sweets: 9000 } });
    const [boss, gule, narchla] = [await master(), await player('Marta', ['Gule']), await player('Pablo', ['Narchla'])];
    const heard = [await overhear(boss), await overhear(narchla)];

    await begin(gule, 'Tirada enfrentada');
    await pick(gule, 'Rival', 'Narchla');
    await tap(gule, 'Destreza');
    await fill(gule, 'Gominolas', 9999);
    await tap(gule, 'Desafiar');
    await gule.locator('dialog .fault').waitFor();
    await fill(gule, 'Gominolas', 7351);
    await inspect(gule, 'phone-challenge');
    await tap(gule, 'Desafiar');

    await sees(narchla, 'Narchla: te toca pujar');
    await sees(boss, 'Falta la puja de Narchla');
    await inspect(boss, 'phone-awaited');
    // Not as part of a hash.
    const bid = /(?<![0-9a-f])7351(?![0-9a-f])/;
    for (const traffic of heard) {
      expect(await traffic()).toContain('Gule ha sellado su puja');
      expect(await traffic()).not.toMatch(bid);
    }

    await tap(narchla, 'Pujar');
    await tap(narchla, 'Fuerza');
    await fill(narchla, 'Gominolas', 2);
    await inspect(narchla, 'phone-bid');
    await tap(narchla, 'Sellar la puja');
    for (const page of [gule, narchla])
      await expect.poll(() => page.locator('dialog .verdict').textContent(), { timeout: 20_000 }).toMatch(/Gana Gule/);
    expect(await heard[1]()).toMatch(bid);
  });

  it('passes one phone across without showing the first bid', async () => {
    const page = await (await stage.campaign({ games: ['gominolas'] })).master();
    await begin(page, 'Tirada enfrentada');
    await pick(page, 'Personaje', 'Gule');
    await pick(page, 'Rival', 'Narchla');
    await tap(page, 'Pujas selladas');
    await tap(page, 'Destreza');
    await fill(page, 'Gominolas', 17);
    await tap(page, 'Desafiar');
    await sees(page, 'Pasa el móvil a quien lleva a Narchla');
    await inspect(page, 'phone-pass');
    await tap(page, 'Pujar por Narchla');
    expect(await page.getByRole('textbox', { name: 'Gominolas', exact: true }).inputValue()).toBe('');
    expect(await page.locator('dialog [aria-pressed=true]').count()).toBe(0);
    await tap(page, 'Fuerza');
    await tap(page, 'Sellar la puja');
    await sees(page, /Gana Gule/);
  });

  it('never sends a player a hidden difficulty, character or blind roll until it is revealed', async () => {
    const { table, master, player } = await stage.campaign({ games: ['gear'] });
    const [boss, marta] = [await master(), await player('Marta', ['Ana'])];
    const heard = await overhear(marta);
    await table.submit({ action: 'character.new', input: { name: 'Espectro', npc: true, hidden: true } });
    await visit(boss, 'dice');
    await fill(boss, 'Dados', '1d6');
    await unfold(boss, 'Nota, secreto');
    await fill(boss, 'Nota', 'Emboscada');
    await tap(boss, 'A ciegas');
    await tap(boss, 'Tirar');
    await tap(boss, 'Hecho');

    await visit(boss, 'party');
    await tap(boss, 'Pedir una tirada');
    await tap(boss, /^Tirada de 3d10/);
    for (const name of ['Ana', 'Destreza']) await tap(boss, name);
    await fill(boss, 'Dificultad', 7351);
    await boss.getByRole('checkbox', { name: /Ocultar a los jugadores: dificultad/ }).check();
    await tap(boss, 'Pedir la tirada');
    await sees(marta, 'Ana: te toca tirar');
    await marta.locator('.pending').getByRole('button', { name: 'Tirar' }).click();
    await sees(marta, 'no se ven las probabilidades');
    await inspect(marta, 'phone-hidden');
    await tap(marta, 'Tirar');
    await sees(marta, 'bajo sello');
    await tap(marta, 'Hecho');
    await visit(marta, 'export');
    await tap(marta, 'Comprobar ahora');
    await sees(marta, 'Todo cuadra');

    const secrets = [/(?<![0-9a-f])7351(?![0-9a-f])/, /Espectro/, /Emboscada/];
    expect(await heard()).toContain('"disclosure"');
    for (const secret of secrets) expect(await heard()).not.toMatch(secret);

    await tap(boss, 'Revelar a Espectro');
    await visit(boss, 'log');
    for (const text of ['7351', 'Emboscada']) {
      await boss.locator('.act', { hasText: text }).getByRole('button', { name: 'Revelar a la mesa' }).click();
      await tap(boss, 'Hecho');
    }
    await visit(marta, 'log');
    for (const secret of secrets) {
      await sees(marta, secret);
      expect(await heard()).toMatch(secret);
    }
  });
});
