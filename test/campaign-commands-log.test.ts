import { execFile, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pour } from '../src/cli/streams.ts';
import { linesOf } from '../src/sheets/lines.ts';
import { commandsIn, demoCommands } from './support/campaign-commands.ts';

const built = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const notesOf = (entries) => entries.map(({ note }) => note);

describe('the log', () => {
  test('shows the latest 20 in order, unless told otherwise', async () => {
    const { json, run } = commandsIn();
    await json('campaign new Vado');
    const notes = Array.from({ length: 23 }, (_, at) => `n${at}`);
    for (const note of notes) await json(`roll 1d6 --campaign Vado --note ${note}`);
    expect(notesOf(await json('log'))).toEqual(notes.slice(-20));
    expect((await run('log')).err).toContain('--all');
    expect(notesOf(await json('log --limit 2'))).toEqual(notes.slice(-2));
    expect(notesOf(await json('log --all --kind tirada'))).toEqual(notes);
    expect(await json('log --kind undo')).toEqual([]);
  });

  test('finds a character who has left, and refuses a kind that does not exist', async () => {
    const { json, refusal } = await demoCommands();
    await json('roll "1d6 huir" --as Bandido');
    await json('roll "1d6 seguir" --as Ana');
    await json('character remove Bandido');
    expect(notesOf(await json('log --character bandido --kind roll'))).toEqual(['huir']);
    expect(notesOf(await json('log --as Ana --kind roll'))).toEqual(['seguir']);
    expect(await refusal('log --kind gear.shoot')).toBe('unknown-name');
  });

  test('takes local dates, with the last day included', async () => {
    const { json, refusal } = commandsIn();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 1) });
    onTestFinished(() => vi.useRealTimers());
    await json('campaign new Vado');
    for (const [note, ...time] of [
      ['a', 12, 23, 59],
      ['b', 13, 0, 0],
      ['c', 13, 23, 59],
      ['d', 14, 0, 0],
    ]) {
      vi.setSystemTime(new Date(2026, 2, ...time));
      await json(`roll 1d6 --campaign Vado --note ${note}`);
    }
    const notes = async (flags) => notesOf(await json(`log --kind roll ${flags}`)).join('');
    expect(await notes('--since 2026-03-13 --until 2026-03-13')).toBe('bc');
    expect(await notes('--until 13/03/2026')).toBe('abc');
    expect(await notes('--since "2026-03-13 23:59"')).toBe('cd');
    expect(await notes('--since ayer --until ayer')).toBe('bc');
    expect(await refusal('log --since 03/04/2026')).toBe('ambiguous-date');
    for (const flags of ['--since 2026-02-30', '--since 13/03/26', '--since today --until yesterday']) {
      expect(await refusal(`log ${flags}`)).toBe('bad-date');
    }
  });
});

async function exported() {
  const commands = await demoCommands();
  await commands.json('seat add Marta --characters Ana');
  await commands.json('roll "3d6 ¡a por él! 🐺" --as Íñigo');
  await commands.json('roll 1d20 --as Ana --blind --dice 7');
  await commands.json('correct --as Ana --path gear.points --value 1 --reason errata');
  await commands.json('undo');
  function saved(contents, name = 'export.jsonl') {
    writeFileSync(join(commands.folder, name), contents);
    return join(commands.folder, name);
  }
  return { ...commands, saved, text: (await commands.run('campaign export --json')).out };
}

const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

describe('an export', () => {
  test.each([
    ['as it is', (text) => text],
    ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', utf16],
    ['with no last line break', (text) => text.trimEnd()],
  ])('is restored whole %s', async (_, save) => {
    const { text, saved, json } = await exported();
    const other = commandsIn();
    const file = saved(save(text));
    expect((await other.json('campaign import', file)).added).toBe(text.trimEnd().split('\n').length);
    expect((await other.json('campaign import', file)).added).toBe(0);
    expect((await other.run('campaign export')).out).toBe(text);
    expect(await other.json('character list')).toEqual(await json('character list'));
  });

  test('reads the same however its bytes are cut', async () => {
    const { text } = await exported();
    for (const bytes of [Buffer.from(text), utf16(text)]) {
      const chunks = Array.from({ length: Math.ceil(bytes.length / 61) }, (_, at) =>
        bytes.subarray(61 * at, 61 * at + 61),
      );
      let read = '';
      for await (const line of linesOf(chunks)) read += `${line}\n`;
      expect(read).toBe(text);
    }
    await expect(linesOf([Buffer.from(text)], 100).next()).rejects.toMatchObject({ code: 'line-too-long' });
  });

  test('that is damaged, empty or missing imports nothing', async () => {
    const { text, saved, folder } = await exported();
    const { refusal, json } = commandsIn();
    expect(await refusal('campaign import', saved(text.slice(0, -30)))).toBe('bad-export');
    expect(await refusal('campaign import', saved(''))).toBe('empty-export');
    expect(await refusal('campaign import', join(folder, 'none'))).toBe('unreadable-file');
    expect(await json('campaign list')).toEqual([]);
  });

  test('is written no faster than it is read', async () => {
    let [most, written] = [0, 0];
    const stdout = new Writable({
      write(chunk, _, done) {
        [most, written] = [Math.max(most, stdout.writableLength), written + chunk.length];
        setImmediate(done);
      },
    });
    await pour({ stdout }, new Array(2000).fill('x'.repeat(1000)));
    await new Promise((done) => stdout.end(done));
    expect(written).toBe(2_000_000);
    expect(most).toBeLessThan(200_000);
  });
});

