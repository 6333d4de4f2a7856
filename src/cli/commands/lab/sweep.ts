import type { Rule } from '../../../kit/rule.ts';
import { sweepReport } from '../../../lab/reports.ts';
import { subjectOf } from '../../../lab/subject.ts';
import { sweep } from '../../../lab/sweep.ts';
import { blankRanges } from '../../../lab/typed.ts';
import { sweepExhibit } from '../../../render/lab/grids.ts';
import { inBoth, type Text, verbatim } from '../../../words/text.ts';
import { defineCommand } from '../../command.ts';
import { checkFlags } from '../../dice-options.ts';
import { expressionLabel } from '../../notation-options.ts';
import {
  documentFields,
  heatFields,
  inLab,
  labReply,
  measureFields,
  openLab,
  simulationFields,
  subjectMenu,
} from './options.ts';
import { askedIn, namedIn, pointingInto, rangedExample, subjectFields } from './subjects.ts';

const ranges = {
  es: 'Cada dato admite un intervalo (2..12, -3..3, 0..100:5, facil..dificil), una lista (1,3,5) o «todas».',
  en: 'Any term takes a range (2..12, -3..3, 0..100:5, easy..hard), a list (1,3,5) or "all".',
};

const ofExpressions = {
  es: 'Recorre una expresión de dados con cada valor de sus intervalos o sus @nombres.',
  en: 'Sweeps dice notation over the values of its ranges or its @names.',
};

function examplesOf(rule: Rule | undefined): Text[] {
  if (!rule) return ['"(4..10d6)>=20"', '"@{n}d10cs>=@t" --values n=1..8,t=6..9 --heat'].map(verbatim);
  const example = rangedExample(rule);
  return [
    example,
    inBoth((language) => `${example[language]} --svg > ${{ es: 'grafico', en: 'chart' }[language]}.svg`),
  ];
}

const command = (rule?: Rule) =>
  defineCommand({
    summary: inBoth((language) => `${(rule?.summary ?? ofExpressions)[language]} ${ranges[language]}`),
    examples: examplesOf(rule),
    words: rule ? undefined : { label: expressionLabel, least: 1, most: 1 },
    fields: { ...subjectFields(rule), ...measureFields, ...heatFields, ...documentFields, ...simulationFields },
    async run(call) {
      const { input, language } = call;
      checkFlags(input, { needs: [['seed', 'simulate']] });
      const opened = await openLab(call);
      const { expression, terms: inText } = blankRanges(namedIn(call, rule));
      const terms = { ...inText, ...askedIn(call, rule, opened) };
      const swept = inLab(call, opened, (lab) =>
        pointingInto(rule ? undefined : expression, () =>
          sweep(subjectOf(expression, lab.games), terms, input.measure, lab),
        ),
      );
      return labReply(
        call,
        () => sweepReport(swept, language),
        () => sweepExhibit(swept, language, input.heat),
      );
    },
  });

export const sweepMenu = subjectMenu(
  {
    es: 'Recorre una regla o una expresión por intervalos y listas de valores.',
    en: 'Sweeps a rule or an expression over ranges and lists of values.',
  },
  command,
);
