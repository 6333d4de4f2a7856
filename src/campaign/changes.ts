import { isObject, type JsonObject, own, sameJson } from '../kit/json.ts';
import type { Change } from '../proof/entry.ts';

type Difference = Pick<Change, 'path' | 'from' | 'to'>;

/** The smallest values that differ. A list changes whole. */
export function differences(from: unknown, to: unknown, path: string[] = []): Difference[] {
  if (sameJson(from, to)) return [];
  if (isObject(from) && isObject(to)) {
    return Object.keys({ ...from, ...to }).flatMap((key) => {
      const [before, after] = [own(from, key), own(to, key)];
      return before === after ? [] : differences(before, after, [...path, key]);
    });
  }
  return [{ path, ...(from !== undefined && { from }), ...(to !== undefined && { to }) }];
}

/**
 * A copy of `value` with `to` at `path`, or with nothing there if `to` is undefined. Calls that share `copies` copy
 * each object once, and then change that copy.
 */
export function withValue(
  value: unknown,
  [key, ...rest]: readonly string[],
  to: unknown,
  copies = new Set<unknown>(),
): unknown {
  if (key === undefined) return to;
  const inner = withValue(own(value, key), rest, to, copies);
  const copy = (copies.has(value) ? value : { ...(isObject(value) ? value : {}) }) as JsonObject;
  copies.add(copy);
  if (inner === undefined) delete copy[key];
  // An export may name any key, and assigning to "__proto__" would not make a member.
  else Object.defineProperty(copy, key, { value: inner, enumerable: true, writable: true, configurable: true });
  return copy;
}
