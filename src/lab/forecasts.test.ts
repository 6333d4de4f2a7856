import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { seedCrypto } from '../../test/support/random-play.ts';
import { openTable } from '../../test/table.ts';
import { cliche } from '../games/cliche/game.ts';
import { csystem } from '../games/csystem/game.ts';
import { gear } from '../games/gear/game.ts';
import { forecast, sweep } from './index.ts';

const endingsOf = ({ endings }) => Object.fromEntries(endings.map(({ key, chance }) => [key, chance]));

describe('forecasts against closed forms', () => {
  it.each([
    ['middle', '125/27', 0.216],
    ['low', '1000/657', 0.657],
    ['high', '1000/27', 0.027],
  ])('a magazine on the %s die lasts %s shots', (read, mean, spent) => {
    const { steps, simulated } = forecast('shots', { read });
    expect([steps.mean, simulated]).toEqual([mean, undefined]);
    for (const shots of [1, 2, 7]) expect(steps.chances[shots]).toBeCloseTo(spent * (1 - spent) ** (shots - 1), 12);
  });

  it('three magazines last three times as long, since a new weapon takes four fumbles to break', () => {
    const three = forecast('shots', { magazines: 3 });
    expect([three.steps.mean, endingsOf(three)]).toEqual(['125/9', { empty: '1', broken: '0' }]);
  });

  // The middle die fumbles on 1, 1 and at most 5: 13 throws in 1000, all among the 216 that spend a magazine.
  it('an item breaks after four fumbles, and a worn weapon may break on its last magazine', () => {
    expect(forecast('wear').steps.mean).toBe('4000/13');
    expect(endingsOf(forecast('shots', { wear: -3 }))).toEqual({ empty: '203/216', broken: '13/216' });
  });

  it('repairs multiply the chances of their steps', () => {
    const [first, second] = sweep('gear.repair', { rating: 11, wear: '-2..-1' }).rows.map(({ value }) => value);
    const { choices } = forecast('repair', { rating: 11, wear: -2 });
    const expected = [first * second, first * (1 - second), 1 - first, 0];
    expect(choices[0].endings.map(({ value }) => value)).toEqual(expected.map((chance) => expect.closeTo(chance, 12)));
    expect(choices.map(({ label }) => label)).toEqual(['Now, at −2', 'Waiting until −3']);
  });

  it("a duel at vigour 1 ends with the first unequal dice, and any duel has its rule's odds", () => {
    expect(forecast('duel', { level: 8, vsLevel: 5, vigour: 1, vsVigour: 1 }).steps.mean).toBe('12/11');
    const terms = { level: 8, vsLevel: 5, vigour: 7, vsVigour: 12 };
    expect(endingsOf(forecast('duel', terms)).first).toBe(sweep('cliche.duel', terms).rows[0].chance);
  });

  // At target 1 the only pass is the critical, which pays level 1's five points at once.
  it('practice at target 1 takes twenty rolls', () => {
    expect(forecast('practice', { rating: 1, level: 0 })).toMatchObject({
      steps: { mean: '20' },
      standIns: ['csystem.skillPrices.factor'],
    });
  });

  it('refuses what would never happen, and what the rule refuses', () => {
    expect(() => forecast('practice', { rating: 0, level: 1 })).toThrow(/never happen/);
    expect(() => forecast('shots', { wear: -4 })).toThrow(/is broken/);
    expect(() => forecast('repair', { rating: 9, wear: 0 })).toThrow(/no wear to repair/);
    expect(() => forecast('shots', { magazines: '1..3' })).toThrow(/takes one value/);
  });

  it('simulates a chain that is too long to solve, and says so', () => {
    const terms = { rating: 10, level: 30, difficulty: 'normal' };
    const { simulated, steps } = forecast('practice', terms, { seed: 1 });
    expect(simulated.samples).toBeGreaterThan(99);
    // 4805 points at 6 a roll: the faces 1 to 15 add up to 120, and criticals and fumbles cancel out.
    expect(Math.abs(steps.value - 4805 / 6)).toBeLessThan(6);
  });
});

