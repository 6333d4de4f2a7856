import { defineAction, defineRoll } from '../../kit/action.ts';
import { type Character, characters } from '../../kit/character.ts';
import type { Panel, View } from '../../kit/view.ts';
import { invalid } from '../../words/refusal.ts';
import { figure, inBoth, joined, verbatim } from '../../words/text.ts';
import { edgeFields } from './edge.ts';
import { initiative } from './initiative.ts';
import { sheet } from './sheet.ts';

const orderTitle = { es: 'Orden de iniciativa', en: 'Initiative order' };

/** Those who have rolled, highest first. Those who tie share a place. */
export function turnOrder(present: readonly Character[]) {
  const tied = new Map<number, Character[]>();
  for (const character of present) {
    const total = sheet.find(character)?.initiative;
    if (total !== undefined) tied.set(total, [...(tied.get(total) ?? []), character]);
  }
  return [...tied]
    .sort(([one], [other]) => other - one)
    .map(([total, members], index) => ({ place: index + 1, total, members }));
}

const places = (present: readonly Character[]): Panel['rows'] =>
  turnOrder(present).map(({ place, total, members }) => {
    const names = members.map(({ name }) => name).sort();
    const note = names.length > 1 ? { es: ', empate', en: ', tied' } : verbatim('');
    return {
      label: { es: `${place}.º`, en: `No. ${place}` },
      value: inBoth((language) => `${names.join(' = ')} (${figure(total)}${note[language]})`),
    };
  });

export function showTable(view: View): Panel[] {
  const rows = places(view.list(characters).map(({ value }) => value));
  return rows.length > 0 ? [{ title: orderTitle, rows }] : [];
}

export const initiativeAction = defineRoll({
  rule: initiative,
  example: verbatim('--as Lía --advantages 1'),
  fields: edgeFields,
  prepare(book, input) {
    const { actor } = book;
    // A referee may roll again, to break a tie.
    if (sheet.of(actor).initiative !== undefined && !book.byReferee) {
      throw invalid('already-rolled', {
        es: `${actor.name} ya ha tirado iniciativa en este combate.`,
        en: `${actor.name} has already rolled initiative in this combat.`,
      });
    }
    return { terms: initiative.terms(input, book.ruleset) };
  },
  whenOpen(book, { outcome }) {
    const { actor } = book;
    sheet.of(actor).initiative = outcome.total;
    // The line is as public as the actor, so it names hidden characters only when the actor is one.
    const others = book
      .list(characters)
      .filter(({ value, audience }) => value.id !== actor.id && (audience === 'table' || book.isHidden(actor)));
    const order = joined(places([actor, ...others.map(({ value }) => value)]).map(({ value }) => value));
    book.say(inBoth((language) => `${orderTitle[language]}: ${order[language]}.`));
  },
});

export const endCombat = defineAction({
  id: 'universal.end-combat',
  title: { es: 'Terminar el combate', en: 'End the combat' },
  summary: { es: 'Borra el orden de iniciativa.', en: 'Clears the initiative order.' },
  example: verbatim(''),
  role: 'referee',
  cast: 'none',
  fields: {},
  apply(book) {
    for (const { key, value } of book.list(characters)) {
      if (sheet.find(value)?.initiative !== undefined) delete sheet.of(book.edit(characters, key)).initiative;
    }
    book.say({ es: 'El combate termina.', en: 'The combat ends.' }, 'table');
  },
});
