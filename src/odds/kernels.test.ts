import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planCompound } from './compound.ts';
import { add, countOfDice, negate, sumOfDice } from './distribution.ts';
import { planHighest } from './highest.ts';
import { planKeptSum } from './kept-sum.ts';
import { planPattern } from './patterns.ts';
import { multiply, packedPower, powerByRecurrence } from './polynomial.ts';
import { joinedWalk, walkOver } from './ranks.ts';
import { certain, compareSpreads, fromDense, union } from './spread.ts';
import { Work } from './work.ts';

const between = (min, max) => fc.integer({ min, max });
const holds = (...args) => fc.assert(fc.property(...args));
const ignore = () => {};
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const even = (sides) => fromDense(1, 1, new Array(sides).fill(1n), BigInt(sides));
const asSpread = ({ lowest, weights, denominator }) => fromDense(lowest, 1, weights, denominator);

/** The odds of a function of the dice in rising order, by listing every throw. */
function slowly(batches, measure) {
  let throws = [{ faces: [], ways: 1n }];
  let denominator = 1n;
  for (const die of batches.flatMap(({ count, faces }) => new Array(count).fill(faces))) {
    throws = throws.flatMap(({ faces, ways }) =>
      die.values.map((face, at) => ({ faces: [...faces, face], ways: ways * die.weights[at] })),
    );
    denominator *= die.denominator;
  }
  const tally = new Map();
  for (const { faces, ways } of throws) {
    const value = measure(faces.sort((one, other) => one - other));
    tally.set(value, (tally.get(value) ?? 0n) + ways);
  }
  const values = [...tally.keys()].sort((one, other) => one - other);
  return { values, weights: values.map((value) => tally.get(value)), denominator };
}

const die = fc
  .tuple(between(-3, 3), fc.array(between(0, 4), { maxLength: 3 }))
  .map(([lowest, rest]) => fromDense(lowest, 1, [1, ...rest].map(BigInt), BigInt(1 + total(rest))));

const keptDice = fc
  .array(fc.record({ count: between(1, 2), faces: die }), { minLength: 1, maxLength: 3 })
  .chain((batches) => {
    const dice = total(batches.map(({ count }) => count));
    return between(0, dice - 1).chain((from) => between(from + 1, dice).map((to) => ({ batches, from, to })));
  });

const patterns = {
  matching: (faces) => Math.max(...faces.map((face) => faces.filter((other) => other === face).length)),
  straight: (faces) =>
    Math.max(...faces.map((face) => [0, 1, 2, 3, 4, 5, 6].findIndex((gap) => !faces.includes(face + gap)))),
};

test('a sum of dice', () => {
  holds(between(0, 5), between(1, 6), (count, sides) => {
    expect(asSpread(sumOfDice(count, sides))).toEqual(slowly([{ count, faces: even(sides) }], total));
  });
});

test('a count of dice', () => {
  holds(between(0, 5), between(0, 4), (count, good) => {
    const hits = (faces) => faces.filter((face) => face <= good).length;
    expect(asSpread(countOfDice(count, good, 4))).toEqual(slowly([{ count, faces: even(4) }], hits));
  });
});

test('the highest of numbered dice', () => {
  const pools = fc.array(fc.record({ count: between(0, 2), sides: between(1, 4) }), { maxLength: 2 });
  holds(between(1, 3), between(1, 5), pools, fc.nat(), (count, sides, others, pick) => {
    const dice = [{ count, sides }, ...others];
    const kept = 1 + (pick % total(dice.map((own) => own.count)));
    const batches = dice.map((own) => ({ count: own.count, faces: even(own.sides) }));
    expect(planHighest(new Work(), dice, kept).solve()).toEqual(slowly(batches, (faces) => total(faces.slice(-kept))));
  });
});

test('a difference of sums is a shifted sum', () => {
  expect(add(sumOfDice(40, 6), negate(sumOfDice(38, 6)))).toEqual({ ...sumOfDice(78, 6), lowest: 40 - 38 * 6 });
});

const polynomial = fc.array(fc.oneof(fc.constant(0n), fc.bigInt(0n, 2n ** 70n)), {
  minLength: 1,
  maxLength: 30,
  size: 'max',
});

