import { decimal, percent } from '../figures.ts';
import type { Plot } from './exhibit.ts';
import {
  type Block,
  type Canvas,
  colourOf,
  extentOf,
  LINE_HEIGHT,
  label,
  roundStep,
  type Shape,
  shape,
  shortened,
  widest,
} from './layout.ts';

// Besides its colour, a series has its own mark.
const marks = [
  'm-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0',
  'm-3-3h6v6h-6z',
  'm0-4.2l4 7h-8z',
  'm0-4.4l4.4 4.4l-4.4 4.4l-4.4-4.4z',
];

const point = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const markAt = (x: number, y: number, series: number) => `M${point(x, y)}${marks[series % marks.length]}`;

/** Every other line is dashed, so that one lying under it still shows. */
export const strokeOf = (series: number) => ({ 'stroke-width': 2, 'stroke-dasharray': series % 2 ? '6 4' : 'none' });

function ticksOf(plot: Plot, { language }: Canvas) {
  const { low, high } = extentOf(plot);
  const step = roundStep((high - low || 1) / 6);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  const places = Math.min(20, Math.max(0, -Math.floor(Math.log10(plot.isChance ? 100 * step : step) + 1e-9)));
  return Array.from({ length: count + 1 }, (_, at) => {
    const value = (first + at) * step;
    return { value, text: plot.isChance ? percent(value, language, places) : decimal(value, places, language) };
  });
}

/** The places that have room for their names: round numbers, where the places count up by one. */
export function namedPlaces(places: readonly string[], pitch: number, needed: number): number[] {
  const every = pitch >= needed ? 1 : roundStep(needed / pitch);
  const numbers = places.map((place) => Number(place.replace('−', '-')));
  const anchor = numbers.findIndex((number) => number % every === 0);
  return [...places.keys()].filter((at) => (at - Math.max(0, anchor)) % every === 0);
}

const SLANT = 40;
const MOST_SLANTED = 16;
const LONGEST_SLANTED = 110;

/** Lines, or columns for one series, over evenly spaced places. */
export function lineChart(plot: Plot, canvas: Canvas): Block {
  const { width, palette } = canvas;
  const { places, series } = plot;
  const ticks = ticksOf(plot, canvas);
  const [left, top] = [widest(ticks.map(({ text }) => text)) + 12, 8];
  const bottom = top + Math.round(Math.min(320, Math.max(190, 0.45 * width)));
  const pitch = (width - left - 4) / places.length;
  const [low, high] = [ticks[0]?.value ?? 0, ticks.at(-1)?.value ?? 1];
  const x = (at: number) => left + pitch * (at + 0.5);
  const y = (value: number) => bottom - ((bottom - top) * (Math.min(high, Math.max(low, value)) - low)) / (high - low);

  const grid = ticks.flatMap(({ value, text }) => [
    shape('line', {
      x1: left,
      x2: width,
      y1: y(value),
      y2: y(value),
      stroke: value === 0 ? palette.faint : palette.line,
    }),
    label(left - 7, y(value) + 4, text, palette.faint, { 'text-anchor': 'end' }),
  ]);

  const needed = widest(places.slice(1, -1).concat(places.length < 3 ? places : [])) + 8;
  const isSlanted = pitch < needed && places.length <= MOST_SLANTED && places.some((place) => /\p{L}/u.test(place));
  const names = isSlanted
    ? places.map((place, at) => {
        const text = shortened(place, Math.min(LONGEST_SLANTED, 1.3 * x(at)));
        return label(0, 0, text, palette.faint, {
          'text-anchor': 'end',
          transform: `translate(${point(x(at) + 4, bottom + 14)}) rotate(-${SLANT})`,
        });
      })
    : namedPlaces(places, pitch, needed).map((at) => {
        const text = places[at] as string;
        return label(Math.min(x(at), width - widest([text]) / 2), bottom + 17, text, palette.faint, {
          'text-anchor': 'middle',
        });
      });
  const foot = bottom + (isSlanted ? 18 + 0.64 * Math.min(LONGEST_SLANTED, widest(places)) : 22);

  function drawn({ figures }: Plot['series'][number], index: number): Shape[] {
    const colour = colourOf(palette, index);
    const points = places.flatMap((_, at) => {
      const value = figures[at]?.value;
      return value === undefined ? [] : [{ at, value, follows: figures[at - 1]?.value !== undefined }];
    });
    if (plot.shape === 'columns') {
      const thick = Math.min(56, pitch > 4 ? 0.8 * pitch : pitch);
      const d = points.map(
        ({ at, value }) =>
          `M${point(x(at) - thick / 2, y(0))}V${y(value).toFixed(1)}h${thick.toFixed(2)}V${y(0).toFixed(1)}z`,
      );
      return [shape('path', { d: d.join(''), fill: colour })];
    }
    const d = points.map(({ at, value, follows }) => `${follows ? 'L' : 'M'}${point(x(at), y(value))}`).join('');
    const marked = points.filter(
      ({ at, follows }) => pitch >= 12 || (!follows && figures[at + 1]?.value === undefined),
    );
    return [
      shape('path', { d, fill: 'none', stroke: colour, ...strokeOf(index), 'stroke-linejoin': 'round' }),
      shape('path', { d: marked.map(({ at, value }) => markAt(x(at), y(value), index)).join(''), fill: colour }),
    ];
  }

  const targets = places.map((_, at) =>
    shape('rect', {
      'data-place': at,
      x: x(at) - pitch / 2,
      y: top,
      width: Math.max(0.1, pitch),
      height: bottom - top,
      fill: 'none',
    }),
  );
  const title = label((left + width) / 2, foot + 13, shortened(plot.across, width - left), palette.ink, {
    'text-anchor': 'middle',
  });
  return {
    height: foot + LINE_HEIGHT + 2,
    shapes: [...(canvas.isLive ? targets : []), ...grid, ...series.flatMap(drawn), ...names, title],
  };
}
