import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { games } from '../games/index.ts';
import { playRule } from '../kit/results.ts';
import { roll } from '../notation/roll.ts';
import { verbatim } from '../words/text.ts';
import { accountLines } from './account-lines.ts';
import { formats, formatted, formattedStream, MESSAGE_BREAK } from './formats.ts';
import { styled, verdictLine } from './lines.ts';
import { rollLines } from './roll-lines.ts';
import { resultLines } from './rule-lines.ts';

const link = `https://mesa.example/r/0123456789abcdef/${'a'.repeat(64)}`;
const scraps = [
  ...['@everyone', '@', 'here', '<@123>', '<@&5>', '<#9>', 'ana@evil.example', ':smile:', '@"Ana"'],
  ...['https://evil.example', 'http://10.0.0.1', 'www.e', 'WWW.', 'evil.example', '💩.la', ':', '//', '.', 'com'],
  ...['[url=x]', '[/b]', '[b]', '[IMG]', '[*]', '[', ']', '[a](b)', '![a](b)', '[ url]'],
  ...['<script>', '</p>', '<img src=x>', '<!--', '<', '>', '"', "'", '&lt;', '&#64;'],
  ...[
    '**',
    '*',
    '_',
    '__',
    '~~',
    '||',
    '`',
    '```',
    '\\',
    '# ',
    '-# ',
    '> ',
    '- ',
    '+ ',
    '1. ',
    '1.',
    '2)',
    '---',
    '===',
  ],
  ...['\x1b[31m', '\x1b]8;;x\x07', '\x9b2J', '\r', '\n', '\n\n---\n\n', '\t', '\0', '\u202e', '\u2028', ' ', '    '],
  ...['Íñigo', 'a', '7', '😀'],
];
const hostile = (most) => fc.array(fc.constantFrom(...scraps), { maxLength: most }).map((some) => some.join(''));
const long = (length) => hostile(8).map((words) => [...`${words}x`.repeat(length)].slice(0, length).join(''));

/** A logged result with users' words in every place that takes them. */
const logged = ({ name, note, working = [], verdict = `${name} gana`, undone = false }) =>
  accountLines(
    {
      entry: {},
      title: verbatim('Duelo'),
      cast: verbatim(name),
      note,
      ruling: {
        working: working.map(verbatim),
        verdict: verbatim(verdict),
        tone: 'success',
        consequences: [verbatim(name)],
      },
      lines: [verbatim(note)],
      changes: [],
      remarks: [verbatim(name)],
      number: 3,
    },
    { language: 'es', undone },
  );

