import type { Language } from '../../words/text.ts';
import type { Plot } from './exhibit.ts';

/** An element of a drawing. Its text is never markup: a file escapes it, and a page sets it as text. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  children: (Shape | string)[];
}

export const shape = (tag: string, attributes: Shape['attributes'], ...children: Shape['children']): Shape => ({
  tag,
  attributes: Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [
      name,
      typeof value === 'number' ? Math.round(10 * value) / 10 : value,
    ]),
  ),
  children,
});

export interface Palette {
  ink: string;
  faint: string;
  line: string;
  paper: string;
  series: readonly string[];
}

export interface Canvas {
  width: number;
  language: Language;
  palette: Palette;
  /** On a page, each place has a target to point at. */
  isLive?: boolean;
}

/** Something drawn from the top of its own space, and how tall it is. */
export interface Block {
  height: number;
  shapes: Shape[];
}

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 17;

/** Near enough for the usual sans-serif fonts, since a file cannot measure its text. */
export const textWidth = (text: string, size = FONT_SIZE) => 0.56 * size * text.length;

export const widest = (texts: readonly string[]) => texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);

export function shortened(text: string, room: number): string {
  const most = Math.max(2, Math.floor(room / textWidth('x') + 0.01));
  return text.length <= most ? text : `${[...text].slice(0, most - 1).join('')}…`;
}

/** Lines of so many characters at most, broken between words where there is a space. */
export const wrapped = (text: string, length: number): string[] => {
  const most = Math.max(8, Math.floor(length)) - 1;
  return text.match(new RegExp(`\\S.{0,${most}}(?= |$)|\\S.{0,${most}}`, 'gu')) ?? [];
};

export const label = (x: number, y: number, text: string, fill: string, more: Shape['attributes'] = {}) =>
  shape('text', { x, y, fill, ...more }, text);

export const colourOf = ({ series }: Palette, at: number) => series[at % series.length] as string;

export function stacked(blocks: readonly Block[]): Block {
  let height = 0;
  const shapes = blocks.map((block) => {
    const placed = {
      tag: 'g',
      attributes: { transform: `translate(0 ${Math.round(height)})` },
      children: block.shapes,
    };
    height += block.height;
    return placed;
  });
  return { height, shapes };
}

/** The least and the greatest of a plot's figures, with 0 between them. */
export function extentOf({ series }: Plot): { low: number; high: number } {
  const values = series
    .flatMap(({ figures }) => figures.flatMap((figure) => figure?.value ?? []))
    .filter(Number.isFinite);
  return {
    low: values.reduce((least, value) => Math.min(least, value), 0),
    high: values.reduce((most, value) => Math.max(most, value), 0),
  };
}

/** The least of 1, 2, 5, 10, 20… that is at least `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= rough * (1 - 1e-9)) ?? 10);
}
