import { integer } from '../../kit/field.ts';
import { defineRule, type Ruling } from '../../kit/rule.ts';
import { figure, type Text, verbatim } from '../../words/text.ts';
import { sentence } from '../winner.ts';
import { type Effort, effortFields, effortOf, totalOf, working } from './effort.ts';
import { type Figures, settings } from './settings.ts';

export const difficultyField = integer({
  label: { es: 'Dificultad', en: 'Difficulty' },
  max: 10_000,
  discretion: 'difficulty',
  hideable: 'usually',
});

export const categoryLabel = { es: 'Categoría de éxito', en: 'Success category' };

interface Outcome {
  total: number;
  success: boolean;
  category: number | null;
  /** Whether the player is told `difficulty`. */
  revealed: boolean;
  difficulty: number;
  nextDifficulty: number;
}

export const checkTerms = (effort: Effort, difficulty: number, { nearMiss, retryRise, revealOnSuccess }: Figures) => ({
  effort,
  difficulty,
  nearMiss,
  retryRise,
  revealOnSuccess,
});

type Retry = Pick<Figures, 'nearMiss' | 'retryRise'>;

const isClose = (total: number, difficulty: number, { nearMiss }: Retry) => total >= difficulty - nearMiss;

/** The difficulty that a character faces after an attempt with this total. */
export const difficultyAfter = (total: number, difficulty: number, retry: Retry) =>
  isClose(total, difficulty, retry) ? difficulty : difficulty + retry.retryRise;

function verdict({ success, category, revealed }: Partial<Outcome>): Text {
  if (!success) return revealed ? { es: 'Fallo por poco', en: 'A near miss' } : { es: 'Fallo', en: 'Failure' };
  if (typeof category !== 'number') return { es: 'Éxito', en: 'Success' };
  return { es: `Éxito de categoría ${category}`, en: `Success of category ${category}` };
}

function aftermath({ success, revealed, nextDifficulty }: Partial<Outcome>): Text {
  if (success) {
    return revealed
      ? { es: 'Quien tira conoce la dificultad.', en: 'The player is told the difficulty.' }
      : { es: 'La dificultad y la categoría no se revelan.', en: 'The difficulty and the category are not revealed.' };
  }
  if (revealed === undefined)
    return { es: 'Solo quien tira sabe si ha sido por poco.', en: 'Only the player is told whether it was close.' };
  if (revealed) {
    return {
      es: 'Quien tira conoce la dificultad y puede volver a intentarlo sin penalización.',
      en: 'The player is told the difficulty and may try again with no penalty.',
    };
  }
  if (nextDifficulty === undefined) {
    return {
      es: 'La dificultad no se revela, y repetir tiene penalización para este personaje.',
      en: 'The difficulty is not revealed, and this character tries again at a penalty.',
    };
  }
  return {
    es: `La dificultad no se revela, y para este personaje pasa a ser ${nextDifficulty}.`,
    en: `The difficulty is not revealed, and for this character it becomes ${nextDifficulty}.`,
  };
}

/** Words as much of an outcome as is known. */
function ruling(sum: Text, known: Partial<Outcome>): Ruling {
  const { difficulty, success } = known;
  const against =
    difficulty === undefined
      ? { es: 'una dificultad oculta', en: 'a hidden difficulty' }
      : { es: `dificultad ${difficulty}`, en: `difficulty ${difficulty}` };
  return {
    working: [{ es: `${sum.es}, contra ${against.es}`, en: `${sum.en}, against ${against.en}` }],
    verdict: verdict(known),
    tone: success ? 'success' : 'failure',
    consequences: [aftermath(known)],
  };
}

export const check = defineRule({
  id: 'gominolas.check',
  version: 1,
  title: { es: 'Tirada simple', en: 'Simple roll' },
  summary: {
    es: 'Suma rasgos y gominolas contra una dificultad que solo conoce el máster.',
    en: 'Adds traits and sweets against a difficulty that only the game master knows.',
  },
  example: verbatim('--characteristic 2 --skill 1 --sweets 3 --difficulty 8'),
  fields: { ...effortFields, difficulty: difficultyField },
  terms(input, ruleset) {
    const figures = settings.of(ruleset);
    return checkTerms(effortOf(input, figures), input.difficulty, figures);
  },
  resolve(_dice, { effort, difficulty, revealOnSuccess, ...retry }): Outcome {
    const total = totalOf(effort);
    const success = total >= difficulty;
    return {
      total,
      success,
      category: success ? total - difficulty : null,
      revealed: success ? revealOnSuccess : isClose(total, difficulty, retry),
      difficulty,
      nextDifficulty: difficultyAfter(total, difficulty, retry),
    };
  },
  explain: ({ terms, outcome }) => ruling(sentence(working(terms.effort)), outcome),
  measures: [
    {
      name: 'result',
      label: { es: 'Resultado', en: 'Result' },
      of: ({ success, revealed }) => (success ? 'success' : revealed ? 'near-miss' : 'failure'),
      bands: {
        success: verdict({ success: true }),
        'near-miss': verdict({ revealed: true }),
        failure: verdict({}),
      },
    },
    { name: 'category', label: categoryLabel, of: ({ category }) => category },
  ],
  favours: ({ success }) => success,
  secrecy: {
    showsDice: () => true,
    // The total of a near miss would give the difficulty to anyone who knew that it was one.
    toTable: ({ total, success, revealed }) => (success ? { total, success, revealed } : { total, success }),
    toRoller(outcome) {
      const { total, success, revealed } = outcome;
      if (revealed) return outcome;
      return success ? undefined : { total, success, revealed };
    },
    explain: (known) =>
      ruling({ es: `Suma ${figure(known.total ?? 0)}`, en: `Total ${figure(known.total ?? 0)}` }, known),
  },
});