describe('forecasts against play in a campaign', () => {
  const TRIALS = 250;
  beforeEach(() => seedCrypto('lab'));
  afterEach(() => vi.restoreAllMocks());

  /** Plays the trials, and holds their endings and their mean length within four standard errors. */
  async function hold({ endings, steps }, play) {
    const trials = [];
    for (let trial = 0; trial < TRIALS; trial++) trials.push(await play(`N${trial}`));
    for (const { key, value } of endings) {
      const share = trials.filter(({ ending }) => ending === key).length / TRIALS;
      expect(Math.abs(share - value), key).toBeLessThanOrEqual(4 * Math.sqrt((value * (1 - value)) / TRIALS));
    }
    const variance = steps.chances.reduce((sum, chance, count) => sum + chance * (count - steps.value) ** 2, 0);
    const mean = trials.reduce((sum, { count }) => sum + count, 0) / TRIALS;
    expect(Math.abs(mean - steps.value)).toBeLessThan(4 * Math.sqrt(variance / TRIALS));
  }

  /** How many times an action is done before the campaign refuses it. */
  async function untilRefused(act, codes) {
    for (let count = 0; ; count++) {
      try {
        await act();
      } catch (error) {
        expect(error.code).toMatch(codes);
        return count;
      }
    }
  }

  async function armoury() {
    const table = await openTable([csystem, gear]);
    await table.demo();
    const act = (action, input) => table.act(`gear.${action}`, { as: 'Ana', input });
    return { act, itemOf: (name) => table.character('Ana').gear.items[name] };
  }

  it('shots', async () => {
    const { act, itemOf } = await armoury();
    await hold(forecast('shots', { magazines: 3, wear: -3, read: 'low' }), async (item) => {
      await act('grant', { item, magazines: 3, wear: -3 });
      const count = await untilRefused(
        () => act('shot', { item, difficulty: 15, read: 'low' }),
        /broken|magazine|ammo/,
      );
      const ending = itemOf(item).wear === -4 ? 'broken' : 'empty';
      await act('drop', { item });
      return { count, ending };
    });
  });

  it('repairs', async () => {
    const { act, itemOf } = await armoury();
    const traits = { characteristic: 'Destreza', skill: 'Puntería' };
    await hold(forecast('repair', { rating: 12, modifier: 1, wear: -2 }), async (item) => {
      await act('grant', { item, wear: -2 });
      const count = await untilRefused(() => act('repair', { item, modifier: 1, ...traits }), /at-floor|not-worn/);
      const ending = `${itemOf(item).floor}`;
      await act('drop', { item });
      return { count, ending };
    });
  });

  it('duels', async () => {
    const table = await openTable([cliche]);
    for (const [name, cliches] of [
      ['Mar', 'Olas=8'],
      ['Faro', 'Muros=3'],
    ])
      await table.act('cliche.hazard', { input: { name, cliches } });
    const vigourOf = (name) => Object.values(table.character(name).cliche.cliches)[0].vigour;
    await hold(forecast('duel', { level: 8, vsLevel: 3 }), async () => {
      let count = 0;
      for (; vigourOf('Mar') > 0 && vigourOf('Faro') > 0; count++) {
        await table.act('cliche.duel', { as: 'Mar', vs: 'Faro', input: { cliche: 'Olas', vsCliche: 'Muros' } });
      }
      const ending = vigourOf('Mar') > 0 ? 'first' : 'second';
      for (const as of ['Mar', 'Faro']) if (vigourOf(as) < 4) await table.act('cliche.restore', { as });
      return { count, ending };
    });
  });

  it('practice', async () => {
    const ruleset = { csystem: { practice: true } };
    const table = await openTable([csystem], { ruleset });
    await hold(forecast('practice', { rating: 6, level: 1, difficulty: 'normal' }, { ruleset }), async (name) => {
      await table.act('csystem.create', {
        input: { name, npc: true, characteristics: 'Destreza=5', skills: 'Pelea=1' },
      });
      let count = 0;
      for (; table.character(name).csystem.skills.Pelea === 1; count++) {
        await table.act('csystem.check', {
          as: name,
          input: { characteristic: 'Destreza', skill: 'Pelea', difficulty: 'normal' },
        });
      }
      return { count, ending: 'rises' };
    });
  });
});
