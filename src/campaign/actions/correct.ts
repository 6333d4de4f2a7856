import { characters } from '../../kit/character.ts';
import { type Field, flag, json, name, optional, text } from '../../kit/field.ts';
import { isObject, own, sameJson } from '../../kit/json.ts';
import { membersOf, readField } from '../../kit/read-field.ts';
import type { Collection } from '../../kit/view.ts';
import { asNamed, findNamed, matches } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { withValue } from '../changes.ts';
import type { Ledger } from '../ledger.ts';
import { coreCollections } from '../records.ts';
import { defineCore } from '../request.ts';
import { refuseTakenName } from './characters.ts';

/** Follows names as people type them down a record. A map's last step may be a new name. */
function locate(ledger: Ledger, root: Field, record: unknown, typed: readonly string[]) {
  let [field, value] = [root, record];
  const path = typed.map((step, index) => {
    let key: string;
    if (field.kind === 'map') {
      const known = [...(field.among?.({ ruleset: ledger.ruleset, view: ledger }) ?? [])];
      const stored = asNamed(Object.keys(isObject(value) ? value : {})).filter(
        ({ code }) => !known.some((each) => each.code === code),
      );
      const isNew = index === typed.length - 1 && matches(step, [...known, ...stored]).length === 0;
      key = isNew ? step : findNamed(step, [...known, ...stored], field.label).code;
      field = { ...field.value, label: verbatim(key) };
    } else {
      const members = membersOf(field.kind === 'group' ? field.fields : {}).filter(
        ({ code }) => index > 0 || code !== 'id',
      );
      ({ code: key, field } = findNamed(step, members, field.label));
    }
    value = own(value, key);
    return key;
  });
  return { path, field, value };
}

function target(ledger: Ledger, typed: string[]): { collection: Collection; key: string; steps: string[] } {
  const { collections } = ledger.occasion.catalogue;
  if (ledger.cast.as)
    return { collection: collections.get(characters.name) as Collection, key: ledger.actor.id, steps: typed };
  const [kind = '', record = '', ...steps] = typed;
  const correctable = [...collections.values()].filter((each) => !each.permanent && !coreCollections.includes(each));
  const named = correctable.map((collection) => ({ code: collection.name, label: collection.field.label, collection }));
  const { collection } = findNamed(kind, named, { es: 'Qué corregir', en: 'What to correct' });
  const records = ledger
    .list(collection)
    .map(({ key, value }) => ({ code: key, label: verbatim(`${own(value, 'name') ?? key}`) }));
  return { collection, key: findNamed(record, records, collection.field.label).code, steps };
}

const pathLabel = { es: 'Dato', en: 'Which value' };

export const correct = defineCore({
  id: 'correct',
  title: { es: 'Corregir', en: 'Correct' },
  summary: {
    es: 'Cambia cualquier valor a mano. El motivo queda en el registro.',
    en: 'Sets any value by hand. The reason goes in the log.',
  },
  example: {
    es: '--as Ana --path csystem.habilidades.Pelea --value 6 --reason "errata en la ficha"',
    en: '--as Ana --path csystem.skills.Pelea --value 6 --reason "typo on the sheet"',
  },
  role: 'master',
  cast: 'optional',
  fields: {
    path: json({
      label: pathLabel,
      help: {
        es: 'Dónde está en la ficha, con puntos. Sin personaje, empieza por el tipo de registro y su nombre.',
        en: 'Where it is on the sheet, with dots. With no character, start with the kind of record and its name.',
      },
    }),
    value: optional(json({ label: { es: 'Valor nuevo', en: 'New value' } })),
    remove: flag({ label: { es: 'Quitarlo', en: 'Remove it' } }),
    reason: name({ label: { es: 'Motivo', en: 'Reason' } }),
  },
  apply(ledger, input) {
    const dotted = () => readField(text({ label: pathLabel }), input.path).split('.');
    const typed = (Array.isArray(input.path) ? input.path : dotted()).map((step) =>
      readField(name({ label: pathLabel }), step),
    );
    const { collection, key, steps } = target(ledger, typed);
    if (input.remove === (input.value !== undefined) || steps.length === 0) {
      throw invalid('no-change', {
        es: 'Indica un dato y, o bien su valor nuevo, o bien que se quita.',
        en: 'Name a value, and either give its new value or remove it.',
      });
    }
    const record = ledger.edit(collection, key);
    const { path, field, value } = locate(ledger, collection.field, record, steps);
    const corrected = readField(
      collection.field,
      withValue(record, path, input.remove ? undefined : readField(field, input.value, value)),
    );
    if (sameJson(corrected, record))
      throw invalid('no-change', { es: 'Ya tiene ese valor.', en: 'It already has that value.' });
    if (collection.name === characters.name && path[0] === 'name') refuseTakenName(ledger, `${input.value}`, key);
    ledger.put(collection, key, corrected);
    ledger.say({ es: `Corrección del máster: ${input.reason}`, en: `The game master's correction: ${input.reason}` });
  },
});
