import { choice, name, optional, text } from '../kit/field.ts';
import { type Format, formats, formatted, type Passage } from '../render/formats.ts';
import { type Line, paragraphs, styled } from '../render/lines.ts';
import { invalid } from '../words/refusal.ts';
import { verbatim } from '../words/text.ts';
import { type Call, type Reply, shownAs } from './command.ts';

const aliases: Partial<Record<Format, string[]>> = { text: ['texto', 'txt', 'plain'], markdown: ['md', 'discord'] };

export const formatFields = {
  format: optional(
    choice(
      formats.map((code) => ({ code, label: verbatim(code), aliases: aliases[code] })),
      {
        label: { es: 'Formato', en: 'Format' },
        help: { es: 'Listo para pegar en un foro o un chat.', en: 'Ready to paste into a forum or a chat.' },
      },
    ),
  ),
};

export const seatFields = {
  seat: optional(
    name({
      label: { es: 'Asiento', en: 'Seat' },
      help: { es: 'Solo lo que puede ver ese asiento.', en: 'Only what that seat may see.' },
    }),
  ),
};

export const urlFields = {
  url: shownAs(
    verbatim('URL'),
    optional(
      text({
        label: { es: 'Servidor', en: 'Server' },
        help: {
          es: 'Su dirección, para dar enlaces (o TIRADA_URL).',
          en: 'Its address, to give links (or TIRADA_URL).',
        },
      }),
    ),
  ),
};

export const fileLabel = { es: 'archivo', en: 'file' };

/** The server's address with no closing slash, if it was given. */
export function serverUrl({ input, terminal }: Call<{ url?: string }>): string | undefined {
  const typed = input.url ?? terminal.env.TIRADA_URL;
  if (!typed) return undefined;
  // A password or a token in it would be pasted along with every result.
  const url = /^https?:\/\//i.test(typed) && URL.canParse(typed) ? new URL(typed) : undefined;
  if (url) return url.origin + url.pathname.replace(/\/+$/, '');
  throw invalid('bad-url', {
    es: 'La dirección del servidor (--url o TIRADA_URL) debe ser como https://mesa.example.org.',
    en: "The server's address (--url or TIRADA_URL) must be like https://table.example.org.",
  });
}

export const passageLines = ({ lines, link }: Passage): Line[] => [
  ...lines,
  ...(link ? [[styled('faint', link)]] : []),
];

/** An answer that `--format` can reword. With `--json` as well, an object gains that text as `formatted`. */
export function passagesReply(format: Format | undefined, json: () => object, passages: () => Passage[]): Reply {
  if (!format) return { json, text: () => paragraphs(passages().map(passageLines)) };
  const pasted = () => formatted(passages(), format);
  return { json: () => ({ ...json(), formatted: pasted() }), text: () => `${pasted()}\n` };
}

/** The same for an answer that is one stretch of lines. */
export const inFormat = (format: Format | undefined, reply: Reply): Reply =>
  format
    ? passagesReply(
        format,
        () => reply.json() as object,
        () => [{ lines: reply.text() as Line[] }],
      )
    : reply;
