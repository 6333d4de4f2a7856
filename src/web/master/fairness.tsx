import { useState } from 'preact/hooks';

import type { Table } from '../../client/table.ts';
import type { Entry } from '../../proof/entry.ts';
import { type DieReport, type Fairness, fairnessOf, findings } from '../../proof/fairness.ts';

import { counted, verbatim } from '../../words/text.ts';
import { linesIn } from '../start/file-lines.ts';
import { useSession } from '../table/session.ts';
import { Chips } from '../ui/controls.tsx';
import { Card, Empty, Notice } from '../ui/display.tsx';
import { t } from '../ui/language.ts';
import { Await } from '../ui/loading.tsx';
import { Title } from '../ui/page.tsx';

async function* entriesOf(table: Table): AsyncGenerator<Entry> {
  for await (const line of linesIn(await table.export())) yield JSON.parse(line);
}

const MOST_LABELS = 20;

function DieCard({ die }: { die: DieReport }) {
  const { sides, typed, throws, seen, expected, finding } = die;
  const share = (count: number) => `${(100 * count) / Math.max(...seen)}%`;
  return (
    <Card
      title={`d${sides}${typed ? t({ es: ' de verdad', en: ', real dice' }) : ''}`}
      aside={
        <span class="help">
          {t({ es: counted(throws, 'lanzamiento', 'lanzamientos'), en: counted(throws, 'throw', 'throws') })}
        </span>
      }
    >
      <div role="img" aria-label={seen.map((count, at) => `${at + 1}: ${count}`).join('; ')}>
        <div class="faces">
          {seen.map((count, at) => (
            <i key={at} style={{ height: share(count) }} title={`${at + 1}: ${count}`} />
          ))}
          <hr style={{ bottom: share(expected) }} />
        </div>
        <div class="face-labels">
          {(sides <= MOST_LABELS ? seen.map((_, at) => at + 1) : [1, sides]).map((face) => (
            <span key={face}>{face}</span>
          ))}
        </div>
      </div>
      <Notice tone={finding === 'few' ? 'neutral' : finding === 'ordinary' ? 'success' : 'critical'}>
        {t(findings[finding])}
      </Notice>
    </Card>
  );
}

function Report({ fairness }: { fairness: Fairness }) {
  const session = useSession();
  const [picked, setPicked] = useState('0');
  const options = [
    { label: { es: 'Toda la mesa', en: 'The whole table' }, dice: fairness.campaign },
    ...fairness.seats.map(({ seat, dice }) => ({ label: verbatim(session.seatName(seat)), dice })),
    ...fairness.characters.map(({ name, dice }) => ({ label: verbatim(name), dice })),
  ].map((option, at) => ({ ...option, code: `${at}` }));
  if (fairness.campaign.length === 0) {
    return (
      <Empty
        icon="chart"
        title={t({ es: 'Todavía no se ha tirado ningún dado', en: 'No die has been thrown yet' })}
        hint={t({ es: 'Vuelve después de unas cuantas tiradas.', en: 'Come back after a few rolls.' })}
      />
    );
  }
  return (
    <>
      <Chips label={t({ es: 'De quién', en: 'Whose' })} options={options} value={picked} onPick={setPicked} />
      <div class="grid">
        {options[Number(picked)]?.dice.map((die) => (
          <DieCard key={`${die.sides} ${die.typed}`} die={die} />
        ))}
      </div>
    </>
  );
}

export function FairnessPage() {
  const { table } = useSession();
  return (
    <>
      <Title>{t({ es: '¿Son justos los dados?', en: 'Are the dice fair?' })}</Title>
      <p class="faint">
        {t({
          es: 'Cada barra es una cara del dado; la línea marca lo esperado.',
          en: 'Each bar is a face of the die; the line marks what was expected.',
        })}
      </p>
      <Await load={() => fairnessOf(entriesOf(table))}>{(fairness) => <Report fairness={fairness} />}</Await>
    </>
  );
}
