import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Character, newcomerFields } from '../../kit/character.ts';
import { integer, map } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import { findEntry, storedName } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined, signed, verbatim } from '../../words/text.ts';
import { enrol } from '../others.ts';
import { checkFields, pointsWords } from './check.ts';
import { taskField } from './rolls.ts';
import { checkedSkills, levelWords, sheet, skillsLabel, stressLabel } from './sheet.ts';

const skills = map(checkFields.level, {
  label: skillsLabel,
  help: {
    es: 'Cada una con su nivel.',
    en: 'Each with its level.',
  },
  check(given) {
    if (Object.keys(given).length > 0) return;
    throw invalid('no-skills', { es: 'Hace falta al menos una habilidad.', en: 'At least one skill is needed.' });
  },
});

function teach(book: Book, character: Character, given: Record<string, string>): void {
  const held = sheet.start(character).skills;
  const levels = within('skills', () => checkedSkills(given, book.ruleset));
  const lines = Object.entries(levels).map(([typed, code]) => {
    const skill = storedName(typed, held) ?? typed;
    held[skill] = code;
    return inBoth((language) => `${skill} (${levelWords(code, book.ruleset)[language]})`);
  });
  book.say(inBoth((language) => `${character.name}: ${joined(lines)[language]}.`));
}

export const create = defineAction({
  id: 'universal.create',
  title: { es: 'Crear un personaje de la Tabla Universal', en: 'Create a Universal Table character' },
  summary: { es: 'Un personaje con un nivel en cada habilidad.', en: 'A character with a level in each skill.' },
  example: {
    es: '--name Lía --skills "Hechizos=experto, Estudiar=básico"',
    en: '--name Lía --skills "Spells=expert, Study=basic"',
  },
  role: 'player',
  cast: 'none',
  fields: { ...newcomerFields, skills },
  apply(book, { skills, ...newcomer }) {
    const [character] = enrol(book, newcomer, sheet);
    teach(book, character, skills);
  },
});

export const train = defineAction({
  id: 'universal.train',
  errand: 'award',
  title: { es: 'Cambiar niveles de habilidad', en: 'Set skill levels' },
  summary: {
    es: 'Añade habilidades a un personaje o cambia su nivel.',
    en: "Adds to a character's skills, or changes their levels.",
  },
  example: { es: '--as Lía --skills Estudiar=avanzado', en: '--as Lía --skills Study=advanced' },
  role: 'referee',
  cast: 'one',
  fields: { skills },
  apply: (book, input) => teach(book, book.actor, input.skills),
});

export const stress = defineAction({
  id: 'universal.stress',
  errand: 'health',
  title: stressLabel,
  summary: {
    es: 'Suma estrés; en negativo, lo quita, hasta 0.',
    en: 'Adds stress, or takes it off if negative, down to 0.',
  },
  example: verbatim('--as Lía --amount 2'),
  role: 'referee',
  cast: 'one',
  fields: { amount: integer({ label: { es: 'Cantidad', en: 'Amount' }, min: -10_000, max: 10_000 }) },
  apply(book, { amount }) {
    const [{ name }, held] = [book.actor, sheet.of(book.actor)];
    const change = Math.max(amount, -held.stress);
    if (change === 0) {
      throw invalid('no-change', {
        es: `El estrés de ${name} se queda como está: ${held.stress}.`,
        en: `${name}'s stress stays as it is: ${held.stress}.`,
      });
    }
    held.stress += change;
    book.say({
      es: `${name}: estrés ${held.stress} (${signed(change)}).`,
      en: `${name}: stress ${held.stress} (${signed(change)}).`,
    });
  },
});

export const settle = defineAction({
  id: 'universal.settle',
  title: { es: 'Cerrar una cuenta de puntos', en: 'Close a running total' },
  summary: {
    es: 'Anuncia los puntos de victoria de una tarea, o los generales, y empieza de cero.',
    en: "Announces a task's victory points, or the general ones, and starts afresh.",
  },
  example: { es: '--as Lía --task Exámenes', en: '--as Lía --task Exams' },
  role: 'referee',
  cast: 'one',
  fields: { task: taskField },
  apply(book, { task: typed }) {
    const [{ name }, held] = [book.actor, sheet.of(book.actor)];
    const what = { es: `Tareas de ${name}`, en: `${name}'s tasks` };
    const [task, total] = typed === undefined ? [undefined, held.victoryPoints] : findEntry(typed, held.tasks, what);
    if (task === undefined) held.victoryPoints = 0;
    else delete held.tasks[task];
    const [{ es, en }, named] = [pointsWords(total), task === undefined ? '' : ` ${task}`];
    book.say({ es: `${name} termina${named} con ${es}.`, en: `${name} finishes${named} with ${en}.` });
  },
});
