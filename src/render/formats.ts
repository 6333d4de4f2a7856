import { harmless, type Line, type Span, type Style, styled } from './lines.ts';

export const formats = ['text', 'markdown', 'bbcode', 'html'] as const;
export type Format = (typeof formats)[number];

/** Lines that belong together: a result, a panel of a sheet. */
export interface Passage {
  lines: readonly Line[];
  /** The only address that is ever made a link. */
  link?: string;
}

/** Discord takes 2,000 characters, and the command line ends its output with a line break. */
const MESSAGE_LENGTH = 1999;
export const MESSAGE_BREAK = '\n\n---\n\n';

const tones: readonly (Style | undefined)[] = ['critical', 'success', 'neutral', 'failure', 'fumble'];
const textOf = (span: Span) => (typeof span === 'string' ? span : span.text);
const styleOf = (span: Span | undefined) => (typeof span === 'object' ? span.style : undefined);
const isTone = (span: Span) => tones.includes(styleOf(span));
const isStrong = (span: Span) => styleOf(span) === 'strong' || isTone(span);

/** Chats and forums make mentions and links of bare text. A space of no width stops them, and reads the same. */
const inert = (text: string) =>
  harmless(text).replace(/@(?!\s)|:(?=\/\/)|(?<=\S)\.(?=\p{L}[\p{L}\p{M}\d])|(?<=www)\./giu, '$&\u200b');

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const htmlText = (text: string) => text.replace(/[&<>"']/g, (mark) => entities[mark] as string);

const markdownText = (text: string) => inert(text).replace(/[\\*_~`|<>[\]#&]|:(?=\w+:)/g, '\\$&');

// BBCode has no escape that every forum knows, and some take HTML too: what could open a tag becomes its wide twin.
const bbcodeText = (text: string) =>
  inert(text)
    .replace(/\[(?![\d−~-])/g, '［')
    .replace(/<(?=[\p{L}/!?])/gu, '＜');

const address = (link: string) =>
  link.replace(/[^\w:/.%?=#&+@~-]/g, (mark) =>
    [...new TextEncoder().encode(mark)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );

interface Markup {
  text(words: string): string;
  strong(marked: string): string;
  link(address: string): string;
  passage(lines: string[]): string;
}

const markups: Record<Format, Markup> = {
  text: { text: inert, strong: (marked) => marked, link: (to) => to, passage: (lines) => lines.join('\n') },
  markdown: {
    text: markdownText,
    strong: (marked) => `**${marked}**`,
    link: (to) => `<${to}>`,
    // A line that starts like a list would become one.
    passage: (lines) =>
      lines.map((line) => line.trimStart().replace(/^[-+=]|(?<=^\d+)[.)](?= |$)/, '\\$&')).join('  \n'),
  },
  bbcode: {
    text: bbcodeText,
    strong: (marked) => `[b]${marked}[/b]`,
    link: (to) => `[url]${to}[/url]`,
    passage: (lines) => lines.join('\n'),
  },
  html: {
    text: (words) => htmlText(inert(words)),
    strong: (marked) => `<strong>${marked}</strong>`,
    link: (to) => `<a href="${htmlText(to)}">${htmlText(to)}</a>`,
    passage: (lines) => `<p>${lines.map((line) => line.trim()).join('<br>\n')}</p>`,
  },
};

function lineIn(markup: Markup, line: Line): string {
  // Neighbours are escaped as one text, so that no tag can be put together across two of them.
  const runs: { text: string; strong: boolean }[] = [];
  for (const span of line) {
    const last = runs.at(-1);
    if (last?.strong === isStrong(span)) last.text += textOf(span);
    else runs.push({ text: textOf(span), strong: isStrong(span) });
  }
  const marked = runs.map(({ text, strong }) =>
    strong ? markup.text(text).replace(/\S(.*\S)?/s, markup.strong) : markup.text(text),
  );
  return marked.join('').trimEnd();
}

function passageIn(markup: Markup, { lines, link }: Passage): string {
  const tail = link && /^https?:\/\//.test(link) ? [markup.link(address(link))] : [];
  return markup.passage([...lines.map((line) => lineIn(markup, line)), ...tail]);
}

/** Where a line's verdict or total starts; −1 if it has neither. */
const resultAt = (line: Line) =>
  line.findIndex((span, at) => isTone(span) || (span === ' = ' && styleOf(line[at + 1]) === 'strong'));

const isResult = (line: Line) => resultAt(line) >= 0;

const withText = (span: Span, text: string): Span => (typeof span === 'string' ? text : { ...span, text });

/** A line cut to `most` characters, but for its result and a closing mark such as "(undone)". */
function shortened(line: Line, most: number): Line {
  const isMarked = line.length > 1 && styleOf(line.at(-1)) === 'strong';
  const end = isResult(line) ? resultAt(line) : line.length - (isMarked ? 1 : 0);
  const kept: Span[] = [];
  let left = most;
  for (const span of line.slice(0, end)) {
    const letters = [...textOf(span)];
    if (letters.length > left)
      return [...kept, withText(span, `${letters.slice(0, left).join('')}… `), ...line.slice(end)];
    kept.push(span);
    left -= letters.length;
  }
  return line;
}

/** Many results, as `100#d20` gives, with no working: the heading, and each verdict or total in order. */
function resultsAlone({ lines, link }: Passage): Passage {
  const results = lines.filter(isResult).map((line) => textOf(line.slice(resultAt(line)).find(isStrong) as Span));
  const heading = lines.slice(0, 1).filter((line) => !isResult(line));
  return { link, lines: [...heading.map((line) => shortened(line, 60)), [styled('neutral', results.join(', '))]] };
}

/** Ever shorter forms of a result: its long lines cut, then its working thinned, then dropped. */
function* abridgements({ lines, link }: Passage): Generator<Passage> {
  for (const most of [600, 250, 100]) yield { link, lines: lines.map((line) => shortened(line, most)) };
  const verdict = lines.findIndex(isResult);
  for (const around of [6, 3, 1]) {
    const kept = (line: Line, at: number) =>
      at <= around / 2 || Math.abs(at - verdict) <= around || at >= lines.length - around || isResult(line);
    const thinned = lines.flatMap((line, at) =>
      kept(line, at) ? [line] : kept(lines[at - 1] ?? [], at - 1) ? [['…']] : [],
    );
    yield { link, lines: thinned.map((line) => shortened(line, 30 * around)) };
  }
  yield resultsAlone({ lines, link });
}

// Escaping doubles a text at worst. A piece ends at a space where it can.
const PIECE = /.{1,900}(?:\s|$)|.{1,900}/gsu;

/** A passage as one Discord message or, if its verdicts alone overflow one or it has none, whole in several. */
function markdownPieces(passage: Passage): string[] {
  const write = (each: Passage) => passageIn(markups.markdown, each);
  const whole = write(passage);
  if (whole.length <= MESSAGE_LENGTH) return [whole];
  let shortest = passage;
  for (shortest of passage.lines.some(isResult) ? abridgements(passage) : []) {
    const written = write(shortest);
    if (written.length <= MESSAGE_LENGTH) return [written];
  }
  const lines = shortest.lines.flatMap((line) => {
    const written = write({ lines: [line] });
    if (written.length <= MESSAGE_LENGTH) return written;
    return (line.map(textOf).join('').match(PIECE) ?? []).map((piece) => write({ lines: [[piece]] }));
  });
  return packed([...lines, ...(passage.link ? [write({ lines: [], link: passage.link })] : [])], '  \n');
}

function packed(pieces: readonly string[], separator: string): string[] {
  const messages: string[] = [];
  for (const piece of pieces) {
    const last = messages.at(-1);
    if (last !== undefined && last.length + separator.length + piece.length <= MESSAGE_LENGTH)
      messages[messages.length - 1] = last + separator + piece;
    else messages.push(piece);
  }
  return messages;
}

const separatorOf = (format: Format) => (format === 'markdown' ? MESSAGE_BREAK : format === 'html' ? '\n' : '\n\n');

/** Ready to paste, with users' words kept as text. Markdown too long for one message has `MESSAGE_BREAK` between them. */
export const formatted = (passages: readonly Passage[], format: Format): string =>
  format === 'markdown'
    ? packed(passages.flatMap(markdownPieces), '\n\n').join(MESSAGE_BREAK)
    : passages.map((passage) => passageIn(markups[format], passage)).join(separatorOf(format));

const BATCH = 200;

/** As `formatted`, in pieces, for any number of passages. Unless there are none, it ends with a line break. */
export async function* formattedStream(passages: AsyncIterable<Passage>, format: Format): AsyncGenerator<string> {
  let batch: Passage[] = [];
  for await (const passage of passages) {
    if (batch.length === BATCH) {
      yield formatted(batch, format) + separatorOf(format);
      batch = [];
    }
    batch.push(passage);
  }
  if (batch.length > 0) yield `${formatted(batch, format)}\n`;
}
