import { exhibitSvg } from '../../render/lab/drawing.ts';
import type { Exhibit, Plot } from '../../render/lab/exhibit.ts';
import { labelled } from '../../words/names.ts';
import { copyText, download } from '../ui/clipboard.ts';
import { Button, Chips, Fold } from '../ui/controls.tsx';
import { Notice } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import type { Answer } from './answer.ts';
import { Chart } from './chart.tsx';
import { type EditorProps, optionOf } from './editors.tsx';
import { Adopt } from './house-rules.tsx';
import type { Solver } from './solver.ts';

const views = labelled({
  exactly: { es: 'Exacto', en: 'Exactly' },
  atLeast: { es: 'Al menos', en: 'At least' },
  atMost: { es: 'Como mucho', en: 'At most' },
});

const looks = labelled({ no: { es: 'Gráfico', en: 'Chart' }, yes: { es: 'Mapa de calor', en: 'Heat map' } });

const SAMPLES = '2000';

function Table({ caption, rows: [head = [], ...rows] }: { caption: string; rows: readonly (readonly string[])[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="scrolls lab-table" aria-label={caption} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((cell, at) =>
              cell ? (
                <th key={at} scope="col">
                  {cell}
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              {name ? <th scope="row">{name}</th> : <td />}
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

const rowsOf = ({ across, places, series }: Plot) => [
  [across, ...series.map(({ label }) => label)],
  ...places.map((place, at) => [place, ...series.map(({ figures }) => figures[at]?.text ?? '')]),
];

function Downloads({ exhibit }: { exhibit: Exhibit }) {
  // The mark tells a spreadsheet that the file is UTF-8.
  const data = async () =>
    download('tirada.csv', `\ufeff${(await import('../../render/lab/csv.ts')).exhibitCsv(exhibit, language.value)}`);
  return (
    <div class="row">
      <Button look="small" icon="link" onClick={() => copyText(location.href)}>
        {t({ es: 'Copiar enlace', en: 'Copy link' })}
      </Button>
      {exhibit.plot && (
        <Button
          look="small"
          icon="download"
          onClick={() => download('tirada.svg', exhibitSvg(exhibit, language.value))}
        >
          {t({ es: 'Gráfico (SVG)', en: 'Chart (SVG)' })}
        </Button>
      )}
      <Button look="small" icon="download" onClick={data}>
        {t({ es: 'Datos (CSV)', en: 'Data (CSV)' })}
      </Button>
    </div>
  );
}

function Fitted({
  fitted: { overrides, yaml },
  onUse,
}: {
  fitted: NonNullable<Answer['fitted']>;
  onUse(yaml: string): void;
}) {
  return (
    <div class="stack tight">
      <h3>{t({ es: 'Quédate con esta escala', en: 'Keep this ladder' })}</h3>
      <div class="row">
        <Button
          look="small"
          icon="download"
          onClick={() => download(t({ es: 'reglamento.yaml', en: 'ruleset.yaml' }), yaml)}
        >
          {t({ es: 'Reglamento (YAML)', en: 'Ruleset (YAML)' })}
        </Button>
        <Button look="small" onClick={() => onUse(yaml)}>
          {t({ es: 'Usarla en el laboratorio', en: 'Use it in the lab' })}
        </Button>
      </div>
      <Adopt overrides={overrides} />
    </div>
  );
}

function Shown({ answer: { exhibit, fitted }, ...props }: EditorProps & { answer: Answer }) {
  const { title, subtitle, verdict, table, plot, findings = [], notes } = exhibit;
  const [view, heat] = [optionOf(props, 'view'), optionOf(props, 'heat')];
  const summary = table && <Table caption={t({ es: 'Resumen', en: 'Summary' })} rows={table} />;
  const dataTable = t({ es: 'Tabla de datos', en: 'Data table' });
  return (
    <>
      <div role="status">
        <h2>{title}</h2>
        {subtitle && <p class="faint small">{subtitle}</p>}
        {verdict && <p class="lab-verdict">{verdict}</p>}
      </div>
      {exhibit.isPlotRepeated && summary}
      {fitted && <Fitted fitted={fitted} onUse={optionOf(props, 'ruleset').onChange} />}
      {plot && <Chart plot={plot} />}
      {plot?.kind === 'numbers' && (
        <Chips
          label={t({ es: 'Lectura', en: 'Reading' })}
          options={views}
          value={view.value ?? 'exactly'}
          onPick={view.onChange}
        />
      )}
      {plot?.kind === 'grid' && (
        <Chips
          label={t({ es: 'Aspecto', en: 'Look' })}
          options={looks}
          value={plot.shape === 'heat' ? 'yes' : 'no'}
          onPick={(code) => heat.onChange(code === 'yes' ? code : '')}
        />
      )}
      {!exhibit.isPlotRepeated && summary}
      {findings.map((finding) => (
        <div key={finding.title} class="stack tight">
          <h3>{finding.title}</h3>
          <ul class="lab-findings">
            {finding.lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </div>
      ))}
      {notes.map((note) => (
        <p key={note} class="help">
          {note}
        </p>
      ))}
      {plot && (
        <Fold title={dataTable}>
          <Table caption={`${dataTable}: ${plot.measure}`} rows={rowsOf(plot)} />
        </Fold>
      )}
      <Downloads exhibit={exhibit} />
    </>
  );
}

/** Why there is no answer, with whatever would get one. */
function Trouble({ solver, ...props }: EditorProps & { solver: Solver }) {
  const { question, change } = props;
  const { message, code, rewrites = [], position } = solver.refused.value ?? {};
  const [only] =
    question.rows.length === 1 && position !== undefined && !question.rows[0]?.subject.includes('@{')
      ? question.rows
      : [];
  const canSimulate =
    code === 'too-much-work' && !question.options.samples && question.mode !== 'calibrate' && question.mode !== 'check';
  if (!message) return null;
  return (
    <Notice tone="failure">
      {message}
      <div class="row">
        {only &&
          rewrites.map((subject) => (
            <Button key={subject} look="small" onClick={() => change({ rows: [{ ...only, subject }] })}>
              {subject}
            </Button>
          ))}
        {canSimulate && (
          <Button look="small" onClick={() => optionOf(props, 'samples').onChange(SAMPLES)}>
            {t({ es: 'Simularlo', en: 'Simulate it' })}
          </Button>
        )}
      </div>
    </Notice>
  );
}

export function Result({ solver, onRetry, ...props }: EditorProps & { solver: Solver; onRetry(): void }) {
  const [answer, progress] = [solver.answer.value, solver.progress.value];
  const isStale = solver.refused.value !== undefined || solver.isCancelled.value;
  const samples = optionOf(props, 'samples');
  return (
    <section
      class="card lab-result"
      aria-label={t({ es: 'Resultado', en: 'Result' })}
      aria-busy={progress !== undefined}
    >
      {progress !== undefined && (
        <div class="row lab-working">
          <progress class="grow" aria-label={t({ es: 'Calculando', en: 'Working' })} value={progress} />
          <Button look="small" onClick={() => solver.cancel()}>
            {t({ es: 'Cancelar', en: 'Cancel' })}
          </Button>
        </div>
      )}
      {solver.isCancelled.value ? (
        <Notice>
          <div class="row spread">
            {t({ es: 'Cálculo cancelado.', en: 'The calculation was cancelled.' })}
            <Button look="small" onClick={onRetry}>
              {t({ es: 'Calcular', en: 'Work it out' })}
            </Button>
          </div>
        </Notice>
      ) : (
        <Trouble solver={solver} {...props} />
      )}
      {answer && (
        <div class="stack lab-shown" inert={isStale} aria-hidden={isStale}>
          <Shown answer={answer} {...props} />
        </div>
      )}
      {samples.value && (
        <Button look="small quiet" onClick={() => samples.onChange('')}>
          {t({ es: 'Volver al cálculo exacto', en: 'Back to exact odds' })}
        </Button>
      )}
    </section>
  );
}
