import { describe, expect, test } from 'vitest';
import { games } from '../games/index.ts';
import { decodeText } from '../sheets/decode.ts';
import { readRuleset } from './ruleset.ts';
import { readRulesetText } from './ruleset-file.ts';
import { rulesetYaml } from './ruleset-yaml.ts';

const level = (name, rows) => ({ name, results: [{ rows, answer: 'yes', victoryPoints: 1 }] });
const changed = readRuleset(games, {
  cliche: { vigour: 6 },
  universal: { table: [level('null', '0-10'), level('# 1.000: «Peña»', '1-10'), level('007', '1-11')] },
  adopted: ['csystem.type3Dice'],
});

describe.each(['es', 'en'])('printed in %s', (language) => {
  test.each([readRuleset(games, {}), changed])('a ruleset reads back the same', (ruleset) => {
    expect(readRulesetText(games, rulesetYaml(games, ruleset, language))).toEqual(ruleset);
  });
});

test('the comments say whose each figure is', () => {
  expect(rulesetYaml(games, readRuleset(games, {}), 'en')).toContain('# Universal Table [stand-in]');
  const printed = rulesetYaml(games, changed, 'en');
  expect(printed).toContain('# Universal Table [changed]');
  expect(printed).toMatch(/\[adopted\]\n( {2}#.*\n)* {2}type3Dice:/);
  expect(printed).toMatch(/normal: 6 #.*\[source\]/);
  expect(printed).toMatch(/# Titanic \[stand-in\]\n( +#.*\n)* +titanico: -6/);
});

test.each([
  'cliche:\n  vigour: 6',
  '{\n\t"cliche": {\n\t\t"vigour": 6\n\t}\n}',
  'cliche:\n  - vigour: 6',
  'cliche:\n  <<: { vigour: 5, highestLevel: 11 }\n  vigour: 6',
  'Clichés:\r\n  Vigor inicial: "+6"\r\n',
  'cliche:\r\u00a0\u00a0vigour:\u00a06\r',
  'cliche:\n  vigour: &six 6\n  highestLevel: 11\n  creation: { highestLevel: 8 }\ngear:\n',
])('%j overrides one figure', (text) => {
  expect(readRulesetText(games, text)).toEqual(readRuleset(games, { cliche: { vigour: 6 } }));
});

test('overrides go on top of a base', () => {
  const ruleset = readRulesetText(games, 'cliche:\n  highestLevel: 19', changed);
  expect(ruleset.cliche).toMatchObject({ vigour: 6, highestLevel: 19 });
});

const table = (...rows) =>
  `universal:\n  table:\n    - name: Único\n      results:\n${rows.map((each) => `        - { rows: ${each}, answer: yes, victoryPoints: 1 }\n`).join('')}`;

test.each([
  ['a gap', table('0-4', '6-11'), 'table-gap', 4],
  ['an overlap', table('0-5', '5-11'), 'table-overlap', 6],
  ['an unknown key', '# ours\ncliche:\n  vigour: 4\n  vigr: 5', 'unknown-name', 4],
  ['a bad value under a loose key', 'Clichés:\n  die: d12\n  VIGOR INICIAL: mucho', 'bad-value', 3],
  ['Spanish thousands', 'cliche:\n  vigour: 1.000', 'bad-value', 2],
  ['a repeated key', 'cliche:\n  vigour: 4\n  vigour: 5', 'repeated-name', 3],
  ['a key repeated in other words', 'cliche:\n  vigour: 4\n  Vigor inicial: 5', 'repeated-name', 3],
  ['a repeated key in JSON', '{"cliche": {},\n"cliche": {}}', 'repeated-name', 2],
  ['a prototype', 'gear:\n__proto__:\n  adopted: []', 'unknown-name', 2],
  ['an unknown stand-in', 'adopted:\n  - universal.table\n  - universal.chair', 'unknown-name', 3],
  ['tabs', 'cliche:\n\tvigour: 4', 'bad-yaml', 2],
  ['a second document', 'gear:\n---\ncliche:', 'bad-yaml', 2],
  ['a circular alias', 'adopted: &a [*a]', 'bad-alias', 1],
  ['an alias bomb', 'a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]', 'bad-alias', 3],
  ['a file that is too long', '#'.repeat(400_000), 'too-long', undefined],
])('%s is refused, with its line', (_, text, code, line) => {
  const detail = line ? expect.objectContaining({ line }) : {};
  expect(() => readRulesetText(games, text)).toThrow(expect.objectContaining({ code, detail }));
});

const words = 'nombre: Peña y el que de la con una de las cosas que se dicen en el juego';

test.each([
  ['UTF-8', Buffer.from(words), words],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${words}`), words],
  ['UTF-16LE', Buffer.from(`\ufeff${words}`, 'utf16le'), words],
  ['UTF-16BE', Buffer.from(`\ufeff${words}`, 'utf16le').swap16(), words],
  ['Windows-1252', Buffer.from('Año \x80 \x93sí\x94', 'latin1'), 'Año € “sí”'],
])('%s is read as text', (_, bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
});
