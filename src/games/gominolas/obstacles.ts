import { defineAction } from '../../kit/action.ts';
import { group, name, text, type Values } from '../../kit/field.ts';
import { own } from '../../kit/json.ts';
import type { Collection, View } from '../../kit/view.ts';
import { findNamed, matches } from '../../words/names.ts';
import { quoted, verbatim } from '../../words/text.ts';
import { difficultyField } from './check.ts';
import { editSheets, type GominolasSheet } from './sheet.ts';

const label = { es: 'Obstáculo', en: 'Obstacle' };

const obstacleFields = {
  name: name({ label: { es: 'Nombre', en: 'Name' } }),
  description: text({ label: { es: 'Descripción', en: 'Description' }, default: '' }),
};

/** What the table knows of an obstacle. Its difficulty is sealed under the same key. */
export const obstacles: Collection<Values<typeof obstacleFields>> = {
  name: 'obstacles',
  field: group(obstacleFields, { label }),
};

const obstaclesIn = (view: View | undefined) =>
  (view?.list(obstacles) ?? []).map(({ key, value }) => ({ key, code: value.name, label: verbatim(value.name) }));

export const obstacleField = name({ label, among: ({ view }) => obstaclesIn(view) });

export const findObstacle = (view: View, typed: string) => findNamed(typed, obstaclesIn(view), label);

/** How a character has fared so far at the obstacle of that name. */
export const attemptAt = ({ attempts }: GominolasSheet, obstacle: string) =>
  (own(attempts, obstacle) as (typeof attempts)[string] | undefined) ?? { rise: 0, failed: false };

export const setObstacle = defineAction({
  id: 'gominolas.obstacle',
  title: { es: 'Poner un obstáculo', en: 'Set an obstacle' },
  summary: {
    es: 'Deja en la mesa algo que intentar, con su dificultad en secreto. Si ya existe, la cambia.',
    en: 'Puts something to attempt on the table, with a secret difficulty. If it exists, the difficulty changes.',
  },
  example: verbatim('--name Balcón --difficulty 8'),
  role: 'referee',
  cast: 'none',
  fields: { ...obstacleFields, difficulty: { ...difficultyField, hideable: false } },
  apply(book, { name, description, difficulty }) {
    const [known] = matches(name, obstaclesIn(book));
    const [key, title] = known ? [known.key, known.code] : [book.newKey(name), name];
    if (!known || description) book.put(obstacles, key, { name: title, description });
    book.seal(key, title, { difficulty });
    const { es, en } = quoted(title);
    book.say({ es: `Obstáculo ${es}, de dificultad secreta.`, en: `Obstacle ${en}, of secret difficulty.` });
  },
});

export const removeObstacle = defineAction({
  id: 'gominolas.remove-obstacle',
  title: { es: 'Quitar un obstáculo', en: 'Remove an obstacle' },
  summary: {
    es: 'Lo retira de la mesa sin revelar su dificultad, y olvida los intentos.',
    en: 'Takes it off the table without revealing its difficulty, and forgets the attempts.',
  },
  example: verbatim('--obstacle Balcón'),
  role: 'referee',
  cast: 'none',
  fields: { obstacle: obstacleField },
  apply(book, input) {
    const { key, code } = findObstacle(book, input.obstacle);
    book.remove(obstacles, key);
    book.discardSeal(key);
    for (const { attempts } of editSheets(book, (held) => Object.hasOwn(held.attempts, code))) delete attempts[code];
    const { es, en } = quoted(code);
    book.say({ es: `Se retira el obstáculo ${es}.`, en: `The obstacle ${en} is removed.` }, 'table');
  },
});