describe('verify', () => {
  test('reports on a sound export with no store', async () => {
    const { text, saved } = await exported();
    const { json, data } = commandsIn();
    expect(await json('verify', saved(text))).toMatchObject({
      ok: true,
      rolls: { host: 1, typed: 1 },
      undos: [{ character: 'Ana' }],
      corrections: [{ why: expect.stringContaining('errata') }],
    });
    expect(existsSync(data)).toBe(false);
  });

  test('names the first wrong entry, and exits with 1', async () => {
    const { text, saved, run } = await exported();
    const line = text.split('\n').findIndex((entry) => entry.includes('a por él')) + 1;
    const result = await run('verify', {}, saved(text.replace('a por él', 'a por ella')));
    expect(result).toMatchObject({ status: 1, out: expect.stringContaining(`line ${line} is wrong`) });
  });

  test.each(['', '--seat Marta'])('catches a cut-off ending with a receipt %s', async (seat) => {
    const { saved, run } = await exported();
    const text = (await run(`campaign export ${seat}`)).out;
    const receipt = saved((await run(`campaign receipt ${seat}`)).out, 'receipt.json');
    const cut = saved(text.replace(/[^\n]*\n$/, ''), 'cut.jsonl');
    expect((await run('verify', {}, saved(text), '--receipt', receipt)).status).toBe(0);
    expect((await run('verify', {}, cut)).status).toBe(0);
    expect((await run('verify --json', {}, cut, '--receipt', receipt)).json.fault.code).toBe('cut');
  });
});

test('fairness tells loaded dice from even ones, in a campaign and in its export', async () => {
  const { json, run, saved } = await exported();
  await json(`roll 60d4 --as Ana --dice ${'4,'.repeat(60)}`);
  await json(`roll 60d4 --as Gule --dice ${'1,2,3,4,'.repeat(15)}`);
  const report = await json('fairness');
  const d4 = (name) => report.characters.find((each) => each.name === name).dice[0];
  expect(d4('Ana')).toMatchObject({ seen: [0, 0, 0, 60], expected: 15, finding: 'unusual' });
  expect(d4('Gule').finding).toBe('ordinary');
  expect(report.seats).toMatchObject([{ name: 'Máster' }]);
  expect(await json('fairness', saved((await run('campaign export')).out))).toEqual(report);
  expect((await run('fairness --as ana')).out).toMatch(/4 +60 +15\.0.*Unusual/s);
});

describe('as real processes', () => {
  test('ten commands at once lose nothing', async () => {
    const { json, data, run, folder } = await demoCommands();
    await json('correct --as Ana --path gear.magazines.rifle --value 12 --reason prueba');
    const shot = 'gear shot --as Ana --item rifle --difficulty 15 --dice 9,3,2 --json'.split(' ');
    const results = await Promise.all(
      Array.from({ length: 10 }, () => promisify(execFile)(process.execPath, [built, ...shot, '--data', data])),
    );
    const acts = (list) => list.map(({ act }) => act).sort();
    expect(acts(await json('log --kind gear.shot'))).toEqual(acts(results.map(({ stdout }) => JSON.parse(stdout))));
    expect((await json('character show Ana')).gear.magazines.rifle).toBe(2);
    writeFileSync(join(folder, 'export.jsonl'), (await run('campaign export')).out);
    expect((await json('verify', join(folder, 'export.jsonl'))).rolls.typed).toBe(10);
  });

  test('an export comes in through standard input', async () => {
    const { text } = await exported();
    const { data, run } = commandsIn();
    expect(
      spawnSync(process.execPath, [built, 'campaign', 'import', '-', '--data', data], { input: text }).status,
    ).toBe(0);
    expect((await run('campaign export')).out).toBe(text);
  });
});
