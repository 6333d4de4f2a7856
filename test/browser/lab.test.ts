import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { viewOf } from '../../src/campaign/state.ts';
import { describeInBrowser, desktop, fill, inspect, sees, tap, unfold } from './harness.ts';

const settled = (page) => page.locator('.lab-result[aria-busy=false]').waitFor();

async function look(page, name) {
  await settled(page);
  await inspect(page, name);
}

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, button)]);
  return readFileSync(await file.path(), 'utf8');
}

const dataRow = (page, name) =>
  page
    .getByRole('region', { name: /^(Tabla de datos|Data table)/ })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

describeInBrowser('the lab', (stage) => {
  it('follows what is typed on a phone, keeps it in the address, and gives the chart and its data', async () => {
    const page = await stage.open(`${stage.url}/`);
    await tap(page, /Laboratorio/);
    await sees(page, '12,24');
    await look(page, 'lab-odds');

    await fill(page, 'Expresión 1', '2d6');
    await fill(page, 'Expresión 2', '1d12');
    await sees(page, '6,50');
    await unfold(page, 'Tabla de datos');
    await expect.poll(() => dataRow(page, '7').allTextContents()).toEqual(['16,67 %', '8,33 %']);
    await tap(page, 'Al menos');
    await expect.poll(() => dataRow(page, '7').allTextContents()).toEqual(['58,33 %', '50,00 %']);
    await page.locator('[data-place="9"]').tap();
    expect(await page.locator('.lab-pointed').textContent()).toBe('Total 102d6: 16,67 %1d12: 25,00 %');
    const [mark, place] = await Promise.all(
      ['.lab-mark', '[data-place="9"]'].map((each) => page.locator(each).boundingBox()),
    );
    expect(Math.hypot(mark.x - place.x, mark.y - place.y)).toBeLessThan(2);
    await look(page, 'lab-at-least');

    expect(await downloaded(page, 'Gráfico (SVG)')).toMatch(/^<svg [\s\S]*Probabilidad de eso o más/);
    expect(await downloaded(page, 'Datos (CSV)')).toContain('\n1;0;1;0;0,08333333333333333;1;0,08333333333333333\n');

    await page.waitForURL(/view=atLeast/);
    const other = await stage.open(page.url(), { locale: 'en-GB' });
    await unfold(other, 'Data table');
    await expect.poll(() => dataRow(other, '7').allTextContents()).toEqual(['58.33%', '50.00%']);

    await tap(page, 'Quitar la fila 2');
    await fill(page, 'Expresión 1', '3d6>=5');
    await sees(page, /puede contar los dados/);
    await look(page, 'lab-refused');
    await tap(page, /^\(3d6\)/);
    await sees(page, '98,15 %');
  });

  it('cancels long work, and answers the next question', async () => {
    const page = await stage.open(
      `${stage.url}/#/lab/sweep/1=csystem.opposed&1.type=4&1.rating=1..100&1.vsRating=1..100`,
    );
    await page.waitForFunction(() => (document.querySelector('progress')?.value ?? 0) > 0);
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent('close'), tap(page, 'Cancelar')]);
    await sees(page, 'Cálculo cancelado.');
    await tap(page, 'Calcular');
    await fill(page, 'Puntuación', '1..12');
    await fill(page, 'Puntuación (rival)', '1..12');
    await tap(page, 'Mapa de calor');
    await expect.poll(() => page.locator('[data-series]').count(), { timeout: 20_000 }).toBe(144);
    await look(page, 'lab-heat-phone');
  });

  it('sweeps, compares, checks and forecasts on a desktop', async () => {
    const page = await stage.open(`${stage.url}/#/lab`, { ...desktop, locale: 'en-GB' });
    await page.getByLabel('Dice or rule 1').selectOption('csystem.check');
    await page.getByLabel('Dice or rule 2').selectOption('gear.check');
    await sees(page, '45.00%');
    await look(page, 'lab-rules');

    await tap(page, 'Sweep');
    await sees(page, /stand-ins.*Type 3 difficulties/);
    await unfold(page, 'Data table');
    expect(await dataRow(page, '2').nth(1).textContent()).toBe('35.19%');
    await look(page, 'lab-sweep');

    await tap(page, 'Compare');
    await sees(page, 'Type 4: sum the pool');
    await look(page, 'lab-compare');
    await tap(page, 'House rule');
    await sees(page, 'Default rules');
    await unfold(page, 'Data table');
    await expect.poll(() => dataRow(page, '21').allTextContents()).toEqual(['80.00%', '95.00%']);

    await tap(page, 'Check');
    await sees(page, 'No surprises.');
    await unfold(page, 'Ruleset: your own');
    await tap(page, 'Back to the default');
    await sees(page, /^Rating 21 succeeds less often than 20/);
    await look(page, 'lab-check');

    await page.emulateMedia({ colorScheme: 'dark' });
    await tap(page, 'Forecast');
    await tap(page, 'Shots');
    await fill(page, 'Magazines', 1);
    await sees(page, /4\.63 on average/);
    await look(page, 'lab-forecast');
  });

  it('fits a ladder, and a campaign adopts it', async () => {
    const { table, master } = await stage.campaign({
      games: ['csystem'],
      demo: false,
      ruleset: { adopted: ['csystem.offScale'] },
    });
    const page = await master();
    await page.goto(`${stage.url}/#/lab/calibrate`);
    await sees(page, /Lo más cercano al 60 %: Dificultad Complicado/);
    await look(page, 'lab-calibrate');
    await tap(page, 'El tipo 3 como el 2');
    await sees(page, 'Quédate con esta escala');
    await look(page, 'lab-ladder');
    expect(await downloaded(page, 'Reglamento (YAML)')).toContain('titanico: -13');
    await tap(page, 'Adoptar: La Costa Rota');
    await sees(page, /ha adoptado el reglamento/);
    await expect
      .poll(() => viewOf(table.state).ruleset)
      .toMatchObject({ csystem: { type3Dice: { titanico: -13 } }, adopted: ['csystem.offScale', 'csystem.type3Dice'] });
  });
});
