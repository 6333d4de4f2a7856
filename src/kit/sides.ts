import type { Field, Fields, Side, Values } from './field.ts';

type Opposing<Described> = { [Key in keyof Described & string as `vs${Capitalize<Key>}`]: Described[Key] };
export type BothSides<Described extends Fields> = Described & Opposing<Described>;

export const sides = ['first', 'second'] as const;
export const otherSide = { first: 'second', second: 'first' } as const;

/** A side's field under the key that it has among both sides' fields: `rating` or `vsRating`. */
export const sideKey = (key: string, side: Side) =>
  side === 'first' ? key : `vs${key.charAt(0).toUpperCase()}${key.slice(1)}`;

/** One side's fields, and the same again for the opponent with `vs` in front. */
export function bothSides<Described extends Fields>(fields: Described): BothSides<Described> {
  const both: Record<string, Field> = {};
  for (const side of sides) {
    for (const [key, field] of Object.entries(fields)) {
      const label =
        side === 'first' ? field.label : { es: `${field.label.es} (rival)`, en: `${field.label.en} (opponent)` };
      both[sideKey(key, side)] = { ...field, label, side };
    }
  }
  return both as BothSides<Described>;
}

/** One side's values, out of input that was read with `bothSides(fields)`. */
export const sideOf = <Described extends Fields>(fields: Described, input: object, side: Side) =>
  Object.fromEntries(
    Object.keys(fields).map((key) => [key, (input as Record<string, unknown>)[sideKey(key, side)]]),
  ) as Values<Described>;

export type Winner = Side | 'tie' | 'none';

/** Who wins by `gap`, the first side's score less the second's. */
export const winnerBy = (gap: number): Exclude<Winner, 'none'> => (gap === 0 ? 'tie' : gap > 0 ? 'first' : 'second');
