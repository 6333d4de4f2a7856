import fc from 'fast-check';

/** `TIRADA_TEST_SCALE=30` turns the quick properties into a fuzzing pass. */
export const runs = (numRuns) => ({ numRuns: numRuns * Number(process.env.TIRADA_TEST_SCALE ?? 1) });

const pathsIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
    : [];

const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -3, max: 30 }),
  fc.constantFrom('', 'constructor', '__proto__', 'Ana', 'normal', 'd100', 1e9, 1e21, 0.5, 100_001, [[]], {
    length: 1e9,
  }),
);

/** Ways to damage any JSON value: each gives a copy with one member, at any depth, replaced. */
export const damage = fc.tuple(fc.nat(), oddValues).map(([pick, odd]) =>
  Object.assign(
    (value) => {
      const [copy, paths] = [structuredClone(value), pathsIn(value)];
      const path = paths[pick % paths.length];
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = odd;
      return copy;
    },
    { [fc.toStringMethod]: () => `member ${pick} becomes ${JSON.stringify(odd)}` },
  ),
);
