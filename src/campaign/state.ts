import { defaultRuleset, type Ruleset } from '../kit/ruleset.ts';
import type { Audience, Collection, Held, View } from '../kit/view.ts';
import { advanced, type Head, type Heads, reaches } from '../proof/chain.ts';
import type { Change, Entry } from '../proof/entry.ts';
import { withValue } from './changes.ts';
import { ONLY, rulesets } from './records.ts';

/** A fold over entries: all of them for the host, those that it may see for a seat. Never changed in place. */
export interface State {
  campaign: string;
  heads: Heads;
  records: ReadonlyMap<string, ReadonlyMap<string, Held>>;
  /** How many public rolls each character has made. */
  rolls: ReadonlyMap<string, number>;
}

export const emptyState = (campaign: string): State => ({
  campaign,
  heads: new Map(),
  records: new Map(),
  rolls: new Map(),
});

function applyChange(held: Map<string, Held>, audience: Audience, { key, path, to }: Change, copied: Set<unknown>) {
  const found = held.get(key);
  // A record that changes audience is removed for one and created for the other, in either order.
  const before = found?.audience === audience ? found : undefined;
  const value = withValue(before?.value, path, to, copied);
  if (value === undefined ? before : !before) held.delete(key);
  if (value !== undefined) held.set(key, { key, audience, value });
}

function changed(records: State['records'], { audience, changes }: Entry): State['records'] {
  if (changes.length === 0) return records;
  const copies = new Map<string, Map<string, Held>>();
  const copied = new Set<unknown>();
  for (const change of changes) {
    const held = copies.get(change.collection) ?? new Map(records.get(change.collection));
    copies.set(change.collection, held);
    applyChange(held, audience, change, copied);
  }
  return new Map([...records, ...copies]);
}

/** A public roll's place among its character's. */
export const rollNumber = (entry: Entry) => (entry.roll ?? entry.disclosure)?.number;

export function fold(state: State, entry: Entry): State {
  const number = rollNumber(entry);
  return {
    campaign: state.campaign,
    heads: advanced(state.heads, entry),
    records: changed(state.records, entry),
    rolls: number === undefined ? state.rolls : new Map(state.rolls).set(rollerOf(entry), number),
  };
}

/** Whose public rolls an entry counts among: its character's, or else its seat's. */
export const rollerOf = ({ as, seat }: Pick<Entry, 'as' | 'seat'>) => as?.id ?? seat;

export const heldIn = <Value>(state: State, collection: Collection<Value>, key: string) =>
  state.records.get(collection.name)?.get(key) as Held<Value> | undefined;

export const allIn = <Value>(state: State, collection: Collection<Value>) =>
  [...(state.records.get(collection.name)?.values() ?? [])] as Held<Value>[];

export const rulesetIn = (state: State) => (heldIn(state, rulesets, ONLY)?.value ?? defaultRuleset) as Ruleset;

/** The books as `readers` may see them. */
export const viewOf = (state: State, readers: Audience = 'referees'): View => ({
  ruleset: rulesetIn(state),
  get(collection, key) {
    const held = heldIn(state, collection, key);
    return held && reaches(held.audience, readers) ? held : undefined;
  },
  list: (collection) => allIn(state, collection).filter(({ audience }) => reaches(audience, readers)),
});

/** A state as JSON: a snapshot, or what a seat starts from. */
export interface PackedState {
  campaign: string;
  heads: [Audience, Head][];
  records: [string, Held[]][];
  rolls: [string, number][];
}

/** Equal to folding only the entries that `readers` may see. */
export function packState({ campaign, heads, records, rolls }: State, readers: Audience = 'referees'): PackedState {
  const visible = (held: ReadonlyMap<string, Held>) =>
    [...held.values()].filter(({ audience }) => reaches(audience, readers));
  return {
    campaign,
    heads: [...heads].filter(([audience]) => reaches(audience, readers)),
    // Sorted, and without the empty ones: both would tell when something hidden was first kept.
    records: [...records]
      .map(([name, held]): [string, Held[]] => [name, visible(held)])
      .filter(([, held]) => held.length > 0)
      .sort(([one], [other]) => (one < other ? -1 : 1)),
    rolls: [...rolls],
  };
}

export const unpackState = ({ campaign, heads, records, rolls }: PackedState): State => ({
  campaign,
  heads: new Map(heads),
  records: new Map(records.map(([name, held]) => [name, new Map(held.map((each) => [each.key, each]))])),
  rolls: new Map(rolls),
});
