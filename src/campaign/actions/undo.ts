import { characters } from '../../kit/character.ts';
import type { Held } from '../../kit/view.ts';
import type { Entry } from '../../proof/entry.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { withValue } from '../changes.ts';
import type { Ledger } from '../ledger.ts';
import { challenges, seats, tickets } from '../records.ts';
import { defineCore, type LogReader } from '../request.ts';

const permanent = new Set([seats, challenges, tickets].map(({ name }) => name));

// What has been shown cannot be unseen, and seats and sealed bids have their own ways back.
const isUndoable = ({ action, roll, reveals, undoes, voided, changes, lines }: Entry) =>
  !undoes &&
  !voided &&
  action !== 'campaign.create' &&
  ((roll && !reveals) ||
    changes.some(({ collection }) => !permanent.has(collection)) ||
    (lines && changes.length === 0 && !reveals));

/** The entries of the newest act that still stands, then any that revealed it. */
async function lastStanding(read: LogReader): Promise<Entry[]> {
  const undone = new Set<string>();
  const reveals: Entry[] = [];
  let act: Entry[] = [];
  for await (const { entry, part } of read({ newestFirst: true })) {
    if (entry.undoes) undone.add(entry.undoes);
    if (entry.reveals) reveals.push(entry);
    act.unshift(entry);
    if (part > 0) continue;
    if (!undone.has(entry.act) && act.some(isUndoable))
      return [...act, ...reveals.filter((each) => each.reveals === entry.act)];
    act = [];
  }
  return [];
}

function retract(ledger: Ledger, { audience, changes }: Entry) {
  for (const { collection: name, key, path, from } of changes.toReversed()) {
    const collection = ledger.occasion.catalogue.collections.get(name);
    if (!collection || collection.permanent) continue;
    const held: Held | undefined = ledger.drafts.get(collection, key);
    const mine = held?.audience === audience;
    const value = withValue(mine ? held.value : undefined, path, from);
    if (value !== undefined) ledger.drafts.put(collection, key, value, audience);
    else if (mine) ledger.drafts.remove(collection, key);
  }
}

export const undo = defineCore({
  id: 'undo',
  title: { es: 'Deshacer', en: 'Undo' },
  summary: {
    es: 'Anula la última acción que sigue en pie. Sus dados quedan a la vista.',
    en: 'Retracts the last action that still stands. Its dice stay in view.',
  },
  example: { es: '--note "era el turno de Íñigo"', en: '--note "it was Íñigo\'s turn"' },
  role: 'master',
  cast: 'none',
  fields: {},
  consult: lastStanding,
  apply(ledger, _input, { past }) {
    const [first] = past;
    if (!first) throw invalid('nothing-to-undo', { es: 'No hay nada que deshacer.', en: 'There is nothing to undo.' });
    ledger.refuseWhileBidding();
    // Whoever saw any of the action sees it retracted, and nobody else.
    const told = past.find((entry) => entry.audience === 'table') ?? first;
    ledger.audience = told.audience;
    for (const entry of past) {
      const { as, vs, audience } = entry;
      const page = ledger.page(audience);
      Object.assign(page, { undoes: first.act, as: page.as ?? as, vs: page.vs ?? vs });
      if (entry.act === first.act) retract(ledger, entry);
    }
    // Hiding refuses a character whom a player has taken up since.
    for (const { value, audience } of ledger.list(characters)) {
      if (audience === 'referees' && ledger.holderOf(value.id)) ledger.hide(value);
    }
    const title = ledger.occasion.catalogue.actions.get(first.action)?.title ?? verbatim(first.action);
    ledger.say({ es: `Se deshace: ${title.es}.`, en: `Undone: ${title.en}.` });
  },
});
