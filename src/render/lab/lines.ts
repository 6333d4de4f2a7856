import { bar } from '../chart.ts';
import { columns, type Line, paragraphs, type Span, styled } from '../lines.ts';
import { type Exhibit, type Figure, NO_FIGURE, type Plot } from './exhibit.ts';
import { extentOf, wrapped } from './layout.ts';

const faint = (text: string) => styled('faint', text);
const longest = (texts: readonly (string | undefined)[]) =>
  texts.reduce((most, text) => Math.max(most, text?.length ?? 0), 0);

/** The series in as many groups as it takes for each to fit the screen. */
function groupsOf<Item>(items: readonly Item[], widthOf: (item: Item) => number, room: number): Item[][] {
  const groups: Item[][] = [];
  let left = 0;
  for (const item of items) {
    if (groups.length === 0 || widthOf(item) > left) {
      groups.push([]);
      left = room;
    }
    groups.at(-1)?.push(item);
    left -= widthOf(item);
  }
  return groups;
}

function barLines(plot: Plot, width: number): Line[] {
  const figures = plot.series[0]?.figures ?? [];
  const room = Math.max(8, Math.min(40, width - longest([plot.across, ...plot.places]) - 14));
  const { low, high } = extentOf(plot);
  const top = plot.isChance && plot.shape !== 'columns' ? 1 : high;
  const rows = plot.places.map((place, at) => {
    const { value, text = '' } = figures[at] ?? {};
    return [place, text, value === undefined || top === low ? '' : bar((value - low) / (top - low), room)];
  });
  return columns([...(plot.across ? [[faint(plot.across)]] : []), ...rows], plot.shape === 'bars' ? 'lr' : 'rr', '');
}

const SHADES = [' ', '·', '░', '▒', '▓', '█'];

function heatCell(figure: Figure | undefined, low: number, high: number): Span {
  if (figure?.value === undefined) return figure ? `${NO_FIGURE} ` : '  ';
  const share = high === low ? 1 : (figure.value - low) / (high - low);
  return styled('accent', (SHADES[Math.min(5, 1 + Math.floor(5 * share))] as string).repeat(2));
}

/** Places run across and series down, so that long names have room. */
function heatLines(plot: Plot, width: number): Line[] {
  const { low, high } = plot.isChance ? { low: 0, high: 1 } : extentOf(plot);
  const margin = longest([plot.across, ...plot.series.map(({ label }) => label)]);
  const cell = Math.max(2, longest(plot.places)) + 1;
  const blocks = groupsOf([...plot.places.keys()], () => cell, width - margin - 2).map((places): Line[] => [
    [faint(`${plot.across.padEnd(margin)} ${places.map((at) => plot.places[at]?.padStart(cell)).join('')}`)],
    ...plot.series.map(({ label, figures }) => [
      `${label.padEnd(margin)} `,
      ...places.flatMap((at) => [' '.repeat(cell - 2), heatCell(figures[at], low, high)]),
    ]),
  ]);
  const bound = (fifth: number) => {
    const value = low + ((high - low) * fifth) / 5;
    return plot.isChance ? `${Math.round(100 * value)}%` : `${Number(value.toPrecision(3))}`;
  };
  const key = SHADES.slice(1).flatMap((shade, fifth) => [
    faint(`${bound(fifth)} `),
    styled('accent', shade.repeat(2)),
    ' ',
  ]);
  return paragraphs([...blocks, [[...key, faint(bound(5))]]]);
}

function tableLines({ across, places, series }: Plot, width: number): Line[] {
  const widthOf = ({ label, figures }: Plot['series'][number]) =>
    2 + longest([label, ...figures.map((figure) => figure?.text)]);
  const blocks = groupsOf(series, widthOf, width - longest([across, ...places])).map((group) => {
    const rows = places.map((place, at) => [place, ...group.map(({ figures }) => figures[at]?.text ?? '')]);
    return columns(
      [[across, ...group.map(({ label }) => label)].map(faint), ...rows],
      `l${'r'.repeat(group.length)}`,
      '',
    );
  });
  return paragraphs(blocks);
}

/** Named results have no order to keep, so whichever names are shorter head the columns. */
function narrowest(plot: Plot): Plot {
  const names = plot.series.map(({ label }) => label);
  if (plot.shape !== 'bars' || plot.among || names.join().length <= plot.places.join().length) return plot;
  const series = plot.places.map((label, at) => ({ label, figures: plot.series.map(({ figures }) => figures[at]) }));
  return { ...plot, across: '', places: names, series };
}

function plotLines(plot: Plot, width: number, asHeat: boolean): Line[] {
  const heading = [styled('strong', plot.measure), faint(plot.among ? ` · ${plot.among}` : '')];
  if (asHeat) return [heading, ...heatLines(plot, width)];
  return [heading, ...(plot.series.length === 1 ? barLines(plot, width) : tableLines(narrowest(plot), width))];
}

/** An exhibit for a terminal. */
export function exhibitLines(
  exhibit: Exhibit,
  { width = 100, asHeat = false }: { width?: number; asHeat?: boolean },
): Line[] {
  const { title, subtitle, verdict, table: [head, ...rows] = [], plot, findings = [], notes } = exhibit;
  return paragraphs([
    [[styled('strong', title)], ...(subtitle ? [[faint(subtitle)]] : [])],
    verdict ? [[verdict]] : [],
    head ? columns([head.map(faint), ...rows], `l${'r'.repeat(head.length)}`, '') : [],
    plot && !exhibit.isPlotRepeated ? plotLines(plot, width, asHeat) : [],
    ...findings.map((finding): Line[] => [
      [styled('strong', finding.title)],
      ...finding.lines.flatMap((line) =>
        wrapped(line, width - 4).map((part, at) => [at === 0 ? '  • ' : '    ', part]),
      ),
    ]),
    notes.map((note) => [faint(note)]),
  ]);
}
