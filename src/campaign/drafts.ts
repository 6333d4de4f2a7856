import { copyJson, own } from '../kit/json.ts';
import type { Audience, Collection, Held } from '../kit/view.ts';
import type { Change } from '../proof/entry.ts';
import { differences } from './changes.ts';
import { allIn, heldIn, type State } from './state.ts';

/** Records as one action would leave them, laid over the state that it started from. */
export class Drafts {
  readonly #state: State;
  /** By collection and key; `null` for a removed record. */
  readonly #drafts = new Map<string, Map<string, Held | null>>();

  constructor(state: State) {
    this.#state = state;
  }

  get<Value>(collection: Collection<Value>, key: string): Held<Value> | undefined {
    const draft = this.#drafts.get(collection.name)?.get(key) as Held<Value> | null | undefined;
    return draft === undefined ? heldIn(this.#state, collection, key) : (draft ?? undefined);
  }

  list<Value>(collection: Collection<Value>): Held<Value>[] {
    const stored = allIn(this.#state, collection);
    const drafts = this.#drafts.get(collection.name);
    if (!drafts) return stored;
    return [...new Set([...stored.map(({ key }) => key), ...drafts.keys()])].flatMap(
      (key) => this.get(collection, key) ?? [],
    );
  }

  #set(collection: string, key: string, held: Held | null) {
    this.#drafts.set(collection, (this.#drafts.get(collection) ?? new Map()).set(key, held));
  }

  /** The record's own copy, to change in place. */
  edit<Value>(collection: Collection<Value>, key: string): Value {
    const held = this.get(collection, key);
    if (!held) throw new Error(`There is no ${key} among the ${collection.name}`);
    if (held !== heldIn(this.#state, collection, key)) return held.value;
    const value = copyJson(held.value);
    this.#set(collection.name, key, { ...held, value });
    return value;
  }

  put<Value>(collection: Collection<Value>, key: string, value: Value, audience?: Audience): void {
    this.#set(collection.name, key, {
      key,
      value,
      audience: audience ?? this.get(collection, key)?.audience ?? 'table',
    });
  }

  remove(collection: Collection, key: string): void {
    this.#set(collection.name, key, null);
  }

  /** Every record that was taken or put, and still exists. */
  *kept(): Generator<[collection: string, value: unknown]> {
    for (const [collection, drafts] of this.#drafts) {
      for (const held of drafts.values()) if (held) yield [collection, held.value];
    }
  }

  /** The action's events, each with the audience of its record. */
  *changes(): Generator<[Audience, Change]> {
    for (const [collection, drafts] of this.#drafts) {
      for (const [key, after] of drafts) {
        const before = this.#state.records.get(collection)?.get(key);
        const name = own((after ?? before)?.value, 'name');
        const record = { collection, key, ...(typeof name === 'string' && name !== key && { name }) };
        for (const audience of new Set([before?.audience, after?.audience])) {
          if (!audience) continue;
          const seen = (held?: Held | null) => (held?.audience === audience ? held.value : undefined);
          for (const difference of differences(seen(before), seen(after)))
            yield [audience, { ...record, ...difference }];
        }
      }
    }
  }
}
