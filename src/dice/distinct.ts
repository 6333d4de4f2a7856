// Solving meets the same few outcomes many thousands of times. Hashing them in place is far cheaper than
// turning each into text, and does not depend on the order of an object's keys.

function mixed(word: number) {
  const spread = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d);
  return spread ^ (spread >>> 13);
}

function hashOf(value: unknown): number {
  if (typeof value === 'number') return (value | 0) === value ? value : hashOf(`${value}`);
  if (!value) return 0;
  let hash = 1;
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) hash = (Math.imul(hash, 31) + value.charCodeAt(at)) | 0;
  } else if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) hash = mixed(hash + hashOf(value[at]));
  } else if (typeof value === 'object') {
    for (const key in value) {
      const member = (value as Record<string, unknown>)[key];
      if (member !== undefined)
        hash = (hash + mixed(hashOf(member) + (key.charCodeAt(0) << 20) + (key.length << 14))) | 0;
    }
  }
  return hash;
}

function alike(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return Object.is(one, other);
  if (Array.isArray(one) !== Array.isArray(other)) return false;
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
