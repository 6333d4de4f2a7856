import { choice, flag, name, optional, text, type Values } from '../kit/field.ts';
import { labelled } from '../words/names.ts';
import { type Language, languageOf, verbatim } from '../words/text.ts';
import type { Terminal } from './terminal.ts';

const languageNames = labelled({ es: { es: 'español', en: 'Spanish' }, en: { es: 'inglés', en: 'English' } });

/** Flags that every command takes, anywhere on the line. */
export const globalFields = {
  json: flag({
    label: verbatim('JSON'),
    help: { es: 'Responde en JSON, para otros programas.', en: 'Answer in JSON, for other programs.' },
  }),
  lang: optional(
    choice(languageNames, {
      label: { es: 'Idioma', en: 'Language' },
      help: { es: 'El idioma; si no lo indicas, el del sistema.', en: "The language; the system's, unless given." },
    }),
  ),
  data: optional(
    text({
      label: { es: 'Datos', en: 'Data' },
      help: {
        es: 'Dónde se guardan las campañas: una carpeta o una dirección postgres://.',
        en: 'Where campaigns are kept: a folder, or a postgres:// address.',
      },
    }),
  ),
  campaign: optional(
    name({
      label: { es: 'Campaña', en: 'Campaign' },
      help: { es: 'La campaña, si hay más de una.', en: 'The campaign, if there is more than one.' },
    }),
  ),
  as: optional(
    name({
      label: { es: 'Como', en: 'As' },
      help: { es: 'El personaje que actúa, con su ficha.', en: 'The character who acts, with their sheet.' },
    }),
  ),
  help: flag({
    label: { es: 'Ayuda', en: 'Help' },
    help: { es: 'Explica una orden, con ejemplos.', en: 'Explain a command, with examples.' },
  }),
  version: flag({
    label: { es: 'Versión', en: 'Version' },
    help: { es: 'Dice qué versión de Tirada es esta.', en: "Print Tirada's version." },
  }),
};

export type Globals = Values<typeof globalFields>;

/** Outside a POSIX shell none of these is set, and `Intl` knows the locale. */
export const systemLanguage = ({ LC_ALL, LC_MESSAGES, LANG }: Terminal['env']): Language =>
  languageOf(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale);
