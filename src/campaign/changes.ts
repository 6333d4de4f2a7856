import { isObject, own, sameJson } from '../kit/json.ts';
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

/** A copy of `value` with `to` at `path`, or with nothing there if `to` is undefined. */
export function withValue(value: unknown, [key, ...rest]: readonly string[], to: unknown): unknown {
  if (key === undefined) return to;
  const inner = withValue(own(value, key), rest, to);
  const copy = { ...(isObject(value) ? value : {}), [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}
