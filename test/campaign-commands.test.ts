import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { requestFields } from '../src/cli/action-fields.ts';
import { catalogue } from '../src/cli/campaigns.ts';
import { previewFields } from '../src/cli/commands/rule.ts';
import { flagOf } from '../src/cli/flags.ts';
import { globalFields } from '../src/cli/globals.ts';
import { commandsIn, demoCommands } from './support/campaign-commands.ts';

const shot = 'gear shot --as Ana --item rifle --difficulty 15';

describe('campaigns', () => {
  test('reading, and rolling without a character, create no store', async () => {
    const { run, data } = commandsIn({ TIRADA_CAMPAIGN: 'Frontera' });
    expect((await run('campaign list --json')).json).toEqual([]);
    for (const line of ['log', 'table', 'character list', 'fairness', 'campaign export', 'undo', shot]) {
      expect((await run(`${line} --json`)).json.error.code).toBe('no-campaign');
    }
    for (const line of ['roll 3d6', 'gear shot --rating 9 --difficulty 9']) expect((await run(line)).status).toBe(0);
    expect(existsSync(data)).toBe(false);
  });

  test('one is chosen by a loose name, and a taken name is refused', async () => {
    const { run, json, refusal } = commandsIn();
    const { id } = await json('campaign new La Peña --games gear');
    expect(await refusal('campaign new "la pena"')).toBe('campaign-exists');
    await json('campaign new Vado');
    expect(await json('campaign list')).toEqual([{ id, name: 'La Peña' }, expect.objectContaining({ name: 'Vado' })]);
    expect(await refusal('log')).toBe('which-campaign');
    expect(await refusal('campaign configure --name vado --campaign lapeña')).toBe('campaign-exists');
    expect(await refusal('cliche create Nik --cliches Marinero=8 --campaign lapeña')).toBe('other-game');
    expect((await run('character new Ana', { TIRADA_CAMPAIGN: 'vado' })).status).toBe(0);
    expect(await json('character list --campaign VADO')).toMatchObject([{ name: 'Ana' }]);
    expect(await json(`character list --campaign ${id}`)).toEqual([]);
  });

  test('it keeps the ruleset that it was given, and adopts changes on top', async () => {
    const { json, folder } = commandsIn();
    writeFileSync(join(folder, 'a.yaml'), 'universal: {initiativeBonus: 5}');
    writeFileSync(join(folder, 'b.yaml'), 'csystem: {type: 3}');
    await json('campaign new Vado --ruleset', join(folder, 'a.yaml'));
    expect((await json('campaign adopt', join(folder, 'b.yaml'))).changes).toHaveLength(1);
    const { csystem, universal } = await json('ruleset --campaign Vado');
    expect([`${csystem.type}`, universal.initiativeBonus]).toEqual(['3', 5]);
    await json('campaign adopt --afresh', join(folder, 'b.yaml'));
    expect((await json('ruleset --campaign Vado')).universal).toEqual((await json('ruleset')).universal);
  });

  test('a changed setting is told with its new value', async () => {
    const { out } = await (await demoCommands()).run('campaign configure --no-players-type-dice');
    expect(out).toContain('Players use their own dice: yes → no');
  });

  test('the same play gives the same sheets, with nothing random in them', async () => {
    async function sheets() {
      const { json } = await demoCommands();
      await json('gominolas check --as Riocavi --obstacle Balcón --characteristic DES --seed 1');
      return json('character list');
    }
    const first = await sheets();
    expect(JSON.stringify(first)).toContain('"Balcón"');
    expect(await sheets()).toEqual(first);
  });
});

