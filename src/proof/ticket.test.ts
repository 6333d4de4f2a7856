import { expect, test } from 'vitest';
import vectors from '../../test/fixtures/vectors.json';
import { drawnFaces, ticketOf } from './ticket.ts';

// The vectors were worked out in Python, with its own hashes, from the manual's description.
test.each(vectors)(
  'the frozen vector for $pledge.terms.reading gives its faces',
  ({ secret, pledge, sides, faces }) => {
    const source = drawnFaces({ secret, pledge });
    expect(ticketOf(secret)).toBe(pledge.ticket);
    expect(sides.map((count) => source.roll(count))).toEqual(faces);
  },
);

test('every part of a pledge goes into its dice', () => {
  const [{ secret, pledge }] = vectors;
  const first = (changed) => drawnFaces({ secret, pledge: { ...pledge, ...changed } }).roll(10 ** 9);
  const faces = [{}, ...Object.keys(pledge).map((key) => ({ [key]: 'other' }))].map(first);
  expect(new Set(faces).size).toBe(faces.length);
});
