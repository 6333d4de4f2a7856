import type { Book } from '../kit/book.ts';
import { type Character, characters, findCharacter, type Newcomer } from '../kit/character.ts';
import { copyJson } from '../kit/json.ts';
import { type Ruleset, readRuleset } from '../kit/ruleset.ts';
import { sides } from '../kit/sides.ts';
import type { Audience, Collection } from '../kit/view.ts';
import type { CharacterRef, Opened, Page } from '../proof/entry.ts';
import { hashOf, randomHex } from '../proof/hash.ts';
import { sealOf } from '../proof/seal.ts';
import { folded } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import type { Text } from '../words/text.ts';
import type { Catalogue } from './catalogue.ts';
import { Drafts } from './drafts.ts';
import { challenges, ONLY, rulesets, type Seat, seals, seats, secrets } from './records.ts';
import { controls, forbidden, isReferee, sees } from './seats.ts';
import type { State } from './state.ts';

/** Who acts, on what, and when. */
export interface Occasion {
  catalogue: Catalogue;
  state: State;
  vault: ReadonlyMap<string, string>;
  seat: Seat;
  act: string;
  now: string;
}

export const refTo = ({ id, name }: CharacterRef): CharacterRef => ({ id, name });

/** The `Book` that actions write in, with the further reach that the campaign's own actions need. */
export class Ledger implements Book {
  readonly occasion: Occasion;
  /** The records with no check of who is acting. */
  readonly drafts: Drafts;
  /** Who learns what was done. It narrows once something hidden is involved. */
  audience: Audience = 'table';
  readonly cast: { as?: Character; vs?: Character } = {};
  /** Secrets read with `unseal`. */
  readonly unsealed: Opened[] = [];
  readonly vaultChanges: Record<string, string | null> = {};
  readonly #lines: [Text, Audience | undefined][] = [];
  readonly #pages = new Map<Audience, Page>();
  /** Characters' keys by folded name, so that enlisting thousands does not search the list for each. */
  #enlisted: Map<string, string> | undefined;

  constructor(occasion: Occasion) {
    this.occasion = occasion;
    this.drafts = new Drafts(occasion.state);
  }

  get seat() {
    return this.occasion.seat;
  }

  get byReferee() {
    return isReferee(this.seat);
  }

  get now() {
    return this.occasion.now;
  }

  get ruleset() {
    return this.drafts.get(rulesets, ONLY)?.value as Ruleset;
  }

  get actor() {
    if (this.cast.as) return this.cast.as;
    throw invalid(
      'no-character',
      { es: 'Falta decir qué personaje lo hace (--as).', en: 'Say which character does it (--as).' },
      { path: ['as'] },
    );
  }

  get opponent() {
    if (this.cast.vs) return this.cast.vs;
    throw invalid(
      'no-opponent',
      { es: 'Falta decir quién es el rival (--vs).', en: 'Say who the opponent is (--vs).' },
      { path: ['vs'] },
    );
  }

  get<Value>(collection: Collection<Value>, key: string) {
    const held = this.drafts.get(collection, key);
    return held && sees(this.seat, held.audience) ? held : undefined;
  }

  list<Value>(collection: Collection<Value>) {
    return this.drafts.list(collection).filter(({ audience }) => sees(this.seat, audience));
  }

