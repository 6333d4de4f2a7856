// Installs Tirada as a stranger would, from a tarball and from a git URL, in folders outside the checkout, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'tirada-package-'));

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });
const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, ...args);

function installed(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  npm(folder, 'install', '--no-audit', '--no-fund', source);
  return folder;
}

async function checkCommand(folder) {
  const cli = join(folder, 'node_modules', 'tirada', 'dist', 'cli.js');
  const common = ['--json', '--data', join(folder, 'data')];
  const tirada = (...args) => JSON.parse(node(folder, cli, ...args, ...common));

  assert.equal(
    JSON.parse(npm(folder, 'exec', '--no', '--', 'tirada', 'roll', '2d6', '--dice=3,4', '--json')).outcome.total,
    7,
  );
  tirada('campaign', 'new', 'Prueba');
  tirada('character', 'import', join(folder, 'node_modules', 'tirada', 'samples', 'party.csv'));
  assert.equal(tirada('roll', '1d20+@destreza', '--as', 'Ana', '--dice', '10').outcome.total, 16);

  const server = spawn(process.execPath, [cli, 'serve', '--port', '0', ...common], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const [line] = await once(createInterface(server.stdout), 'line', { signal: AbortSignal.timeout(30_000) });
    const { url } = JSON.parse(line);
    const [, script] = (await (await fetch(url)).text()).match(/<script[^>]* src="([^"]+)"/);
    assert.match((await fetch(new URL(script, url))).headers.get('content-type'), /javascript/);
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

const program = `
import { csystem, odds, roll } from 'tirada';
import { Campaign, catalogueOf, memoryStore } from 'tirada/campaign';
import { games } from 'tirada/games';
import * as client from 'tirada/client';
import * as kit from 'tirada/kit';
import * as lab from 'tirada/lab';

const campaign = await Campaign.create({ store: memoryStore(), catalogue: catalogueOf(games) }, { name: 'Prueba' });
const sides = odds('1d6').denominator + odds(csystem.check, { rating: 12 }).denominator;
console.log(\`\${roll('2d6', { dice: [3, 4] }).outcome.total} \${sides} \${campaign.settings.name}\`);
export const others = [client, kit, lab];
`;

async function checkLibrary(folder) {
  const expected = '7 26 Prueba\n';
  writeFileSync(join(folder, 'program.js'), program);
  assert.equal(node(folder, 'program.js'), expected);

  writeFileSync(join(folder, 'typed.ts'), `${program}\n// @ts-expect-error\nodds(csystem.check, { ratting: 12 });\n`);
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  node(folder, tsc, '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'typed.ts');

  const lib = { entry: 'program.js', formats: ['es'], fileName: 'bundle' };
  const [{ output }] = await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    build: { lib, target: 'es2023' },
  });
  const modules = output.flatMap((chunk) => chunk.moduleIds ?? []);
  assert.deepEqual(
    modules.filter((id) => /browser-external|node_modules[\\/](hono|kysely|libsql|pg|pino)\b/.test(id)),
    [],
  );
  assert.equal(node(folder, join('dist', 'bundle.js')), expected);
}

try {
  const [{ filename }] = JSON.parse(npm(root, 'pack', '--json', '--ignore-scripts', '--pack-destination', scratch));
  const sources = { tarball: join(scratch, filename), git: `git+${pathToFileURL(root)}` };
  for (const [name, source] of Object.entries(sources)) {
    const folder = installed(name, source);
    await checkCommand(folder);
    await checkLibrary(folder);
    console.log(
      `Installed from ${name}: it rolls, keeps a campaign, serves the web app, and imports, type-checks and bundles.`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
