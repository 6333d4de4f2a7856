import { surpriseText } from '../../lab/surprise-text.ts';
import type { Inspection } from '../../lab/surprises.ts';
import { standInsIn } from '../../lab/sweep.ts';
import { counted, type Language } from '../../words/text.ts';
import { caveats, type Exhibit, notesIn } from './exhibit.ts';

export function inspectionExhibit({ surprises, rules, cells }: Inspection, language: Language): Exhibit {
  const say = (es: string, en: string) => ({ es, en })[language];
  const findings = rules
    .map((rule) => ({
      title: rule.title[language],
      lines: surprises.filter(({ subject }) => subject === rule).map((surprise) => surpriseText(surprise)[language]),
    }))
    .filter(({ lines }) => lines.length > 0);
  const count = surprises.length;
  return {
    title: say('Revisión del reglamento', 'Ruleset check'),
    subtitle: say(
      `${counted(cells, 'caso', 'casos')} de ${counted(rules.length, 'regla', 'reglas')}`,
      `${counted(cells, 'case', 'cases')} of ${counted(rules.length, 'rule', 'rules')}`,
    ),
    verdict:
      count === 0
        ? say('Sin sorpresas.', 'No surprises.')
        : say(`${counted(count, 'sorpresa', 'sorpresas')}.`, `${counted(count, 'surprise', 'surprises')}.`),
    findings,
    notes: notesIn(caveats(undefined, standInsIn(surprises)), language),
    data: [
      [say('regla', 'rule'), say('sorpresa', 'surprise')],
      ...findings.flatMap(({ title, lines }) => lines.map((line) => [title, line])),
    ],
  };
}
