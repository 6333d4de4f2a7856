import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { flag, integer, type Values } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { joined, signed, verbatim } from '../../words/text.ts';
import { checkLimit, limitOf, nothingToDo, sayStandIns, setAmount, spendPx } from './books.ts';
import { afterPractice } from './practice.ts';
import { climbOf, hoursFor, hoursText, priceOf, standInsOfClimb, toField, tutorField } from './prices.ts';
import { findSkill, skillField } from './rating.ts';
import type { Checked } from './roll.ts';
import { settings } from './settings.ts';
import { amountIn, type CSheet, sheet } from './sheet.ts';

/** Gives a skill its practice points for one roll, and raises it if they reach the price. It never refuses. */
export function practise(
  book: Book,
  character: Character,
  skill: string | null | undefined,
  roll: Omit<Checked, 'success'>,
) {
  const { ruleset } = book;
  const held = sheet.find(character);
  if (!held || !skill || !settings.of(ruleset).practice) return;
  const [level, before] = [amountIn(held.skills, skill), amountIn(held.practice, skill)];
  if (level >= limitOf(ruleset, character, 'skill')) return;
  const climb = climbOf(ruleset, 'skillPrices', level);
  const price = priceOf(climb);
  const { points, rises } = afterPractice(before, roll, price, climb.scale);
  if (points === before) return;
  held.skills[skill] = level + Number(rises);
  setAmount(held.practice, skill, rises ? 0 : points);
  const tally = verbatim(`${character.name}, ${skill}: ${signed(points - before)} PXH (${points}/${price}).`);
  const rise = { es: `¡Sube a nivel ${level + 1}!`, en: `It rises to level ${level + 1}!` };
  book.say(rises ? joined([tally, rise], ' ') : tally);
  if (rises) sayStandIns(book, standInsOfClimb(climb));
}

const skillFields = {
  skill: skillField,
  new: flag({
    label: { es: 'Es una habilidad nueva', en: 'It is a new skill' },
    help: { es: 'Para una que aún no tiene nadie en la campaña.', en: 'For one that nobody in the campaign has yet.' },
  }),
};

/** The skill's key on the actor's sheet. A name that nobody has needs `new`, so that a slip buys nothing. */
function skillToTrain(book: Book, input: Values<typeof skillFields>): string {
  if (input.new) return storedName(input.skill, sheet.of(book.actor).skills) ?? input.skill;
  const advice = { es: 'Si es una habilidad nueva, indícalo (--new).', en: 'If it is a new skill, say so (--new).' };
  return within('skill', () => findSkill(book, book.actor, input.skill, advice)).code;
}

function spendHours(character: Character, skill: string, hours: number) {
  const { study } = sheet.of(character);
  const studied = amountIn(study, skill);
  if (studied < hours) {
    const withTutor = Math.ceil((hours - studied) / 2);
    throw invalid('not-enough-study', {
      es: `Subir ${skill} lleva ${hoursText(hours).es} y ${character.name} tiene ${studied}. Le queda por estudiar: ${hours - studied} h, o ${withTutor} h con tutor.`,
      en: `Raising ${skill} takes ${hoursText(hours).en} and ${character.name} has ${studied}. Still to study: ${hours - studied} h, or ${withTutor} h with a tutor.`,
    });
  }
  setAmount(study, skill, studied - hours);
}

/** What raising a skill takes: its practice points, and the PX and study hours that are left to pay. */
export function skillPrice(ruleset: Ruleset, held: CSheet, skill: string, to?: number) {
  const climb = climbOf(ruleset, 'skillPrices', amountIn(held.skills, skill), to);
  const practice = Math.min(amountIn(held.practice, skill), priceOf({ ...climb, to: climb.from + 1 }));
  const px = priceOf(climb) - practice;
  return { climb, practice, px, hours: settings.of(ruleset).study ? hoursFor(px, climb.scale) : 0 };
}

const buySkill = defineAction({
  id: 'csystem.buy-skill',
  title: { es: 'Subir una habilidad', en: 'Raise a skill' },
  summary: {
    es: 'Paga con PX lo que falte a sus PXH, y gasta horas de estudio si la campaña las exige.',
    en: 'Pays in PX what its PXH lack, and spends study hours if the campaign requires them.',
  },
  example: verbatim('--as Ana --skill Pelea'),
  role: 'player',
  cast: 'one',
  fields: { ...skillFields, to: toField },
  apply(book, input) {
    const { actor, ruleset } = book;
    const held = sheet.of(actor);
    const skill = skillToTrain(book, input);
    const { climb, practice, px, hours } = skillPrice(ruleset, held, skill, input.to);
    const { from, to } = climb;
    if (to === from)
      throw nothingToDo({ es: `${skill} ya está a nivel ${to}.`, en: `${skill} is already at level ${to}.` });
    checkLimit(ruleset, actor, 'skill', verbatim(skill), to);
    spendPx(actor, px);
    spendHours(actor, skill, hours);
    held.skills[skill] = to;
    setAmount(held.practice, skill, 0);
    const paid = joined(
      [verbatim(`${px} PX`), ...(practice ? [verbatim(`${practice} PXH`)] : []), ...(hours ? [hoursText(hours)] : [])],
      ' + ',
    );
    book.say({
      es: `${actor.name} sube ${skill} de ${from} a ${to} por ${paid.es}. Le quedan ${held.px} PX.`,
      en: `${actor.name} raises ${skill} from ${from} to ${to} for ${paid.en}. ${held.px} PX left.`,
    });
    sayStandIns(book, standInsOfClimb(climb));
  },
});

const study = defineAction({
  id: 'csystem.study',
  title: { es: 'Estudiar una habilidad', en: 'Study a skill' },
  summary: {
    es: 'Anota horas de estudio. Con tutor, cada una cuenta por dos.',
    en: 'Notes hours of study. With a tutor, each counts as two.',
  },
  example: verbatim('--as Ana --skill Pelea --hours 40 --tutor'),
  role: 'player',
  cast: 'one',
  fields: {
    ...skillFields,
    hours: integer({ label: { es: 'Horas', en: 'Hours' }, min: 1, max: 1_000_000, discretion: 'modifier' }),
    tutor: tutorField,
  },
  apply(book, input) {
    if (!settings.of(book.ruleset).study) {
      throw nothingToDo({
        es: 'Esta campaña no exige horas de estudio.',
        en: 'This campaign does not require study hours.',
      });
    }
    const { name } = book.actor;
    const held = sheet.of(book.actor);
    const skill = skillToTrain(book, input);
    const hours = amountIn(held.study, skill) + input.hours * (input.tutor ? 2 : 1);
    held.skills[skill] = amountIn(held.skills, skill);
    held.study[skill] = hours;
    book.say({
      es: `${name} dedica ${input.hours} h a ${skill}${input.tutor ? ' con tutor' : ''} y acumula ${hoursText(hours).es}.`,
      en: `${name} spends ${input.hours} h on ${skill}${input.tutor ? ' with a tutor' : ''}, and now has ${hoursText(hours).en}.`,
    });
  },
});

export const training = [buySkill, study];
