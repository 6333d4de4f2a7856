import type { ComponentType } from 'preact';
import { games } from '../../games/index.ts';
import { membersOf } from '../../kit/read-field.ts';
import { termsFor } from '../../lab/compare.ts';
import { forecasters } from '../../lab/forecasts.ts';
import { gaugesOf } from '../../lab/gauge.ts';
import { namedGames } from '../../lab/subject.ts';
import { readTerms } from '../../lab/typed.ts';
import { labelled } from '../../words/names.ts';
import { Chips, Toggle } from '../ui/controls.tsx';
import { t } from '../ui/language.ts';
import type { Mode, Options, Question, Row, Typed } from './question.ts';
import { fieldsIn, RowEditor, Rows, subjectIn } from './rows.tsx';
import { Box, Terms, withValue } from './terms.tsx';

export interface EditorProps {
  question: Question;
  change(changes: Partial<Question>): void;
}

/** What a box or a switch needs in order to edit one of a question's options. */
export const optionOf = ({ question: { options }, change }: EditorProps, key: keyof Options) => ({
  value: options[key],
  onChange: (value: string) => change({ options: withValue(options, key, value) }),
});

const noRow: Row = { subject: '', terms: {} };

function MeasureBox(props: EditorProps) {
  const { rule } = subjectIn(props.question.rows[0] ?? noRow);
  const [usual, ...others] = rule ? gaugesOf(rule) : [];
  if (!rule && props.question.mode !== 'sweep' && !props.question.options.measure) return null;
  return (
    <Box
      label={t({ es: 'Qué medir', en: 'What to measure' })}
      names={others}
      usual={usual ? t(usual.label) : t({ es: 'Lo habitual, o total>=10', en: 'The usual, or total>=10' })}
      {...optionOf(props, 'measure')}
    />
  );
}

const RangeHint = () => (
  <p class="help">
    {t({
      es: 'Cada dato admite intervalos (2..12, 0..100:5) y listas (1,3,5). En los dados, @n o @{n} deja un hueco.',
      en: 'Any term takes ranges (2..12, 0..100:5) and lists (1,3,5). In dice, @n or @{n} leaves a blank.',
    })}
  </p>
);

function FirstRow({ question: { rows }, change }: EditorProps) {
  return <RowEditor row={rows[0] ?? noRow} number={1} onChange={(row) => change({ rows: [row, ...rows.slice(1)] })} />;
}

const OddsEditor = (props: EditorProps) => (
  <>
    <Rows rows={props.question.rows} shared={props.question.shared} onChange={(rows) => props.change({ rows })} />
    <MeasureBox {...props} />
  </>
);

const SweepEditor = (props: EditorProps) => (
  <>
    <FirstRow {...props} />
    <MeasureBox {...props} />
    <RangeHint />
  </>
);

function CompareEditor(props: EditorProps) {
  const { question, change } = props;
  // A term that every row gives for itself is not needed here.
  const given = Object.fromEntries(
    Object.entries(question.rows[0]?.terms ?? {}).filter(([key]) =>
      question.rows.every(({ terms }) => Object.hasOwn(terms, key)),
    ),
  );
  const against = optionOf(props, 'against');
  return (
    <>
      <h2 class="eyebrow">{t({ es: 'En común', en: 'In common' })}</h2>
      <Terms
        fields={fieldsIn(question.rows)}
        terms={question.shared}
        given={given}
        onChange={(shared) => change({ shared })}
      />
      <h2 class="eyebrow">{t({ es: 'Qué se compara', en: 'What to compare' })}</h2>
      <OddsEditor {...props} />
      {question.options.ruleset && (
        <Toggle checked={Boolean(against.value)} onChange={(checked) => against.onChange(checked ? 'yes' : '')}>
          {t({ es: 'Tu reglamento frente al de serie', en: 'Your ruleset against the default' })}
        </Toggle>
      )}
      <RangeHint />
    </>
  );
}

const aims = labelled({
  chance: { es: 'Una probabilidad', en: 'A chance' },
  ladder: { es: 'Imitar un sistema', en: 'Imitate a system' },
});

function CalibrateEditor(props: EditorProps) {
  const { question, change } = props;
  const [first = noRow, model] = question.rows;
  const aim = (code: string) =>
    change({
      rows: code === 'ladder' ? [first, model ?? { subject: 'csystem.check', terms: { type: '2' } }] : [first],
      options: { chance: '60%', ...question.options },
    });
  return (
    <>
      <FirstRow {...props} />
      <h2 class="eyebrow">{t({ es: 'Qué buscas', en: 'What you are after' })}</h2>
      <Chips
        label={t({ es: 'Qué buscas', en: 'What you are after' })}
        options={aims}
        value={model ? 'ladder' : 'chance'}
        onPick={aim}
      />
      {model ? (
        <RowEditor row={model} number={2} shared={first.terms} onChange={(row) => change({ rows: [first, row] })} />
      ) : (
        <div class="lab-terms">
          <Box label={t({ es: 'Probabilidad', en: 'Chance' })} usual="60%" {...optionOf(props, 'chance')} />
          <Box
            label={t({ es: 'Dato que se ajusta', en: 'Term to adjust' })}
            names={membersOf(subjectIn(first).fields)}
            isClosed
            usual={t({ es: 'El que falte', en: 'The missing one' })}
            {...optionOf(props, 'find')}
          />
        </div>
      )}
      <MeasureBox {...props} />
    </>
  );
}

const CheckEditor = (props: EditorProps) => (
  <>
    <p>
      {t({
        es: 'Busca puntuaciones altas que rinden menos, resultados imposibles y dificultades que nadie supera o que nadie falla.',
        en: 'Searches for higher ratings that do worse, outcomes that cannot happen, and difficulties that nobody can pass or fail.',
      })}
    </p>
    <Box
      label={t({ es: 'Juego', en: 'Game' })}
      names={namedGames(games)}
      isClosed
      usual={t({ es: 'Todos', en: 'All' })}
      {...optionOf(props, 'only')}
    />
  </>
);

function ForecastEditor({
  question: {
    rows: [row = noRow],
  },
  change,
}: EditorProps) {
  const forecaster = forecasters.find(({ code }) => code === row.subject);
  function pick(code: string) {
    const picked = forecasters.find((each) => each.code === code);
    if (picked) change({ rows: [{ subject: code, terms: termsFor(picked, readTerms(picked.example)) as Typed }] });
  }
  return (
    <>
      <Chips label={t({ es: 'Pronóstico', en: 'Forecast' })} options={forecasters} value={row.subject} onPick={pick} />
      {forecaster && <p class="help">{t(forecaster.summary)}</p>}
      {forecaster && (
        <Terms
          key={row.subject}
          fields={forecaster.fields}
          terms={row.terms}
          isRanged={false}
          onChange={(terms) => change({ rows: [{ ...row, terms }] })}
        />
      )}
    </>
  );
}

export const editors: Record<Mode, ComponentType<EditorProps>> = {
  odds: OddsEditor,
  sweep: SweepEditor,
  compare: CompareEditor,
  calibrate: CalibrateEditor,
  check: CheckEditor,
  forecast: ForecastEditor,
};
