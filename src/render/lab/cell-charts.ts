import { decimal, percent } from '../figures.ts';
import type { Plot } from './exhibit.ts';
import {
  type Block,
  type Canvas,
  colourOf,
  extentOf,
  LINE_HEIGHT,
  label,
  type Shape,
  shape,
  shortened,
  textWidth,
  widest,
} from './layout.ts';
import { namedPlaces } from './line-chart.ts';

/** A group of bars under the name of each place, each with its figure at its end. */
export function barChart(plot: Plot, { width, palette }: Canvas): Block {
  const { low, high } = extentOf(plot);
  const room = width - widest(plot.series.flatMap(({ figures }) => figures.map((figure) => figure?.text ?? ''))) - 12;
  const x = (value: number) => (room * (value - low)) / (high - low || 1);
  const thick = plot.series.length > 3 ? 13 : 17;
  const shapes: Shape[] = [];
  let y = 0;
  plot.places.forEach((place, at) => {
    if (place) shapes.push(label(0, y + 13, shortened(place, width), palette.ink));
    y += place ? LINE_HEIGHT + 2 : 4;
    plot.series.forEach(({ figures }, index) => {
      const { value = 0, text = '' } = figures[at] ?? {};
      const [from, to] = [x(Math.min(0, value)), x(Math.max(0, value))];
      shapes.push(
        shape('rect', {
          x: from,
          y,
          width: Math.max(1, to - from),
          height: thick,
          rx: 2,
          fill: colourOf(palette, index),
        }),
        label(to + 6, y + thick / 2 + 4, text, palette.faint),
      );
      y += thick + 2;
    });
    y += 8;
  });
  return { height: y, shapes };
}

// From paper to felt, steadily darker, so that it reads in grey too.
const ramp = [
  [251, 244, 214],
  [168, 211, 160],
  [70, 160, 135],
  [16, 72, 74],
] as const;

function heatColour(share: number): string {
  const place = Math.min(1, Math.max(0, share)) * (ramp.length - 1);
  const index = Math.min(ramp.length - 2, Math.floor(place));
  const mixed = [0, 1, 2].map((channel) => {
    const [from = 0, to = 0] = [ramp[index]?.[channel], ramp[index + 1]?.[channel]];
    return Math.round(from + (to - from) * (place - index));
  });
  return `rgb(${mixed})`;
}

/** Past this share, white reads better than black. */
const DARK = 0.74;
const KEY_STEPS = 20;

function heatKey(plot: Plot, low: number, high: number, { width, language, palette }: Canvas, y: number): Shape[] {
  const [from = '', to = ''] = [low, high].map((end) =>
    plot.isChance ? percent(end, language, 0) : decimal(end, 1, language),
  );
  const left = width - textWidth(to) - 8 - 6 * KEY_STEPS;
  return [
    label(left - 6, y + 10, from, palette.faint, { 'text-anchor': 'end' }),
    ...Array.from({ length: KEY_STEPS }, (_, at) =>
      shape('rect', { x: left + 6 * at, y, width: 6.3, height: 12, fill: heatColour(at / (KEY_STEPS - 1)) }),
    ),
    label(width, y + 10, to, palette.faint, { 'text-anchor': 'end' }),
  ];
}

/** On a narrow screen the longer side runs down, so that the cells keep room for their figures. */
function sidesOf({ places, series, across, among = '' }: Plot, width: number) {
  const names = series.map((each) => each.label);
  const isTurned = (width - widest(names)) / places.length < 26 && names.length < places.length && widest(names) < 130;
  return isTurned
    ? { isTurned, rows: places, columns: names, down: across, along: among }
    : { isTurned, rows: names, columns: places, down: among, along: across };
}

export function heatChart(plot: Plot, canvas: Canvas): Block {
  const { width, language, palette } = canvas;
  const { low, high } = plot.isChance ? { low: 0, high: 1 } : extentOf(plot);
  const { isTurned, rows, columns, down, along } = sidesOf(plot, width);
  const left = Math.min(0.42 * width, widest(rows)) + 10;
  const pitch = Math.min(90, (width - left) / columns.length);
  const tall = rows.length > 60 ? 8 : 24;
  const isUpright = pitch < widest(columns) + 4 && columns.some((name) => /\p{L}/u.test(name));
  const top = LINE_HEIGHT + 6 + (isUpright ? Math.min(130, widest(columns)) + 4 : LINE_HEIGHT);
  const middle = (column: number) => left + pitch * (column + 0.5);

  const heads = namedPlaces(columns, pitch, isUpright ? 13 : widest(columns) + 4).map((at) =>
    isUpright
      ? label(0, 0, shortened(columns[at] as string, 130), palette.faint, {
          transform: `translate(${Math.round(middle(at) + 4)} ${Math.round(top - 6)}) rotate(-90)`,
        })
      : label(middle(at), top - 6, columns[at] as string, palette.faint, { 'text-anchor': 'middle' }),
  );
  const names = namedPlaces(rows, tall, 14).map((at) =>
    label(left - 7, top + tall * (at + 0.5) + 4, shortened(rows[at] as string, left - 10), palette.faint, {
      'text-anchor': 'end',
    }),
  );
  const gap = pitch > 8 ? 1 : 0;
  const cells = rows.flatMap((_, row) =>
    columns.flatMap((_column, column) => {
      const [index, at] = isTurned ? [column, row] : [row, column];
      const figure = plot.series[index]?.figures[at];
      if (!figure) return [];
      const { value } = figure;
      const share = ((value ?? low) - low) / (high - low || 1);
      const target: Shape['attributes'] = canvas.isLive ? { 'data-place': at, 'data-series': index } : {};
      const box = { x: left + pitch * column, y: top + tall * row, width: pitch - gap, height: tall - gap, ...target };
      const cell = shape('rect', { ...box, fill: value === undefined ? 'none' : heatColour(share) });
      const text =
        value === undefined
          ? figure.text
          : plot.isChance
            ? wholePercent(value)
            : decimal(value, high - low < 100 ? 1 : 0, language);
      if (tall < 14 || textWidth(text, 11) > pitch - 1) return [cell];
      const fill = value === undefined ? palette.faint : share > DARK ? '#fff' : '#000';
      return [
        cell,
        label(middle(column), box.y + tall / 2 + 3.5, text, fill, { 'text-anchor': 'middle', 'font-size': 11 }),
      ];
    }),
  );
  const bottom = top + tall * rows.length;
  const titles = [
    label(
      Math.max(left + (pitch * columns.length) / 2, textWidth(down) + 24 + textWidth(along) / 2),
      13,
      along,
      palette.ink,
      { 'text-anchor': 'middle' },
    ),
    label(0, 13, down && `↓ ${down}`, palette.ink),
  ];
  return {
    height: bottom + 28,
    shapes: [...titles, ...heads, ...names, ...cells, ...heatKey(plot, low, high, canvas, bottom + 10)],
  };
}

/** What may or may not happen is never rounded to 0 or 100. */
function wholePercent(chance: number): string {
  const whole = Math.round(100 * chance);
  return whole === 0 && chance > 0 ? '<1' : whole === 100 && chance < 1 ? '>99' : `${whole}`;
}
