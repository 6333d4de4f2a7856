import { describe, expect, test } from 'vitest';
import { openTable } from '../../../test/table.ts';
import { viewOf } from '../../campaign/state.ts';
import { gominolas } from './game.ts';

async function demo(options = {}) {
  const table = await openTable([gominolas], { ruleset: { gominolas: options } });
  await table.demo();
  const referee = (action, input = {}, as = undefined) => table.act(`gominolas.${action}`, { as, input });
  const versus = (action, as, vs, input) => table.act(`gominolas.${action}`, { as, vs, input });
  return {
    ...table,
    referee,
    versus,
    sheet: (name) => table.character(name).gominolas,
    strike: (as, vs, input = {}) =>
      versus('attack', as, vs, { characteristic: 'FUE', vsCharacteristic: 'DES', ...input }),
    order: (readers = undefined) =>
      gominolas.showTable(viewOf(table.campaign.state, readers))[1]?.rows.map(({ value }) => value.en),
  };
}

const climb = (act, as, sweets, more = {}) =>
  act('gominolas.check', { as, input: { obstacle: 'balcon', characteristic: 'DES', sweets, ...more } });
const riocaviClimbs = (act, sweets) => climb(act, 'Riocavi', sweets, { skill: 'atletismo' });
const refused = (attempt, code) => expect(attempt).rejects.toMatchObject({ code });

describe("a referee's own difficulty", () => {
  const terms = { characteristic: 'DES', difficulty: 7919 };
  const ways = {
    rolled: (act, hide) => act('gominolas.check', { as: 'Riocavi', input: terms, hide }),
    'called for': (act, hidden) =>
      act('call.open', { as: 'Riocavi', input: { roll: 'gominolas.check', terms, hidden } }),
  };

  test.each(Object.keys(ways))('is hidden when %s, unless they choose to hide nothing', async (way) => {
    const { act } = await demo();
    const heard = async (hide) =>
      JSON.stringify((await ways[way](act, hide)).entries.filter(({ audience }) => audience !== 'referees'));
    expect(await heard(undefined)).not.toMatch(/\b7919\b/);
    expect(await heard([])).toMatch(/\b7919\b/);
  });
});

describe('the balcony', () => {
  test("Riocavi's retries", async () => {
    const { act, seat, sheet } = await demo();
    const player = await seat('Rio', ['Riocavi']);
    expect((await riocaviClimbs(player.act, 3)).outcome).toEqual({ total: 6, success: false, revealed: false });
    expect((await riocaviClimbs(player.act, 5)).outcome).toMatchObject({ total: 8, success: false, difficulty: 9 });
    expect((await riocaviClimbs(player.act, 6)).outcome).toMatchObject({ success: true, category: 0, difficulty: 9 });
    expect(sheet('Riocavi').sweets).toBe(6);
    expect((await climb(act, 'Gule', 6)).outcome).toMatchObject({ success: true, difficulty: 8 });
  });

  test('rises add up, at that obstacle alone, and go with it', async () => {
    const { act, referee, sheet } = await demo();
    await referee('obstacle', { name: 'constructor', difficulty: 5 });
    await riocaviClimbs(act, 0);
    await riocaviClimbs(act, 0);
    expect((await riocaviClimbs(act, 0)).outcome.difficulty).toBe(10);
    expect((await climb(act, 'Riocavi', 0, { obstacle: 'constructor' })).outcome.difficulty).toBe(5);
    await referee('obstacle', { name: 'BALCON', difficulty: 4 });
    expect((await riocaviClimbs(act, 0)).outcome.difficulty).toBe(7);
    await referee('remove-obstacle', { obstacle: 'Balcón' });
    expect(Object.keys(sheet('Riocavi').attempts)).toEqual(['constructor']);
    await refused(riocaviClimbs(act, 0), 'unknown-name');
  });

  async function seenOfAMiss(difficulty, audiences) {
    const { referee, seat } = await demo();
    await referee('obstacle', { name: 'Balcón', difficulty });
    const { entries } = await riocaviClimbs((await seat('Rio', ['Riocavi'])).act, 3);
    return entries
      .filter(({ audience }) => audiences.test(audience))
      .map(({ roll, disclosure, lines, changes }) => [
        roll,
        disclosure.outcome,
        lines,
        changes.map(({ path, from, to }) => [path, from, to]),
      ]);
  }

  test('a bad miss reads the same to the player whatever the difficulty', async () => {
    expect(await seenOfAMiss(8, /table|seat/)).toEqual(await seenOfAMiss(40, /table|seat/));
  });

  test('a near miss reads as any other to the rest of the table, on the sheet too', async () => {
    expect(await seenOfAMiss(7, /table/)).toEqual(await seenOfAMiss(40, /table/));
    expect(await seenOfAMiss(7, /seat/)).not.toEqual(await seenOfAMiss(40, /seat/));
  });

  test('a near miss stays free of penalty when the difficulty is raised', async () => {
    const { act, referee } = await demo();
    await riocaviClimbs(act, 4);
    await referee('obstacle', { name: 'Balcón', difficulty: 20 });
    expect((await riocaviClimbs(act, 0)).outcome.difficulty).toBe(20);
  });

  test('the rest of the table does not learn what the roller is told', async () => {
    const { seat } = await demo();
    const { entries } = await riocaviClimbs((await seat('Rio', ['Riocavi'])).act, 9);
    const { disclosure } = entries.find(({ audience }) => audience === 'table');
    expect(disclosure.outcome).toEqual({ total: 12, success: true, revealed: true });
  });

  test('refuses more sweets than the bag holds, a slip in a name, and two difficulties or none', async () => {
    const { act, sheet } = await demo();
    await refused(riocaviClimbs(act, 21), 'not-enough-sweets');
    await refused(climb(act, 'Riocavi', 1, { skill: 'Atletsmo' }), 'unknown-name');
    await refused(climb(act, 'Riocavi', 1, { difficulty: 3 }), 'obstacle-or-difficulty');
    await refused(climb(act, 'Riocavi', 1, { obstacle: undefined }), 'obstacle-or-difficulty');
    expect(sheet('Riocavi').sweets).toBe(20);
  });

  test('a one-off difficulty keeps no attempts, and a talent counts once', async () => {
    const { referee, sheet } = await demo();
    const input = { characteristic: 'Presencia', skill: 'Labia', talents: 'galanteria, Galantería', difficulty: 12 };
    expect((await referee('check', input, 'Riocavi')).outcome).toMatchObject({ total: 7, nextDifficulty: 13 });
    expect(sheet('Riocavi').attempts).toEqual({});
  });
});

