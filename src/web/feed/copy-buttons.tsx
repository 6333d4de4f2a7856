import { type Format, formatted, type Passage } from '../../render/formats.ts';
import type { Text } from '../../words/text.ts';
import { copyText } from '../ui/clipboard.ts';
import { Button } from '../ui/controls.tsx';
import { t } from '../ui/language.ts';

const targets: [Format, Text, Text][] = [
  ['bbcode', { es: 'Foro', en: 'Forum' }, { es: 'Copiar para un foro (BBCode)', en: 'Copy for a forum (BBCode)' }],
  ['markdown', { es: 'Chat', en: 'Chat' }, { es: 'Copiar para un chat (Markdown)', en: 'Copy for a chat (Markdown)' }],
  ['text', { es: 'Texto', en: 'Text' }, { es: 'Copiar como texto', en: 'Copy as text' }],
];

export const CopyButtons = ({ passages }: { passages(): Passage[] }) => (
  <>
    {targets.map(([format, name, label]) => (
      <Button
        key={format}
        look="quiet small"
        icon="copy"
        label={t(label)}
        onClick={() => copyText(formatted(passages(), format))}
      >
        {t(name)}
      </Button>
    ))}
  </>
);
