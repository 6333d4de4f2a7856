import { type ComponentChild, h } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { onPaper, plotBlock } from '../../render/lab/drawing.ts';
import type { Plot } from '../../render/lab/exhibit.ts';
import { colourOf, FONT_SIZE, type Palette, type Shape } from '../../render/lab/layout.ts';
import { language, t } from '../ui/language.ts';

const palette: Palette = {
  ink: 'var(--ink)',
  faint: 'var(--faint)',
  line: 'var(--line)',
  paper: 'var(--paper)',
  series: onPaper.series.map((colour) => `light-dark(${colour}, color-mix(in srgb, ${colour} 62%, white))`),
};

const drawn = (element: Shape | string): ComponentChild =>
  typeof element === 'string' ? element : h(element.tag, element.attributes, ...element.children.map(drawn));

/** The figures at the place that is pointed at. */
function Pointed({ plot, place, only }: { plot: Plot; place: number; only: number | undefined }) {
  const shown = plot.series.flatMap(({ label, figures }, at) =>
    figures[place] && (only ?? at) === at ? [{ label, at, text: figures[place].text }] : [],
  );
  return (
    <>
      <strong>{`${plot.across} ${plot.places[place]}`}</strong>
      {shown.map(({ label, at, text }) => (
        <span key={at}>
          {only === undefined && <i style={{ background: colourOf(palette, at) }} />}
          {plot.series.length > 1 && `${label}: `}
          <strong>{text}</strong>
        </span>
      ))}
    </>
  );
}

/** The same drawing as the SVG file's, as wide as the page has room for. */
export function Chart({ plot }: { plot: Plot }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [pointed, setPointed] = useState<{
    plot: Plot;
    place: number;
    only: number | undefined;
    box: DOMRect;
    width: number;
  }>();
  useLayoutEffect(() => {
    const measure = () => setWidth(frame.current?.clientWidth ?? 0);
    const watcher = new ResizeObserver(() => requestAnimationFrame(measure));
    if (frame.current) watcher.observe(frame.current);
    measure();
    return () => watcher.disconnect();
  }, []);
  const { height, children } = useMemo(() => {
    const block =
      width > 0
        ? plotBlock(plot, { width, language: language.value, palette, isLive: true })
        : { height: 0, shapes: [] };
    return { height: Math.ceil(block.height), children: block.shapes.map(drawn) };
  }, [plot, width, language.value]);
  function point({ clientX, clientY }: PointerEvent) {
    const target = document.elementsFromPoint(clientX, clientY).find((element) => element.hasAttribute('data-place'));
    if (!(target instanceof SVGRectElement)) return;
    const { place, series } = target.dataset;
    const [box, origin] = [target.getBoundingClientRect(), frame.current?.getBoundingClientRect() ?? { x: 0, y: 0 }];
    setPointed({
      plot,
      width,
      place: Number(place),
      only: series === undefined ? undefined : Number(series),
      box: new DOMRect(box.x - origin.x, box.y - origin.y, box.width, box.height),
    });
  }
  const shown = pointed?.plot === plot && pointed.width === width ? pointed : undefined;
  const name = t({
    es: `Gráfico: ${plot.measure}. Sus cifras están en la tabla de datos.`,
    en: `Chart: ${plot.measure}. Its figures are in the data table.`,
  });
  return (
    <div ref={frame} class="lab-chart">
      <svg
        role="img"
        aria-label={name}
        width={width}
        height={height}
        font-size={FONT_SIZE}
        onPointerMove={point}
        onPointerDown={point}
      >
        {children}
        {shown && (
          <rect class="lab-mark" x={shown.box.x} y={shown.box.y} width={shown.box.width} height={shown.box.height} />
        )}
      </svg>
      {plot.shape !== 'bars' && (
        <p class="lab-pointed small" aria-hidden="true">
          {shown ? (
            <Pointed {...shown} />
          ) : (
            <span class="faint">
              {t({ es: 'Señala el gráfico para leer sus cifras.', en: 'Point at the chart to read its figures.' })}
            </span>
          )}
        </p>
      )}
    </div>
  );
}