  #touch(collection: Collection, key: string, audience = this.drafts.get(collection, key)?.audience) {
    if (audience === 'referees') this.audience = 'referees';
    if (collection.name === characters.name) this.refuseWhileBidding(key);
  }

  edit<Value>(collection: Collection<Value>, key: string) {
    this.#touch(collection, key);
    return this.drafts.edit(collection, key);
  }

  put<Value>(collection: Collection<Value>, key: string, value: Value, audience?: Audience) {
    this.#touch(collection, key, audience);
    this.drafts.put(collection, key, value, audience);
  }

  remove(collection: Collection, key: string) {
    this.#touch(collection, key);
    this.drafts.remove(collection, key);
  }

  newKey(name: string) {
    return hashOf([this.occasion.act, folded(name)]).slice(0, 12);
  }

  /**
   * A sheet is frozen while its character has a sealed bid, whatever the amount: if spending were refused only when
   * it ate into the bid, the refusal would measure it. With no id, any sealed bid counts.
   */
  refuseWhileBidding(characterId?: string) {
    const contenders = this.drafts.list(challenges).flatMap(({ value }) => sides.map((side) => value[side]));
    const bidder = contenders.find(({ seal, character }) => seal && (characterId ?? character.id) === character.id);
    if (!bidder) return;
    throw invalid('bid-pending', {
      es: `${bidder.character.name} tiene una puja sellada: primero hay que resolver o cancelar ese desafío.`,
      en: `${bidder.character.name} has a sealed bid: that challenge must be answered or cancelled first.`,
    });
  }

  find(name: string) {
    return findCharacter(this, name);
  }

  character(name: string) {
    const found = this.find(name);
    if (controls(this.drafts.get(seats, this.seat.id)?.value ?? this.seat, found.id))
      return this.edit(characters, found.id);
    throw forbidden({ es: `${found.name} no es un personaje tuyo.`, en: `${found.name} is not your character.` });
  }

  enlist({ name, description, npc, hidden }: Newcomer) {
    if ((npc || hidden) && !this.byReferee)
      throw forbidden({ es: 'Solo los árbitros crean PNJ.', en: 'Only referees create non-player characters.' });
    this.#enlisted ??= new Map(this.list(characters).map(({ key, value }) => [folded(value.name), key]));
    const known = this.#enlisted.get(folded(name));
    const character = known === undefined ? this.#create(name) : this.character(known);
    this.#enlisted.set(folded(name), character.id);
    if (description) character.description = description;
    if (npc || hidden) character.npc = true;
    if (hidden) this.hide(character);
    return character;
  }

  #create(name: string) {
    const character: Character = { id: this.newKey(name), name, description: '', npc: false };
    this.put(characters, character.id, character);
    if (!this.byReferee) this.drafts.edit(seats, this.seat.id).characters.push(character.id);
    return character;
  }

  /** The player who holds a character, if any does. */
  holderOf(characterId: string): Seat | undefined {
    return this.drafts.list(seats).find(({ value }) => value.characters.includes(characterId))?.value;
  }

  hide(character: Character) {
    const holder = this.holderOf(character.id);
    if (holder) {
      throw invalid('character-held', {
        es: `No se puede ocultar a ${character.name}: es el personaje de ${holder.name}.`,
        en: `${character.name} cannot be hidden while ${holder.name} plays them.`,
      });
    }
    this.put(characters, character.id, character, 'referees');
  }

  isHidden(character: Character) {
    return this.drafts.get(characters, character.id)?.audience === 'referees';
  }

  seal(key: string, subject: string, terms: Record<string, unknown>) {
    const secret = { terms, salt: randomHex() };
    this.drafts.put(secrets, key, secret, 'referees');
    this.drafts.put(seals, key, { subject, seal: sealOf(secret), opened: undefined });
  }

  unseal(key: string, use: Opened['use'] = 'book') {
    const open = this.drafts.get(seals, key)?.value.opened;
    if (open) return open.terms;
    const secret = this.drafts.get(secrets, key)?.value;
    // A seat's own copy of the books has the seal alone.
    if (!secret)
      throw invalid('sealed', { es: 'Parte de esta tirada es secreta.', en: 'Part of this roll is secret.' });
    this.unsealed.push({ ...secret, use });
    return secret.terms;
  }

  discardSeal(key: string) {
    this.drafts.remove(secrets, key);
    this.drafts.remove(seals, key);
  }

  adopt(overrides: unknown, base: Ruleset | null = this.ruleset) {
    this.refuseWhileBidding();
    this.drafts.put(rulesets, ONLY, readRuleset(this.occasion.catalogue.games, overrides, base ?? undefined));
  }

  say(line: Text, audience?: Audience) {
    this.#lines.push([line, audience]);
  }

  /** What this action tells an audience. */
  page(audience: Audience): Page {
    const page = this.#pages.get(audience) ?? { changes: [] };
    this.#pages.set(audience, page);
    return page;
  }

  /** Ends the action. Only pages that tell what was done say who did it and why. */
  close(note: string | undefined): [Audience, Page][] {
    const { as, vs } = this.cast;
    this.page(this.audience);
    for (const [audience, page] of this.#pages) {
      if (audience !== this.audience && !page.roll && !page.disclosure) continue;
      Object.assign(page, {
        as: page.as ?? (as && refTo(as)),
        vs: page.vs ?? (vs && refTo(vs)),
        note: page.reveals ? page.note : note,
      });
    }
    for (const [line, audience = this.audience] of this.#lines) {
      const page = this.page(audience);
      page.lines = [...(page.lines ?? []), line];
      // A missing note would tell the table that a party-wide action also reached somebody hidden.
      if (!as && !page.reveals) page.note = note;
    }
    for (const [audience, change] of this.drafts.changes()) this.page(audience).changes.push(change);
    return copyJson([...this.#pages]);
  }
}
