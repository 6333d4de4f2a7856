import { invalid } from '../../words/refusal.ts';
import type { Language } from '../../words/text.ts';
import { harmless } from '../lines.ts';
import { barChart, heatChart } from './cell-charts.ts';
import type { Exhibit, Plot } from './exhibit.ts';
import {
  type Block,
  type Canvas,
  colourOf,
  FONT_SIZE,
  LINE_HEIGHT,
  label,
  type Palette,
  type Shape,
  shape,
  shortened,
  stacked,
  textWidth,
  wrapped,
} from './layout.ts';
import { lineChart, markAt, strokeOf } from './line-chart.ts';

/** Colours for paper. A page gives its own, which follow its theme. */
export const onPaper: Palette = {
  ink: '#23211b',
  faint: '#5f5948',
  line: '#e6dcc5',
  paper: '#fffcf4',
  series: [
    '#1b7a56',
    '#d2601a',
    '#2f6db5',
    '#a3459b',
    '#a88400',
    '#1497a8',
    '#b3262e',
    '#666',
    '#5b4bc4',
    '#6f9420',
    '#8a5a3c',
    '#d9679f',
  ],
};

function paragraph(text: string | undefined, { width }: Canvas, fill: string, size = FONT_SIZE, weight = 400): Block {
  const lines = wrapped(text ?? '', width / textWidth('x', weight > 400 ? 1.08 * size : 0.95 * size));
  const pitch = Math.round(1.4 * size);
  return {
    height: lines.length * pitch + (lines.length > 0 ? 3 : 0),
    shapes: lines.map((line, at) =>
      label(0, size + at * pitch, line, fill, { 'font-size': size, 'font-weight': weight }),
    ),
  };
}

function legend({ series, among, shape: kind }: Plot, { width, palette }: Canvas): Block {
  if (series.length < 2 || kind === 'heat') return { height: 0, shapes: [] };
  const heading = among ? `${among}:` : '';
  const shapes = [label(0, 13, heading, palette.faint)];
  let [x, y] = [heading ? textWidth(heading) + 6 : 0, 0];
  series.forEach((each, at) => {
    const text = shortened(each.label, width - 24);
    if (x > 0 && x + 22 + textWidth(text) > width) [x, y] = [0, y + LINE_HEIGHT + 2];
    const fill = colourOf(palette, at);
    const key = kind === 'lines' ? markAt(x + 8, y + 9, at) : `M${x + 2} ${y + 3}h12v12h-12z`;
    if (kind === 'lines')
      shapes.push(shape('line', { x1: x, x2: x + 16, y1: y + 9, y2: y + 9, stroke: fill, ...strokeOf(at) }));
    shapes.push(shape('path', { d: key, fill }), label(x + 21, y + 13, text, palette.ink));
    x += 33 + textWidth(text);
  });
  return { height: y + LINE_HEIGHT + 8, shapes };
}

const charts = { lines: lineChart, columns: lineChart, bars: barChart, heat: heatChart };

/** A plot under its measure and its legend. Files and pages both draw this. */
export const plotBlock = (plot: Plot, canvas: Canvas): Block =>
  stacked([
    paragraph(plot.measure, canvas, canvas.palette.ink, 13, 600),
    legend(plot, canvas),
    charts[plot.shape](plot, canvas),
  ]);

const escaped = (text: string | number) =>
  harmless(`${text}`)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function markup(element: Shape | string): string {
  if (typeof element === 'string') return escaped(element);
  const { tag, attributes, children } = element;
  const opening = [tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`)].join(' ');
  return children.length === 0 ? `<${opening}/>\n` : `<${opening}>${children.map(markup).join('')}</${tag}>\n`;
}

const [FILE_WIDTH, MARGIN] = [760, 24];

/** An exhibit's chart as an SVG file, with its titles and its small print. */
export function exhibitSvg({ title, subtitle, verdict, plot, notes }: Exhibit, language: Language): string {
  if (!plot) throw invalid('no-chart', { es: 'Este resultado no tiene gráfico.', en: 'This result has no chart.' });
  const canvas = { width: FILE_WIDTH - 2 * MARGIN, language, palette: onPaper };
  const { ink, faint, paper } = onPaper;
  const space = { height: 10, shapes: [] };
  const body = stacked([
    paragraph(title, canvas, ink, 18, 700),
    paragraph(subtitle, canvas, faint, 13),
    paragraph(verdict, canvas, ink, 13),
    space,
    plotBlock(plot, canvas),
    space,
    ...notes.map((note) => paragraph(note, canvas, faint, 11)),
  ]);
  const height = Math.round(body.height + 1.5 * MARGIN);
  const size = { width: FILE_WIDTH, height };
  const text = {
    'font-family': 'system-ui, Noto Sans, Helvetica, Arial, sans-serif',
    'font-size': FONT_SIZE,
    lang: language,
  };
  const content = { tag: 'g', attributes: { transform: `translate(${MARGIN} ${MARGIN - 4})` }, children: body.shapes };
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${FILE_WIDTH} ${height}`,
    role: 'img',
    ...size,
    ...text,
  };
  return markup(
    shape(
      'svg',
      root,
      shape('title', {}, `${title}: ${plot.measure}`),
      shape('rect', { ...size, fill: paper }),
      content,
    ),
  );
}
