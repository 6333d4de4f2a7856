import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { tirada } from '../../test/support/cli.ts';
import { games } from '../games/index.ts';
import { ruleFields } from './commands/rule.ts';
import { globalFields } from './globals.ts';

const folder = mkdtempSync(join(tmpdir(), 'tirada-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const ESCAPE = '\x1b';
const shot = 'gear shot --rating 12 --difficulty 15';

describe('reading the line', () => {
  test.each([
    `${shot} --wear -2 --dice 9,4,2 --json`,
    `--json ${shot} --wear=-2 --dice=9,4,2`,
    'gear --JSON --lang es shot --wear −2 --dice 9;4;2 --Rating 12 --difficulty 15',
    `--dice 9,4,2 ${shot} --wear -2 --json`,
    'GEAR Disparo --puntuación 12 --dificultad 15 --desgaste -2 --dados 9,4,2 --json',
  ])('%s', async (line) => {
    expect((await tirada(line)).json.outcome).toMatchObject({ total: 14, wear: -2 });
  });

  test.each([
    [['-1d4+10', '--dice', '3'], 7],
    [['--dice', '3', '-d4', '+', '10'], 7],
    [['--dice=3', '--', '-1d4'], -3],
    [['3dF', '--dice', '-1,-1,0'], -2],
    [['2d6', '--dice', '3 4'], 7],
    [['1d6+@Destreza', '--dice', '3', '--values', 'destreza=-1'], 2],
  ])('roll %j', async (args, total) => {
    expect((await tirada(['--json', 'roll', ...args])).json.outcome.total).toBe(total);
  });

  test.each([
    ['--half', 40],
    ['--half=sí', 40],
    ['--half=no', 80],
    ['--no-half', 80],
  ])('a switch: %s', async (flag, px) => {
    expect((await tirada(`csystem skill-cost ${flag} --from 3 --to 4 --json`)).json.outcome.px).toBe(px);
  });

  test.each(['--vs-puntuación 4 --vs-armor 2', '--puntuacion-rival 4 --vs-armadura 2'])(
    "the opponent's flags answer to their labels too: %s",
    async (flags) => {
      const { outcome } = (await tirada(`csystem attack --rating 12 ${flags} --dice 9,3 --json`)).json;
      expect(outcome).toMatchObject({ successes: 6, damage: 4 });
    },
  );

  test('odds can be worded for a forum', async () => {
    expect((await tirada('odds 1d4[b]>=3 --format bbcode')).out).toContain('[b]1d4［b]>=3[/b]');
  });

  test('the word "help" gives what --help does', async () => {
    expect((await tirada('help gear shot')).out).toBe((await tirada('gear shot --help')).out);
  });

  test('a seed repeats its dice', async () => {
    const [one, same, other] = await Promise.all(['a', 'a', 'b'].map((seed) => tirada(`roll 20d20 --seed ${seed}`)));
    expect(same.out).toBe(one.out);
    expect(other.out).not.toBe(one.out);
  });
});

describe('refusals', () => {
  test.each([
    ['gera', 'Did you mean "gear"?'],
    ['gear shoot', 'Did you mean "shot"?'],
    ['constructor', 'was not found'],
    ['odds 1d20 +5', 'put it in quotes: "1d20 +5"'],
    ['lab compare expression 2 d6', 'one expression or several'],
    ['roll 3d6 --seed=', 'The seed is empty'],
    ['roll 3d6 --odds', 'type "odds" in place of "roll"'],
    ['roll 1d0 --lang es-ES', 'Un dado necesita'],
    ['--dice 3 odds 1d6', '"--dice" was not found'],
    ['gear --rating 3 shot', 'A command goes after "tirada gear"'],
    [`${shot} --waer 1`, 'Did you mean "--wear"?'],
    [`${shot} --rating 3`, '--rating is given twice'],
    [`${shot} --lang en --lang en`, '--lang is given twice'],
    [`${shot} 7`, '"7" is left over'],
    [`${shot} -x`, '"-x" is left over'],
    [`${shot} --odds no`, '"no" is left over'],
    [`${shot} --wear`, '--wear needs a value'],
    [`${shot} --wear --odds`, '--wear needs a value'],
    [`${shot} --no-odds=yes`, 'takes no value'],
    [`${shot} --dice 1,x,3`, '"x" is not a whole number'],
    [`${shot} --dice 1,2,3 --odds`, 'cannot go together'],
    [`${shot} --dice 1,2,3 --seed 1`, 'not both'],
    [`${shot} --seed 1 --odds`, '--seed only works with --simulate'],
    [`${shot} --exact`, '--exact only works with --odds'],
    [`${shot} --simulate 9 --exact`, 'cannot go together'],
    [`${shot} --lang klingon`, 'klingon'],
    [`${shot} --ruleset missing.yaml`, 'there is no such file'],
    [`${shot} --ruleset .`, 'it is a folder'],
    ['gear shot --rating 12', '(--difficulty)'],
    ['roll', '<expression> is missing'],
    ['roll 3d6>4', 'Try "3d6cs>4" or "(3d6)>4"'],
    ['roll 1d20+FUE', '1d20+▸FUE'],
    ['odds 3d6 1d20+', '1d20+▸'],
    ['odds 90000d90000', '--simulate'],
    ['csystem check --type 3 --rating 90000 --odds', '--simulate'],
  ])('%s', async (line, words) => {
    const { status, out, err } = await tirada(line);
    expect({ status, out }).toEqual({ status: 2, out: '' });
    expect(err).toMatch(/^tirada: .+\n$/);
    expect(err).toContain(words);
    const asJson = await tirada(`--json ${line}`);
    expect(asJson).toMatchObject({ status: 2, err: '' });
    expect(asJson.json.error.message).toContain(words);
  });

  test('they are in the language of the locale, unless --lang says otherwise', async () => {
    const env = { LANG: 'es_ES.UTF-8' };
    expect((await tirada('roll --seed', { env })).err).toContain('Falta el valor de --seed');
    expect((await tirada('roll --lang inglés --seed', { env })).err).toContain('--seed needs a value');
  });
});

describe('help', () => {
  const rules = games.flatMap((game) => game.rules);
  const pages = ['', 'roll', 'odds', 'ruleset', ...games.map(({ name }) => name), ...rules.map(({ id }) => id)];

  test.each(pages.map((page) => page.replace('.', ' ')))('tirada %s --help has examples that run', async (page) => {
    for (const [language, usage] of Object.entries({ es: 'Uso: ', en: 'Usage: ' })) {
      expect((await tirada(`${page} -h --lang ${language}`)).out).toContain(`${usage}tirada ${page}`);
      const { examples } = (await tirada(`help ${page} --json --lang ${language}`)).json;
      // The rest need a file or a campaign.
      const standalone = examples.filter((example) => !/ > |--ruleset|--as /.test(example));
      expect(standalone).not.toEqual([]);
      for (const example of standalone) {
        const args = example.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
        expect(await tirada(args.slice(1))).toMatchObject({ status: 0, err: '' });
      }
    }
  });

  test("no rule's term hides a common flag", () => {
    const terms = rules.flatMap(({ id, fields }) => Object.keys(fields).map((key) => ({ id, key })));
    expect(terms.filter(({ key }) => key in ruleFields || key in globalFields)).toEqual([]);
  });
});

describe('output', () => {
  test.each([
    [{ isTTY: true }, {}, true],
    [{ isTTY: true }, { NO_COLOR: '1' }, false],
    [{ isTTY: true }, { TERM: 'dumb' }, false],
    [{}, {}, false],
    [{}, { FORCE_COLOR: '1' }, true],
  ])('colour on %j with %j', async (screen, env, coloured) => {
    expect((await tirada(shot, { screen, env })).out.includes(ESCAPE)).toBe(coloured);
  });

  test("users' text cannot drive the terminal", async () => {
    const hostile = `${ESCAPE}[2J\x9b\u202e`;
    for (const args of [['roll', `1d6 # ${hostile}`], [hostile], ['odds', `1d6[a${ESCAPE}]`], [hostile, '--json']]) {
      const { out, err } = await tirada(args);
      expect([ESCAPE, '\x9b', '\u202e'].filter((mark) => (out + err).includes(mark))).toEqual([]);
    }
  });

  test('a roll shows its reading and what became of each die', async () => {
    expect((await tirada('roll 4D6 k3 fuerza --dice 1,3,5,6')).out).toBe(
      '4d6kh3  # fuerza\n  4d6kh3 [~1~, 3, 5, 6] = 14\n',
    );
  });

  test('odds are a labelled chart', async () => {
    expect((await tirada(`${shot} --odds --exact`)).out).toMatch(/Is spent +21\.60% +27\/125 +█+/);
    expect((await tirada(`${shot} --odds --lang es`)).out).toContain('21,60 %');
  });

  test('several expressions stand side by side, under their statistics', async () => {
    const { out } = await tirada('odds 3d6 4d6kh3 12d6>=48 --at-least');
    expect(out).toMatch(/^4d6kh3 +12\.24 +2\.85 +12 +3 +18 /m);
    expect(out).toMatch(/^ +11 +50\.00% +█+\S? +73\.07%/m);
    expect(out).toMatch(/Success +17\.83%/);
    expect((await tirada('odds 3d6 1d4 --json')).json.map(({ statistics }) => statistics.mean)).toEqual([10.5, 2.5]);
  });

  test('fractions that would take too long to reduce are refused', async () => {
    expect((await tirada('odds 2000d6 --exact')).err).toContain('--json and --csv give them');
  });

  test('a long chart is condensed, and still adds up', async () => {
    const { out } = await tirada('odds 500d6');
    const chances = [...out.matchAll(/^[ ≤≥\d…]+? +<?([\d.]+)%/gm)].map(([, chance]) => Number(chance));
    expect(chances.length).toBeLessThan(60);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(100, 0);
  });

  test('nothing possible is shown as 0%, and a cut explosion says so', async () => {
    expect((await tirada('odds 20d6>=120')).out).toMatch(/<0\.01%.*>99\.99%/s);
    expect((await tirada('odds 1d6! --depth 1')).out).toMatch(/cut off at depth 1.*0\.028/);
  });

  test('CSV suits the spreadsheet of each language, and holds no formula', async () => {
    expect((await tirada('odds 1d2-2 --csv')).out).toBe('total,chance,at least,at most\n-1,0.5,1,0.5\n0,0.5,0.5,1\n');
    expect((await tirada('odds (1d2-2)/2 --csv --lang es')).out).toContain('\n-0,5;0,5;1;0,5\n');
    expect((await tirada('odds -1d2 1d2 --csv')).out).toContain(`"'-1d2: chance"`);
  });

  test('a simulation says that it is one, in every form', async () => {
    for (const line of [`${shot} --simulate 400`, 'odds 3d6 --simulate 400']) {
      expect((await tirada(line)).out).toMatch(/simulation of 400 rolls/);
      expect((await tirada(`${line} --csv`)).out).toMatch(/simulation of 400 rolls/);
      expect((await tirada(`${line} --json`)).json).toMatchObject({ denominator: '400', simulated: { samples: 400 } });
    }
  });
});

describe('rulesets', () => {
  const check = ['universal', 'check', '--level', 'basico', '--dice', '7'];

  test('a stand-in is named until the group adopts it', async () => {
    expect((await tirada(check)).out).toMatch(/stand-ins.*Universal Table/);
    expect((await tirada([...check, '--json'])).json.standIns).toEqual(['universal.table']);
    const file = saved('adopted.yaml', 'adopted: [universal.table]');
    expect((await tirada([...check, '--ruleset', file])).out).not.toContain('stand-in');
  });

  test('what `ruleset` prints can be edited, saved by Notepad and used', async () => {
    const edited = (await tirada('ruleset --lang es')).out.replace('initiativeBonus: 3', 'initiativeBonus: 5');
    const file = saved('reglas.yaml', Buffer.from(`\ufeff${edited.replaceAll('\n', '\r\n')}`, 'utf16le'));
    const line = 'universal initiative --advantages 1 --dice 2 --json --ruleset';
    expect((await tirada([...line.split(' '), file])).json.outcome.total).toBe(7);
  });

  test('an empty file is refused', async () => {
    expect((await tirada([...check, '--ruleset', saved('empty.yaml', '')])).err).toContain('the file is empty');
  });

  test('a fault names its file and line', async () => {
    const file = saved('bad.yaml', 'cliche:\n  vigr: 3\n');
    const { error } = (await tirada(['ruleset', '--ruleset', file, '--json'])).json;
    expect(error).toMatchObject({ line: 2, message: expect.stringContaining('bad.yaml: Line 2') });
  });
});
