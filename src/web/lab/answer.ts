import { games } from '../../games/index.ts';
import type { JsonObject } from '../../kit/json.ts';
import { readRulesetText } from '../../kit/ruleset-file.ts';
import { calibrate } from '../../lab/calibrate.ts';
import { againstTheText, type Contender, compare } from '../../lab/compare.ts';
import { findForecaster, forecast } from '../../lab/forecasts.ts';
import { fitLadder } from '../../lab/ladder.ts';
import { type Lab, labOf, rulesNamed, subjectOf } from '../../lab/subject.ts';
import { inspect } from '../../lab/surprises.ts';
import { sweep } from '../../lab/sweep.ts';
import { readTerms } from '../../lab/typed.ts';
import { calibrationExhibit, ladderExhibit } from '../../render/lab/calibration.ts';
import { comparisonExhibit } from '../../render/lab/comparison.ts';
import type { Exhibit } from '../../render/lab/exhibit.ts';
import { forecastExhibit } from '../../render/lab/forecast.ts';
import { sweepExhibit } from '../../render/lab/grids.ts';
import { inspectionExhibit } from '../../render/lab/inspection.ts';
import { fittedYaml } from '../../render/lab/ruleset.ts';
import { invalid } from '../../words/refusal.ts';
import type { Language } from '../../words/text.ts';
import type { Question, Row } from './question.ts';

export interface Answer {
  exhibit: Exhibit;
  /** What a fitted ladder changes, and the same as a file. */
  fitted?: { overrides: JsonObject; yaml: string };
}

function calibrated(
  { options: { chance = '', find, measure } }: Question,
  [first, to]: [Row, ...Row[]],
  lab: Lab,
  language: Language,
): Answer {
  const [subject, { terms }] = [subjectOf(first.subject, games), first];
  if (!to && !chance.includes('=')) {
    return { exhibit: calibrationExhibit(calibrate(subject, { terms, chance, find, measure }, lab), language) };
  }
  const ladder = fitLadder(subject, { terms, to, chances: to ? undefined : readTerms(chance), measure }, lab);
  const exhibit = ladderExhibit(ladder, language);
  return {
    exhibit,
    fitted: ladder.ruleset && { overrides: ladder.ruleset, yaml: fittedYaml(ladder.ruleset, exhibit, language) },
  };
}

function contendersOf(rows: readonly Row[], isAgainst: boolean, { ruleset }: Lab): readonly Contender[] {
  const ours = { es: 'Tu reglamento', en: 'Your ruleset' };
  return isAgainst ? rows.flatMap((row) => againstTheText(row, ruleset, ours)) : rows;
}

const nothingAsked = () =>
  invalid('missing-value', {
    es: 'Escribe unos dados, como 3d6, o elige una regla.',
    en: 'Type some dice, such as 3d6, or pick a rule.',
  });

function worked(question: Question, language: Language, onProgress: (done: number) => void): Answer {
  const { mode, shared, options } = question;
  const { measure, view } = options;
  const ruleset = options.ruleset ? readRulesetText(games, options.ruleset) : undefined;
  const samples = options.samples && mode !== 'check' && mode !== 'calibrate' ? Number(options.samples) : undefined;
  // Seeded, so that whoever opens the address sees the same estimate.
  const lab = labOf({ ruleset, samples, seed: 'lab', onProgress });
  if (mode === 'check')
    return { exhibit: inspectionExhibit(inspect(rulesNamed(options.only, games), shared, lab), language) };

  const [first, ...rest] = question.rows.filter(({ subject }) => subject.trim() !== '');
  if (!first) throw nothingAsked();
  const asHeat = Boolean(options.heat);
  const showing = { language, asHeat, readout: view === 'atLeast' || view === 'atMost' ? view : 'exactly' } as const;
  if (mode === 'calibrate') return calibrated(question, [first, ...rest], lab, language);
  if (mode === 'forecast')
    return { exhibit: forecastExhibit(forecast(findForecaster(first.subject), first.terms, lab), showing) };
  if (mode === 'sweep')
    return {
      exhibit: sweepExhibit(sweep(subjectOf(first.subject, games), first.terms, measure, lab), language, asHeat),
    };
  const contenders = contendersOf([first, ...rest], Boolean(options.against && ruleset), lab);
  return { exhibit: comparisonExhibit(compare(contenders, shared, measure, lab), showing) };
}

const houseRules = {
  es: 'Calculado con tu reglamento, no con el de serie.',
  en: 'Worked out with your ruleset, not the default one.',
};

export function answerTo(question: Question, language: Language, onProgress: (done: number) => void): Answer {
  const answer = worked(question, language, onProgress);
  const { ruleset, against } = question.options;
  // The ruleset is folded away on the page, and is not in a download at all.
  if (ruleset && !against) answer.exhibit.notes.unshift(houseRules[language]);
  return answer;
}
