import type { Format, Passage } from '../../render/formats.ts';
import type { Text } from '../../words/text.ts';
import { copyText } from '../ui/clipboard.ts';
import { Button } from '../ui/controls.tsx';
import { t } from '../ui/language.ts';

const targets: [Format, Text, Text][] = [
  ['bbcode', { es: 'Foro', en: 'Forum' }, { es: 'Copiar para un foro (BBCode)', en: 'Copy for a forum (BBCode)' }],
  ['markdown', { es: 'Chat', en: 'Chat' }, { es: 'Copiar para un chat (Markdown)', en: 'Copy for a chat (Markdown)' }],
  ['text', { es: 'Texto', en: 'Text' }, { es: 'Copiar como texto', en: 'Copy as text' }],
];

export type Writer = typeof import('./writer.ts');

let writer: Writer | undefined;

/** Call it ahead: some browsers copy only during the tap itself. */
export const fetchWriter = async () => (writer = await import('./writer.ts'));

async function copy(passages: (writer: Writer) => Passage[], format: Format) {
  const ready = writer ?? (await fetchWriter());
  copyText(ready.formatted(passages(ready), format));
}

export const CopyButtons = ({ passages }: { passages(writer: Writer): Passage[] }) => (
  <>
    {targets.map(([format, name, label]) => (
      <Button key={format} look="quiet small" icon="copy" label={t(label)} onClick={() => copy(passages, format)}>
        {t(name)}
      </Button>
    ))}
  </>
);
