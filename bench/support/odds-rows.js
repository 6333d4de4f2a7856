// Each row is one question, as Tirada, Icepool and dyce would ask it. A peer is absent where it has no direct way.
const row = (expression, icepool, dyce, depth) => ({ expression, icepool, dyce, depth });

const sum = (count, sides) => row(`${count}d${sides}`, `${count} @ d(${sides})`, `${count} @ H(${sides})`);

const highest = (count, sides, kept) =>
  row(
    `${count}d${sides}kh${kept}`,
    `d(${sides}).highest(${count}, ${kept})`,
    `(${count} @ P(${sides})).h(slice(-${kept}, None))`,
  );

const duel = (points) => ({ duel: points, icepool: `duel(${points})` });

/** The rows that the targets were set on. */
export const standard = [
  highest(4, 6, 3),
  sum(100, 6),
  { ...sum(500, 6), largest: true },
  { ...sum(100, 100), largest: true },
  highest(20, 10, 5),
  highest(100, 20, 10),
  row('31d10km5', 'd(10).middle(31, 5)', '(31 @ P(10)).h(slice(13, 18))'),
  row('200d10cs>=7', '200 @ (d(10) >= 7)', '200 @ H({0: 6, 1: 4})'),
  row('10d6!', '10 @ d(6).explode(depth=9)', '10 @ explode_n(H(6), n=9)', 9),
  row('10d10!!kh5', 'd(10).explode(depth=9).highest(10, 5)', '(10 @ P(explode_n(H(10), n=9))).h(slice(-5, None))', 9),
  row('(40d6)-(38d6)', '40 @ d(6) - 38 @ d(6)', '40 @ H(6) - 38 @ H(6)'),
  row(
    'pool(3d12,4d10,5d8)kh4',
    'Pool({d(12): 3, d(10): 4, d(8): 5}).highest(4).sum()',
    'P(3 @ P(12), 4 @ P(10), 5 @ P(8)).h(slice(-4, None))',
  ),
  row('matching(10d10)', 'd(10).pool(10).largest_count()'),
  row('straight(10d10)', 'd(10).pool(10).largest_straight()'),
  duel(12),
  duel(30),
];

/** Other sizes and shapes. */
export const others = [
  sum(60, 20),
  row('60d6dl1', 'd(6).highest(60, 59)', '(60 @ P(6)).h(slice(1, None))'),
  row('40d12kl20', 'd(12).lowest(40, 20)', '(40 @ P(12)).h(slice(20))'),
  highest(8, 100, 4),
  highest(500, 6, 3),
  row('50d6ro<=2', '50 @ d(6).reroll([1, 2], depth=1)', '50 @ H({1: 1, 2: 1, 3: 4, 4: 4, 5: 4, 6: 4})'),
  row('40d8!', '40 @ d(8).explode(depth=9)', '40 @ explode_n(H(8), n=9)', 9),
  row('30d10!cs>=8f1', '30 @ exploding_successes(9)', undefined, 9),
  row('(4d6)d10', '(4 @ d(6)) @ d(10)'),
  row('30d6+20d8+10d12', '30 @ d(6) + 20 @ d(8) + 10 @ d(12)', '30 @ H(6) + 20 @ H(8) + 10 @ H(12)'),
  row('60d10>50d12', '60 @ d(10) > 50 @ d(12)', '(60 @ H(10)).gt(50 @ H(12))'),
  row('10d10*10d10', '(10 @ d(10)) * (10 @ d(10))', '(10 @ H(10)) * (10 @ H(10))'),
  row('{10d6,8d8,6d10,5d12}kh2', 'Pool([10 @ d(6), 8 @ d(8), 6 @ d(10), 5 @ d(12)]).highest(2).sum()'),
  row('matching(30d20)', 'd(20).pool(30).largest_count()'),
  row('straight(6d6,6d8,6d12)', 'Pool({d(6): 6, d(8): 6, d(12): 6}).largest_straight()'),
];
