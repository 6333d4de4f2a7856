import type { Odds } from '../dice/dice.ts';
import { hyphenated } from '../kit/field.ts';
import { waysOf } from '../kit/measures.ts';
import type { Measure, Rule } from '../kit/rule.ts';
import { holds } from '../notation/arithmetic.ts';
import type { Comparator } from '../notation/syntax.ts';
import { asFraction, compare, fromTotal } from '../odds/exact.ts';
import { statistics } from '../odds/statistics.ts';
import { findNamed, type Named } from '../words/names.ts';
import { figure, inBoth, type Text } from '../words/text.ts';

/** A chance, or a mean, as a fraction. */
export interface Reading {
  ways: bigint;
  denominator: bigint;
}

/** The one figure that is read off each cell's odds. */
export interface Gauge extends Named {
  kind: 'chance' | 'mean';
  /** The grouping of outcomes that it belongs to. */
  measure: Measure<unknown> | undefined;
  /** A mean has no value when its measure counts no outcome. */
  read(odds: Odds): Reading | undefined;
}

type Readable = Pick<Rule, 'measures' | 'favours'>;

export const bandsOf = ({ bands = {} }: Measure<unknown>): Named[] =>
  Object.entries(bands).map(([code, label]) => ({ code, label }));

const chance = (
  code: string,
  label: Text,
  measure: Gauge['measure'],
  passes: (outcome: unknown) => boolean,
): Gauge => ({
  code,
  label,
  kind: 'chance',
  measure,
  read: (odds) => ({ ways: waysOf(odds, passes), denominator: odds.denominator }),
});

/** The statistics of a measure that gives numbers, among the outcomes that it counts. */
export function statisticsOf({ outcomes }: Odds, measure: Measure<unknown>) {
  const counted = outcomes.filter(({ outcome }) => measure.of(outcome) !== null);
  return counted.length > 0 ? statistics({ outcomes: counted }, (outcome) => measure.of(outcome) ?? 0) : undefined;
}

const mean = (measure: Measure<unknown>): Gauge => ({
  code: hyphenated(measure.name),
  label: { es: `${measure.label.es} (media)`, en: `${measure.label.en} (mean)` },
  aliases: [measure.label.es, measure.label.en],
  kind: 'mean',
  measure,
  read(odds) {
    const exact = statisticsOf(odds, measure)?.exactMean();
    const fraction = exact === undefined ? undefined : asFraction(fromTotal(exact));
    return fraction && { ways: fraction.top, denominator: fraction.bottom };
  },
});

const verdicts = {
  alone: [
    { es: 'Probabilidad de éxito', en: 'Chance of success' },
    { es: 'Probabilidad de fallo', en: 'Chance of failure' },
  ],
  opposed: [
    { es: 'Probabilidad de que gane el primer bando', en: 'Chance that the first side wins' },
    { es: 'Probabilidad de que no gane el primer bando', en: 'Chance that the first side does not win' },
  ],
} as const;

function verdictGauges({ measures: [chief], favours }: Readable): Gauge[] {
  if (!favours) return [];
  const [success, failure] = verdicts[chief?.bands?.first ? 'opposed' : 'alone'];
  return [
    { ...chance('success', success, chief, favours), aliases: ['éxito'] },
    { ...chance('failure', failure, chief, (outcome) => !favours(outcome)), aliases: ['fallo'] },
  ];
}

/** Every figure that has a name, the usual one first: success and failure, each band's chance, each number's mean. */
export function gaugesOf(readable: Readable): Gauge[] {
  const gauges = verdictGauges(readable);
  for (const measure of readable.measures) {
    if (!measure.bands) gauges.push(mean(measure));
    for (const band of bandsOf(measure)) {
      const whole = `${measure.name}=${band.code}`;
      const isTaken = gauges.some(({ code }) => code === band.code);
      const label = inBoth((language) => `${measure.label[language]}: ${band.label[language]}`);
      const gauge = chance(isTaken ? whole : band.code, label, measure, (outcome) => measure.of(outcome) === band.code);
      gauges.push({
        ...gauge,
        aliases: isTaken ? [] : [whole, `${measure.name} ${band.code}`, band.label.es, band.label.en],
      });
    }
  }
  return gauges;
}

const measureLabel = { es: 'Medida', en: 'Measure' };
const THRESHOLD = /^(.+?)\s*(>=|<=|≥|≤|>|<|=)\s*([+−-]?\d{1,15})$/;
const signs = new Map([
  ['>=', '≥'],
  ['<=', '≤'],
]);

/** The gauge that was asked for: a name, or a threshold such as `damage>=5`. */
export function gaugeOf(readable: Readable, typed: string | undefined): Gauge {
  const gauges = gaugesOf(readable);
  const [, name, sign = '', digits = ''] = THRESHOLD.exec(typed?.trim() ?? '') ?? [];
  const byCode = (among: Gauge[]) =>
    among.map((gauge) => ({
      code: gauge.code,
      label: inBoth(() => gauge.code),
      aliases: [...(gauge.aliases ?? []), gauge.label.es, gauge.label.en],
      gauge,
    }));
  if (name === undefined) return findNamed(typed ?? gauges[0]?.code ?? 'success', byCode(gauges), measureLabel).gauge;

  const { gauge } = findNamed(name, byCode(gauges.filter(({ kind }) => kind === 'mean')), measureLabel);
  const measure = gauge.measure as Measure<unknown>;
  const comparator = sign.replace('≥', '>=').replace('≤', '<=') as Comparator;
  const bound = Number(digits.replace('−', '-'));
  const label = inBoth((language) => `${measure.label[language]} ${signs.get(comparator) ?? sign} ${figure(bound)}`);
  return chance(`${gauge.code}${comparator}${bound}`, label, measure, (outcome) => {
    const value = measure.of(outcome);
    return value !== null && holds(comparator, compare(fromTotal(value), bound));
  });
}