describe('actions', () => {
  test('every one has a command, whose example is made of its own flags', async () => {
    const { run } = await demoCommands();
    for (const { id, fields } of catalogue.actions.values()) {
      const { status, json } = await run(
        `${id === 'gear.stock-list' ? 'shop import' : id.replace('.', ' ')} --help --json`,
      );
      const flags = json.options.map(({ term }) => term.replace('[no-]', '').split(' ')[0]);
      expect(status, id).toBe(0);
      for (const shown of json.examples)
        expect(flags, id).toEqual(expect.arrayContaining(shown.match(/--[a-z-]+/g) ?? []));
      const takesFile = json.usage.includes('<file>');
      if (!takesFile && id !== 'roll')
        expect(flags, id).toEqual(expect.arrayContaining(Object.keys(fields).map(flagOf)));
    }
  });

  test('none has a field that a common flag would take', () => {
    for (const action of catalogue.actions.values()) {
      const common = { ...globalFields, ...requestFields(action), ...('rule' in action && previewFields) };
      expect(
        Object.keys(action.fields).filter((key) => key in common),
        action.id,
      ).toEqual([]);
    }
  });

  test('a shot reads the sheet, spends the magazine, and is undone', async () => {
    const { json, run } = await demoCommands();
    const magazines = async () => (await json('character show ana --game inventario')).gear.magazines.rifle;
    const before = await magazines();
    const result = await json(`${shot} --dice 9,3,2 --note "al lobo"`);
    const alone = await json('gear shot --rating 12 --difficulty 15 --dice 9,3,2');
    expect(result).toMatchObject({
      outcome: alone.outcome,
      dice: alone.dice,
      standIns: alone.standIns,
      note: 'al lobo',
    });
    expect(await magazines()).toBe(before - 1);
    await json('undo');
    expect(await magazines()).toBe(before);
    expect(await json('log --kind gear.shot')).toMatchObject([{ act: result.act, undone: true }]);
    expect((await run('log --kind roll')).out).toContain('(undone)');
  });

  test('odds with a character read the sheet and write nothing', async () => {
    const { json } = await demoCommands();
    const log = await json('log --all');
    expect(await json(`${shot} --odds`)).toEqual(await json('gear shot --rating 12 --difficulty 15 --odds'));
    expect((await json(`${shot} --simulate 50 --seed 1`)).denominator).toBe('50');
    expect((await json('odds 1d4+@destreza --as Ana')).outcomes.map(({ outcome }) => outcome.total)).toEqual([
      7, 8, 9, 10,
    ]);
    expect(await json('log --all')).toEqual(log);
  });

  test('notation is logged with its note, with or without a character', async () => {
    const { json } = await demoCommands();
    expect((await json('roll "1d20+@destreza esquivar" --as Ana --dice 11')).outcome).toEqual({ total: 17 });
    await json('roll 2d6 --campaign "campana de prueba" --note clima');
    await json('roll 2d6');
    expect(await json('log --kind roll')).toMatchObject([{ note: 'esquivar', as: { name: 'Ana' } }, { note: 'clima' }]);
  });

  test('every @name that a sheet shows can be rolled', async () => {
    const { run, json } = await demoCommands();
    for (const { name } of await json('character list')) {
      const names = (await run('character show', {}, name)).out.match(/@\S+/g) ?? [];
      expect((await run(`odds ${['1d2', ...names].join('+')} --as`, {}, name)).err, name).toBe('');
    }
    expect((await run('character show Ana')).out).toContain('@trato_con_animales');
  });

  test('a roll that its dice make impossible is voided in the log, and exits with 2', async () => {
    const { run, json } = await demoCommands();
    let result = await run('roll 1d6/(1d2-1) --as Ana');
    for (let tries = 0; result.status === 0 && tries < 60; tries++) result = await run('roll 1d6/(1d2-1) --as Ana');
    expect(result).toMatchObject({ status: 2, err: expect.stringContaining('logged as void') });
    expect((await json('log --limit 1'))[0].voided).toBeDefined();
  });

  test.each([
    [`${shot} --rating 12`, /come from the sheet.*\(--rating\)/],
    ['csystem check --skill Pelea', /takes --as.*\(--skill\)/],
    ['gominolas check --characteristic DES', /add --as.*\(--characteristic\)/],
    ['undo --as Ana', /Drop --as/],
    ['roll 3d6 --blind', /takes --as/],
    [`${shot} --ruleset x.yaml`, /campaign adopt/],
    [`${shot} --private --blind`, /cannot go together/],
    [`${shot} --url mesa.example`, /--url/],
    ['gear shot --as Anna --item rifle --difficulty 15', /Did you mean "Ana"/],
    ['seat add Marta --name Eva', /left over/],
  ])('%s is refused with what to do, and writes nothing', async (line, message) => {
    const { run, json } = await demoCommands();
    const last = await json('log --limit 1');
    expect(await run(line)).toMatchObject({ status: 2, out: '', err: expect.stringMatching(message) });
    expect(await json('log --limit 1')).toEqual(last);
  });

  test('a correction takes JSON or plain text', async () => {
    const { json } = await demoCommands();
    await json('correct --as Ana --path gear.items.rifle --reason golpe --value', '{"wear":-2}');
    await json('correct --as Ana --path descripción --reason errata --value "Tuerta, y callada"');
    expect(await json('character show --as Ana')).toMatchObject({
      description: 'Tuerta, y callada',
      gear: { items: { rifle: { wear: -2 } } },
    });
  });

  test('a called roll and a challenge are on the table, by their keys, until they are answered', async () => {
    const { json, run } = await demoCommands();
    const call = await json('call open gear.shot --as Ana --terms "item=rifle, difficulty=15"');
    const challenge = await json('challenge open gominolas.opposed --as Gule --vs Narchla --bid characteristic=DES');
    expect((await run('table')).out).toMatch(
      new RegExp(`${call.key}: Ana.*${challenge.key}: Gule against Narchla`, 's'),
    );
    expect(await json(`gear shot --as Ana --call ${call.key}`)).toHaveProperty('outcome');
    expect(await json('challenge bid --as Narchla --bid characteristic=DES')).toHaveProperty('outcome');
    expect(await json('table')).toMatchObject({ calls: [], challenges: [] });
  });
});

