// Generated expressions, and their odds the slow way.
import fc from 'fast-check';
import { holds } from '../../src/notation/arithmetic.ts';
import { triggers } from '../../src/notation/die.ts';
import { read } from '../../src/notation/roll.ts';
import { Roller } from '../../src/notation/roller.ts';
import { asTotal, compare, exact, plus } from '../../src/odds/exact.ts';
import { fractionText } from '../../src/odds/fraction.ts';

const pick = fc.constantFrom;
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => texts.join(''));
const often = (weight, arbitrary) => ({ weight, arbitrary });
const listOf = (item, least, most, between) =>
  fc.array(item, { minLength: least, maxLength: most }).map((items) => items.join(between));

const condition = pick('1', '2', '3', '>1', '>2', '>=3', '<2', '<=2', '<>2');
const keep = fc.oneof(
  often(4, joined(pick('kh', 'kl', 'km', 'k'), pick('1', '2', '2', '3'))),
  often(2, pick('dl1', 'dh1')),
  often(1, pick('k>1', 'k<3', 'd=2')),
);
const clamp = pick('min2', 'max2', 'min3', 'max0');
const reroll = fc.oneof(joined('ro', condition), pick('rr1', 'rr2', 'rr>2'));
const explode = joined(pick('!', '!', '!!', '!p', '!o'), pick('', '', '1', '>2', '>=3'), ' ');
const counting = fc.oneof(often(3, fc.constant('')), often(1, joined(pick('cs', 'cf'), condition, pick('', 'f1'))));
const modifiers = joined(
  listOf(fc.oneof(explode, reroll, clamp), 0, 1, ''),
  listOf(fc.oneof(often(4, keep), reroll, clamp), 0, 2, ''),
);
const count = pick('1', '2', '2', '3', '3', '4', '0', '(1d2)', '(1d3-1)');
const sides = pick('2', '3', '3', '4', 'F', '{1,1,3}', '{-2,3,500}', '(1d2+1)');

const { sum } = fc.letrec((tie) => ({
  heap: fc.oneof(
    { maxDepth: 2, depthIdentifier: 'heap' },
    often(4, joined(count, 'd', sides, modifiers, '[a]')),
    often(1, joined('pool(', listOf(tie('heap'), 2, 2, ','), ')', modifiers, '[b]')),
    often(1, joined('(', tie('heap'), ')', explode, modifiers, '[c]')),
  ),
  term: fc.oneof(
    { maxDepth: 2, depthIdentifier: 'term' },
    often(
      8,
      fc.tuple(tie('heap'), counting).map(([heap, counted]) => heap.slice(0, -3) + counted + heap.slice(-3)),
    ),
    often(1, pick('2', '0.5', '7', '-1')),
    often(2, joined(pick('matching(', 'straight('), listOf(tie('heap'), 1, 2, ','), ')')),
    often(2, joined('{', listOf(tie('sum'), 2, 3, ','), '}', listOf(fc.oneof(keep, clamp), 0, 2, ''), counting, '[d]')),
    often(1, joined(pick('floor', 'ceil', 'round', 'abs', '-'), '(', tie('sum'), ')')),
    often(1, joined(pick('min(', 'max('), listOf(tie('sum'), 2, 2, ','), ')')),
  ),
  sum: fc.oneof(
    { maxDepth: 2, depthIdentifier: 'term' },
    often(3, tie('term')),
    often(2, joined(tie('term'), pick('+', '-', '+', '-', '*', '/', '//'), tie('sum'))),
    often(1, joined(tie('term'), pick('^2', '/2', '+1d3', '-2d3'))),
  ),
}));

/** Small expressions that mix everything that rolls. Some are refused. */
export const expressions = fc.oneof(
  often(4, sum),
  often(1, joined('(', sum, ')', pick('>', '>=', '<', '<=', '=', '<>'), sum)),
);

export const inLowestTerms = ({ outcomes, denominator }) =>
  Object.fromEntries(
    outcomes.map(({ outcome, ways }) => [outcome.total ?? outcome.success, fractionText(ways, denominator)]),
  );

/** The real roller, made finite: `rr` throws only faces that stop it, and an explosion stops at a depth. */
function finiteRoller(choose, depth) {
  let allowed = () => true;
  const among = (faces) => choose(faces.filter(allowed));
  const roller = new Roller({
    pick: among,
    roll: (sides) => among(Array.from({ length: sides }, (_, face) => face + 1)),
  });
  const { reroll, explode } = roller;
  roller.reroll = (modifier, held) => {
    if (modifier.word === 'rr') allowed = (face) => !triggers(modifier, held.die, face);
    const result = reroll.call(roller, modifier, held);
    allowed = () => true;
    return result;
  };
  roller.explode = (modifier, held, all) => {
    const end = roller.dice.length + depth;
    const never = [];
    const cutShort = Object.defineProperty({ ...modifier }, 'when', {
      get: () => (roller.dice.length < end ? modifier.when : never),
    });
    explode.call(roller, cutShort, held, all);
  };
  return roller;
}

/** The chance of each total, by rolling every sequence of faces; nothing if there are more than `most`. */
export function enumerated(expression, depth, most = 2000) {
  const { left, test } = read(expression, {});
  const chances = new Map();
  const path = [];
  for (let rolls = 0; rolls < most; rolls++) {
    let used = 0;
    const roller = finiteRoller((faces) => {
      path[used] ??= { at: 0, of: faces.length };
      return faces[path[used++].at];
    }, depth);
    const total = roller.value(left);
    const key = test ? holds(test.comparator, compare(total, roller.value(test.right))) : asTotal(total);
    chances.set(key, plus(chances.get(key) ?? 0, exact(1n, BigInt(path.reduce((all, { of }) => all * of, 1)))));
    while (path.length > 0 && ++path.at(-1).at === path.at(-1).of) path.pop();
    if (path.length === 0) return Object.fromEntries([...chances].map(([key, chance]) => [key, `${asTotal(chance)}`]));
  }
  return undefined;
}
