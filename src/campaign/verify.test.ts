import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { damage, runs } from '../../test/support/fuzz.ts';
import { collected, pledged } from '../../test/support/random-play.ts';
import { openTable } from '../../test/table.ts';
import { games } from '../games/index.ts';
import { advanced, hashOfEntry, nextLink } from '../proof/chain.ts';
import { receiptFor } from '../proof/receipt.ts';
import { drawnFaces } from '../proof/ticket.ts';
import { Refusal } from '../words/refusal.ts';
import { catalogueOf } from './actions/index.ts';
import { entriesFor } from './log.ts';
import { memoryStore } from './memory-store.ts';
import { calls } from './records.ts';
import { exportCampaign, importCampaign } from './transfer.ts';
import { verifyExport } from './verify.ts';

const catalogue = catalogueOf(games);
const exports = {};
let receipt;

beforeAll(async () => {
  const { campaign, demo, seat, act, view } = await openTable(games);
  await demo();
  const player = await seat('Uno', ['Ana', 'Gule', 'Riocavi']);
  const checked = async (request) =>
    campaign.submit(player.credential, await pledged(campaign, player.credential, request));
  await checked({ action: 'roll', as: 'Ana', note: 'first', input: { expression: '1d1000000+@destreza' } });
  await checked({ action: 'roll', as: 'Ana', note: 'second', input: { expression: '1d1000000+@destreza' } });
  await act('roll', { note: 'behind the screen', input: { expression: '1d6' }, visibility: 'private' });
  await act('csystem.check', { as: 'Ana', note: 'typed', input: { skill: 'Pelea' }, dice: [3] });
  await act('call.open', {
    as: 'Ana',
    input: { roll: 'gear.check', terms: { skill: 'Pelea', difficulty: 15 }, hidden: ['difficulty'] },
  });
  const { entries } = await checked({ action: 'gear.check', call: view().list(calls)[0].key });
  await act('reveal.roll', { input: { act: entries[0].act } });
  await player.act('gominolas.check', {
    as: 'Riocavi',
    note: 'balcony',
    input: { obstacle: 'Balcón', characteristic: 'des' },
  });
  await act('reveal.secret', { input: { seal: 'Balcón' } });
  await act('challenge.open', {
    as: 'Narchla',
    vs: 'Gule',
    input: { roll: 'gominolas.opposed', bid: { characteristic: 'des', sweets: 1 } },
  });
  await player.act('challenge.bid', { as: 'Gule', note: 'bids', input: { bid: { characteristic: 'des' } } });
  await act('correct', { as: 'Ana', input: { path: 'gear.points', value: 1, reason: 'errata' } });
  await act('undo');
  const [last] = (await checked({ action: 'roll', as: 'Ana', note: 'last', input: { expression: '4dF' } })).entries;
  receipt = receiptFor(campaign.id, last, last.roll.draw.pledge.nonce);
  exports.master = await collected(entriesFor(campaign, campaign.seatOf({ seat: 'master' })));
  exports.player = await collected(entriesFor(campaign, player.seat));
});

const verify = (entries, receipts = []) =>
  verifyExport(
    catalogue,
    entries.map((entry) => JSON.stringify(entry)),
    { receipts },
  );

/** What a dishonest host does after an edit: works out every link and hash again. */
function rechained(entries) {
  let heads = new Map();
  return entries.map(({ after, hash, ...entry }) => {
    const linked = { ...entry, ...nextLink(entries[0].previous, heads, entry.audience) };
    const sealed = { ...linked, hash: hashOfEntry(linked) };
    heads = advanced(heads, sealed);
    return sealed;
  });
}

