import { fixedLabel, termLabel } from '../../lab/compare.ts';
import type { Step } from '../../lab/spans.ts';
import { type Axis, type Cell, combinations, type Sweep, standInsIn, valueIn } from '../../lab/sweep.ts';
import { statistics } from '../../odds/statistics.ts';
import { gcd } from '../../odds/whole.ts';
import type { Refusal } from '../../words/refusal.ts';
import { inBoth, joined, type Language, type Text } from '../../words/text.ts';
import { notesOn } from '../odds-table.ts';
import { caveats, type Exhibit, type Figure, figureOf, NO_FIGURE, notesIn, type Plot } from './exhibit.ts';

/** A sweep, and what to call it when there are others beside it. */
export interface Labelled {
  label?: Text;
  sweep: Sweep;
}

export const varies = ({ steps }: Axis) => steps.length > 1;

const stepIn = ({ key, steps }: Axis, terms: Cell['terms']) => steps.find(({ value }) => value === terms[key]) as Step;

export const fixedTerms = (axes: readonly Axis[], language: Language) =>
  joined(axes.filter((axis) => !varies(axis)).map(fixedLabel), ' · ')[language];

export const termsLabel = (axes: readonly Axis[], terms: Cell['terms']) =>
  joined(axes.map((axis) => termLabel(axis, stepIn(axis, terms))));

const isNumeric = ({ steps }: Axis) => steps.every(({ value }) => typeof value === 'number');

/** The axis to lay along the chart: the longest of numbers, or else the longest. */
const axisAcross = (axes: readonly Axis[]) =>
  axes
    .filter(varies)
    .toSorted(
      (one, other) =>
        Number(isNumeric(other) && other.steps.length > 4) - Number(isNumeric(one) && one.steps.length > 4) ||
        other.steps.length - one.steps.length,
    )[0];

/** More lines than this cannot be told apart. */
const MOST_LINES = 12;

/** The cells of one or more sweeps, along one axis, with a series for each combination of the others. */
export function gridPlot(sweeps: readonly Labelled[], language: Language, asHeat = false): Plot {
  const axes = sweeps.flatMap(({ sweep }) => sweep.axes);
  const across = axisAcross(axes);
  const along = axes.filter((axis) => axis.key === across?.key && varies(axis));
  const steps = [...new Map(along.flatMap((axis) => axis.steps).map((step) => [step.value, step])).values()];
  if (along.length > 1 && along.every(isNumeric)) steps.sort((one, other) => Number(one.value) - Number(other.value));
  let among: string | undefined;

  const series = sweeps.flatMap(({ label, sweep: { axes: own, cells, gauge } }) => {
    const isAlong = own.some((axis) => along.includes(axis));
    const others = own.filter((axis) => varies(axis) && !along.includes(axis));
    const placeOf = (terms: Cell['terms'], step: unknown) =>
      JSON.stringify([isAlong && step, others.map(({ key }) => terms[key])]);
    const byPlace = new Map(cells.map((cell) => [placeOf(cell.terms, cell.terms[across?.key ?? '']), cell]));
    const [only] = others.length === 1 && !label ? others : [];
    among = only?.label[language];
    return combinations(others).map((terms) => {
      const parts = [...(label ? [label] : []), ...(others.length > 0 ? [termsLabel(others, terms)] : [])];
      const figures = (across ? steps : [undefined]).map((step): Figure | undefined => {
        const cell = byPlace.get(placeOf(terms, step?.value));
        return cell && figureOf(cell.reading, gauge.kind, language);
      });
      return {
        label: (only ? stepIn(only, terms).label : parts.length > 0 ? joined(parts) : gauge.label)[language],
        figures,
      };
    });
  });
  const gauges = sweeps.map(({ sweep }) => sweep.gauge);
  const isOrdered = across !== undefined && (isNumeric(across) || steps.length > 4);
  return {
    kind: series.length > 1 && series.length <= MOST_LINES ? 'grid' : undefined,
    shape: asHeat || series.length > MOST_LINES ? 'heat' : isOrdered ? 'lines' : 'bars',
    measure: notesIn(
      gauges.map(({ label }) => label),
      language,
    ).join(' / '),
    isChance: gauges.every(({ kind }) => kind === 'chance'),
    across: across?.label[language] ?? '',
    places: across ? steps.map(({ label }) => label[language]) : [''],
    among,
    series,
  };
}

