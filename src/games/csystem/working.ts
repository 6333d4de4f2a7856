import type { Played } from '../../dice/dice.ts';
import type { Tone } from '../../kit/rule.ts';
import { counted, figure, inBoth, type Text } from '../../words/text.ts';
import { type Attempt, poolOf } from './attempt.ts';
import { type Checked, targetOf } from './roll.ts';
import { difficulties } from './roll-settings.ts';

export const successesText = (count: number): Text => ({
  es: counted(count, 'éxito', 'éxitos'),
  en: counted(count, 'success', 'successes'),
});

export function verdictOf({ success, successes, critical, fumble }: Partial<Checked>): { verdict: Text; tone: Tone } {
  if (fumble) return { verdict: { es: 'Pifia', en: 'Fumble' }, tone: 'fumble' };
  if (!success) return { verdict: { es: 'Fallo', en: 'Failure' }, tone: 'failure' };
  const tone = critical ? 'critical' : 'success';
  const word = critical ? { es: 'Crítico', en: 'Critical' } : { es: 'Tirada superada', en: 'Passed' };
  if (successes === undefined) return { verdict: word, tone };
  const { es, en } =
    successes === 0
      ? { es: 'por los pelos, sin éxitos', en: 'only just, with no successes' }
      : withSuccesses(successes);
  return { verdict: { es: `${word.es}, ${es}`, en: `${word.en}, ${en}` }, tone };
}

export const withSuccesses = (count: number): Text => ({
  es: `con ${successesText(count).es}`,
  en: `with ${successesText(count).en}`,
});

const total = (faces: readonly number[]) => faces.reduce((sum, face) => sum + face, 0);