describe.each(['master', 'player'])("the %s's export", (whose) => {
  const placeOf = (found) => exports[whose].findIndex(typeof found === 'string' ? ({ note }) => note === found : found);

  function edited(found, edit) {
    const entries = structuredClone(exports[whose]);
    edit(entries[placeOf(found)], entries);
    return entries;
  }

  async function expectCaught(found, code, edit) {
    expect((await verify(rechained(edited(found, edit)))).fault).toMatchObject({ code, line: placeOf(found) + 1 });
  }

  test('is sound, and its rolls are labelled truthfully', async () => {
    const report = await verify(exports[whose], [receipt]);
    expect(report).toMatchObject({ ok: true, receipts: 1, undos: [{}], corrections: [{ character: 'Ana' }] });
    expect(report.rolls).toEqual({
      checked: 1,
      consistent: 3,
      host: whose === 'master' ? 1 : 0,
      typed: 1,
      seeded: 0,
      diceless: 2,
    });
  });

  test('shows a changed note', async () => {
    const { fault } = await verify(edited('first', (entry) => Object.assign(entry, { note: 'other' })));
    expect(fault).toMatchObject({ code: 'altered', line: placeOf('first') + 1 });
  });

  test('shows an entry removed, repeated or moved', async () => {
    const [entries, at] = [exports[whose], placeOf('first')];
    expect((await verify(entries.toSpliced(at, 1))).fault).toMatchObject({ code: 'missing', line: at + 1 });
    expect((await verify(entries.toSpliced(at, 0, entries[at]))).fault).toMatchObject({
      code: 'repeated',
      line: at + 2,
    });
    expect((await verify(entries.toSpliced(at, 2, entries[at + 1], entries[at]))).fault).toMatchObject({
      line: at + 1,
    });
  });

  test('shows a discarded roll, even with the chain rebuilt', async () => {
    expect((await verify(rechained(exports[whose].toSpliced(placeOf('first'), 1)))).fault.code).toBe('ticket');
  });

  test('shows changed dice', () =>
    expectCaught('first', 'dice', ({ roll }) => {
      roll.dice[0].face += 1;
      roll.outcome.total += 1;
    }));

  test('shows a changed outcome', () =>
    expectCaught('typed', 'outcome', ({ roll }) => Object.assign(roll.outcome, { successes: 9 })));

  test('shows terms that were not pledged', () =>
    expectCaught('first', 'pledge', ({ roll }) => Object.assign(roll.terms, { reading: '1d1000000' })));

  test('shows terms that the sheet does not give', () =>
    expectCaught('typed', 'terms', ({ roll }) => Object.assign(roll.input, { skill: 'Puntería' })));

  test('shows a reused ticket', () =>
    expectCaught('second', 'reused', ({ roll }, entries) => {
      const { secret, pledge } = entries[placeOf('first')].roll.draw;
      roll.draw = { secret, pledge: { ...roll.draw.pledge, ticket: pledge.ticket } };
      const face = drawnFaces(roll.draw).roll(1000000);
      Object.assign(roll, { dice: [{ sides: 1000000, face }], outcome: { total: face + 6 } });
    }));

  test('shows a changed bid', () =>
    expectCaught('bids', 'seal', ({ roll }) => Object.assign(roll.opened[0], { salt: 'other' })));

  test.each(['book', 'input', 'second'])('shows a bid passed off as %s', (use) =>
    expectCaught('bids', 'seal', ({ roll }) => Object.assign(roll.opened[0], { use })),
  );

  test("shows a called roll's secret put to another use", async () => {
    const entries = structuredClone(exports[whose]);
    for (const { roll } of entries) if (roll?.rule === 'gear.check') roll.opened[0].use = 'book';
    expect((await verify(rechained(entries))).fault.code).toBe('seal');
  });

  test('shows a changed hidden difficulty, when its roll or its seal is opened', async () => {
    await expectCaught(
      ({ reveals }) => reveals,
      'pledge',
      ({ roll }) => Object.assign(roll.opened[0].terms, { difficulty: 16 }),
    );
    await expectCaught(
      ({ action, audience }) => action === 'reveal.secret' && audience === 'table',
      'seal',
      ({ changes }) => Object.assign(changes[0].to.terms, { difficulty: 9 }),
    );
  });

  test('shows a false answer to a hidden difficulty', async () => {
    const lie = edited(
      ({ note, disclosure }) => note === 'balcony' && disclosure,
      ({ disclosure }) => Object.assign(disclosure.outcome, { success: true }),
    );
    expect((await verify(rechained(lie))).fault.code).toBe('disclosure');
  });

  test('needs a receipt to show a cut-off ending or a rewritten history', async () => {
    const cut = exports[whose].slice(0, -1);
    const rewritten = rechained(edited('typed', (entry) => Object.assign(entry, { note: 'other' })));
    expect([(await verify(cut)).ok, (await verify(rewritten)).ok]).toEqual([true, true]);
    expect((await verify(cut, [receipt])).fault.code).toBe('cut');
    expect((await verify(rewritten, [receipt])).fault.code).toBe('receipt');
  });

  test('is not called tampered once a rule has been mended, though its dice are still checked', async () => {
    const mend = (rule) => ({ ...rule, version: rule.version + 1, resolve: () => ({}) });
    const later = { ...catalogue, rules: new Map([...catalogue.rules].map(([id, rule]) => [id, mend(rule)])) };
    const verifyLater = (entries) =>
      verifyExport(
        later,
        entries.map((entry) => JSON.stringify(entry)),
      );
    expect(await verifyLater(exports[whose])).toMatchObject({ ok: true, otherVersion: whose === 'master' ? 8 : 7 });
    const loaded = edited('first', ({ roll }) => Object.assign(roll.dice[0], { face: 0 }));
    expect((await verifyLater(rechained(loaded))).fault.code).toBe('dice');
  });
});

