import type { Catalogue } from '../campaign/catalogue.ts';
import type { Mention, Verification } from '../campaign/verify.ts';
import { type Label, labels } from '../proof/check-roll.ts';
import { counted, inBoth, joined, type Language, type Text, verbatim } from '../words/text.ts';
import { noteLines } from './chart.ts';
import { columns, type Line, paragraphs, styled, verdictLine } from './lines.ts';

const sound = { es: 'Todo cuadra.', en: 'Everything checks out.' };

const noReceipt = {
  es: 'Sin un resguardo no se puede saber si falta el final, ni si se ha reescrito la historia entera.',
  en: 'Without a receipt, nothing shows whether the ending was cut off or the whole history rewritten.',
};

const otherVersions = (count: number) => ({
  es: `${counted(count, 'tirada se hizo', 'tiradas se hicieron')} con otra versión de su regla: se comprueban los dados, no el resultado.`,
  en: `${counted(count, 'roll was', 'rolls were')} made under another version of the rule: the dice are checked, the outcome is not.`,
});

function countRows({ ok, entries, rolls, sealsOpened, receipts, voids, undos, corrections }: Verification) {
  const byLabel = (Object.entries(rolls) as [Label, number][]).filter(([, count]) => count > 0);
  const rows: [Text, number][] = [
    [
      ok ? { es: 'Entradas', en: 'Entries' } : { es: 'Entradas correctas hasta ahí', en: 'Sound entries up to there' },
      entries,
    ],
    [{ es: 'Tiradas', en: 'Rolls' }, byLabel.reduce((sum, [, count]) => sum + count, 0)],
    ...byLabel.map(([label, count]): [Text, number] => [inBoth((language) => `  ${labels[label][language]}`), count]),
    [{ es: 'Sellos abiertos', en: 'Seals opened' }, sealsOpened],
    [{ es: 'Resguardos cotejados', en: 'Receipts matched' }, receipts],
    [headings.voids, voids.length],
    [headings.undos, undos.length],
    [headings.corrections, corrections.length],
  ];
  return rows;
}

const headings = {
  voids: { es: 'Tiradas anuladas', en: 'Voided rolls' },
  undos: { es: 'Acciones deshechas', en: 'Actions undone' },
  corrections: { es: 'Correcciones', en: 'Corrections' },
};

export interface VerificationOptions {
  language: Language;
  /** An instant as the reader's clock shows it. */
  time(instant: string): string;
}

/** The verdict on an export, its figures, and each void, undo and correction in it. */
export function verificationLines(
  { actions }: Catalogue,
  report: Verification,
  { language, time }: VerificationOptions,
): Line[] {
  const { ok, campaign, fault, otherVersion, receipts } = report;
  function mentionLine({ line, at, action, character, why }: Mention): Line {
    const what = why ?? actions.get(action)?.title ?? verbatim(action);
    const place = { es: `línea ${line}`, en: `line ${line}` };
    return [
      `  ${joined([place, verbatim(time(at)), ...(character ? [verbatim(character)] : []), what], ' · ')[language]}`,
    ];
  }
  const lists = (['voids', 'undos', 'corrections'] as const).map((key) =>
    report[key].length > 0 ? [[styled('strong', headings[key][language])], ...report[key].map(mentionLine)] : [],
  );
  return paragraphs([
    [
      ...(campaign ? [[styled('strong', campaign.name)]] : []),
      verdictLine(ok ? 'success' : 'failure', (fault?.text ?? sound)[language]),
      ...columns(
        countRows(report).map(([label, count]) => [label[language], `${count}`]),
        'lr',
      ),
    ],
    ...lists,
    noteLines(
      [otherVersion > 0 ? otherVersions(otherVersion) : undefined, ok && receipts === 0 ? noReceipt : undefined],
      language,
    ),
  ]);
}
