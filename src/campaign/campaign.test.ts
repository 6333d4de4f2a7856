import { describe, expect, test } from 'vitest';
import { collected, pledged } from '../../test/support/random-play.ts';
import { openTable } from '../../test/table.ts';
import { games } from '../games/index.ts';
import { asMaster, Campaign } from './campaign.ts';
import { entriesFor, publicRollsAround } from './log.ts';
import { memoryStore } from './memory-store.ts';
import { calls, challenges } from './records.ts';
import { exportCampaign, importCampaign } from './transfer.ts';

async function evening() {
  const table = await openTable(games);
  await table.demo();
  const one = await table.seat('Uno', ['Ana', 'Gule']);
  const two = await table.seat('Dos', ['Íñigo', 'Narchla']);
  const seenBy = async (credential) => (await collected(exportCampaign(table.campaign, credential))).join('');
  return { ...table, one, two, seenBy, magazines: () => table.character('Ana').gear.magazines.rifle };
}

const shot = { as: 'Ana', input: { item: 'rifle', difficulty: 15 }, dice: [1, 2, 9] };
const d20 = { as: 'Ana', input: { expression: '1d20' } };
const refusal = (code) => expect.objectContaining({ code });

describe('requests', () => {
  test('a retry gives the first result and pays once, even when the action could not be done again', async () => {
    const { one, magazines } = await evening();
    const answers = [];
    for (let left = magazines(); left > 0; left--)
      answers.push(await one.act('gear.shot', { ...shot, id: `r${left}` }));
    expect((await one.act('gear.shot', { ...shot, id: 'r1' })).entries).toEqual(answers.at(-1).entries);
    expect(magazines()).toBe(0);
    await expect(one.act('gear.shot', shot)).rejects.toEqual(refusal('no-magazines'));
    await expect(one.act('roll', { ...d20, id: 'r1' })).rejects.toEqual(refusal('request-reused'));
  });

  test('a retry straight after its original rolls nothing', async () => {
    const { one } = await evening();
    const request = { id: 'again', input: { expression: '1d1000000' } };
    expect((await one.act('roll', request)).entries).toEqual((await one.act('roll', request)).entries);
  });

  test("one seat's request id does not fetch another's answer", async () => {
    const { one, two } = await evening();
    await one.act('roll', { ...d20, id: 'same', visibility: 'private' });
    const { entries } = await two.act('roll', { id: 'same', input: { expression: '1d4' } });
    expect(entries.map(({ roll }) => roll.terms.reading)).toEqual(['1d4']);
  });

  test('two writers on one store never overspend', async () => {
    const { campaign, magazines } = await evening();
    const other = await Campaign.open(campaign.host, campaign.id);
    const stock = magazines();
    const tries = Array.from({ length: 12 }, (_, at) =>
      [campaign, other][at % 2].submit(asMaster, { action: 'gear.shot', ...shot }),
    );
    const fired = (await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled');
    await campaign.sync();
    expect([fired.length, magazines()]).toEqual([stock, 0]);
  });

  test('a link that another process revoked stops working at once', async () => {
    const { campaign, one } = await evening();
    await (await Campaign.open(campaign.host, campaign.id)).submit(asMaster, {
      action: 'seat.revoke',
      input: { seat: 'uno' },
    });
    await expect(one.act('roll', d20)).rejects.toEqual(refusal('unauthorized'));
  });

  test('one action with thousands of changes is followed by a snapshot', async () => {
    const { act, campaign } = await evening();
    const snapshot = () => campaign.host.store.snapshot(campaign.id);
    const value = Object.fromEntries(Array.from({ length: 4500 }, (_, at) => [`Oficio ${at}`, 1]));
    expect(await snapshot()).toBeUndefined();
    await act('correct', { as: 'Ana', input: { path: 'csystem.skills', value, reason: 'erudita' } });
    expect(await snapshot()).toContain('Oficio 4499');
  });

  test('a damaged snapshot is rebuilt from the log', async () => {
    const { campaign, act } = await evening();
    for (let count = 0; count < 200; count++) await act('roll', d20);
    const { store } = campaign.host;
    await store.saveSnapshot(campaign.id, (await store.snapshot(campaign.id)).replace('"Ana"', '"Eva"'));
    expect((await Campaign.open(campaign.host, campaign.id)).state).toEqual(campaign.state);
  });

  test('one word of a name finds its character, unless it fits two', async () => {
    const { act } = await evening();
    expect((await act('roll', { ...d20, as: 'begona' })).entries[0].as.name).toBe('Begoña Núñez');
    await act('character.new', { input: { name: 'Begoña Ruiz' } });
    await expect(act('roll', { ...d20, as: 'Begoña' })).rejects.toMatchObject({ kind: 'ambiguous' });
  });

  test("notation reads the sheet, keeps its note and follows the campaign's dialect", async () => {
    const { act } = await evening();
    const { outcome, entries } = await act('roll', {
      as: 'ana',
      input: { expression: '1d20+@destreza # trepar' },
      dice: [10],
    });
    expect([outcome.total, entries[0].note]).toEqual([16, 'trepar']);
    const both = await act('roll', { input: { expression: '2d6 daño' }, note: 'al ogro' });
    expect(both.entries[0].note).toBe('daño · al ogro');
    await act('campaign.configure', { input: { dialect: 'roll20' } });
    expect((await act('roll', { input: { expression: '3d6>4' }, dice: [4, 5, 2] })).outcome.total).toBe(2);
    await expect(act('roll', { input: { expression: '5000d6' } })).rejects.toMatchObject({ kind: 'limit' });
  });

  test('a roll that fails on its own dice is voided in view, not forgotten', async () => {
    const { one } = await evening();
    const answers = [];
    for (let count = 0; count < 60; count++)
      answers.push(await one.act('roll', { input: { expression: '1/(1d2-1)' } }));
    const failed = answers.find((answer) => answer.refusal);
    expect(failed.entries).toMatchObject([{ audience: 'table', voided: {} }]);
  });
});

describe('players', () => {
  test("act as their own characters alone, and choose nothing for another's", async () => {
    const { one } = await evening();
    await expect(one.act('roll', { ...d20, as: 'Íñigo' })).rejects.toEqual(refusal('forbidden'));
    const input = { characteristic: 'des', vsCharacteristic: 'des', vsSweets: 5 };
    await expect(one.act('gominolas.opposed', { as: 'Gule', vs: 'Narchla', input })).rejects.toEqual(
      refusal('forbidden'),
    );
    await expect(one.act('roll', { ...d20, seed: '1' })).rejects.toEqual(refusal('forbidden'));
  });

  test('have their choices marked, and the game master can forbid them', async () => {
    const { one, act } = await evening();
    const modified = { ...shot, input: { ...shot.input, modifier: 3 } };
    expect((await one.act('gear.shot', modified)).roll.chosen).toEqual(['difficulty', 'modifier', 'dice']);
    await act('campaign.configure', { input: { playersModify: false } });
    await expect(one.act('gear.shot', modified)).rejects.toEqual(refusal('forbidden'));
    await act('campaign.configure', { input: { playersTypeDice: false } });
    await expect(one.act('gear.shot', shot)).rejects.toEqual(refusal('forbidden'));
  });

  test("put off no cost by hiding a roll, though a referee's secret roll waits for its reveal", async () => {
    const { seat, act, character } = await evening();
    const captain = await seat('Tres', ['Nik-Ar']);
    const vigour = () => character('Capitán Nik-Ar').cliche.cliches.Marinero.vigour;
    const miss = { as: 'Nik-Ar', input: { cliche: 'Marinero' }, dice: [9], visibility: 'private' };
    const acts = [await captain.act('cliche.check', miss), await act('cliche.check', miss)];
    expect(vigour()).toBe(3);
    for (const { entries } of acts) await act('reveal.roll', { input: { act: entries[0].act } });
    expect(vigour()).toBe(2);
  });

  test('cannot tell that a hidden character exists, even by taking its name', async () => {
    const { one, act, seenBy } = await evening();
    const before = await seenBy(one.credential);
    await act('csystem.create', { input: { name: 'Sombra', hidden: true } });
    await act('roll', { ...d20, as: 'Sombra' });
    await act('undo');
    expect(await seenBy(one.credential)).toBe(before);
    await expect(one.act('roll', { ...d20, as: 'Sombr' })).rejects.toMatchObject({
      message: expect.not.stringContaining('Sombra'),
    });
    expect((await one.act('character.new', { input: { name: 'Sombra' } })).lines).toHaveLength(1);
  });
});

describe('a called roll against a hidden difficulty', () => {
  async function called(terms) {
    const table = await evening();
    await table.act('call.open', { as: 'Ana', input: { roll: 'csystem.check', terms, hidden: ['difficulty'] } });
    return { ...table, call: table.view().list(calls)[0].key };
  }

  test('tells the table pass or fail until it is revealed', async () => {
    const { one, act, call, seenBy, campaign } = await called({ skill: 'Pelea', difficulty: 'titanico' });
    expect(await campaign.preview(one.credential, { action: 'csystem.check', call })).toBeUndefined();
    const { entries, outcome } = await one.act('csystem.check', { call });
    expect(Object.keys(outcome)).toEqual(['success', 'critical', 'fumble']);
    expect(await seenBy(one.credential)).not.toMatch(/"difficulty":"titanico"/);
    await act('reveal.roll', { input: { act: entries[0].act } });
    expect(await seenBy(one.credential)).toMatch(/"difficulty":"titanico"/);
    await expect(one.act('csystem.check', { call })).rejects.toEqual(refusal('no-call'));
  });

  test('takes no term or dice that could probe it', async () => {
    const { one, call } = await called({ skill: 'Pelea', difficulty: 'facil', type: 3 });
    await expect(one.act('csystem.check', { call, input: { difficulty: 'facil' } })).rejects.toEqual(
      refusal('forbidden'),
    );
    await expect(one.act('csystem.check', { call, input: { die: 'd8' } })).rejects.toEqual(refusal('forbidden'));
    await expect(one.act('csystem.check', { call, dice: [1] })).rejects.toEqual(refusal('blind-dice'));
  });
});

describe('sealed bids', () => {
  async function challenged(sweets) {
    const table = await evening();
    const input = { roll: 'gominolas.opposed', bid: { characteristic: 'des', sweets } };
    await table.one.act('challenge.open', { as: 'Gule', vs: 'Narchla', input });
    return { ...table, sweets: (name) => table.character(name).gominolas.sweets };
  }

  test('are in no log until the second opens both, and are paid then', async () => {
    const { two, sweets, seenBy, view } = await challenged(17);
    expect(await seenBy(asMaster)).not.toMatch(/"sweets":17/);
    expect(sweets('Gule')).toBe(20);
    const { outcome } = await two.act('challenge.bid', {
      as: 'Narchla',
      input: { bid: { characteristic: 'des', sweets: 2 } },
    });
    expect([outcome.winner, sweets('Gule'), sweets('Narchla'), view().list(challenges)]).toEqual(['first', 3, 18, []]);
    expect(await seenBy(two.credential)).toMatch(/"sweets":17/);
  });

  test("freeze the bidder's sheet whatever their size, so that no refusal measures them", async () => {
    const { act } = await challenged(0);
    await expect(act('gominolas.sweets', { as: 'Gule', input: { sweets: -1 } })).rejects.toEqual(
      refusal('bid-pending'),
    );
    await expect(act('undo')).rejects.toEqual(refusal('bid-pending'));
    await expect(act('campaign.adopt', { input: { overrides: {} } })).rejects.toEqual(refusal('bid-pending'));
  });

  test.each(['"sweets":11', '"sweets":'])('are not opened once damage has left %s in the vault', async (damage) => {
    const { campaign } = await challenged(17);
    const { store } = campaign.host;
    const damaged = [...(await store.vault(campaign.id))].map(([key, kept]) => [
      key,
      kept.replace('"sweets":17', damage),
    ]);
    const host = { ...campaign.host, store: { ...store, vault: async () => new Map(damaged) } };
    const bid = { action: 'challenge.bid', as: 'Narchla', input: { bid: { characteristic: 'des', sweets: 2 } } };
    await expect((await Campaign.open(host, campaign.id)).submit(asMaster, bid)).rejects.toEqual(refusal('stale-bid'));
  });

  test('are held to the pool, and cost nothing when cancelled', async () => {
    await expect(challenged(21)).rejects.toMatchObject({ kind: 'invalid' });
    const { two, sweets, campaign } = await challenged(5);
    await two.act('challenge.cancel');
    expect(sweets('Gule')).toBe(20);
    expect([...(await campaign.host.store.vault(campaign.id)).keys()].filter((key) => key.startsWith('bid'))).toEqual(
      [],
    );
  });

  test('are cancelled by an import', async () => {
    const { campaign } = await challenged(5);
    const host = { ...campaign.host, store: memoryStore() };
    expect(await importCampaign(host, exportCampaign(campaign))).toMatchObject({ cancelled: 1 });
    expect(await importCampaign(host, exportCampaign(campaign))).toMatchObject({ added: 0, cancelled: 0 });
  });
});

describe('tickets', () => {
  const request = { action: 'roll', ...d20 };

  test('give one draw: a retry repeats it, and neither a new request nor an undo gets another', async () => {
    const { campaign, one, act } = await evening();
    const sent = { ...(await pledged(campaign, one.credential, request)), id: 'once' };
    const first = await campaign.submit(one.credential, sent);
    await act('undo');
    expect((await campaign.submit(one.credential, sent)).entries).toEqual(first.entries);
    await expect(campaign.submit(one.credential, { ...sent, id: 'twice' })).rejects.toEqual(refusal('stale-ticket'));
  });

  test('in a restored backup are not honoured, since their secrets may have gone out', async () => {
    const { campaign, one } = await evening();
    const sent = await pledged(campaign, one.credential, request);
    const live = campaign.host.store;
    const backup = memoryStore();
    const [rows, vault] = [
      await live.read(campaign.id, { limit: 1000 }),
      Object.fromEntries(await live.vault(campaign.id)),
    ];
    await backup.append({ id: campaign.id, name: 'Prueba', head: null, rows, vault });
    await campaign.submit(one.credential, sent);
    // The running host finds its history replaced.
    Object.assign(live, backup);
    await campaign.sync();
    await expect(campaign.submit(one.credential, sent)).rejects.toEqual(refusal('stale-ticket'));
    expect((await campaign.quote(one.credential, request)).ticket).not.toBe(sent.pledge.ticket);
  });

  test('are spent in plain view by a request whose terms went stale', async () => {
    const { campaign, one, act } = await evening();
    const sent = await pledged(campaign, one.credential, { ...request, input: { expression: '1d20+@destreza' } });
    await act('correct', {
      as: 'Ana',
      input: { path: 'csystem.characteristics.destreza', value: 2, reason: 'herida' },
    });
    const answer = await campaign.submit(one.credential, sent);
    expect(answer).toMatchObject({
      refusal: { code: 'stale-terms' },
      entries: [{ audience: 'table', voided: { draw: { pledge: sent.pledge } } }],
    });
    await expect(campaign.submit(one.credential, sent)).rejects.toEqual(refusal('stale-ticket'));
  });

  test('of private and blind rolls leave the table no trace, and a blind roller no secret', async () => {
    const { campaign, one, two, seenBy } = await evening();
    const before = await seenBy(two.credential);
    await campaign.submit(
      one.credential,
      await pledged(campaign, one.credential, { ...request, visibility: 'private' }),
    );
    const blind = await campaign.submit(
      one.credential,
      await pledged(campaign, one.credential, { ...request, visibility: 'blind' }),
    );
    expect(await seenBy(two.credential)).toBe(before);
    expect(JSON.stringify(blind)).not.toMatch(/"(secret|dice|outcome)"/);
  });
});

test.each(['hola ', '', 'a\r\nb', 'man\u0303ana'])('a pledged roll takes the note %j', async (note) => {
  const { campaign, one } = await evening();
  const { entries } = await campaign.submit(
    one.credential,
    await pledged(campaign, one.credential, { action: 'roll', ...d20, note }),
  );
  expect(entries[0].roll.origin).toBe('ticket');
});

test('a fixed call takes no trait that the player adds, and no call a huge modifier', async () => {
  const { one, act, view } = await evening();
  await act('call.open', {
    as: 'Ana',
    input: { roll: 'csystem.check', terms: { characteristic: 'INT' }, fixed: true },
  });
  const call = view().list(calls)[0].key;
  await expect(one.act('csystem.check', { call, input: { skill: 'Pelea' } })).rejects.toEqual(refusal('forbidden'));
  const input = { skill: 'Pelea', type: 3, modifier: 10_000 };
  await expect(one.act('csystem.check', { as: 'Ana', input })).rejects.toEqual(refusal('forbidden'));
});

test.each([
  ['diceless.end-adventure', {}],
  ['csystem.to-d100', {}],
  ['csystem.initiative', { end: true }],
])('%s tells the table the same with a hidden character as without', async (action, input) => {
  async function told(hidden) {
    const { act } = await evening();
    if (hidden) await act('csystem.create', { input: { name: 'Sombra', hidden } });
    await act('csystem.initiative', { input: { join: hidden ? 'Ana, Sombra' : 'Ana' } });
    if (hidden) await act('diceless.spend', { as: 'Sombra', input: { characteristic: 'destreza' } });
    const { note, lines } = (await act(action, { input, note: 'fin' })).entries.find(
      ({ audience }) => audience === 'table',
    );
    return { note, lines };
  }
  expect(await told(true)).toEqual(await told(false));
});

test('adopting a second stand-in keeps the first', async () => {
  const { act, view } = await evening();
  for (const path of ['csystem.type3Dice', 'universal'])
    await act('campaign.adopt', { input: { overrides: { adopted: [path] } } });
  expect(view().ruleset.adopted).toEqual(['csystem.type3Dice', 'universal']);
});

describe('undo', () => {
  test('tells the table of a roll that was revealed to it', async () => {
    const { one, act } = await evening();
    const [{ act: secret }] = (await one.act('roll', { ...d20, visibility: 'private' })).entries;
    await act('reveal.roll', { input: { act: secret } });
    expect((await act('undo')).entries).toContainEqual(expect.objectContaining({ audience: 'table', undoes: secret }));
  });

  test("does not hide a player's character", async () => {
    const { act, seat } = await evening();
    await act('character.new', { input: { name: 'Sombra', hidden: true } });
    await act('character.reveal', { as: 'Sombra' });
    await seat('Tres', ['Sombra']);
    await expect(act('undo')).rejects.toEqual(refusal('character-held'));
  });
});

describe('corrections', () => {
  test('set, add and remove values by the names that people type, within their limits', async () => {
    const { act, character } = await evening();
    const correct = (path, value) =>
      act('correct', { as: 'Ana', input: { path, value, remove: value === undefined, reason: 'errata' } });
    await correct('csystem.habilidades.punteria', '8');
    await correct('csystem.skills.Nadar', 2);
    await correct('csystem.skills.pelea');
    expect(character('Ana').csystem.skills).toMatchObject({ Puntería: 8, Nadar: 2 });
    expect(character('Ana').csystem.skills.Pelea).toBeUndefined();
    await expect(correct('gear.points', -1)).rejects.toEqual(refusal('out-of-range'));
    await expect(correct('id', 'x')).rejects.toEqual(refusal('unknown-name'));
    await expect(correct('name', 'iñigo')).rejects.toEqual(refusal('character-exists'));
  });

  test("reach the table's other records", async () => {
    const { act } = await evening();
    const { entries } = await act('correct', { input: { path: 'shop.pistola.price', value: 9, reason: 'escasez' } });
    expect(entries[0].changes).toMatchObject([{ path: ['price'], to: 9 }]);
  });
});

describe('an import', () => {
  test('adds only what the store lacks, and refuses another history or a damaged file whole', async () => {
    const { campaign, act } = await evening();
    const host = { ...campaign.host, store: memoryStore() };
    const copy = (await importCampaign(host, exportCampaign(campaign))).campaign;
    await act('roll', d20);
    await act('roll', d20);
    const lines = await collected(exportCampaign(campaign));
    const damaged = lines.with(-1, lines.at(-1).replace('Ana', 'Eva'));
    await expect(importCampaign(host, damaged)).rejects.toMatchObject({ detail: { line: lines.length } });
    expect(await importCampaign(host, lines)).toMatchObject({ added: 2 });
    await copy.submit(asMaster, { action: 'roll', ...d20 });
    await act('roll', d20);
    await expect(importCampaign(host, exportCampaign(campaign))).rejects.toEqual(refusal('diverged'));
    await expect(importCampaign(host, [lines[0].replace('"format":1', '"format":2')])).rejects.toEqual(
      refusal('newer-format'),
    );
  });
});

test('a permanent link opens a public roll among its neighbours, and nothing else', async () => {
  const { campaign, one, act } = await evening();
  await one.act('roll', d20);
  await act('undo');
  const secret = await one.act('roll', { ...d20, visibility: 'private' });
  const kept = await one.act('roll', d20);
  const around = await publicRollsAround(campaign, kept.entries[0].hash);
  expect(around.map(({ entry, undone }) => [entry.roll.number, undone])).toEqual([
    [1, true],
    [2, false],
  ]);
  const [founding] = await collected(entriesFor(campaign, one.seat));
  for (const { hash } of [secret.entries[0], founding]) expect(await publicRollsAround(campaign, hash)).toBeUndefined();
});
