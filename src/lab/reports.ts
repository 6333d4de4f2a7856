// The public shapes of the lab's results, in one language: what `--json` prints and the library returns.
import type { StandIn } from '../kit/ruleset.ts';
import { fractionText, ratio } from '../odds/fraction.ts';
import type { Language } from '../words/text.ts';
import type { Calibration, Found } from './calibrate.ts';
import { type Course, stepsWithin } from './chain.ts';
import type { Comparison } from './compare.ts';
import type { Forecast } from './forecasts.ts';
import type { Gauge, Reading } from './gauge.ts';
import type { Ladder } from './ladder.ts';
import { spreadOf } from './spread.ts';
import { surpriseText } from './surprise-text.ts';
import { asTerms, type Inspection, type Point, type Setting, type Surprise } from './surprises.ts';
import { type Cell, combinations, type Sweep, standInsIn, valueIn } from './sweep.ts';

const pathsOf = (standIns: readonly StandIn[]) => standIns.map(({ path }) => path);
const lowest = ({ ways, denominator }: Reading) => fractionText(ways, denominator);
const gaugeReport = ({ code, kind, label }: Gauge, language: Language) => ({
  name: code,
  kind,
  label: label[language],
});

function rowOf(cell: Cell, { kind }: Gauge, language: Language) {
  const { terms, reading, refusal, standIns } = cell;
  const figure: { chance?: string; mean?: string; value?: number } = reading
    ? { [kind]: lowest(reading), value: valueIn(cell) }
    : {};
  return { terms, ...figure, standIns: pathsOf(standIns), ...(refusal && { error: refusal.report(language).error }) };
}

export function sweepReport({ subject, gauge, cells, simulated, expression }: Sweep, language: Language) {
  return {
    subject: subject.id,
    measure: gaugeReport(gauge, language),
    rows: cells.map((cell) => rowOf(cell, gauge, language)),
    standIns: pathsOf(standInsIn(cells)),
    ...(simulated && { simulated }),
    ...(expression?.cutOff !== undefined && { cutOff: expression.cutOff }),
  };
}

export function comparisonReport({ sides }: Comparison, language: Language) {
  return {
    sides: sides.map(({ label, subject, sweep, refusal }) => {
      if (!sweep)
        return { label: label[language], subject: subject.id, rows: [], error: refusal.report(language).error };
      const spread = sweep.cells.length === 1 ? spreadOf(sweep) : undefined;
      const bands = spread?.bands.map(({ key, ways }) => ({ key, chance: fractionText(ways, spread.denominator) }));
      return { label: label[language], ...sweepReport(sweep, language), ...(bands && { bands }) };
    }),
    standIns: pathsOf(standInsIn(sides.flatMap(({ sweep }) => sweep?.cells ?? []))),
  };
}

export function calibrationReport({ subject, gauge, wanted, find, rows, around }: Calibration, language: Language) {
  const row = (found: Found) => ({ ...rowOf(found, gauge, language), reached: found.reached });
  return {
    subject: subject.id,
    measure: gaugeReport(gauge, language),
    wanted,
    find: find.key,
    rows: rows.map(row),
    around: around.map((found) => rowOf(found, gauge, language)),
    standIns: pathsOf(standInsIn([...rows, ...around])),
  };
}

export const ladderReport = ({ subject, gauge, table, rungs, ruleset, standIns }: Ladder, language: Language) => ({
  subject: subject.id,
  measure: gaugeReport(gauge, language),
  table: table?.path,
  rungs: rungs.map(({ step, ...figures }) => ({ difficulty: step.value, ...figures })),
  ruleset,
  standIns: pathsOf(standIns),
});

function detailOf(surprise: Surprise) {
  const pointOf = ({ strength, reading }: Point, setting?: Setting) => ({
    terms: asTerms([...surprise.mode, setting, strength]),
    chance: lowest(reading),
  });
  const spanOf = ({ from, to, setting }: { from: Point; to: Point; setting?: Setting }) => ({
    from: pointOf(from, setting),
    to: pointOf(to, setting),
  });
  if ('drops' in surprise) return { ...spanOf(surprise.drops[0]), others: surprise.drops.slice(1).map(spanOf) };
  if ('easier' in surprise) return { easier: surprise.easier.step.value, harder: surprise.harder.step.value };
  return 'band' in surprise ? { measure: surprise.measure, band: surprise.band } : spanOf(surprise);
}

export const inspectionReport = ({ surprises, rules, cells }: Inspection, language: Language) => ({
  surprises: surprises.map((surprise) => ({
    kind: surprise.kind,
    rule: surprise.subject.id,
    terms: asTerms(surprise.mode),
    message: surpriseText(surprise)[language],
    ...detailOf(surprise),
    standIns: pathsOf(surprise.standIns),
  })),
  rules: rules.map(({ id }) => id),
  cells,
});

export function forecastReport(
  { forecaster, axes, course, choices, endings, standIns = [], notes = [] }: Forecast,
  language: Language,
) {
  const endingsOf = (each: Course) =>
    Object.entries(endings).map(([key, label]) => {
      const reading = each.endings.get(key) ?? { ways: 0n, denominator: 1n };
      return { key, label: label[language], chance: lowest(reading), value: ratio(reading.ways, reading.denominator) };
    });
  return {
    forecast: forecaster.code,
    terms: combinations(axes)[0],
    endings: endingsOf(course),
    steps: {
      mean: lowest(course.mean),
      value: valueIn({ reading: course.mean }),
      median: stepsWithin(course, 50),
      percentiles: Object.fromEntries([5, 25, 75, 95].map((percent) => [percent, stepsWithin(course, percent)])),
      chances: course.lengths,
    },
    ...(choices && {
      choices: choices.map((choice) => ({ label: choice.label[language], endings: endingsOf(choice.course) })),
    }),
    ...(course.simulated && { simulated: course.simulated }),
    standIns: pathsOf(standIns),
    notes: notes.map((note) => note[language]),
  };
}
