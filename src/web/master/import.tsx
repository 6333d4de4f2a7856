import { useState } from 'preact/hooks';
import { games as everyGame } from '../../games/index.ts';
import { exportCsv, importSummary } from '../../render/spreadsheet.ts';
import { type ImportOptions, type ImportPlan, planImport } from '../../sheets/import.ts';
import { layoutsOf } from '../../sheets/layouts.ts';
import { checkLimit } from '../../sheets/limits.ts';
import { Refusal } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { Footing } from '../forms/footing.tsx';
import { useSubmit } from '../forms/use-submit.ts';
import { useSession } from '../table/session.ts';
import { download } from '../ui/clipboard.ts';
import { Button, Chip, FileButton, Fold } from '../ui/controls.tsx';
import { Badge, Card, Empty, Facts, Line, Notice } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { useLoaded, Waiting } from '../ui/loading.tsx';
import { Title } from '../ui/page.tsx';
import { go, route } from '../ui/router.ts';
import { failureText } from '../ui/toast.tsx';

const statuses = {
  created: { tone: 'success', label: { es: 'alta', en: 'new' } },
  updated: { tone: 'critical', label: { es: 'cambia', en: 'changes' } },
  unchanged: { tone: 'neutral', label: { es: 'igual', en: 'same' } },
} as const;

const MOST_SHOWN = 200;

function Preview({ plan }: { plan: ImportPlan }) {
  const session = useSession();
  const { title, columns, records, warnings, request } = plan;
  const { busy, refusal, run } = useSubmit();
  const rest = records.length - MOST_SHOWN;
  function submit(event: Event) {
    event.preventDefault();
    if (request) void run(() => session.submit(request).then(() => go(session.href('party'))));
  }
  return (
    <form class="stack narrow" onSubmit={submit}>
      {warnings.length > 0 && (
        <Notice tone="critical">
          {warnings.map((warning, at) => (
            <p key={at}>{t(warning)}</p>
          ))}
        </Notice>
      )}
      <Card title={t(title)}>
        <p class="faint">{t(importSummary(plan))}</p>
        <div class="lines">
          {records.slice(0, MOST_SHOWN).map(({ name, row, status, changes }) => (
            <Line
              key={row}
              title={name}
              detail={changes.map((change, at) => (
                <span key={at} class="help">
                  {t(change)}
                </span>
              ))}
            >
              <Badge tone={statuses[status].tone}>{t(statuses[status].label)}</Badge>
            </Line>
          ))}
        </div>
        {rest > 0 && <p class="faint">{t({ es: `Y ${rest} más.`, en: `And ${rest} more.` })}</p>}
        <Fold title={t({ es: 'Cómo se ha leído cada columna', en: 'How each column was read' })}>
          <Facts
            rows={columns.map(({ letter, header, as }) => ({
              label: verbatim(`${letter} · ${header}`),
              value: as ?? { es: 'no se lee', en: 'not read' },
            }))}
          />
        </Fold>
      </Card>
      {request ? (
        <div class="card savebar">
          <Footing refusal={refusal} busy={busy} icon="check" verb={t({ es: 'Importar', en: 'Import' })} />
        </div>
      ) : (
        <Notice>
          {t({ es: 'La campaña ya está al día con este archivo.', en: 'The campaign already matches this file.' })}
        </Notice>
      )}
    </form>
  );
}

function Reading({ file }: { file: File }) {
  const { view } = useSession();
  const [answers, setAnswers] = useState<Pick<ImportOptions, 'kind' | 'worksheet'>>({});
  async function read() {
    checkLimit('bytes', file.size);
    return planImport(new Uint8Array(await file.arrayBuffer()), { games: everyGame, view, ...answers });
  }
  const { value: plan, error } = useLoaded(read, [answers]);
  if (!error) return plan ? <Preview plan={plan} /> : <Waiting />;
  const question = error instanceof Refusal && /^ambiguous-(kind|worksheet)$/.exec(error.code)?.[1];
  const titleOf = (answer: string) =>
    (question === 'kind' && layoutsOf(everyGame).find(({ name }) => name === answer)?.title) || verbatim(answer);
  return (
    <Notice tone={question ? 'critical' : 'failure'}>
      <p>{t(failureText(error))}</p>
      {question && (
        <div class="chips">
          {error.detail.rewrites?.map((answer) => (
            <Chip key={answer} onClick={() => setAnswers({ ...answers, [question]: answer })}>
              {t(titleOf(answer))}
            </Chip>
          ))}
        </div>
      )}
    </Notice>
  );
}

export function ImportSheet() {
  const { settings, view } = useSession();
  // The table's own come without their columns.
  const games = everyGame.filter(({ name }) => settings.games.includes(name));
  const [file, setFile] = useState<File>();
  const picker = (look: string) => (
    <FileButton look={look} accept=".csv,.tsv,.txt,.xlsx" onFile={setFile}>
      {file?.name ?? t({ es: 'Elegir un archivo', en: 'Choose a file' })}
    </FileButton>
  );
  return (
    <>
      <Title>{t({ es: 'Importar una hoja de cálculo', en: 'Import a spreadsheet' })}</Title>
      {file ? (
        <div class="row">{picker('')}</div>
      ) : (
        <Empty
          icon="grid"
          title={t({ es: 'Tu hoja de siempre, tal como está', en: 'Your usual spreadsheet, just as it is' })}
          hint={t({
            es: 'Excel o CSV, con una fila por personaje y una columna «Nombre». También vale una tienda. Verás lo que cambia antes de guardar nada.',
            en: 'Excel or CSV, with a row for each character and a "Name" column. A shop works too. You will see what changes before anything is saved.',
          })}
        >
          {picker('primary')}
        </Empty>
      )}
      {file && <Reading key={file} file={file} />}
      <Fold
        title={t({ es: 'Sacar los datos a una hoja de cálculo', en: 'Take the data out to a spreadsheet' })}
        open={route.value[3] === 'out'}
      >
        <div class="row even">
          {layoutsOf(games).map((layout) => (
            <Button
              key={layout.name}
              icon="download"
              onClick={async () => download(`${t(layout.title)}.csv`, exportCsv(layout, view, language.value))}
            >
              {t(layout.title)}
            </Button>
          ))}
        </div>
      </Fold>
    </>
  );
}
