import type { Simulated } from '../../dice/sample.ts';
import { type StandIn, standInLine } from '../../kit/ruleset.ts';
import type { Gauge, Reading } from '../../lab/gauge.ts';
import { ratio } from '../../odds/fraction.ts';
import type { Language, Text } from '../../words/text.ts';
import { simulationNote } from '../chart.ts';
import { chanceText, decimal } from '../figures.ts';

/** A number and how it reads. One with no number is a cell that was refused, or that has no value. */
export interface Figure {
  value?: number;
  text: string;
}

/** A table of figures that can also be drawn. */
export interface Plot {
  shape: 'lines' | 'columns' | 'bars' | 'heat';
  /** Numbers can also be read as at least or at most, and a grid of a few series can be lines or a heat map. */
  kind?: 'numbers' | 'grid';
  /** What the figures are. */
  measure: string;
  isChance: boolean;
  /** What the places are. */
  across: string;
  places: string[];
  /** What the series are, unless their labels say so. */
  among?: string;
  /** A series has nothing at a place that is not its own. */
  series: { label: string; figures: (Figure | undefined)[] }[];
}

/** A result of the lab in one language, as plain data that a terminal, a file and a page all draw. */
export interface Exhibit {
  title: string;
  subtitle: string;
  /** The answer in a sentence. */
  verdict?: string;
  /** Its first row is its heading. */
  table?: string[][];
  plot?: Plot;
  /** The table says all that the plot does. */
  isPlotRepeated?: boolean;
  findings?: { title: string; lines: string[] }[];
  notes: string[];
  /** For a spreadsheet: a heading, then every figure unrounded. */
  data: (string | number)[][];
}

export const NO_FIGURE = '—';

export function figureOf(reading: Reading | undefined, kind: Gauge['kind'], language: Language): Figure {
  if (!reading) return { text: NO_FIGURE };
  const value = ratio(reading.ways, reading.denominator);
  return {
    value,
    text: kind === 'chance' ? chanceText(reading.ways, reading.denominator, language) : decimal(value, 2, language),
  };
}

/** What every result says of itself: that it is an estimate, and which stand-ins it used. */
export const caveats = (simulated: Simulated | undefined, standIns: readonly StandIn[]) => [
  simulated && simulationNote(simulated),
  standInLine(standIns),
];

export const notesIn = (notes: readonly (Text | undefined)[], language: Language) => [
  ...new Set(notes.flatMap((note) => note?.[language] ?? [])),
];
