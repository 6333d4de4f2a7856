import { describe, expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { commandsIn, demoCommands } from './support/campaign-commands.ts';
import { tirada } from './support/cli.ts';

const said = async ({ run }, line) => {
  const { out, err } = await run(`${line} --lang es`);
  return out + err;
};

describe('help', () => {
  test.each(games.map(({ name }) => name))(
    'every example of %s is understood',
    async (game) => {
      const { run } = await demoCommands();
      for (const { term } of (await tirada([game, '--help', '--json'])).json.commands) {
        for (const example of (await tirada([game, term, '--help', '--json', '--lang=es'])).json.examples) {
          const { status, json } = await run(`${example.replace('tirada ', '')} --json`);
          // The books may refuse it, but never for how it is typed.
          if (status !== 0) expect([status, json.error.path], example).toEqual([2, undefined]);
          else if (json.act) await run('undo');
        }
      }
    },
    60_000,
  );

  test('a summary follows the title that it leans on', async () => {
    expect((await tirada('csystem --help --lang es')).out).toMatch(/buy-off +Quitarse una desventaja\. Cuesta/);
  });

  test('a flag says how --as changes it', async () => {
    const { options } = (await tirada('gominolas check --help --json')).json;
    const about = (flag) => options.find(({ term }) => term.startsWith(flag)).description;
    expect(about('--skill')).toBe('Skill. With --as, its name on the sheet.');
    expect(about('--difficulty')).toMatch(/Required without --as\.$/);
    expect(about('--as')).toBe('The character who acts, with their sheet.');
  });
});

describe('a tired game master', () => {
  test('may leave out "roll"', async () => {
    expect((await tirada('--dice 3,4 2d6+1 --json')).json.outcome.total).toBe(8);
    expect((await tirada('d20 --dice 7 --json')).json.outcome.total).toBe(7);
  });

  test("may leave out the name of an action's first flag", async () => {
    const demo = await demoCommands();
    expect(await said(demo, 'cliche award --as Nik-Ar 8')).toContain('gana 8 PX');
    expect(await said(demo, 'cliche improve --as Nik-Ar jugador')).toContain('Jugador a nivel 5');
    expect(await said(demo, 'universal stress --as Lía 3')).toContain('estrés 3 (+3)');
    expect(await said(demo, 'universal stress --as Lía -5')).toContain('estrés 0 (−3)');
    expect(await demo.refusal('universal stress --as Lía -1')).toBe('no-change');
    expect(await said(demo, 'log --last 1')).not.toContain('estrés 3');
  });

  test('is told what to type instead', async () => {
    const demo = await demoCommands();
    expect(await said(demo, 'gear award --as Ana --source misión --points 5')).toContain('Cambia --as por --to');
    expect(await said(demo, 'csystem check --as Ana --skill Nadar')).toContain('indica solo la característica');
    expect(await said(demo, 'gear grant --as Ana --ammo rifel --magazines 2')).toContain('ningún arma que los use');
    expect(await said(demo, 'gear grant --as Ana --ammo RIFLE --magazines 2')).not.toContain('ningún arma');
    expect(await said(demo, 'cliche money --as Nik-Ar -501')).toContain('no le llega el dinero: necesita 501');
  });

  test('meets a limit with an absurd vigour', async () => {
    const duel = async (vigour) =>
      (await tirada(`cliche duel --level 8 --vs-level 5 --vs-vigour ${vigour} --json`)).json;
    expect((await duel(101)).error.kind).toBe('limit');
    expect((await duel(0)).error.kind).toBe('invalid');
    expect((await duel(100)).outcome).toHaveProperty('winner');
  });
});

describe('sheets', () => {
  test('of C-System have full pools and an empty inventory before anything is spent or bought', async () => {
    const demo = await demoCommands();
    expect(await said(demo, 'character show Begoña --game diceless')).toContain('Carisma: 7/7');
    expect(await said(demo, 'character show Begoña --game gear')).toContain('Puntos de recurso: 0');
    expect(await demo.json('character show Begoña')).not.toHaveProperty('diceless');
    expect(await said(demo, 'character show Lía --game diceless')).toContain('no tiene ficha de C-System.');
    expect(await demo.refusal('character show Ana --game cliche')).toBe('no-sheet');
  });

  test("list their pools' names in one language", async () => {
    const demo = await demoCommands();
    expect((await said(demo, 'character show Bárbaro')).match(/@\w\w_(?:fuerza|strength|atletismo)/g)).toEqual([
      '@pa_fuerza',
      '@pa_atletismo',
    ]);
    expect((await demo.run('character show Bárbaro')).out).not.toContain('@pa_');
  });
});

describe('rolls', () => {
  test('can be made untrained in a skill that nobody has, once it is named', async () => {
    const table = commandsIn();
    await table.json('campaign new Valle');
    await table.json('csystem create Eva --skills Mecánica=4');
    await table.json('gear grant --as Eva rifle --wear -1');
    const repair = 'gear repair --as Eva rifle --dice 2,5,9';
    expect(await said(table, repair)).toContain('usa Mantenimiento, que no está en ninguna ficha');
    expect(await table.refusal(`${repair} --skill Mantenimento`)).toBe('unknown-name');
    expect(await said(table, `${repair} --skill mantenimiento`)).toContain('Mantenimiento 0 + dado bajo 2');
  });

  test('name what they used', async () => {
    const demo = await demoCommands();
    const climb = 'gominolas check --as Riocavi --obstacle Balcón --characteristic DES --skill atletismo --sweets 3';
    expect(await said(demo, climb)).toContain('Destreza 2 + Atletismo 1 + gominolas 3 = 6');
    expect(await said(demo, 'csystem check --as Ana --characteristic DES')).toContain('Objetivo: Destreza 6 (sin');
    const blow = 'csystem attack --as Ana --skill Pelea --vs Bandido --vs-skill Pelea --dice 3,20';
    expect(await said(demo, blow)).toContain('Daño: 3 éxitos (sin arma) = 3');
    const made = 'gominolas create Eva --talents Trampas=50 --weapons Maza=9';
    expect(await said(demo, made)).toContain('Talentos: Trampas 50.\n  Armas: Maza 9.');
  });

  test('say so when their cost waits for the reveal', async () => {
    const demo = await demoCommands();
    const waits = async (more) => (await said(demo, `cliche check ${more}`)).includes('La ficha no cambia hasta');
    expect(await waits('--as Nik-Ar --cliche Marinero --dice 9 --blind')).toBe(true);
    expect(await waits('--as Nik-Ar --cliche Marinero --dice 2 --blind')).toBe(false);
    expect(await waits('--as Nik-Ar --cliche Marinero --dice 9')).toBe(false);
    await demo.json('character hide Tormenta');
    expect(await waits('--as Tormenta --cliche Rayos --dice 9')).toBe(false);
  });
});
