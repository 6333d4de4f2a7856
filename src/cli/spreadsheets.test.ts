import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { tirada } from '../../test/support/cli.ts';
import { sample } from '../../test/support/spreadsheets.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tirada-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const run = (line, ...more) => tirada([...line.split(' '), ...more], { env: { TIRADA_DATA: join(folder, 'data') } });

function file(text, name = 'file.csv') {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

it('writes to the log only when it is no dry run and something changes', async () => {
  await run('campaign new Prueba');
  const log = async () => (await run('campaign export')).out;
  const [empty, party] = [await log(), file(sample('party.csv'))];
  expect((await run('character import --dry-run', party)).out).toContain('Created (3)');
  expect(await log()).toBe(empty);
  expect((await run('character import --json', party)).json).toMatchObject({ kind: 'csystem', saved: true });
  const imported = await log();
  const exported = file((await run('character export')).out);
  expect((await run('character import', exported)).out).toContain('Nothing changes');
  expect(await log()).toBe(imported);
});

it('names the file, the row and the flag that would help', async () => {
  await run('campaign new Prueba');
  const bad = await run('character import --json', file(sample('party.csv').replace('8,4,7', 'x,4,7')));
  expect(bad).toMatchObject({ status: 2, json: { error: { line: 3, message: expect.stringContaining('file.csv') } } });
  expect((await run('character import', file('Nombre,FUE\nAna,2'))).err).toContain('--game csystem|gominolas');
  expect((await run('character import', file(sample('shop.csv')))).err).toContain('tirada shop import');
});

it('turns a Tabla Universal into a ruleset file when there is no campaign', async () => {
  const table = file('Fila,Único\n0-11,Sí (7)');
  const rules = file((await run('universal-table import', table)).out, 'rules.yaml');
  const { json } = await run('universal check --level único --dice 1 --json --ruleset', rules);
  expect(json).toMatchObject({ outcome: { answer: 'yes', victoryPoints: 7 }, standIns: [] });
}, 20_000);

it('lists and exports only the character that --as names', async () => {
  await run('campaign demo');
  expect((await run('character list --as begoña --json')).json.map(({ name }) => name)).toEqual(['Begoña Núñez']);
  expect((await run('character export --as Gule')).out.trim().split('\n').slice(1)).toEqual([
    expect.stringMatching(/^Gule,/),
  ]);
});
