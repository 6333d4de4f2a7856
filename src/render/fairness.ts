import { type DieReport, findings } from '../proof/fairness.ts';
import { counted, type Language, type Text } from '../words/text.ts';
import { bar } from './chart.ts';
import { decimal } from './figures.ts';
import { columns, type Line, styled, verdictLine } from './lines.ts';

const tones = { few: 'neutral', ordinary: 'success', unusual: 'failure' } as const;
const MOST_ROWS = 20;

const noThrows = {
  es: 'Todavía no se ha tirado ningún dado que cuente: los de semilla no valen.',
  en: 'No die that counts has been thrown yet: seeded ones do not.',
};

function dieHeading({ sides, typed, throws, expected }: DieReport): Text {
  return {
    es: `d${sides}${typed ? ' (dados reales)' : ''}: ${counted(throws, 'lanzamiento', 'lanzamientos')}; lo esperado es ${decimal(expected, 1, 'es')} por cara`,
    en: `d${sides}${typed ? ' (real dice)' : ''}: ${counted(throws, 'throw', 'throws')}; ${decimal(expected, 1, 'en')} expected of each face`,
  };
}

/** A row for each face or, on a large die, for each ten of them. */
function faceRows({ sides, seen, expected }: DieReport, language: Language): Line[] {
  const step = sides > MOST_ROWS ? 10 : 1;
  const rows = Array.from({ length: Math.ceil(sides / step) }, (_, at) => {
    const counts = seen.slice(at * step, (at + 1) * step);
    const faces = counts.length > 1 ? `${at * step + 1}–${at * step + counts.length}` : `${at * step + 1}`;
    return { faces, count: counts.reduce((sum, count) => sum + count), due: expected * counts.length };
  });
  const most = Math.max(...rows.map(({ count }) => count));
  const header = { es: ['Cara', 'Salió', 'Esperado'], en: ['Face', 'Seen', 'Expected'] }[language];
  const cells = rows.map(({ faces, count, due }) => [
    faces,
    `${count}`,
    decimal(due, 1, language),
    bar(count / most, 24),
  ]);
  return columns([header.map((title) => styled('faint', title)), ...cells], 'rrr', '    ');
}

/** Somebody's dice: the faces seen against those expected, and whether that is unusual. `charted` gives a row a face, once there are enough. */
export const fairnessLines = (
  title: string,
  dice: readonly DieReport[],
  language: Language,
  charted: boolean,
): Line[] => [
  [styled('strong', title)],
  ...(dice.length === 0 ? [[`  ${noThrows[language]}`]] : []),
  ...dice.flatMap((die) => [
    [`  ${dieHeading(die)[language]}`],
    ...(charted && die.finding !== 'few'
      ? faceRows(die, language)
      : [
          [`    ${{ es: 'Del 1 al', en: 'From 1 to' }[language]} ${die.sides}: `, styled('accent', die.seen.join(' '))],
        ]),
    ['    ', ...verdictLine(tones[die.finding], findings[die.finding][language])],
  ]),
];
