import { afterEach, describe, expect, test, vi } from 'vitest';
import { collected, randomTable, seedCrypto } from '../../test/support/random-play.ts';
import { characters } from '../kit/character.ts';
import { readField } from '../kit/read-field.ts';
import { accountOf } from '../render/account.ts';
import { Campaign } from './campaign.ts';
import { actsIn, entriesFor } from './log.ts';
import { memoryStore } from './memory-store.ts';
import { ownAudience } from './seats.ts';
import { allIn, emptyState, fold, packState } from './state.ts';
import { exportCampaign, importCampaign } from './transfer.ts';
import { verifyExport } from './verify.ts';

afterEach(() => vi.restoreAllMocks());

const total = (values) => Object.values(values ?? {}).reduce((sum, value) => sum + value, 0);

// Each balance, with the only actions that may raise or lower the table's total of it.
const balances = [
  { of: (each) => each.gear?.points, raised: /gear.award/, lowered: /gear.buy/ },
  { of: (each) => total(each.gear?.magazines), raised: /gear.(buy|grant)/, lowered: /gear.(shot|drop)/ },
  {
    of: (each) => each.csystem?.px,
    raised: /csystem.(award|defeat|destroy|to-d100)/,
    lowered: /csystem.(buy|approve|study|move|characteristics)/,
  },
  { of: (each) => each.cliche?.px, raised: /cliche.award/, lowered: /cliche.(learn|improve)/ },
  { of: (each) => each.cliche?.money, raised: /cliche.money/, lowered: /cliche.(money|buy|restore|equip)/ },
  {
    of: (each) => each.gominolas?.sweets,
    raised: /gominolas.(create|sweets|new-game)/,
    lowered: /gominolas.(check|opposed|attack|sweets|new-game|create)/,
  },
];

const held = (state, { of }) => allIn(state, characters).map(({ value }) => of(value) ?? 0);

/** The records that undo restores, whatever their order. */
const books = ({ records }, { collections }) =>
  Object.fromEntries(
    [...records]
      .filter(([name, kept]) => !collections.get(name).permanent && kept.size > 0)
      .map(([name, kept]) => [name, Object.fromEntries(kept)]),
  );

describe.each([1, 2, 3, 4])('random actions and undos, seed %i', (seed) => {
  test('keep the books', async () => {
    seedCrypto(seed);
    const { campaign, step, seats } = await randomTable(seed);
    const { catalogue, store } = campaign.host;
    const stateBefore = new Map();
    const done = new Set();
    let undos = 0;

    for (let count = 0; count < 900; count++) {
      const { request, before, entries } = await step();
      const after = campaign.state;
      if (!entries) {
        expect(after, 'a refusal changes nothing').toBe(before);
        continue;
      }
      const [{ entry }] = await store.read(campaign.id, { newestFirst: true, limit: 1 });
      stateBefore.set(entry.act, before);
      done.add(entry.action);
      for (const [name, kept] of after.records) {
        for (const [key, { value }] of kept) {
          if (value !== before.records.get(name)?.get(key)?.value)
            readField(catalogue.collections.get(name).field, value);
        }
      }
      if (entry.undoes) {
        undos += 1;
        if (stateBefore.has(entry.undoes))
          expect(books(after, catalogue)).toEqual(books(stateBefore.get(entry.undoes), catalogue));
        continue;
      }
      for (const balance of balances) {
        expect(Math.min(...held(after, balance))).toBeGreaterThanOrEqual(0);
        const gain = total(held(after, balance)) - total(held(before, balance));
        if (gain !== 0)
          expect(entry.action, JSON.stringify(request)).toMatch(gain > 0 ? balance.raised : balance.lowered);
      }
    }
    expect(undos).toBeGreaterThan(5);
    expect(done.size).toBeGreaterThan(40);

    for (const { seat, credential } of seats) {
      const entries = await collected(entriesFor(campaign, seat));
      expect(packState(entries.reduce(fold, emptyState(campaign.id)))).toEqual(
        packState(campaign.state, ownAudience(seat)),
      );
      expect((await verifyExport(catalogue, exportCampaign(campaign, credential))).fault).toBeUndefined();
      for await (const act of actsIn(entries))
        expect(JSON.stringify(accountOf(catalogue, act)?.remarks ?? [])).not.toMatch(/Warning/);
    }

    expect(await store.snapshot(campaign.id)).toBeDefined();
    expect(packState((await Campaign.open(campaign.host, campaign.id)).state)).toEqual(packState(campaign.state));
    const exported = await collected(exportCampaign(campaign));
    const imported = await importCampaign({ catalogue, store: memoryStore() }, exported);
    expect((await collected(exportCampaign(imported.campaign))).slice(0, exported.length)).toEqual(exported);
  });
});
