import type { Calibration, Found } from '../../lab/calibrate.ts';
import { termLabel } from '../../lab/compare.ts';
import type { Ladder } from '../../lab/ladder.ts';
import type { Step } from '../../lab/spans.ts';
import { standInsIn } from '../../lab/sweep.ts';
import { figure, inBoth, joined, type Language, type Text } from '../../words/text.ts';
import { decimal, percent } from '../figures.ts';
import { caveats, type Exhibit, figureOf, NO_FIGURE, notesIn } from './exhibit.ts';
import { cellData, fixedTerms, refusalNotes, refusedIn, termsLabel, varies } from './grids.ts';

const outOfReach = {
  es: 'La probabilidad pedida queda fuera de alcance: se da lo que más se le acerca.',
  en: 'The chance asked for is out of reach: what comes nearest is given.',
};

export function calibrationExhibit(
  { subject, gauge, wanted, find, axes, rows, around }: Calibration,
  language: Language,
): Exhibit {
  const aim = percent(wanted, language, Number.isInteger(Math.round(wanted * 1e6) / 1e4) ? 0 : 2);
  const foundLabel = ({ step }: Found) => (step ? termLabel(find, step)[language] : NO_FIGURE);
  const [best] = around.length > 0 ? rows : [];
  const shown = best ? around : rows;
  const placeOf = (row: Found) =>
    best
      ? (row.step?.label[language] ?? '')
      : `${termsLabel(axes.filter(varies), row.terms)[language]} → ${foundLabel(row)}`;
  const measure = gauge.label[language];
  const nearest = { es: `Lo más cercano al ${aim}`, en: `Nearest to ${aim}` }[language];
  return {
    title: subject.title[language],
    subtitle: fixedTerms(axes, language),
    verdict: best
      ? `${nearest}: ${foundLabel(best)} (${figureOf(best.reading, 'chance', language).text}).`
      : `${nearest}:`,
    plot: {
      shape: 'bars',
      measure,
      isChance: true,
      across: best ? find.label[language] : '',
      places: shown.map(placeOf),
      series: [{ label: measure, figures: shown.map(({ reading }) => figureOf(reading, 'chance', language)) }],
    },
    notes: notesIn(
      [
        rows.some(({ reached }) => reached === false) ? outOfReach : undefined,
        ...refusalNotes(refusedIn(rows, axes)),
        ...caveats(undefined, standInsIn(shown)),
      ],
      language,
    ),
    data: cellData([{ axes: [...axes, { ...find, steps: [] }], cells: shown }], measure, language),
  };
}

const words = {
  rung: { es: 'Dificultad', en: 'Difficulty' },
  before: { es: 'Antes', en: 'Before' },
  after: { es: 'Ajustada', en: 'Fitted' },
  wanted: { es: 'Se busca', en: 'Wanted' },
  got: { es: 'Se obtiene', en: 'Obtained' },
  missBefore: { es: 'Error antes', en: 'Miss before' },
  miss: { es: 'Error', en: 'Miss' },
};

const missNote = {
  es: 'Las probabilidades son medias sobre el intervalo. El error es la distancia típica a la buscada, en puntos porcentuales.',
  en: 'Chances are means over the range. The miss is the typical distance from the one wanted, in percentage points.',
};

const noTable = {
  es: 'Esta regla no lee sus dificultades del reglamento: usa esas cifras al tirar.',
  en: 'This rule does not read its difficulties from the ruleset: use those numbers when you roll.',
};

function sameRungs({ rungs }: Ladder): Text | undefined {
  const twins = rungs.filter((rung) => rungs.some((other) => other !== rung && other.after === rung.after));
  const { es, en } = joined(twins.map(({ step }) => step.label));
  if (twins.length === 0) return undefined;
  return {
    es: `Hay dificultades que comparten cifra (${es}): prueba con otro intervalo de puntuaciones.`,
    en: `Some difficulties share a figure (${en}): try another range of ratings.`,
  };
}

/** "4–16" for numbers with no gap, and otherwise a list. */
function spanOf(steps: readonly Step[], language: Language): string {
  const labels = steps.map(({ label }) => label[language]);
  const isRun = steps.every(({ value }, at) => value === (steps[0]?.value as number) + at);
  if (isRun) return `${labels[0]}–${labels.at(-1)}`;
  return (labels.length > 6 ? [...labels.slice(0, 3), '…', labels.at(-1)] : labels).join(', ');
}

export function ladderExhibit(ladder: Ladder, language: Language): Exhibit {
  const { subject, gauge, axes, model, table, rungs, standIns } = ladder;
  const keys = (['before', 'after', 'wanted', 'got', 'missBefore', 'miss'] as const).filter(
    (key) => rungs[0]?.[key] !== undefined,
  );
  const head = [words.rung, ...keys.map((key) => words[key])].map((word) => word[language]);
  const write = (key: (typeof keys)[number], value = 0) =>
    key === 'before' || key === 'after'
      ? figure(value)
      : key === 'wanted' || key === 'got'
        ? percent(value, language, 1)
        : decimal(100 * value, 1, language);
  const ranges = axes
    .filter(varies)
    .map(({ label, steps }) => inBoth((each) => `${label[each]} ${spanOf(steps, each)}`));
  const fitted = (table?.label ?? { es: 'Dificultades', en: 'Difficulties' })[language];
  const aim = model?.[language] ?? { es: 'las probabilidades pedidas', en: 'the chances given' }[language];
  return {
    title: subject.title[language],
    subtitle: [fixedTerms(axes, language), ...notesIn(ranges, language)].filter(Boolean).join(' · '),
    verdict: { es: `${fitted}, ajustadas a ${aim}.`, en: `${fitted}, fitted to ${aim}.` }[language],
    table: [head, ...rungs.map((rung) => [rung.step.label[language], ...keys.map((key) => write(key, rung[key]))])],
    isPlotRepeated: true,
    plot: {
      shape: 'lines',
      measure: gauge.label[language],
      isChance: true,
      across: words.rung[language],
      places: rungs.map(({ step }) => step.label[language]),
      series: (['wanted', 'got'] as const).map((key) => ({
        label: words[key][language],
        figures: rungs.map((rung) => ({ value: rung[key], text: write(key, rung[key]) })),
      })),
    },
    notes: notesIn(
      [
        ranges.length > 0 ? missNote : undefined,
        sameRungs(ladder),
        table ? undefined : noTable,
        ...caveats(undefined, standIns),
      ],
      language,
    ),
    data: [head, ...rungs.map((rung) => [rung.step.label[language], ...keys.map((key) => rung[key] ?? '')])],
  };
}
