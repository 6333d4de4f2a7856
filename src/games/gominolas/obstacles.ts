import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { characters } from '../../kit/character.ts';
import { group, name, text, type Values } from '../../kit/field.ts';
import { own } from '../../kit/json.ts';
import type { Collection, View } from '../../kit/view.ts';
import { findNamed, matches } from '../../words/names.ts';
import { quoted, verbatim } from '../../words/text.ts';
import { difficultyAfter, difficultyField } from './check.ts';
import { settings } from './settings.ts';
import { type Attempts, editSheets, type GominolasSheet, sheet } from './sheet.ts';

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
export const attemptAt = ({ attempts }: GominolasSheet, obstacle: string): Attempts => ({
  rise: 0,
  misses: [],
  failed: false,
  ...(own(attempts, obstacle) as Attempts | undefined),
});

/** An obstacle's difficulty for a character who has made these attempts. */
export const difficultyFaced = (view: View, base: number, { rise, misses }: Attempts) =>
  misses.reduce((difficulty, total) => difficultyAfter(total, difficulty, settings.of(view.ruleset)), base + rise);

/** Past misses count against the difficulty that they were made at, so their rises are fixed before it changes. */
function settleRises(book: Book, key: string, obstacle: string, difficulty: number) {
  const missed = (held: GominolasSheet | undefined) =>
    held !== undefined && attemptAt(held, obstacle).misses.length > 0;
  if (!book.list(characters).some(({ value }) => missed(sheet.find(value)))) return;
  const base = book.unseal(key).difficulty as number;
  if (base === difficulty) return;
  for (const held of editSheets(book, missed)) {
    const attempts = attemptAt(held, obstacle);
    held.attempts[obstacle] = { ...attempts, rise: difficultyFaced(book, base, attempts) - base, misses: [] };
  }
}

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
    if (known) settleRises(book, key, title, difficulty);
    book.seal(key, title, { difficulty });
    const { es, en } = quoted(title);
    book.say({ es: `Obstáculo ${es}, de dificultad secreta.`, en: `Obstacle ${en}, of secret difficulty.` }, 'table');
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