test('honest histories with undone secrets and hidden spellings are sound', async () => {
  const { campaign, demo, seat, act, view } = await openTable(games);
  await demo();
  const player = await seat('Uno', ['Ana', 'Nik-Ar']);
  await act('reveal.secret', { input: { seal: 'Balcón' } });
  await act('gominolas.obstacle', { input: { name: 'Balcón', difficulty: 3 } });
  await act('undo');
  await act('call.open', {
    as: 'Nik-Ar',
    input: { roll: 'cliche.check', terms: { cliche: 'Marinero', dieModifier: 20 }, hidden: ['dieModifier'] },
  });
  const call = view().list(calls)[0].key;
  await player.act('cliche.check', { call, dice: [2] });
  await act('undo');
  await act('reveal.secret', { input: { seal: call } });
  await act('csystem.create', { input: { name: 'Sombra', hidden: true, skills: 'nigromancia=3' } });
  await act('csystem.create', { input: { name: 'Bruja', npc: true, skills: 'Nigromancia=3' } });
  await act('csystem.check', { as: 'Ana', input: { skill: 'NIGROMANCIA' } });
  for (const reader of [player.seat, campaign.seatOf({ seat: 'master' })]) {
    expect((await verify(await collected(entriesFor(campaign, reader)))).fault).toBeUndefined();
  }
});

test("a referees' entry cannot be moved past the table's", async () => {
  const at = exports.master.findIndex(({ note }) => note === 'behind the screen');
  const swapped = exports.master.toSpliced(at, 2, exports.master[at + 1], exports.master[at]);
  expect((await verify(swapped)).fault.code).toBe('moved');
});

test('any value anywhere in a rehashed export gives a report or a refusal, and a refused import leaves nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(exports.master.length - 1), damage, async (line, spoil) => {
      const entries = exports.master.with(line, spoil(exports.master[line]));
      const lines = rechained(entries).map((each) => JSON.stringify(each));
      const store = memoryStore();
      const failure = await importCampaign({ catalogue, store }, lines).then(
        () => undefined,
        (error) => error,
      );
      if (failure) expect([failure instanceof Refusal, await store.campaigns()], failure.stack).toEqual([true, []]);
      const report = await verifyExport(catalogue, lines).catch((error) => error);
      expect(report instanceof Refusal || typeof report.ok === 'boolean', report.stack).toBe(true);
    }),
    runs(60),
  );
});

test('the stored campaign of format 1 opens whole, verifies and can be played on', async () => {
  const lines = readFileSync(new URL('../../test/fixtures/campaign-format-1.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  expect(await verifyExport(catalogue, lines)).toMatchObject({ ok: true, entries: lines.length });
  const { campaign } = await importCampaign({ catalogue, store: memoryStore() }, lines);
  expect((await collected(exportCampaign(campaign))).map((line) => line.trim())).toEqual(lines);
  const shot = { action: 'gear.shot', as: 'Ana', input: { item: 'rifle', difficulty: 15 }, dice: [2, 3, 9] };
  const [{ changes }] = (await campaign.submit({ seat: 'master' }, shot)).entries;
  expect(changes).toMatchObject([{ path: ['gear', 'magazines', 'rifle'], from: 4, to: 3 }]);
});