const added = (value: number, why: Text): Text =>
  inBoth((language) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)} (${why[language]})`);

function difficultyLabel({ difficultyName }: Attempt): Text | undefined {
  const label = difficulties.find(({ code }) => code === difficultyName)?.label;
  return label && inBoth((language) => label[language].toLowerCase());
}

/** "8 + 2 (modifier) + 6 (normal) = 16", or only the result when nothing is added. */
function sumText(attempt: Attempt, more: Text | undefined, result: string): Text {
  const { rating, source } = attempt;
  const modifier = attempt.modifier === 0 ? undefined : added(attempt.modifier, { es: 'modificador', en: 'modifier' });
  return inBoth((language) => {
    const terms = `${modifier?.[language] ?? ''}${more?.[language] ?? ''}`;
    const traits = source?.working[language];
    // A trait on its own is no sum.
    if (terms === '' && traits?.endsWith(` ${result}`) && !traits.includes(' + ')) return traits;
    return terms === '' && !source ? result : `${traits ?? rating}${terms} = ${result}`;
  });
}

/** The sum of types 2 and 3, where the difficulty is one of its terms. */
function withDifficulty(attempt: Attempt, result: string): Text {
  const label = difficultyLabel(attempt);
  const { es, en } = sumText(attempt, label && added(attempt.difficulty, label), result);
  return label
    ? { es, en }
    : { es: `${es} (sin dificultad, no se suma nada)`, en: `${en} (no difficulty given, so nothing is added)` };
}

function againstDifficulty(attempt: Attempt): Text {
  const [label, number] = [difficultyLabel(attempt), figure(attempt.difficulty)];
  return {
    es: `contra dificultad ${number}${label ? ` (${label.es})` : ''}`,
    en: `against difficulty ${number}${label ? ` (${label.en})` : ''}`,
  };
}

function addedDie(attempt: Attempt, faces: number[]): Text[] {
  const roll = total(faces);
  const die = faces.length > 1 ? { es: 'dados', en: 'dice' } : { es: 'dado', en: 'die' };
  const sum = sumText(attempt, added(roll, die), figure(attempt.rating + attempt.modifier + roll));
  return [inBoth((language) => `Total: ${sum[language]}, ${againstDifficulty(attempt)[language]}.`)];
}

function rolledUnder(attempt: Attempt, faces: number[], { critical, fumble }: Checked): Text[] {
  const { target, against, extra } = targetOf(attempt);
  const sum = withDifficulty(attempt, figure(target));
  const lines = [{ es: `Objetivo: ${sum.es}.`, en: `Target: ${sum.en}.` }];
  if (against !== target) {
    const gain = {
      es: ` y, si se supera, suma ${successesText(extra).es}`,
      en: `, and a pass gains ${successesText(extra).en}`,
    };
    lines.push({
      es: `Fuera de escala: se tira contra ${against}${extra ? gain.es : ''}.`,
      en: `Off the scale: the roll is against ${against}${extra ? gain.en : ''}.`,
    });
  }
  const roll = total(faces);
  let place = roll > against ? { es: 'por encima de', en: 'over' } : { es: 'sin pasar de', en: 'not over' };
  if (fumble && roll <= against) place = { es: 'justo en el límite de', en: 'right at the limit of' };
  const lowest = critical ? { es: ': tirada mínima', en: ': the lowest roll' } : { es: '', en: '' };
  return [
    ...lines,
    {
      es: `Sale ${roll}, ${place.es} ${figure(against)}${lowest.es}.`,
      en: `Rolled ${roll}, ${place.en} ${figure(against)}${lowest.en}.`,
    },
  ];
}

function omenLine(faces: number[], { critical, fumble }: Checked): Text {
  const sum = `${faces.slice(-2).join(' + ')} = ${total(faces.slice(-2))}`;
  let meaning = { es: 'ni crítico (3) ni pifia (11)', en: 'neither a critical (3) nor a fumble (11)' };
  if (critical) meaning = { es: 'crítico', en: 'a critical' };
  if (fumble) meaning = { es: 'pifia', en: 'a fumble' };
  return { es: `Los dos dados aparte: ${sum}, ${meaning.es}.`, en: `The two dice apart: ${sum}, ${meaning.en}.` };
}

const poolLine = ({ es, en }: Text): Text => ({ es: `Reserva: ${es}.`, en: `Pool: ${en}.` });

function countedPool(attempt: Attempt, faces: number[], outcome: Checked): Text[] {
  const hits = faces.slice(0, -2).filter((face) => face >= 5).length;
  return [
    poolLine(withDifficulty(attempt, `${poolOf(attempt)}d6`)),
    { es: `Cincos y seises: ${hits}.`, en: `Fives and sixes: ${hits}.` },
    omenLine(faces, outcome),
  ];
}

function summedPool(attempt: Attempt, faces: number[], outcome: Checked): Text[] {
  const { divide, sides } = attempt;
  const sum = total(faces.slice(0, -2));
  const shown = divide === 1 ? `${sum}` : `${sum} × ${divide} = ${sum * divide}`;
  const thrown = `${poolOf(attempt) / divide}d${sides} × ${divide}`;
  const divided = {
    es: `Se tira ${thrown}. Aunque el texto diga que no, dividir cambia las probabilidades: los extremos salen más.`,
    en: `Thrown as ${thrown}. Whatever the text says, dividing changes the odds: extremes come up more often.`,
  };
  const against = againstDifficulty(attempt);
  return [
    poolLine(sumText(attempt, undefined, `${poolOf(attempt)}d${sides}`)),
    ...(divide === 1 ? [] : [divided]),
    { es: `Suma: ${shown}, ${against.es}.`, en: `Sum: ${shown}, ${against.en}.` },
    omenLine(faces, outcome),
  ];
}

const byType = { 1: addedDie, 2: rolledUnder, 3: countedPool, 4: summedPool };

/** One side's roll worked out, a line a step. */
export const workingOf = ({ terms, dice, outcome }: Played<Attempt, Checked>): Text[] =>
  byType[terms.type](
    terms,
    dice.map(({ face }) => face),
    outcome,
  );