const MOST_REASONS = 4;

/** Each different reason why cells were refused, with the first place where it came up. */
export function refusalNotes(refused: readonly { where: Text; refusal: Refusal }[]): Text[] {
  const firsts = refused.filter(
    ({ refusal }, at) => refused.findIndex((other) => other.refusal.code === refusal.code) === at,
  );
  return firsts.slice(0, MOST_REASONS).map(({ where, refusal }) => {
    const more = refused.filter((other) => other.refusal.code === refusal.code).length - 1;
    const others = more > 0 ? { es: ` (y ${more} más)`, en: ` (and ${more} more)` } : { es: '', en: '' };
    return inBoth((language) => `${NO_FIGURE} ${where[language]}${others[language]}: ${refusal.text[language]}`);
  });
}

export const refusedIn = (cells: readonly Cell[], axes: readonly Axis[], label?: Text) =>
  cells.flatMap(({ terms, refusal }) =>
    refusal ? [{ refusal, where: joined([...(label ? [label] : []), termsLabel(axes.filter(varies), terms)]) }] : [],
  );

const noMean = {
  es: `${NO_FIGURE} Donde eso no puede ocurrir, no hay media.`,
  en: `${NO_FIGURE} Where that cannot happen, there is no mean.`,
};

export function sweepNotes(sweeps: readonly Labelled[]): (Text | undefined)[] {
  const cells = sweeps.flatMap(({ sweep }) => sweep.cells);
  return [
    ...refusalNotes(sweeps.flatMap(({ label, sweep }) => refusedIn(sweep.cells, sweep.axes, label))),
    cells.some(({ reading, refusal }) => !reading && !refusal) ? noMean : undefined,
    ...sweeps.flatMap(({ sweep: { expression } }) =>
      expression?.cutOff || expression?.repeats
        ? notesOn([{ odds: expression, statistics: statistics(expression) }])
        : [],
    ),
    ...caveats(sweeps[0]?.sweep.simulated, standInsIn(cells)),
  ];
}

function lowestTerms({ reading }: Cell): string[] {
  if (!reading) return ['', ''];
  const common = gcd(reading.ways, reading.denominator);
  return [`${reading.ways / common}`, `${reading.denominator / common}`];
}

/** A row for each cell. `first` heads the column of the labels, if the cells have them. */
export function cellData(
  groups: readonly { label?: Text; axes: readonly Axis[]; cells: readonly Cell[] }[],
  measure: string,
  language: Language,
): Exhibit['data'] {
  const axes = [...new Map(groups.flatMap((group) => group.axes).map((axis) => [axis.key, axis])).values()];
  const hasLabels = groups.some(({ label }) => label);
  const head = [...(hasLabels ? [{ es: 'variante', en: 'variant' }] : []), ...axes.map(({ label }) => label)];
  const tail = [
    { es: 'numerador', en: 'numerator' },
    { es: 'denominador', en: 'denominator' },
    { es: 'rechazo', en: 'refusal' },
  ];
  const rows = groups.flatMap(({ label, cells }) =>
    cells.map((cell) => [
      ...(hasLabels ? [label?.[language] ?? ''] : []),
      ...axes.map(({ key }) => {
        const value = cell.terms[key] ?? '';
        return typeof value === 'number' || typeof value === 'string' ? value : JSON.stringify(value);
      }),
      valueIn(cell) ?? '',
      ...lowestTerms(cell),
      cell.refusal?.text[language] ?? '',
    ]),
  );
  return [[...head.map((each) => each[language]), measure, ...tail.map((each) => each[language])], ...rows];
}

export function sweepExhibit(sweep: Sweep, language: Language, asHeat = false): Exhibit {
  const plot = gridPlot([{ sweep }], language, asHeat);
  return {
    title: sweep.subject.title[language],
    subtitle: fixedTerms(sweep.axes, language),
    plot,
    notes: notesIn(sweepNotes([{ sweep }]), language),
    data: cellData([sweep], plot.measure, language),
  };
}
