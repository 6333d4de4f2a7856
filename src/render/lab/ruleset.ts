import { Document } from 'yaml';
import type { JsonObject } from '../../kit/json.ts';
import type { Language } from '../../words/text.ts';
import { harmless } from '../lines.ts';
import type { Exhibit } from './exhibit.ts';

const howToUse = {
  es: 'Úsalo con --ruleset ARCHIVO, o en una campaña con «tirada campaign adopt ARCHIVO».',
  en: 'Use it with --ruleset FILE, or in a campaign with "tirada campaign adopt FILE".',
};

/** A fitted ladder's ruleset as a file, headed by what it was fitted to. */
export function fittedYaml(ruleset: JsonObject, { verdict = '', subtitle }: Exhibit, language: Language): string {
  const document = new Document(ruleset, { aliasDuplicateObjects: false });
  document.commentBefore = [verdict, subtitle, howToUse[language]].map((line) => ` ${harmless(line)}`).join('\n');
  return document.toString();
}
