import { useEffect, useRef, useState } from 'preact/hooks';
import { catalogueOf } from '../../campaign/actions/index.ts';
import { type Verification as Report, verifyExport } from '../../campaign/verify.ts';
import { games } from '../../games/index.ts';
import type { Receipt } from '../../proof/receipt.ts';
import { findingsOf } from '../../render/verification.ts';
import { Notice } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { useLoaded } from '../ui/loading.tsx';
import { failureText } from '../ui/toast.tsx';
import { linesIn } from './file-lines.ts';

const catalogue = catalogueOf(games);

const time = (instant: string) =>
  new Date(instant).toLocaleString(language.value, { dateStyle: 'short', timeStyle: 'short' });

function Findings({ report }: { report: Report }) {
  const { tone, verdict, counts, lists, notes } = findingsOf(catalogue, report, time);
  return (
    <>
      {report.campaign && <h2>{report.campaign.name}</h2>}
      <Notice tone={tone}>
        <b>{t(verdict)}</b>
      </Notice>
      {counts.map(({ label, count, nested }) => (
        <p key={label.en} class={nested ? 'row spread faint nest' : 'row spread'}>
          {t(label)} <b>{count}</b>
        </p>
      ))}
      {lists.map(({ heading, mentions }) => (
        <section key={heading.en}>
          <h2>{t(heading)}</h2>
          {mentions.map((mention) => (
            <p key={mention.en} class="small">
              {t(mention)}
            </p>
          ))}
        </section>
      ))}
      {notes.map((note) => (
        <p key={note.en} class="help">
          {t(note)}
        </p>
      ))}
    </>
  );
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
  return (
    <div ref={element} class="stack tight" role="status" aria-busy={!report}>
      {report ? <Findings report={report} /> : t({ es: `Comprobando… ${read || ''}`, en: `Checking… ${read || ''}` })}
    </div>
  );
}
