import { describe, expect, it } from 'vitest';
import { canonicalJson } from './hash.ts';
import { digestOf as inBrowser } from './sha256.ts';
import { digestOf as inNode } from './sha256-node.ts';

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

it('hashes the same in Node and in a browser', () => {
  for (const data of ['Íñigo 🎲', Uint8Array.of(0, 255)]) expect(inBrowser(data)).toBe(inNode(data));
  expect(inBrowser('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});
