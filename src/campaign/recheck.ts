import { isRoll } from '../kit/action.ts';
import { characters } from '../kit/character.ts';
import { sameJson } from '../kit/json.ts';
import { sides } from '../kit/sides.ts';
import { replay, ruleOf } from '../proof/check-roll.ts';
import type { Disclosure, Entry, Opened, RollRecord } from '../proof/entry.ts';
import type { Fault } from '../proof/faults.ts';
import { type Secret, sealOf } from '../proof/seal.ts';
import type { Catalogue } from './catalogue.ts';
import { Ledger } from './ledger.ts';
import { challenges, seals, seats } from './records.ts';
import { valuesOf } from './rolling.ts';
import { heldIn, type State } from './state.ts';

/** A roll as the books stood when it was made. */
export interface Moment {
  before: State;
  entry: Entry;
}

type Spent = readonly [seal: string, use: Opened['use']];

/** Books in which only the given secrets can be read, each under the seal that the table was shown. */
class OpenedLedger extends Ledger {
  known: readonly Secret[] = [];

  override unseal(key: string) {
    const { seal, opened } = this.drafts.get(seals, key)?.value ?? {};
    const secret = opened ?? this.known.find((each) => sealOf(each) === seal);
    if (!secret) throw new Error('No known secret has that seal');
    if (!opened) this.unsealed.push({ ...secret, use: 'book' });
    return secret.terms;
  }
}

/** The terms that the action gives from the sheets, or nothing where this export does not hold enough to tell. */
function termsAt(
  catalogue: Catalogue,
  { before, entry }: Moment,
  told: RollRecord | Disclosure,
  opened: readonly Opened[],
) {
  const action = catalogue.actions.get(entry.action);
  const seat = heldIn(before, seats, entry.seat)?.value;
  if (!action || !isRoll(action) || !seat || !ruleOf(catalogue.rules, told)) return undefined;
  const ledger = new OpenedLedger({ catalogue, state: before, vault: new Map(), seat, act: entry.act, now: entry.at });
  ledger.known = opened;
  for (const part of ['as', 'vs'] as const) {
    const id = entry[part]?.id;
    ledger.cast[part] = id === undefined ? undefined : heldIn(before, characters, id)?.value;
  }
  if ((entry.as && !ledger.cast.as) || (entry.vs && !ledger.cast.vs)) return undefined;
  try {
    const { terms } = action.prepare(ledger, valuesOf(action, told.input, opened));
    return ledger.unsealed.length === opened.filter(({ use }) => use === 'book').length ? { terms } : 'seal';
  } catch {
    // Open terms are there for anyone to read. Sealed ones have only this check.
    return opened.length > 0 ? 'seal' : undefined;
  }
}

export function termsFault(catalogue: Catalogue, moment: Moment, roll: RollRecord): Fault | undefined {
  const opened = roll.opened ?? [];
  const misused = ([seal, use]: Spent) => !opened.some((each) => each.use === use && sealOf(each) === seal);
  const spent = sealsSpent(moment.before, moment.entry);
  const isContest = spent.some(([, use]) => use !== 'input');
  if (spent.some(misused) || (isContest && !sides.every((side) => opened.some(({ use }) => use === side))))
    return 'seal';
  // A second secret for the same use would override the sealed one.
  const uses = opened.flatMap(({ use }) => (use === 'book' ? [] : use));
  if (new Set(uses).size < uses.length) return 'seal';
  const found = termsAt(catalogue, moment, roll, opened);
  if (found === 'seal') return found;
  return found && !sameJson(found.terms, roll.terms) ? 'terms' : undefined;
}

const agrees = (disclosed: Disclosure, outcome: unknown) =>
  sameJson({ ...(outcome as object), ...disclosed.outcome }, outcome);

/** Whether a roll, now that it is known whole, is the one that the table was told of. */
export function disclosureFault(disclosed: Disclosure, roll: RollRecord): Fault | undefined {
  if (!sameJson(disclosed.seals, (roll.opened ?? []).map(sealOf))) return 'seal';
  const same = (['rule', 'version', 'input', 'origin'] as const).every((key) => sameJson(disclosed[key], roll[key]));
  return same && sameJson(disclosed.dice ?? roll.dice, roll.dice) && agrees(disclosed, roll.outcome)
    ? undefined
    : 'disclosure';
}

/** Whether what the table was told of a roll follows from a secret that has now been opened. */
export function openedFault(catalogue: Catalogue, moment: Moment, secret: Secret): Fault | undefined {
  const disclosed = moment.entry.disclosure as Disclosure;
  const rule = ruleOf(catalogue.rules, disclosed);
  const dice = disclosed.origin === 'none' ? [] : disclosed.dice;
  if (!rule || !dice || disclosed.seals.length > 1) return undefined;
  const use = new Map(sealsSpent(moment.before, moment.entry)).get(sealOf(secret)) ?? 'book';
  const found = termsAt(catalogue, moment, disclosed, [{ ...secret, use }]);
  if (typeof found !== 'object') return found;
  return agrees(disclosed, replay(rule, found.terms, dice)?.outcome) ? undefined : 'disclosure';
}

/** The seals that lay on the table before an entry and that it takes away: a called roll's, or a first bid's. */
export function sealsSpent(before: State, { changes }: Entry): Spent[] {
  return changes.flatMap(({ collection, key, path, to }): Spent[] => {
    if (path.length > 0 || to !== undefined) return [];
    const challenge = collection === challenges.name ? heldIn(before, challenges, key)?.value : undefined;
    const sealed = collection === seals.name ? heldIn(before, seals, key)?.value : undefined;
    if (sealed && !sealed.opened) return [[sealed.seal, 'input']];
    return sides.flatMap((side) => (challenge?.[side].seal ? [[challenge[side].seal, side] as const] : []));
  });
}

/** The secrets that an entry opens, each with the seal that the table had for it. */
export function sealsOpened(
  before: State,
  after: State,
  { changes, undoes }: Entry,
): { secret: Secret; seal: string }[] {
  // An undo only puts back what was checked when it was first written.
  if (undoes) return [];
  const keys = new Set(changes.filter(({ collection }) => collection === seals.name).map(({ key }) => key));
  return [...keys].flatMap((key) => {
    const { opened, seal = '' } = heldIn(after, seals, key)?.value ?? {};
    return opened ? [{ secret: opened, seal: heldIn(before, seals, key)?.value.seal ?? seal }] : [];
  });
}
