import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tirada } from './support/cli.ts';
import { temporaryFolder } from './support/folders.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const pages = [
  ...readdirSync(root).filter((name) => /^README.*\.md$/.test(name)),
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

const FENCE = /^( *)```(\w*)\n(.*?)^\1```$/gms;
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

const blocksOf = (text) =>
  [...text.matchAll(FENCE)].map(([, indent, kind, body]) => ({
    kind,
    body: body.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }));

/** A command line's words, and the file after `>`. Any other shell syntax would mean something else to a reader's shell. */
function parse(line) {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
  const [, file] = words.at(-2) === '>' ? words.splice(-2) : [];
  for (const word of words) expect(word.replace(/"[^"]*"|'[^']*'/g, ''), line).not.toMatch(/[<>|&;$`()*"']|^#/);
  const [program, ...args] = words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
  expect(program, line).toBe('tirada');
  return { args, file };
}

const linesOf = (text) => (text.trim() === '' ? [] : text.trimEnd().split(/[ \r]*\n/));

/** Whether the lines are those expected, where a line holding only `…` stands for any number of them. */
function fits([wanted, ...rest], lines) {
  if (wanted === undefined) return lines.length === 0;
  if (wanted.trim() !== '…') return lines[0] === wanted && fits(rest, lines.slice(1));
  return [...lines, ''].some((_, skipped) => fits(rest, lines.slice(skipped)));
}

async function runConsole(body, env) {
  expect(body, 'a console block starts with a command').toMatch(/^\$ /);
  for (const step of body.split(/^\$ /m).slice(1)) {
    const [line, ...expected] = linesOf(step);
    const { args, file } = parse(line);
    const { status, out, err } = await tirada(args, { env });
    if (file) writeFileSync(file, out);
    const printed = linesOf((file ? '' : out.replace(/^\ufeff/, '')) + err);
    if (!fits(expected, printed)) expect.soft(printed.join('\n'), line).toBe(expected.join('\n'));
    // A `…` must not hide a failure.
    if (!/^tirada: |"error"|^✗ /m.test(expected.join('\n'))) expect.soft(status, `${line}\n${err}`).toBe(0);
  }
}

function runScript(body, env) {
  writeFileSync('example.mjs', body);
  const options = { env: { ...process.env, ...env }, encoding: 'utf8', timeout: 50_000 };
  const { status, stderr } = spawnSync(process.execPath, ['example.mjs'], options);
  expect.soft(status, `${body}\n${stderr}`).toBe(0);
}

/** A working folder with the samples and the built package in it, and no campaign. */
function enterFreshFolder() {
  const [folder, before] = [temporaryFolder(), process.cwd()];
  cpSync(join(root, 'samples'), join(folder, 'samples'), { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules', 'tirada'), 'junction');
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return { TIRADA_DATA: join(folder, '.data') };
}

const anchorsOf = (text) =>
  [...text.replace(FENCE, '').matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function brokenLinks(page, text) {
  const prose = text.replace(FENCE, '').replace(/`[^`\n]*`/g, '');
  const targets = [...prose.matchAll(/\]\(([^)\s]+)|(?:src|href)="([^"]+)"|^\[[^\]]+\]: (\S+)/gm)].map((found) =>
    found.slice(1).join(''),
  );
  return targets.filter((target) => {
    if (/^\w+:/.test(target)) return false;
    const [name, anchor] = decodeURI(target).split('#');
    const path = name ? join(root, dirname(page), name) : join(root, page);
    return !existsSync(path) || (anchor && path.endsWith('.md') && !anchorsOf(read(path)).includes(anchor));
  });
}

describe.each(pages)('%s', (page) => {
  const text = read(join(root, page));
  const blocks = blocksOf(text);
  const isScript = ({ kind, body }) => kind === 'js' && /['"]tirada(\/\w+)?['"]/.test(body);

  test('its links lead somewhere', () => {
    expect(brokenLinks(page, text)).toEqual([]);
  });

  if (!blocks.some((block) => block.kind === 'console' || isScript(block))) return;
  test('its examples work as shown', async () => {
    const env = enterFreshFolder();
    for (const block of blocks) {
      const [, file] = (block.kind === 'yaml' && /^# ([\w.-]+\.yaml)\n/.exec(block.body)) || [];
      if (file) writeFileSync(file, block.body);
      if (block.kind === 'console') await runConsole(block.body, env);
      if (isScript(block)) runScript(block.body, env);
    }
  });
});

test('the runner tells wrong output and broken links from right ones', () => {
  expect(fits(['a', '…', 'd'], ['a', 'b', 'c', 'd'])).toBe(true);
  expect(fits(['a', '…', 'c'], ['a', 'b', 'c', 'd'])).toBe(false);
  expect(fits(['a'], ['a', 'b'])).toBe(false);
  const links = '[a](campaigns.md#secrets) [b](campaigns.md#nowhere) [c](nothing.md)';
  expect(brokenLinks('docs/campaigns.md', links)).toEqual(['campaigns.md#nowhere', 'nothing.md']);
});