test('packed multiplication', () => {
  holds(polynomial, polynomial, (one, other) => {
    const slow = new Array(one.length + other.length - 1).fill(0n);
    for (const [i, a] of one.entries()) for (const [j, b] of other.entries()) slow[i + j] += a * b;
    expect(multiply(one, other)).toEqual(slow);
  });
});

test('both ways to raise a polynomial', () => {
  holds(polynomial, between(1, 4), (rest, exponent) => {
    const base = [3n, ...rest];
    const slow = new Array(exponent).fill(base).reduce((one, other) => multiply(one, other));
    expect(packedPower(base, exponent)).toEqual(slow);
    expect(powerByRecurrence(base, exponent, ignore)).toEqual(slow);
  });
});

test('the sum of any places among uneven dice', () => {
  holds(keptDice, ({ batches, from, to }) => {
    const route = walkOver(batches, { from, to });
    const plan = planKeptSum(
      new Work(),
      route,
      route.steps.map(({ value }) => certain(value)),
    );
    expect(plan.solve()).toEqual(slowly(batches, (faces) => total(faces.slice(from, to))));
  });
});

test.each(['matching', 'straight'])('%s among even dice, and among any places of uneven ones', (name) => {
  const evenDice = fc
    .tuple(between(1, 5), between(1, 5))
    .map(([count, sides]) => ({ batches: [{ count, faces: even(sides) }], from: 0, to: count }));
  const agrees = ({ batches, from, to }) => {
    const plan = planPattern(new Work(), name, walkOver(batches, { from, to }));
    expect(plan.solve()).toEqual(slowly(batches, (faces) => patterns[name](faces.slice(from, to))));
  };
  holds(evenDice, agrees);
  holds(keptDice, agrees);
  holds(
    keptDice.map(({ batches }) => ({ batches, from: 0, to: total(batches.map(({ count }) => count)) })),
    agrees,
  );
});

test('dice that differ only in their highest faces are walked as one batch', () => {
  const pools = fc.uniqueArray(between(1, 4), { minLength: 2, maxLength: 3 });
  let joined = 0;
  holds(pools, between(1, 2), fc.nat(), fc.nat(), (sizes, count, start, length) => {
    const batches = sizes.map((sides) => ({ count, faces: even(sides) }));
    const from = start % (count * sizes.length);
    const to = from + 1 + (length % (count * sizes.length - from));
    const kept = (measure) => slowly(batches, (faces) => measure(faces.slice(from, to)));
    const route = joinedWalk(walkOver(batches, { from, to }));
    const scores = route.steps.map(({ value }) => certain(value));
    expect(planKeptSum(new Work(), route, scores).solve()).toEqual(kept(total));
    for (const [name, measure] of Object.entries(patterns))
      expect(planPattern(new Work(), name, walkOver(batches, { from, to })).solve()).toEqual(kept(measure));
    if (route.joined) joined++;
  });
  expect(joined).toBeGreaterThan(10);
});

test('a sum of as many dice as another roll says', () => {
  const counts = fc.tuple(between(0, 2), fc.array(between(1, 3), { minLength: 2, maxLength: 4 }));
  holds(counts, die, ([fewest, ways], faces) => {
    const most = fewest + ways.length - 1;
    const parts = ways.map((own, at) => {
      const dice = fewest + at;
      const scale = faces.denominator ** BigInt(most - dice);
      const { values, weights } = slowly([{ count: dice, faces }], total);
      return { values, weights: weights.map((weight) => weight * scale * BigInt(own)), denominator: 1n };
    });
    const spread = fromDense(fewest, 1, ways.map(BigInt), BigInt(total(ways)));
    const denominator = spread.denominator * faces.denominator ** BigInt(most);
    expect(planCompound(new Work(), spread, faces).solve()).toEqual({ ...union(parts), denominator });
  });
});

test('one total against another', () => {
  holds(die, die, (one, other) => {
    const slow = [0n, 0n, 0n];
    for (const [i, a] of one.values.entries()) {
      for (const [j, b] of other.values.entries()) slow[Math.sign(a - b) + 1] += one.weights[i] * other.weights[j];
    }
    expect(compareSpreads(one, other)).toEqual(slow);
  });
});
