import { optional, text } from '../../kit/field.ts';
import { verbatim } from '../../words/text.ts';
import { defineCommand, shownAs } from '../command.ts';
import { localTime } from '../dates.ts';
import { fileLabel } from '../format-option.ts';

const LARGEST_RECEIPTS = 50_000_000;

async function receiptsIn(path: string) {
  const [{ inFile, readBytes }, { decodeText }, { readReceipts }] = await Promise.all([
    import('../files.ts'),
    import('../../sheets/decode.ts'),
    import('../../proof/read-entry.ts'),
  ]);
  const contents = decodeText(await readBytes(path, LARGEST_RECEIPTS));
  return inFile(path, () => readReceipts(contents));
}

export const command = defineCommand({
  summary: {
    es: 'Comprueba sin conexión una campaña exportada: su historia, sus dados y sus sellos.',
    en: 'Checks an exported campaign offline: its history, its dice and its seals.',
  },
  examples: [
    verbatim('frontera.jsonl'),
    { es: 'marta.jsonl --receipt resguardo.json', en: 'marta.jsonl --receipt receipt.json' },
  ],
  words: { label: fileLabel, least: 1, most: 1 },
  fields: {
    receipt: shownAs(
      { es: 'ARCHIVO', en: 'FILE' },
      optional(
        text({
          label: { es: 'Resguardo', en: 'Receipt' },
          help: {
            es: 'Con él se detecta también una historia reescrita o sin su final.',
            en: 'With one, a rewritten or cut-off history shows too.',
          },
        }),
      ),
    ),
  },
  async run(call) {
    const { input, words, language } = call;
    const [{ catalogue }, { verifyExport }, { verificationLines }, { counting, linesIn }] = await Promise.all([
      import('../campaigns.ts'),
      import('../../campaign/verify.ts'),
      import('../../render/verification.ts'),
      import('../streams.ts'),
    ]);
    const receipts = input.receipt === undefined ? [] : await receiptsIn(input.receipt);
    const report = await counting(call, { es: 'Comprobando', en: 'Checking' }, (onProgress) =>
      verifyExport(catalogue, linesIn(words[0] as string), { receipts, onProgress }),
    );
    const { fault, voids, undos, corrections } = report;
    const worded = (mentions: typeof voids) => mentions.map((each) => ({ ...each, why: each.why?.[language] }));
    return {
      json: () => ({
        ...report,
        voids: worded(voids),
        undos: worded(undos),
        corrections: worded(corrections),
        fault: fault && { ...fault, text: undefined, message: fault.text[language] },
      }),
      text: () => verificationLines(catalogue, report, { language, time: localTime }),
      status: report.ok ? 0 : 1,
    };
  },
});
