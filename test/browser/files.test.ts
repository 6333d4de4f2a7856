import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { rulesetIn } from '../../src/campaign/state.ts';
import { describeInBrowser, sees, tap, unfold, visit } from './harness.ts';

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, button)]);
  return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: readFileSync(await download.path()) };
}

const choose = (page, file) => page.locator('input[type=file]').setInputFiles(file);

describeInBrowser('files in and out', (stage) => {
  it('carries a ruleset to a campaign of other games, and names the fault in a bad one', async () => {
    const ruleset = { gominolas: { nearMiss: 7 }, gear: { magazineUpTo: 2 }, adopted: ['csystem.type3Dice'] };
    const from = await (await stage.campaign({ games: ['gominolas', 'gear'], demo: false, ruleset })).master();
    await visit(from, 'ruleset');
    const file = await saved(from, 'Guardar como archivo');
    expect(file.name).toBe('La Costa Rota.yaml');

    const { table, master } = await stage.campaign({ games: ['gominolas'], demo: false });
    const page = await master();
    await visit(page, 'ruleset');
    await choose(page, { ...file, buffer: Buffer.from('gominolas:\n  nearMiss: muchos\n') });
    await sees(page, /muchos/);
    await choose(page, file);
    await sees(page, 'Cambia el reglamento');
    await expect.poll(() => rulesetIn(table.state)).toMatchObject(ruleset);
    expect(await page.locator('.figure', { hasText: 'Quien falla por este' }).getByRole('textbox').inputValue()).toBe(
      '7',
    );
  });

  it('exports spreadsheets that read back with nothing to change', async () => {
    const page = await (await stage.campaign()).master();
    await visit(page, 'import');
    await unfold(page, 'Sacar los datos');
    const titles = await page.locator('details[open] button').allTextContents();
    expect(titles.length).toBeGreaterThanOrEqual(6);
    for (const title of titles) {
      const file = await saved(page, title);
      expect(file.name).toMatch(/\.csv$/);
      await choose(page, file);
      await sees(page, file.name);
      await sees(page, 'ya está al día');
    }
  });
});
