import { checkPool } from '../../dice/play.ts';
import { choice, integer, modifier, nameOrNumber, optional, type Values } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { findNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';
import { allDice, checkDie, difficulties, type RollType, rollTypes } from './roll-settings.ts';
import { type Figures, scaleOfDie, settings, usualDie } from './settings.ts';

/** One side's roll, with every figure looked up. */
export interface Attempt {
  type: RollType;
  rating: number;
  /** When it was read from a sheet: how it adds up, and the skill that gets the practice. */
  source?: { working: Text; skill: string | null };
  modifier: number;
  /** Added to the target or the pool in types 2 and 3, and reached in types 1 and 4. */
  difficulty: number;
  difficultyName: string | null;
  /** The die: 2 and 10 for 2d10. */
  count: number;
  sides: number;
  /** Faces of a d100 that stand for one of the die that it replaces. */
  unit: number;
  divide: number;
  type1Extremes: boolean;
  type2Critical: Figures['type2Critical'];
  type2Fumble: Figures['type2Fumble'];
  offScale: Figures['offScale'];
}

const difficultyLabel = { es: 'Dificultad', en: 'Difficulty' };

export const ratingField = integer({
  label: { es: 'Puntuación', en: 'Rating' },
  help: { es: 'Característica + habilidad.', en: 'Characteristic + skill.' },
});

/** What a side chooses besides its rating. */
export const effortFields = {
  modifier: modifier({
    label: { es: 'Modificador', en: 'Modifier' },
    help: { es: 'Se suma a la puntuación.', en: 'Added to the rating.' },
  }),
  divide: integer({
    label: { es: 'Dividir la reserva entre', en: 'Divide the pool by' },
    help: {
      es: 'Solo en el tipo 4: tira menos dados y multiplica la suma. Cambia las probabilidades.',
      en: 'Type 4 only: throws fewer dice and multiplies the sum. It changes the odds.',
    },
    min: 1,
    default: 1,
    discretion: 'modifier',
  }),
};

export const sharedFields = {
  difficulty: optional(
    nameOrNumber({
      label: difficultyLabel,
      help: {
        es: 'Un nombre (de muy-facil a titanico) en los tipos 2, 3 y 4, o un número en los tipos 1 y 4.',
        en: 'A name (very-easy to titanic) in types 2, 3 and 4, or a number in types 1 and 4.',
      },
      among: () => difficulties,
      discretion: 'difficulty',
      hideable: true,
    }),
  ),
  type: optional(
    choice(rollTypes, {
      label: { es: 'Tipo de tirada', en: 'Type of roll' },
      help: {
        es: 'Si falta, el del reglamento: el 2, salvo cambio.',
        en: "If absent, the ruleset's: 2, unless changed.",
      },
      discretion: 'modifier',
    }),
  ),
  die: optional(
    choice(allDice, {
      label: { es: 'Dado', en: 'Die' },
      help: {
        es: 'Si falta, el del reglamento o el propio del tipo. Con d100, da las cifras a esa escala.',
        en: "If absent, the ruleset's or the type's own. On a d100, give the figures on that scale.",
      },
      discretion: 'modifier',
    }),
  ),
};
export type Shared = Values<typeof sharedFields>;
export type Effort = Values<typeof effortFields> & { rating: number };

/** The type and die of a roll, and the scale that its figures are on. */
export function methodOf(figures: Figures, shared: Shared) {
  const type = shared.type ?? figures.type;
  const die = shared.die ?? usualDie(figures, type);
  checkDie(type, die);
  return { type, die, unit: scaleOfDie(figures, type, die) };
}

const badDifficulty = (text: Text) => invalid('bad-difficulty', text, { path: ['difficulty'] });

export const difficultyTables = { 2: 'type2Targets', 3: 'type3Dice', 4: 'type4Sums' } as const;

function difficultyOf(figures: Figures, shared: Shared, opposed: boolean) {
  const { type, die, unit } = methodOf(figures, shared);
  const typed = shared.difficulty;
  const reached = type === '1' || type === '4';
  if (typed === undefined && reached && !opposed) {
    throw badDifficulty({
      es: `El tipo ${type} necesita una dificultad: un número${type === '4' ? ' o un nombre, como normal' : ''}.`,
      en: `Type ${type} needs a difficulty: a number${type === '4' ? ' or a name, such as normal' : ''}.`,
    });
  }
  if (typeof typed === 'number' && !reached) {
    throw badDifficulty({
      es: `En el tipo ${type} la dificultad es un nombre, como normal o dificil. Para un número, usa el modificador.`,
      en: `In type ${type} the difficulty is a name, such as normal or hard. For a number, use the modifier.`,
    });
  }
  if (typeof typed !== 'string') return { difficulty: typed ?? 0, difficultyName: null };
  if (type === '1' || (type === '4' && die !== 'd6')) {
    const how = type === '1' ? { es: '', en: '' } : { es: ` con ${die}`, en: ` with ${die}` };
    throw badDifficulty({
      es: `En el tipo ${type}${how.es} la dificultad tiene que ser un número.`,
      en: `In type ${type}${how.en} the difficulty must be a number.`,
    });
  }
  const { code } = within('difficulty', () => findNamed(typed, difficulties, difficultyLabel));
  return { difficulty: figures[difficultyTables[type]][code] * unit, difficultyName: code };
}

/** The dice of type 3 or 4, before any dividing. */
export const poolOf = ({ type, rating, modifier, difficulty }: Attempt) =>
  Math.max(0, rating + modifier + (type === '3' ? difficulty : 0));

function checkDivide(attempt: Attempt) {
  const [{ type, divide }, pool] = [attempt, poolOf(attempt)];
  if (divide === 1 || (type === '4' && pool % divide === 0)) return;
  const text =
    type === '4'
      ? {
          es: `Una reserva de ${pool} no se puede dividir entre ${divide} sin que sobren dados.`,
          en: `A pool of ${pool} does not divide evenly by ${divide}.`,
        }
      : { es: 'La reserva solo se puede dividir en el tipo 4.', en: 'Only type 4 can divide its pool.' };
  throw invalid('bad-divide', text, { path: ['divide'] });
}

export function attemptOf(
  ruleset: Ruleset,
  { rating, modifier, divide }: Effort,
  shared: Shared,
  opposed = false,
): Attempt {
  const figures = settings.of(ruleset);
  const { type, die, unit } = methodOf(figures, shared);
  const [count, sides] = die.split('d');
  const { type1Extremes, type2Critical, type2Fumble, offScale } = figures;
  const attempt = {
    type,
    rating,
    modifier,
    ...difficultyOf(figures, shared, opposed),
    count: Number(count || 1),
    sides: Number(sides),
    unit,
    divide,
    type1Extremes,
    type2Critical,
    type2Fumble,
    offScale,
  };
  if (type === '3' || type === '4') checkPool(poolOf(attempt));
  checkDivide(attempt);
  return attempt;
}