describe('opposed rolls', () => {
  test('Gule and Narchla bid under seal, and pay at the opening', async () => {
    const { seat, sheet } = await demo();
    const [gule, narchla] = [await seat('G', ['Gule']), await seat('N', ['Narchla'])];
    const bid = (sweets) => ({ characteristic: 'DES', skill: 'Jugar al Tekken', sweets });
    const challenge = { roll: 'gominolas.opposed', bid: bid(5) };
    await narchla.act('challenge.open', { as: 'Narchla', vs: 'Gule', input: challenge });
    expect(sheet('Narchla').sweets).toBe(20);
    await refused(gule.act('challenge.bid', { as: 'Gule', input: { bid: bid(21) } }), 'not-enough-sweets');
    const { outcome } = await gule.act('challenge.bid', { as: 'Gule', input: { bid: bid(0) } });
    expect(outcome).toEqual({ total: 6, vsTotal: 6, winner: 'first', decidedBy: 'sweets', category: 0 });
    expect([sheet('Narchla').sweets, sheet('Gule').sweets]).toEqual([15, 20]);
  });

  test('Gule outruns the twin on skill', async () => {
    const { referee, versus, sheet } = await demo();
    await referee('create', {
      name: 'Gemelo',
      characteristics: 'CON=2',
      skills: 'Atletismo=1',
      sweets: 3,
      hidden: true,
    });
    const own = { characteristic: 'CON', skill: 'Atletismo', sweets: 3, fatigue: 2 };
    const twin = { vsCharacteristic: 'CON', vsSkill: 'Atletismo', vsSweets: 3, vsFatigue: 2 };
    const { outcome } = await versus('opposed', 'Gule', 'Gemelo', { ...own, ...twin });
    expect(outcome).toMatchObject({ total: 4, vsTotal: 4, winner: 'first', decidedBy: 'skill' });
    expect([sheet('Gule').sweets, sheet('Gemelo').sweets]).toEqual([17, 0]);
  });
});

describe('wounds', () => {
  // Gule has CON 1: 18 hit points, and dies at −9.
  test.each([
    [7, 2],
    [8, 1],
    [12, 1],
    [13, -1],
    [17, -1],
  ])('after %i damage, DES 2 totals %i', async (points, total) => {
    const { act, referee } = await demo();
    await referee('hurt', { points }, 'Gule');
    expect((await climb(act, 'Gule', 0)).outcome.total).toBe(total);
  });

  test('unconscious at 0, helpless until healed, and dead at −9', async () => {
    const { act, referee, strike, sheet } = await demo();
    await referee('hurt', { points: 18 }, 'Gule');
    await refused(climb(act, 'Gule', 0), 'unconscious');
    await refused(strike('Narchla', 'Gule', { vsSweets: 1 }), 'unconscious');
    expect((await strike('Narchla', 'Gule', { sweets: 5 })).outcome).toMatchObject({ vsTotal: 0, damage: 8 });
    await referee('heal', { points: 1 }, 'Gule');
    const { lines } = await referee('hurt', { points: 2 }, 'Gule');
    expect(lines[0].en).toBe("Gule's hit points: −9/18 (dead).");
    await refused(referee('heal', {}, 'Gule'), 'dead');
    await refused(strike('Narchla', 'Gule'), 'dead');
    await referee('new-game', { heal: true });
    expect(sheet('Gule').wounds).toBe(27);
  });

  test("a weapon's multiplier comes from the sheet, and healing stops at unhurt", async () => {
    const { referee, strike, sheet } = await demo();
    await strike('Gule', 'Narchla', { skill: 'Pelea', weapon: 'bate', sweets: 2, vsSweets: 1 });
    expect(sheet('Narchla')).toMatchObject({ wounds: 10, sweets: 19 });
    await referee('heal', { points: 99 }, 'Narchla');
    expect(sheet('Narchla').wounds).toBe(0);
  });
});

