import { play } from '../../dice/play.ts';
import { typedFaces } from '../../dice/sources.ts';
import { isRoll } from '../../kit/action.ts';
import { characters } from '../../kit/character.ts';
import { name } from '../../kit/field.ts';
import type { View } from '../../kit/view.ts';
import type { Entry, RollRecord } from '../../proof/entry.ts';
import { findNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import type { Ledger } from '../ledger.ts';
import { seals, secrets } from '../records.ts';
import { defineCore } from '../request.ts';
import { valuesOf } from '../rolling.ts';

/** Does the bookkeeping that waited for the roll to be known. */
function settle(ledger: Ledger, { action: id, as, vs }: Entry, roll: RollRecord) {
  const action = ledger.occasion.catalogue.actions.get(id);
  if (!action || !isRoll(action) || !action.whenOpen || !roll.waiting || action.rule.version !== roll.version) return;
  if ([as, vs].some((character) => character && !ledger.get(characters, character.id))) return;
  if (as) ledger.cast.as = ledger.character(as.id);
  if (vs) ledger.cast.vs = ledger.character(vs.id);
  const played = play(action.rule.resolve, roll.terms, typedFaces(roll.dice.map(({ face }) => face)));
  action.whenOpen(ledger, played, valuesOf(action, roll.input, roll.opened ?? []));
}

const revealRoll = defineCore({
  id: 'reveal.roll',
  title: { es: 'Revelar una tirada', en: 'Reveal a roll' },
  summary: {
    es: 'Enseña a la mesa una tirada privada, a ciegas o con datos ocultos.',
    en: 'Shows the table a private or blind roll, or one with hidden terms.',
  },
  example: { es: '--act 3f9c01d2aa07b4e1c5d8', en: '--act 3f9c01d2aa07b4e1c5d8' },
  role: 'referee',
  cast: 'none',
  fields: { act: name({ label: { es: 'Identificador de la tirada', en: "The roll's act" } }) },
  async consult(read, { act }) {
    const entries: Entry[] = [];
    for (const query of [{ act }, { about: act }]) for await (const { entry } of read(query)) entries.push(entry);
    return entries;
  },
  apply(ledger, { act }, { past, request }) {
    const entry = past.find(({ roll }) => roll);
    if (!entry?.roll)
      throw invalid('no-roll', { es: 'No hay ninguna tirada con ese identificador.', en: 'No roll has that act.' });
    if (past.some(({ roll, audience }) => roll && audience === 'table')) {
      throw invalid('not-hidden', {
        es: 'Esa tirada ya está a la vista de todos.',
        en: 'Everyone can already see that roll.',
      });
    }
    const { as, vs, note, roll } = entry;
    Object.assign(ledger.page('table'), { reveals: act, as, vs, note, roll });
    // The entry's note stays the roll's own, which its pledge covers.
    if (request.note) ledger.say(verbatim(request.note));
    if (!past.some(({ undoes }) => undoes)) settle(ledger, entry, roll);
    else ledger.say({ es: 'Esta tirada se había deshecho.', en: 'This roll had been undone.' });
  },
});

const unopened = (view: View) =>
  view.list(seals).flatMap(({ key, value }) => (value.opened ? [] : [{ code: key, label: verbatim(value.subject) }]));

const revealSecret = defineCore({
  id: 'reveal.secret',
  title: { es: 'Abrir un sello', en: 'Open a seal' },
  summary: {
    es: 'Enseña a la mesa una dificultad oculta, y demuestra que no ha cambiado.',
    en: 'Shows the table a hidden difficulty, and proves that it has not changed.',
  },
  example: { es: '--seal "Subir al balcón"', en: '--seal "Climb the balcony"' },
  role: 'referee',
  cast: 'none',
  fields: { seal: name({ label: seals.field.label, among: ({ view }) => (view ? unopened(view) : []) }) },
  apply(ledger, input) {
    const { code } = findNamed(input.seal, unopened(ledger), seals.field.label);
    const seal = ledger.edit(seals, code);
    ledger.unseal(code);
    seal.opened = ledger.get(secrets, code)?.value;
    const values = Object.values(seal.opened?.terms ?? {}).join(', ');
    ledger.say({
      es: `Se abre el sello de «${seal.subject}»: ${values}.`,
      en: `The seal on "${seal.subject}" is opened: ${values}.`,
    });
  },
});

export const revealActions = [revealRoll, revealSecret];