describe('secrets', () => {
  test("a seat's token is shown once, and never in what is pasted", async () => {
    const { json, run } = await demoCommands();
    const { token, link } = await json('seat add Marta --characters Ana --url https://mesa.example/');
    expect(link).toBe(`https://mesa.example/#/join/${token}`);
    expect((await run('campaign export')).out).not.toContain(token);
    const { out, err } = await run('seat link Marta --format markdown');
    expect([out.includes('/join/'), err.includes('/join/')]).toEqual([false, true]);
  });

  test('a blind roll reaches a seat only when it is revealed, by the id that the log shows', async () => {
    const { json, run } = await demoCommands();
    await json('seat add Marta --characters Ana');
    await json('roll "1d20 trampa" --as Ana --blind');
    for (const line of ['log --seat Marta', 'campaign export --seat Marta', 'log --format bbcode']) {
      expect((await run(line)).out).not.toContain('trampa');
    }
    await json('reveal roll', /id (\w+)/.exec((await run('log --limit 1')).out)[1]);
    expect((await run('log --seat Marta')).out).toContain('trampa');
  });

  test('a formatted result leaves out its hidden difficulty, and links to the public entry', async () => {
    const { json } = await demoCommands();
    const result = await json(
      'gear shot --as Ana --item rifle --difficulty 17 --hide difficulty --dice 4,4,9 --format text --url http://mesa.example',
    );
    const [{ id }] = await json('campaign list');
    const [words, link] = result.formatted.split(/\n(?=http)/);
    expect(result.ruling.working.join()).toContain('17');
    expect(words).not.toContain('17');
    expect(link).toBe(
      `http://mesa.example/r/${id}/${result.entries.find(({ audience }) => audience === 'table').hash}`,
    );
  });

  test('a hidden character is in no list for players', async () => {
    const { json, run } = await demoCommands();
    await json('character new Espía --hidden');
    expect((await run('character list')).out).toMatch(/Espía +hidden NPC/);
    expect((await run('character list --format html')).out).not.toContain('Espía');
  });
});

test.each([
  ['roll 3d6 --dice 1,2,3 --format markdown', '= **6**'],
  ['gear shot --rating 12 --difficulty 15 --dice 9,3,2 --format bbcode', '[b]✓ Success[/b]'],
  ['character show Ana --game gear --format html', '<p><strong>Ana</strong></p>'],
  ['table gear --format bbcode', '[b]Shop[/b]'],
])('%s is marked up', async (line, expected) => {
  expect((await (await demoCommands()).run(line)).out).toContain(expected);
});

test('a Gominolas difficulty is kept from the table unless told otherwise', async () => {
  const { run } = await demoCommands();
  const attempt = 'gominolas check --as Riocavi --characteristic DES --difficulty 77';
  expect((await run(attempt)).out).toContain('difficulty 77');
  expect((await run('log --format text')).out).not.toMatch(/difficulty 77|78/);
  await run(`${attempt} --hide=`);
  expect((await run('log --format text')).out).toContain('difficulty 77');
});