describe('a fight', () => {
  test('the instigator strikes first, and then it goes by DES', async () => {
    const { referee, strike, order } = await demo();
    await referee('fight', { instigator: 'Narchla', fighters: 'Gule, Riocavi' });
    expect(order()).toEqual(['Narchla', 'Riocavi, Gule', 'Narchla']);
    await strike('Narchla', 'Gule');
    expect(order()).toEqual(['Riocavi, Gule', 'Narchla']);
    await referee('end-fight', { fighters: 'Riocavi' });
    expect(order()).toEqual(['Gule', 'Narchla']);
    await referee('end-fight');
    expect(order()).toBeUndefined();
  });

  test('allies on one target outnumber it while they stand', async () => {
    const { referee, seat, strike } = await demo();
    const total = async (input = {}) => (await strike('Gule', 'Narchla', input)).outcome.total;
    expect(await total()).toBe(2);
    await (await seat('Rio', ['Riocavi'])).act('gominolas.target', { as: 'Riocavi', input: { target: 'narchla' } });
    expect([await total(), await total({ surprise: true }), await total({ attackers: 4 })]).toEqual([3, 4, 5]);
    await referee('end-fight', { fighters: 'Narchla' });
    expect(await total()).toBe(2);
    await referee('target', { target: 'Narchla' }, 'Riocavi');
    await referee('hurt', { points: 18 }, 'Riocavi');
    expect(await total()).toBe(2);
  });

  test('a hidden fighter stays out of the order, the sums and the sheets of the table', async () => {
    const { referee, strike, order, sheet } = await demo();
    await referee('create', { name: 'Sombra', characteristics: 'DES=4', hidden: true });
    await referee('target', { target: 'Narchla' }, 'Sombra');
    const { outcome, lines } = await strike('Gule', 'Narchla');
    expect(outcome.total).toBe(2);
    expect(JSON.stringify(lines)).not.toContain('Sombra');
    expect([order(), order('table')]).toEqual([
      ['Sombra', 'Gule', 'Narchla'],
      ['Gule', 'Narchla'],
    ]);
    await strike('Gule', 'Sombra');
    expect(sheet('Gule').fight).toEqual({ firstBlow: false });
    await refused(referee('target', { target: 'Sombra' }, 'Gule'), 'hidden-target');
  });
});

describe('luck and the bag', () => {
  test('SUE sweets a game, never on a retry or in combat', async () => {
    const { act, referee, strike, sheet } = await demo();
    const luck = (as, obstacle = undefined) => referee('luck', { obstacle }, as);
    await luck('Riocavi', 'Balcón');
    await riocaviClimbs(act, 4);
    await refused(luck('Riocavi', 'Balcón'), 'luck-on-retry');
    await luck('Riocavi');
    await refused(luck('Riocavi'), 'no-luck');
    await strike('Narchla', 'Gule');
    await refused(luck('Gule'), 'luck-in-combat');
    await referee('new-game', { sweets: 7 });
    expect(sheet('Gule')).toMatchObject({ sweets: 7, wounds: 1 });
    await luck('Gule');
    await luck('Riocavi', 'Balcón');
    expect(sheet('Riocavi')).toMatchObject({ luckEaten: 1, sweets: 7, attempts: {} });
  });

  test('only referees hand out sweets, and a bag never goes under 0', async () => {
    const { referee, seat, sheet } = await demo();
    const { act } = await seat('Rio', ['Riocavi']);
    await expect(act('gominolas.sweets', { as: 'Riocavi', input: { sweets: 1 } })).rejects.toThrow(/cannot/);
    await refused(act('gominolas.create', { input: { name: 'Otro', sweets: 9 } }), 'referee-only');
    await refused(referee('sweets', { sweets: -21 }, 'Riocavi'), 'not-enough-sweets');
    await referee('sweets', { sweets: -20 }, 'Riocavi');
    expect(sheet('Riocavi').sweets).toBe(0);
  });
});

test('a sheet is made once, with levels from 0 to 4, and can be read', async () => {
  const { referee, character, view } = await demo();
  await refused(referee('create', { name: 'gule' }), 'sheet-exists');
  await refused(referee('create', { name: 'Coloso', characteristics: 'FUE=5' }), 'out-of-range');
  const [state] = gominolas.showSheet(character('Gule'), view().ruleset);
  expect(state.rows.map(({ value }) => value.en)).toEqual(['20', '1/1', '18/18']);
  expect(gominolas.values(character('Gule'), view().ruleset)).toMatchObject({
    des: 2,
    Destreza: 2,
    Pelea: 2,
    vida: 18,
  });
});
