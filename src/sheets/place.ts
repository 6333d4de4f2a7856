import { reworded } from '../kit/reword.ts';
import { Refusal } from '../words/refusal.ts';
import { inBoth, quoted, type Text } from '../words/text.ts';

/** Counting from 0, as a spreadsheet heads it: A, …, Z, AA. */
export const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

export interface Place {
  /** Counting from 1, as a spreadsheet does. */
  row?: number;
  column?: { index: number; header: string };
}

/** `Row 3, column C ("Fuerza"): …` */
export const placed = ({ row, column }: Place, words: Text): Text =>
  inBoth((language) => {
    const header = column?.header ? ` (${quoted(column.header)[language]})` : '';
    const place = [
      row && `${{ es: 'fila', en: 'row' }[language]} ${row}`,
      column && `${{ es: 'columna', en: 'column' }[language]} ${letterOf(column.index)}${header}`,
    ]
      .filter(Boolean)
      .join(', ');
    return `${place.charAt(0).toUpperCase()}${place.slice(1)}: ${words[language]}`;
  });

/** The refusal with its place in front, unless it has one. Any other error comes back as it is. */
export function at<Fault>(place: Place, error: Fault): Fault | Refusal {
  if (!(error instanceof Refusal) || error.detail.line !== undefined) return error;
  const text = placed(place, error.text);
  return reworded(error, (_, language) => text[language], { line: place.row, path: undefined });
}
