import { flag, integer, optional } from '../../kit/field.ts';
import { odds } from '../../notation/odds.ts';
import { simulate } from '../../notation/simulate.ts';
import { statistics } from '../../odds/statistics.ts';
import { oddsLines } from '../../render/odds-lines.ts';
import { type Analysed, isTest, PERCENTILES } from '../../render/odds-table.ts';
import { verbatim } from '../../words/text.ts';
import { defineCommand } from '../command.ts';
import { checkFlags, diceFields, oddsFields, orOfferSimulation } from '../dice-options.ts';
import { formatFields, inFormat } from '../format-option.ts';
import { checkWhole, expressionLabel, notationFields, pointingAt } from '../notation-options.ts';
import { withProgress } from '../terminal.ts';

const fields = {
  atLeast: flag({
    label: { es: 'Al menos', en: 'At least' },
    help: { es: 'Dibuja la probabilidad de cada total o más.', en: 'Chart the chance of each total or more.' },
  }),
  atMost: flag({
    label: { es: 'Como mucho', en: 'At most' },
    help: { es: 'Dibuja la probabilidad de cada total o menos.', en: 'Chart the chance of each total or less.' },
  }),
  ...oddsFields,
  seed: diceFields.seed,
  depth: optional(
    integer({
      label: { es: 'Profundidad', en: 'Depth' },
      help: {
        es: 'Cuántas veces puede explotar un dado. Si falta, las justas para cortar a menos de uno de cada mil millones.',
        en: 'How many times a die may explode. Unless given, enough to cut off under one in a thousand million.',
      },
    }),
  ),
  ...notationFields,
  ...formatFields,
};

function report(analysed: Analysed, exact: boolean) {
  if (isTest(analysed)) return analysed.odds;
  const { mean, exactMean, deviation, median, lowest, highest, percentile } = analysed.statistics;
  const percentiles = Object.fromEntries(PERCENTILES.map((percent) => [percent, percentile(percent)]));
  const figures = { mean, exactMean: exact ? exactMean() : undefined, deviation, median, lowest, highest, percentiles };
  return { ...analysed.odds, statistics: figures };
}

export const command = defineCommand({
  summary: {
    es: 'Calcula las probabilidades exactas de una expresión de dados, o compara varias.',
    en: 'Works out the exact odds of dice notation, or compares several expressions.',
  },
  examples: ['"12d6>=48"', '3d6 4d6kh3 --at-least', '"2d6!" --depth 3 --csv'].map(verbatim),
  words: { label: expressionLabel, least: 1, most: 20 },
  fields,
  async run(call) {
    const { input, words, globals, language, terminal } = call;
    const { exact, simulate: samples } = input;
    checkFlags(
      { ...input, ...globals },
      {
        apart: [
          ['atLeast', 'atMost'],
          ['exact', 'simulate'],
          ['depth', 'simulate'],
          ['csv', 'json'],
          ['csv', 'format'],
          // Several expressions give an array, which has no place for the formatted text.
          ...(words.length > 1 ? [['format', 'json'] as const] : []),
        ],
        needs: [['seed', 'simulate']],
      },
    );
    checkWhole(words);
    const reading =
      (globals.as ?? globals.campaign) === undefined ? {} : await (await import('../views.ts')).campaignReading(call);
    const compared = withProgress(call, (show) =>
      words.map((expression, done): Analysed => {
        const options = { ...input, ...reading, onProgress: (part: number) => show((done + part) / words.length) };
        const solved = pointingAt(expression, () =>
          samples ? simulate(expression, samples, options) : orOfferSimulation(() => odds(expression, options)),
        );
        return { odds: solved, statistics: statistics(solved) };
      }),
    );
    const csv = input.csv ? await import('../../render/odds-csv.ts') : undefined;
    const readout = input.atLeast ? 'atLeast' : input.atMost ? 'atMost' : 'exactly';
    const options = { language, exact, readout, width: terminal.stdout.columns } as const;
    return inFormat(input.format, {
      json() {
        const reports = compared.map((each) => report(each, exact));
        return reports.length === 1 ? reports[0] : reports;
      },
      text: () => csv?.expressionCsv(compared, options) ?? oddsLines(compared, options),
    });
  },
});
