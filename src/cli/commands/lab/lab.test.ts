import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { demoCommands } from '../../../../test/support/campaign-commands.ts';
import { tirada } from '../../../../test/support/cli.ts';
import { temporaryFolder } from '../../../../test/support/folders.ts';

const SWEEP = 'lab sweep csystem check --type 3 --rating 2..12 --difficulty facil,complicado';

describe('tirada lab', () => {
  it('sweeps as JSON, with the first flag outermost', async () => {
    const { rows } = (await tirada(`${SWEEP} --json`)).json;
    expect(rows).toHaveLength(22);
    expect(rows[0]).toMatchObject({ terms: { type: 3, rating: 2, difficulty: 'facil' }, chance: '19/54' });
    const turned = (await tirada('lab sweep csystem check --modifier -1..0 --rating 5,6 --json')).json;
    expect(turned.rows.map(({ terms }) => [terms.modifier, terms.rating])).toEqual([
      [-1, 5],
      [-1, 6],
      [0, 5],
      [0, 6],
    ]);
  });

  it.each(['', '--heat', '--csv', '--svg', '--svg --heat'])(
    'names its stand-ins and refused cells in the form "%s"',
    async (form) => {
      const { out } = await tirada(
        `lab sweep csystem check --type 4 --rating 5..9 --divide 1,3 --difficulty normal ${form}`,
      );
      expect(out).toContain('does not divide evenly by 3');
      expect(out).toContain('Type 4 difficulties');
      expect(out).not.toMatch(/NaN|undefined/);
    },
  );

  it('labels a simulated forecast, and counts what lies past the end of a chart', async () => {
    expect((await tirada('lab forecast shots --simulate 500 --seed 1')).out).toContain('A simulation, not exact odds');
    const { out } = await tirada('lab forecast practice --die 2d12 --rating 2 --level 20 --at-least --csv');
    expect(out).toContain('which is where the chart stops');
    expect(Number(out.split('\n')[1].split(',')[2])).toBeCloseTo(1, 9);
  });

  it('speaks Spanish', async () => {
    const { out } = await tirada('laboratorio recorrer csystem check --puntuación 20..21 --lang es');
    expect(out).toMatch(/Probabilidad de éxito\nPuntuación\n +20 +95,00 %/);
  });

  it("keeps users' text as text in a chart and in a spreadsheet", async () => {
    const expressions = ['lab', 'compare', '+1d8', '1d6 # <script>&'];
    expect((await tirada([...expressions, '--svg'])).out).toContain('&#60;script&#62;&#38;');
    expect((await tirada([...expressions, '--csv'])).out).toContain(`"'+1d8: chance"`);
  });

  it('writes a ladder that --ruleset and a campaign take, and that is no stand-in', async () => {
    const folder = await temporaryFolder();
    const [file, env] = [join(folder, 'house.yaml'), { TIRADA_DATA: folder }];
    writeFileSync(file, (await tirada('lab calibrate csystem check --type 3 --to type=2 --yaml')).out);
    const fromFile = (await tirada([...SWEEP.split(' '), '--json', '--ruleset', file])).json;
    expect([fromFile.standIns, fromFile.rows[0].chance]).toEqual([[], '1/18']);
    await tirada('campaign new Prueba', { env });
    expect((await tirada(['campaign', 'adopt', file], { env })).status).toBe(0);
    expect((await tirada(`${SWEEP} --json --campaign Prueba`, { env })).json).toEqual(fromFile);
    const { sides } = (
      await tirada([
        ...'lab compare csystem check --type 3 --rating 2 --difficulty easy --json --ruleset'.split(' '),
        file,
      ])
    ).json;
    expect(sides.map(({ label, rows }) => [label, rows[0].chance])).toEqual([
      ['Default rules', '19/54'],
      [file, '1/18'],
    ]);
  });

  it.each([
    ['csystem check --rating 1..20 --die d20,2d10', ['Die d20', 'Die 2d10']],
    [
      'csystem check --rating 12 --difficulty 48 --type 4 --divide 1,3',
      ['Divide the pool by 1', 'Divide the pool by 3'],
    ],
    [
      'csystem check --rating 9 --difficulty hard type=1,difficulty=20 type=2 type=3',
      ['Type 1: add a die, Difficulty 20', 'Type 2: roll under', 'Type 3: count successes'],
    ],
    ['csystem check --rating 9 gear.check,difficulty=15', ['Check', '3d10 check, Difficulty 15']],
    ['expression 3d6 d20=5', ['3d6', 'd20=5']],
  ])('compares %s', async (line, labels) => {
    expect((await tirada(`lab compare ${line} --json`)).json.sides.map(({ label }) => label)).toEqual(labels);
  });

  it.each([
    [`${SWEEP} --csv --svg`, /cannot go together/],
    [`${SWEEP} --as Ana`, /come from the sheet/],
    [`${SWEEP} --measure luck`, /Choose from: success, failure, critical/],
    ['lab compare csystem check --rating 3', /nothing to compare/],
    ['lab calibrate csystem check --rating 3', /--chance 60%/],
    ['lab calibrate gear check --to csystem.check --yaml', /writes a table of the ruleset/],
  ])('refuses %s', async (line, message) => {
    expect(await tirada(line)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
  });

  it.each([
    ['(2..3d6)>=10..12:2', '(@{a}d6)>=@{b} --values a=2..3,b=10,12'],
    ['max(1d6-1..2,-1..0+@a) --values a=3', 'max(1d6-@{b},@{c}+@a) --values b=1..2,c=-1..0,a=3'],
  ])('sweeps the ranges written in %s', async (inline, named) => {
    const [one, other] = [await tirada(`lab sweep ${inline} --json`), await tirada(`lab sweep ${named} --json`)];
    expect(one.json.rows).toHaveLength(4);
    expect(one.json.rows).toEqual(other.json.rows);
  });

  it('runs the examples of its help', async () => {
    async function examplesUnder(path) {
      const { commands, examples } = (await tirada([...path, '--help', '--json'])).json;
      return commands.length === 0
        ? examples
        : (await Promise.all(commands.map(({ term }) => examplesUnder([...path, term])))).flat();
    }
    const examples = (await examplesUnder(['lab'])).filter((line) => !/--ruleset|--as /.test(line));
    expect(examples.length).toBeGreaterThan(50);
    for (const line of examples) {
      const words = [...line.replace(/ > \S+$/, '').matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
      expect.soft((await tirada(words.slice(1))).err, line).toBe('');
    }
  });
});

it('a switch alone means yes, as it does for the rule itself', async () => {
  const { out } = await tirada('lab sweep cliche check --gear-lost --level 7..8 --json');
  expect(JSON.parse(out).rows.map(({ chance }) => chance)).toEqual(['1/3', '1/3']);
});

describe('with --as', () => {
  const chances = ({ rows }) => rows.map(({ chance }) => chance);
  const ANA = '--as Ana --characteristic DES --skill Pelea';
  const DUEL = '--as Nik-Ar --cliche Marinero --vs Tormenta --vs-cliche Rayos';

  it('gives what the figures on the sheet give, and writes nothing', async () => {
    const { json } = await demoCommands();
    await json('correct --as Nik-Ar --path cliche.cliches.Marinero.vigour --value 2 --reason tired');
    const log = await json('log --all');
    for (const [read, typed] of [
      [`csystem check ${ANA} --type 2..4 --difficulty hard`, 'csystem check --rating 11 --type 2..4 --difficulty hard'],
      ['csystem check --as ana,Begoña --characteristic PER', 'csystem check --rating 7,6'],
      ['gear shot --as Ana --item rifle --difficulty 14..16', 'gear shot --rating 12 --difficulty 14..16'],
      [`cliche duel ${DUEL}`, 'cliche duel --level 8 --vigour 2 --vs-level 6'],
      ['1d20+@Destreza>=@n --values n=9,10 --as Ana', '1d20+6>=@n --values n=9,10'],
    ]) {
      expect(chances(await json(`lab sweep ${read}`)), read).toEqual(chances(await json(`lab sweep ${typed}`)));
    }
    expect(await json('log --all')).toEqual(log);
  });

  it('forecasts from where the sheet stands', async () => {
    const { json, run } = await demoCommands();
    await json('gear shot --as Ana --item rifle --difficulty 15 --dice 1,1,2');
    for (const [read, typed] of [
      ['shots --as Ana --item rifle', 'shots --magazines 3 --wear -1'],
      ['wear --as Ana --item rifle --skill Puntería', 'wear --wear -1'],
      ['repair --as Ana --item rifle', 'repair --rating 9 --wear -1'],
      [`practice ${ANA} --difficulty hard`, 'practice --rating 11 --level 5 --difficulty hard'],
      [`duel ${DUEL}`, 'duel --level 8 --vs-level 6'],
    ]) {
      const [one, other] = [await json(`lab forecast ${read}`), await json(`lab forecast ${typed}`)];
      expect(one.steps, read).toEqual(other.steps);
    }
    expect((await run(`lab forecast duel ${DUEL}`)).out).toContain('Tormenta wins');
  });

  it('reads the sheet under each ruleset that is compared', async () => {
    const { json, folder, refusal } = await demoCommands();
    writeFileSync(join(folder, 'house.yaml'), 'csystem: { type2Targets: { normal: 0 } }');
    const { sides } = await json(
      `lab compare csystem check ${ANA} --difficulty normal --ruleset`,
      join(folder, 'house.yaml'),
    );
    expect(sides.flatMap(chances)).toEqual(['4/5', '1/2']);
    expect(await refusal('lab check cliche --as Nadie')).toBe('unknown-name');
  });

  it("names the characters in a roll's odds", async () => {
    const { run } = await demoCommands();
    const { out } = await run(`csystem attack ${ANA} --vs bandido --vs-characteristic DES --odds`);
    expect(out).toMatch(/Ana wins.*Bandido wins.*Damage if Ana wins.*Damage if Bandido wins/s);
  });
});
