import type { Language } from '../../words/text.ts';
import { csvText } from '../csv.ts';
import type { Exhibit } from './exhibit.ts';

/** An exhibit's data. Its small print goes in a last column, so that it stays with the figures. */
export function exhibitCsv({ data, notes }: Exhibit, language: Language): string {
  const last = [{ es: 'nota', en: 'note' }[language], notes.join(' ')];
  return csvText(notes.length === 0 ? data : data.map((row, at) => [...row, last[at] ?? '']), language);
}
