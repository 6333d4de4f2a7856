// Times Tirada's first answer to one row in a fresh process, and prints it with the weights.
import { odds } from '../../dist/index.js';

// Each side throws 2d6, and the loser loses the gap, until one has no points left.
const twoDice = (dice) => dice.sum(2, 6);
const itself = (total) => total;

function exchange(dice, [first, second]) {
  const { gap } = dice.contest(twoDice, null, null, itself);
  return gap > 0 ? [first, Math.max(0, second - gap)] : [Math.max(0, first + gap), second];
}

function duelRule(dice, points) {
  const [first, second] = dice.until(exchange, [points, points], (left) => left[0] === 0 || left[1] === 0);
  return { total: first - second };
}

const { expression, depth, duel } = JSON.parse(process.argv[2]);
performance.now();
const start = performance.now();
const { outcomes } = duel ? odds(duelRule, duel) : odds(expression, { depth });
const ms = performance.now() - start;
const weights = outcomes.map(({ outcome, ways }) => [Number(outcome.total ?? outcome.success), ways.toString(16)]);
console.log(JSON.stringify({ ms, weights }));
