import { expect, it } from 'vitest';
import { describeInBrowser, fill, inspect, sees, tap, visit } from './harness.ts';

describeInBrowser('when things go wrong', (stage) => {
  it('keeps trying a table that cannot be opened', async () => {
    const { invite } = await stage.campaign({ games: ['csystem'] });
    const page = await stage.open(`${stage.url}/healthz`);
    await page.route('**/feed', (route) => route.abort());
    await page.goto(await invite('Marta', ['Ana']));
    await sees(page, 'No se puede abrir la mesa');
    await inspect(page, 'phone-unopened');
    // One attempt by itself, which fails too.
    await page.waitForRequest('**/feed');
    await page.locator('.waiting').waitFor({ state: 'detached' });
    await sees(page, 'No se puede abrir la mesa');
    await page.unrouteAll();
    await page.getByRole('heading', { name: 'Ana' }).waitFor();
  });

  it('asks for a missing character without naming a flag of the command line', async () => {
    const page = await (await stage.campaign({ games: ['csystem'] })).master();
    for (const name of ['Daño y descanso', /^Curar/, 'Confirmar']) await tap(page, name);
    await sees(page, 'Falta decir qué personaje lo hace.');
  });

  it('marks a roll as voided when its terms change on the way, and lets it be made again', async () => {
    const { table, player } = await stage.campaign({ games: ['csystem'] });
    const marta = await player('Marta', ['Ana']);
    async function overtake(route) {
      await table.submit({
        action: 'correct',
        as: 'Ana',
        input: { path: 'csystem.characteristics.Destreza', value: 1, reason: 'Errata' },
      });
      await route.continue();
    }
    await marta.route('**/actions/roll', overtake, { times: 1 });
    await visit(marta, 'dice');
    await fill(marta, 'Dados', '1d20+@destreza');
    await tap(marta, 'Tirar');
    await sees(marta, 'Las condiciones de la tirada cambiaron');
    await tap(marta, 'Tirar');
    await sees(marta, 'comprobada por ti');
    await tap(marta, 'Hecho');
    await visit(marta, 'log');
    await sees(marta, /^anulada$/);
    await inspect(marta, 'phone-voided');
    expect(await marta.locator('.act', { hasText: 'anulada' }).count()).toBe(1);
    expect(await marta.locator('.alert').count()).toBe(0);
    await visit(marta, 'export');
    await tap(marta, 'Comprobar ahora');
    await sees(marta, 'Todo cuadra');
    await marta.getByRole('heading', { name: 'Tiradas anuladas' }).waitFor();
  });
});
