import type { Field, Fields, Scene } from '../../kit/field.ts';
import type { JsonObject } from '../../kit/json.ts';
import { readGiven } from '../../kit/read-field.ts';
import { Refusal } from '../../words/refusal.ts';

export const fieldsWhere = (fields: Fields, test: (key: string, field: Field) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key, field]) => test(key, field)));

export const valuesFor = (fields: Fields, values: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(values).filter(([key]) => Object.hasOwn(fields, key)));

const isNeeded = (field: Field) => field.default === undefined && !field.optional;

/** What is picked from a sheet, what is spent, the difficulty and the modifier; not what only varies the rule. */
function isCommon(key: string, field: Field, scene: Scene) {
  if (isNeeded(field) || field.hideable) return true;
  if (field.kind === 'integer') return field.default === 0 || key === 'difficulty';
  const picked = field.kind === 'list' ? field.item : field;
  if (picked.kind !== 'name') return false;
  return field.discretion !== undefined || (picked.among?.(scene).length ?? 0) > 0;
}

/** Each side's fields together, and its modifiers after what it chooses. */
const rankOf = ({ side, discretion }: Field) =>
  2 * ['first', 'second', undefined].indexOf(side) + Number(discretion === 'modifier');

/** What a form shows at once, and what it folds away. `ask` names the first, in order; otherwise they are guessed. */
export function arranged(
  fields: Fields,
  given: JsonObject,
  ask: readonly string[] | undefined,
  sceneOf: (field: Field) => Scene,
) {
  // Only a roll has terms that are the referee's, and only a roll is made often enough to need a short form.
  const whole = !Object.values(fields).some(({ discretion }) => discretion);
  const inFront = (key: string, field: Field) =>
    ask
      ? ask.includes(key) || (isNeeded(field) && !(key in given))
      : whole || key in given || isCommon(key, field, sceneOf(field));
  const asked = (key: string) => ask?.indexOf(key) ?? 0;
  const ordered = Object.fromEntries(
    Object.entries(fields).sort(
      ([key, one], [otherKey, other]) => asked(key) - asked(otherKey) || rankOf(one) - rankOf(other),
    ),
  );
  return { front: fieldsWhere(ordered, inFront), folded: fieldsWhere(ordered, (key, field) => !inFront(key, field)) };
}

/** What `read` gives, or its refusal. */
export function attempted<Value>(read: () => Value): { value?: Value; refusal?: Refusal } {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}

/** Input as a form holds it: `a=1, b=2` becomes rows, and labels become codes. */
export const asFormValues = (fields: Fields, input: JsonObject = {}): JsonObject =>
  attempted(() => readGiven(fields, input)).value ?? input;
