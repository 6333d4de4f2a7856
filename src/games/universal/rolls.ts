import type { Played } from '../../dice/dice.ts';
import { defineRoll } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { name, optional, type Values } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import { asNamed, findEntry, storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { againstField, findRival } from '../pair.ts';
import { type CheckTerms, check, checkFields, type Kind, pointsWords } from './check.ts';
import { edgeFields } from './edge.ts';
import { sheet } from './sheet.ts';

const skillLabel = { es: 'Habilidad', en: 'Skill' };

export const taskField = optional(
  name({
    label: { es: 'Tarea', en: 'Task' },
    help: {
      es: 'Una cuenta aparte de puntos de victoria, como «Exámenes».',
      en: 'A separate running total of victory points, such as "Exams".',
    },
  }),
);

const fields = {
  skill: optional(
    name({
      label: skillLabel,
      among: ({ character }) => asNamed(Object.keys((character && sheet.find(character)?.skills) ?? {})),
    }),
  ),
  level: optional({
    ...checkFields.level,
    help: { es: 'Para una habilidad que no está en la ficha.', en: 'For a skill that is not on the sheet.' },
    discretion: 'difficulty' as const,
  }),
  ...edgeFields,
  task: taskField,
};
type Input = Values<typeof fields>;

function skillOf({ actor }: Book, { skill, level }: Input): [string | undefined, string] {
  const { skills } = sheet.of(actor);
  if (level !== undefined) return [skill && (storedName(skill, skills) ?? skill), level];
  if (skill !== undefined) {
    const what = { es: `Habilidades de ${actor.name}`, en: `${actor.name}'s skills` };
    return within('skill', () => findEntry(skill, skills, what));
  }
  const text = {
    es: `Indica una habilidad de ${actor.name}, o un nivel.`,
    en: `Name a skill of ${actor.name}'s, or a level.`,
  };
  throw invalid('missing-value', text, { path: ['skill'] });
}

function prepare(book: Book, input: Input, kind: Kind) {
  const [skill, level] = skillOf(book, input);
  const terms = check.terms({ ...input, level, kind }, book.ruleset);
  return { terms: skill === undefined ? terms : { ...terms, skill } };
}

type Rolled = Played<CheckTerms, { victoryPoints: number }>;

/** Victory points would give a secret roll away, so this is each action's `whenOpen`. */
function tally(book: Book, { outcome }: Rolled, { task: typed }: { task?: string }) {
  const [{ name }, held] = [book.actor, sheet.find(book.actor)];
  if (!held) return;
  if (typed === undefined) {
    held.victoryPoints += outcome.victoryPoints;
    const { es, en } = pointsWords(held.victoryPoints);
    return book.say({ es: `${name} lleva ${es}.`, en: `${name} has ${en} so far.` });
  }
  const known = storedName(typed, held.tasks);
  const task = known ?? typed;
  const total = (known === undefined ? 0 : (held.tasks[known] as number)) + outcome.victoryPoints;
  held.tasks[task] = total;
  const { es, en } = pointsWords(total);
  book.say({ es: `${name} lleva ${es} en ${task}.`, en: `${name} has ${en} so far in ${task}.` });
}

export const checkAction = defineRoll({
  rule: check,
  example: { es: '--as Lía --skill Estudiar --task Exámenes', en: '--as Lía --skill Study --task Exams' },
  fields: { ...fields, kind: checkFields.kind },
  prepare: (book, input) => prepare(book, input, input.kind),
  whenOpen: tally,
});

export const attack = defineRoll({
  id: 'universal.attack',
  title: { es: 'Tirada de ataque', en: 'Attack roll' },
  summary: {
    es: 'Una tirada en la tabla contra alguien. El máster convierte sus puntos de victoria en estrés.',
    en: 'A check on the table against somebody. The game master turns its victory points into stress.',
  },
  rule: check,
  example: { es: '--as Lía --against Gárgola --skill Hechizos', en: '--as Lía --against Gargoyle --skill Spells' },
  fields: { against: optional(againstField), ...fields },
  prepare: (book, input) => ({
    ...prepare(book, input, 'attack'),
    target: input.against === undefined ? undefined : findRival(book, input.against).name,
  }),
  record(book, played, prepared) {
    const [{ name }, { target }, points] = [book.actor, prepared, pointsWords(played.outcome.victoryPoints)];
    if (target !== undefined) {
      book.say({
        es: `Ataque de ${name} contra ${target}: ${points.es}.`,
        en: `${name}'s attack on ${target}: ${points.en}.`,
      });
    }
  },
  whenOpen: tally,
});

export const save = defineRoll({
  id: 'universal.save',
  title: { es: 'Tirada de salvación', en: 'Saving roll' },
  summary: { es: 'Una tirada en la tabla para librarse de algo.', en: 'A check on the table to escape something.' },
  rule: check,
  example: { es: '--as Lía --skill Atletismo', en: '--as Lía --skill Athletics' },
  fields,
  prepare: (book, input) => prepare(book, input, 'save'),
  whenOpen: tally,
});