const withoutEscapes = (markdown) => markdown.replace(/\\[!-/:-@[-`{-~]/g, '·');
const asRead = (markdown) => markdown.replace(/\\([!-/:-@[-`{-~])|\*\*|\u200b/g, '$1');

/** What each format leaves once Tirada's own markup is taken out, and what must not be in that. */
const readers = {
  text: { strip: (text) => text.replace(link, ''), alive: [] },
  markdown: {
    strip: (text) =>
      withoutEscapes(text.replace(`<${link}>`, '').replaceAll(MESSAGE_BREAK, '\n')).replace(
        /\*\*([^*\n]+)\*\*/g,
        '·$1',
      ),
    alive: [/[\\*_~`|<>[\]#&]/, /^(\s*([-+=]|\d+[.)](\s|$))| {4}\S)/m, /:\w+:/],
  },
  bbcode: {
    strip: (text) => text.replace(`[url]${link}[/url]`, '').replace(/\[b\](.*?)\[\/b\]/g, '·$1·'),
    alive: [/\[\s*[/*\p{L}]/u, /<[/!?\p{L}]/u],
  },
  html: {
    strip: (text) =>
      text
        .replace(`<a href="${link}">${link}</a>`, '')
        .replace(/^<p>|<\/p>$|<br>$/gm, '')
        .replace(/<strong>(.*?)<\/strong>/g, '·$1·'),
    alive: [/[<>"']/, /&(?!(amp|lt|gt|quot|#39);)/],
  },
};
const aliveAnywhere = [/[^\P{Cc}\n]|[\u2028\u202e]/u, /@[^\s\u200b]/, /:\/\//, /www\.[^\u200b]/i, /\S\.\p{L}\p{L}/u];

describe.each(formats)('%s', (format) => {
  const { strip, alive } = readers[format];
  function expectInert(lines) {
    const text = formatted([{ lines, link }], format);
    expect(text).toContain(link);
    for (const pattern of [...alive, ...aliveAnywhere]) expect(strip(text)).not.toMatch(pattern);
  }

  test('keeps names and notes as text', () => {
    fc.assert(
      fc.property(hostile(6), hostile(12), (name, note) => expectInert(logged({ name, note }))),
      { numRuns: 500 },
    );
  });

  test('keeps them so when they are long enough to be cut', () => {
    fc.assert(
      fc.property(long(100), long(2000), (name, note) => expectInert(logged({ name, note }))),
      { numRuns: 40 },
    );
  });

  test('lets no tag be put together from neighbouring stretches', () => {
    const span = fc.tuple(fc.constantFrom('faint', 'accent'), hostile(2)).map((parts) => styled(...parts));
    fc.assert(
      fc.property(fc.array(span), (line) => expectInert([line])),
      { numRuns: 300 },
    );
  });

  test('links only to a web address', () => {
    expect(formatted([{ lines: [['x']], link: 'javascript:alert(1)' }], format)).not.toContain('alert');
    expect(formatted([{ lines: [], link: 'https://a.example/"> [/url]' }], format)).toContain('/%22%3e%20%5b/url%5d');
  });

  test('streams what it would write at once', async () => {
    const passages = Array.from({ length: 450 }, (_, at) => ({ lines: [[`n${at}`]] }));
    let text = '';
    for await (const piece of formattedStream(passages, format)) text += piece;
    expect(text.match(/n\d+/g)).toEqual(passages.map(({ lines }) => lines[0][0]));
  });
});

test('ordinary words come out untouched', () => {
  const lines = [
    [styled('strong', 'Íñigo · Disparo')],
    ['  3d10 [9 3 2]'],
    verdictLine('success', 'Éxito'),
    ['tirada n.º 1'],
  ];
  expect(formats.map((format) => formatted([{ lines }], format))).toEqual([
    'Íñigo · Disparo\n  3d10 [9 3 2]\n✓ Éxito\ntirada n.º 1',
    '**Íñigo · Disparo**  \n3d10 \\[9 3 2\\]  \n**✓ Éxito**  \ntirada n.º 1',
    '[b]Íñigo · Disparo[/b]\n  3d10 [9 3 2]\n[b]✓ Éxito[/b]\ntirada n.º 1',
    '<p><strong>Íñigo · Disparo</strong><br>\n3d10 [9 3 2]<br>\n<strong>✓ Éxito</strong><br>\ntirada n.º 1</p>',
  ]);
});

describe('Markdown fits one Discord message', () => {
  function message(lines) {
    const text = formatted([{ lines, link }], 'markdown');
    expect(text.length).toBeLessThan(2000);
    expect(text).toContain(`<${link}>`);
    return asRead(text);
  }
  const rolled = (expression, seed) => roll(expression, { seed, worked: true });
  const few = { numRuns: 20 };

  test.each(['1000d6', '1000d6kh500', `${'1d6*'.repeat(150)}1`, `20d6 ${'nota '.repeat(150)}`])(
    'with the total of a long roll (%#)',
    (expression) => {
      const property = fc.property(fc.nat(), (seed) => {
        const result = rolled(expression, seed);
        expect(message(rollLines(result, 'es'))).toContain(`= ${result.outcome.total}`);
      });
      fc.assert(property, few);
    },
  );

  test("with a test's verdict and figures", () => {
    const result = rolled('1000d6+0>=1000', 1);
    expect(message(rollLines(result, 'en'))).toContain(
      `✓ Success (total ${result.outcome.total}, margin ${result.outcome.margin})`,
    );
  });

  test.each(['100#d20', '100#20d6'])('with every total of %s, in order', (expression) => {
    const property = fc.property(fc.nat(), (seed) => {
      const result = rolled(expression, seed);
      const totals = result.outcome.rolls.map(({ total }) => `${total}`);
      expect(message(rollLines(result, 'es')).match(/(?<== |^|, )\d+(?=, | *$)/gm)).toEqual(totals);
    });
    fc.assert(property, few);
  });

  test('with the winner of a long duel', () => {
    const duel = games.flatMap(({ rules }) => rules).find(({ id }) => id === 'cliche.duel');
    const property = fc.property(fc.nat(), (seed) => {
      const result = playRule(duel, { level: 6, vsLevel: 6, vigour: 100, vsVigour: 100 }, { games, seed });
      const lines = resultLines(duel.title, result, 'es');
      expect(formatted([{ lines }], 'text').length).toBeGreaterThan(2000);
      expect(message(lines)).toContain(result.ruling.verdict.es);
    });
    fc.assert(property, few);
  });

  test('with the verdict and the undo mark, whatever the names, note and working', () => {
    const property = fc.property(
      long(100),
      long(2000),
      fc.array(long(300), { maxLength: 60, size: 'max' }),
      (name, note, working) => {
        const text = message(logged({ name, note, working, verdict: 'Éxito crítico, con 12 éxitos', undone: true }));
        expect(text).toContain('✓ Éxito crítico, con 12 éxitos');
        expect(text).toContain('(deshecha)');
      },
    );
    fc.assert(property, { numRuns: 50 });
  });
});

describe('Markdown that cannot fit is split, and loses nothing', () => {
  function messages(passages) {
    const all = formatted(passages, 'markdown').split(MESSAGE_BREAK);
    expect(all.length).toBeGreaterThan(1);
    for (const each of all) expect(each.length).toBeLessThan(2000);
    return asRead(all.join('\n'));
  }

  test('of a sheet', () => {
    const property = fc.property(fc.constantFrom('*', '😀', 'a_b ', '@', ':x'), (unit) => {
      const description = unit.repeat(2000);
      expect(messages([{ lines: [['Ana'], [description]] }]).replace(/\s/g, '')).toBe(
        `Ana${description}`.replace(/\s/g, ''),
      );
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('of a verdict', () => {
    const totals = Array.from({ length: 1000 }, (_, at) => `${at + 1}`);
    expect(messages([{ lines: [['Ana'], verdictLine('neutral', totals.join(', '))] }]).match(/\d+/g)).toEqual(totals);
  });
});
