// Solving meets the same few outcomes many thousands of times. Hashing them in place is far cheaper than
// turning each into text, and does not depend on the order of an object's keys. A calculation is mostly
// over before this code is compiled, so it makes few calls.

function hashOf(value: unknown): number {
  if (typeof value === 'number') return (value | 0) === value ? value : hashOf(`${value}`);
  if (!value) return 0;
  let hash = 1;
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) hash = (Math.imul(hash, 31) + value.charCodeAt(at)) | 0;
  } else if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const item = value[at];
      hash = (Math.imul(hash, 1_000_003) + (typeof item === 'number' && (item | 0) === item ? item : hashOf(item))) | 0;
    }
  } else if (typeof value === 'object') {
    for (const key in value) {
      const member = (value as Record<string, unknown>)[key];
      if (member === undefined) continue;
      const own = typeof member === 'number' && (member | 0) === member ? member : hashOf(member);
      const spread = Math.imul(own + (key.charCodeAt(0) << 20) + (key.length << 14), 0x2c1b3c6d);
      hash = (hash + (spread ^ (spread >>> 13))) | 0;
    }
  }
  return hash;
}

function alike(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return Object.is(one, other);
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (one[at] !== other[at] && !alike(one[at], other[at])) return false;
    return true;
  }
  const left = one as Record<string, unknown>;
  const right = other as Record<string, unknown>;
  for (const key in left) if (left[key] !== right[key] && !alike(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

/** Numbers the different values that it is shown, from 0. It keeps them, so they must not be changed afterwards. */
export class Distinct<Value = unknown> {
  readonly values: Value[] = [];
  private readonly latest = new Map<number, number>();
  /** For each value, the one before it with the same hash. */
  private readonly earlier: (number | undefined)[] = [];

  idOf(value: Value): number {
    const hash = hashOf(value) & 0x3fffffff;
    const latest = this.latest.get(hash);
    for (let id = latest; id !== undefined; id = this.earlier[id]) {
      const known = this.values[id];
      if (known === value || alike(known, value)) return id;
    }
    this.latest.set(hash, this.values.length);
    this.earlier.push(latest);
    return this.values.push(value) - 1;
  }
}
