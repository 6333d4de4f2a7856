import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

// The built command as a process: what running it in this one cannot show.
const command = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const tirada = (line, input) =>
  spawnSync(process.execPath, [command, ...line.split(' '), '--lang=en'], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    input,
  });

test('it rolls, and exits with 0', () => {
  expect(tirada('roll 3d6 --dice 4,5,2')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('11'),
  });
});

test('it loads a game and a ruleset when they are needed', () => {
  const { stdout } = tirada(
    'universal initiative --advantages 1 --dice 2 --json --ruleset -',
    'universal: {initiativeBonus: 5}',
  );
  expect(JSON.parse(stdout).outcome.total).toBe(7);
});

test('a refusal is one line, and exits with 2', () => {
  expect(tirada('roll 1d0')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/^tirada: .+\n$/) });
});

test('a long answer comes through a pipe whole', () => {
  expect(JSON.parse(tirada('roll 100000d6 --json').stdout).dice).toHaveLength(100_000);
});

test('a reader that stops early is no fault', async () => {
  const child = spawn(process.execPath, [command, 'roll', '100000d6', '--json']);
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  child.stdout.once('data', () => child.stdout.destroy());
  const [status] = await once(child, 'close');
  expect({ status, errors }).toEqual({ status: 0, errors: '' });
});
