import { afterEach, describe, expect, it, vi } from 'vitest';
import { canonicalJson, digestOf, hashOf } from './hash.ts';

afterEach(() => vi.restoreAllMocks());

describe('canonical JSON', () => {
  it('sorts keys by UTF-16 unit, numbers among them, and leaves out what is undefined', () => {
    const value = { '\ufb33': 1, '😀': [-0, 1e21, undefined], b: undefined, 9: '\n"', 10: { z: null, '': true } };
    expect(canonicalJson(value)).toBe('{"10":{"":true,"z":null},"9":"\\n\\"","😀":[0,1e+21,null],"\ufb33":1}');
  });

  it('does not exist for half a character or an endless number', () => {
    for (const value of ['\ud83d', '\\\ude00', { '\ud83d': 1 }, [Number.NaN], Number.POSITIVE_INFINITY])
      expect(() => canonicalJson(value)).toThrow();
    expect(canonicalJson('\\ud83d')).toBe('"\\\\ud83d"');
  });
});

it("hashes the same with Node's SHA-256 and without it", async () => {
  const [value, bytes] = [{ name: 'Íñigo 🎲' }, Uint8Array.of(0, 255)];
  const native = [hashOf(value), digestOf(bytes)];
  vi.resetModules();
  vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
  const portable = await import('./hash.ts');
  expect([portable.hashOf(value), portable.digestOf(bytes)]).toEqual(native);
  expect(portable.digestOf('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});
