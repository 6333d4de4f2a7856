import { useEffect, useRef, useState } from 'preact/hooks';
import { catalogueOf } from '../../campaign/actions/index.ts';
import { verifyExport } from '../../campaign/verify.ts';
import { games } from '../../games/index.ts';
import type { Receipt } from '../../proof/receipt.ts';
import type { Line, Span } from '../../render/lines.ts';
import { verificationLines } from '../../render/verification.ts';
import { Notice } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { useLoaded } from '../ui/loading.tsx';
import { failureText } from '../ui/toast.tsx';
import { linesIn } from './file-lines.ts';

const catalogue = catalogueOf(games);

const textOf = (span: Span) => (typeof span === 'string' ? span : span.text);

/** A line of the report as the command line prints it. One that ends in a padded figure is a row of its table. */
function ReportLine({ line }: { line: Line }) {
  const [first] = line;
  const words = line.map(textOf).join('');
  const style = typeof first === 'object' ? first.style : undefined;
  const [, label, count] = (line.length > 2 && /^ {2}(.*?) +(\d+)$/.exec(words)) || [];
  if (label)
    return (
      <p class={label.startsWith(' ') ? 'row spread faint nest' : 'row spread'}>
        {label} <b>{count}</b>
      </p>
    );
  if (style === 'success' || style === 'failure')
    return (
      <Notice tone={style}>
        <b>{words}</b>
      </Notice>
    );
  return style === 'strong' ? <h2>{words}</h2> : <p class={style === 'faint' ? 'help' : 'small'}>{words}</p>;
}

/** Checks an export on this device, and reports on it. */
export function Verification({ file, receipts }: { file: Blob; receipts: readonly Receipt[] }) {
  const [read, setRead] = useState(0);
  const { value: report, error } = useLoaded(
    () => verifyExport(catalogue, linesIn(file), { receipts, onProgress: setRead }),
    [file, receipts],
  );
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);
  if (error) return <Notice tone="failure">{t(failureText(error))}</Notice>;
  const time = (instant: string) =>
    new Date(instant).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' });
  const lines =
    report &&
    verificationLines(catalogue, report, { language: language.value, time }).filter((line) => line.length > 0);
  return (
    <div ref={element} class="stack tight" role="status" aria-busy={!report}>
      {lines?.map((line, at) => <ReportLine key={at} line={line} />) ??
        t({ es: `Comprobando… ${read || ''}`, en: `Checking… ${read || ''}` })}
    </div>
  );
}
