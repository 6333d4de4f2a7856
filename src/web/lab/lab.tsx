import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Chips, Fold } from '../ui/controls.tsx';
import { Card } from '../ui/display.tsx';
import { language, t } from '../ui/language.ts';
import { Page } from '../ui/page.tsx';
import { editors, optionOf } from './editors.tsx';
import { examples, usualQuestion } from './examples.ts';
import { HouseRules } from './house-rules.tsx';
import { addressOf, type Mode, modes, type Question, readAddress } from './question.ts';
import { Result } from './result.tsx';
import { fieldsIn, onlyOf } from './rows.tsx';
import { Solver } from './solver.ts';
import './lab.css';

function questionInAddress(): Question {
  const { mode, question } = readAddress(location.hash);
  return question ?? usualQuestion(mode);
}

/** Without the terms of blanks that have been rubbed out, which the editor keeps in case they come back. */
function tidy(question: Question): Question {
  if (question.mode === 'forecast' || question.mode === 'check') return question;
  const rows = question.rows.map((row) => ({ ...row, terms: onlyOf(fieldsIn([row]), row.terms) }));
  return { ...question, rows, shared: onlyOf(fieldsIn(rows), question.shared) };
}

/** Browsers allow only so many changes of address a minute. */
const ADDRESS_DELAY = 200;

export function Lab() {
  const [question, setQuestion] = useState(questionInAddress);
  // Counts the questions that were loaded whole, each of which gets a fresh editor.
  const [loaded, setLoaded] = useState(0);
  const left = useRef(new Map<Mode, Question>());
  const solver = useMemo(() => new Solver(), []);
  const asked = tidy(question);
  const address = addressOf(asked);
  const ask = () => solver.ask({ question: asked, language: language.value });

  function load(next: Question) {
    left.current.set(question.mode, question);
    if (next.mode !== question.mode) solver.answer.value = undefined;
    setQuestion(next);
    setLoaded((count) => count + 1);
  }
  /** The house rules go along from one question to the next. */
  const open = (next: Question, ruleset = question.options.ruleset) =>
    load({ ...next, options: { ...next.options, ruleset } });

  useEffect(ask, [address, language.value]);
  useEffect(() => () => solver.cancel(), []);
  useEffect(() => {
    const timer = setTimeout(
      () => location.hash.startsWith('#/lab') && history.replaceState(null, '', address),
      ADDRESS_DELAY,
    );
    const follow = () => location.hash.startsWith('#/lab') && load(questionInAddress());
    addEventListener('hashchange', follow);
    return () => {
      clearTimeout(timer);
      removeEventListener('hashchange', follow);
    };
  }, [address]);

  const props = { question, change: (changes: Partial<Question>) => setQuestion({ ...question, ...changes }) };
  const Editor = editors[question.mode];
  const offered = examples.filter((example) => example.question.mode === question.mode);
  const hasHouseRules = Boolean(question.options.ruleset);
  return (
    <Page title={t({ es: 'Laboratorio', en: 'Lab' })} wide>
      <div class="lab-modes">
        <Chips
          label={t({ es: 'Herramienta', en: 'Tool' })}
          options={modes}
          value={question.mode}
          onPick={(mode) => mode !== question.mode && open(left.current.get(mode) ?? usualQuestion(mode))}
        />
      </div>
      <div class="lab">
        <Card>
          <Editor key={loaded} {...props} />
        </Card>
        <Result solver={solver} onRetry={ask} {...props} />
        {offered.length > 1 && (
          <div class="row lab-examples">
            <h2 class="eyebrow">{t({ es: 'Ejemplos', en: 'Examples' })}</h2>
            {offered.map(({ label, question: example }) => (
              <Button
                key={label.en}
                look="quiet small"
                onClick={() => open(example, question.options.ruleset ?? example.options.ruleset)}
              >
                {t(label)}
              </Button>
            ))}
          </div>
        )}
        <Card>
          <Fold
            title={t(
              hasHouseRules
                ? { es: 'Reglamento: el tuyo', en: 'Ruleset: your own' }
                : { es: 'Reglamento: el de serie', en: 'Ruleset: the default' },
            )}
          >
            <HouseRules {...optionOf(props, 'ruleset')} />
          </Fold>
        </Card>
      </div>
    </Page>
  );
}
