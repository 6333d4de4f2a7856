import type { Catalogue } from '../campaign/catalogue.ts';
import type { Mention, Verification } from '../campaign/verify.ts';
import { type Label, labels } from '../proof/check-roll.ts';
import { counted, joined, type Language, type Text, verbatim } from '../words/text.ts';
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

const headings = {
  voids: { es: 'Tiradas anuladas', en: 'Voided rolls' },
  undos: { es: 'Acciones deshechas', en: 'Actions undone' },
  corrections: { es: 'Correcciones', en: 'Corrections' },
};

interface Count {
  label: Text;
  count: number;
  /** It is a part of the count above it. */
  nested?: boolean;
}

function countsOf({ ok, entries, rolls, sealsOpened, receipts, voids, undos, corrections }: Verification): Count[] {
  const byLabel = (Object.entries(rolls) as [Label, number][]).filter(([, count]) => count > 0);
  const soundSoFar = { es: 'Entradas correctas hasta ahí', en: 'Sound entries up to there' };
  return [
    { label: ok ? { es: 'Entradas', en: 'Entries' } : soundSoFar, count: entries },
    { label: { es: 'Tiradas', en: 'Rolls' }, count: byLabel.reduce((sum, [, count]) => sum + count, 0) },
    ...byLabel.map(([label, count]) => ({ label: labels[label], count, nested: true })),
    { label: { es: 'Sellos abiertos', en: 'Seals opened' }, count: sealsOpened },
    { label: { es: 'Resguardos cotejados', en: 'Receipts matched' }, count: receipts },
    { label: headings.voids, count: voids.length },
    { label: headings.undos, count: undos.length },
    { label: headings.corrections, count: corrections.length },
  ];
}

export interface VerificationOptions {
  language: Language;
  /** An instant as the reader's clock shows it. */
  time(instant: string): string;
}

/** The verdict on an export, its figures, and each void, undo and correction in it. */
export function findingsOf({ actions }: Catalogue, report: Verification, time: VerificationOptions['time']) {
  const { ok, fault, otherVersion, receipts } = report;
  function mentionText({ line, at, action, character, why }: Mention): Text {
    const what = why ?? actions.get(action)?.title ?? verbatim(action);
    const place = { es: `línea ${line}`, en: `line ${line}` };
    return joined([place, verbatim(time(at)), ...(character ? [verbatim(character)] : []), what], ' · ');
  }
  return {
    tone: ok ? ('success' as const) : ('failure' as const),
    verdict: fault?.text ?? sound,
    counts: countsOf(report),
    lists: (['voids', 'undos', 'corrections'] as const)
      .filter((key) => report[key].length > 0)
      .map((key) => ({ heading: headings[key], mentions: report[key].map(mentionText) })),
    notes: [...(otherVersion > 0 ? [otherVersions(otherVersion)] : []), ...(ok && receipts === 0 ? [noReceipt] : [])],
  };
}

export function verificationLines(
  catalogue: Catalogue,
  report: Verification,
  { language, time }: VerificationOptions,
): Line[] {
  const { tone, verdict, counts, lists, notes } = findingsOf(catalogue, report, time);
  return paragraphs([
    [
      ...(report.campaign ? [[styled('strong', report.campaign.name)]] : []),
      verdictLine(tone, verdict[language]),
      ...columns(
        counts.map(({ label, count, nested }) => [`${nested ? '  ' : ''}${label[language]}`, `${count}`]),
        'lr',
      ),
    ],
    ...lists.map(({ heading, mentions }) => [
      [styled('strong', heading[language])],
      ...mentions.map((mention) => [`  ${mention[language]}`]),
    ]),
    noteLines(notes, language),
  ]);
}
