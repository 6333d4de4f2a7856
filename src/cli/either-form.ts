import { type Field, type Fields, optional, text } from '../kit/field.ts';
import { invalid } from '../words/refusal.ts';
import { inBoth, joined, type Text } from '../words/text.ts';
import { mapFields } from './action-fields.ts';
import type { Command } from './command.ts';
import type { Globals } from './globals.ts';

const without = (fields: Fields, others: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !Object.hasOwn(others, key)));

/** The same flags, each refused with `why` as soon as it is given. */
const refusing = (fields: Fields, why: Text, applies?: (value: unknown) => boolean) =>
  mapFields(fields, ({ kind, label }) => ({
    ...optional(text({ label })),
    ...(kind === 'flag' && { kind }),
    // So that it is not offered in place of an unknown flag.
    ...(!applies && { isRefused: true }),
    check(value) {
      if (applies?.(value) ?? true) throw invalid('other-form', why);
    },
  }));

/** Flags are read in order, so these come first: their refusal says more than a missing value's would. */
const guarded = (command: Command, guards: Fields): Command => ({
  ...command,
  fields: { ...guards, ...without(command.fields, guards) },
});

/** The same command, answering flags that belong to another with `why`. */
export const pointingElsewhere = (command: Command, fields: Fields, why: Text) =>
  guarded(command, refusing(fields, why));

const marked = (fields: Fields, mark: Text) =>
  mapFields(fields, (field) => ({
    ...field,
    optional: true,
    label: inBoth((language) => `${field.label[language]} (${mark[language]})`),
  }));

/** A number that `--as` turns into a name on the sheet. */
const turnsIntoName = (field: Field, acting: Field | undefined) =>
  field.kind === 'integer' && ['name', 'choice', 'list'].includes(acting?.kind ?? '');

const byName = { es: 'Con --as, su nombre en la ficha.', en: 'With --as, its name on the sheet.' };
const neededAlone = { es: 'Sin --as, no puede faltar.', en: 'Required without --as.' };

/** The flags that both forms take, each saying how `--as` changes it. */
const contrasted = (alone: Fields, acting: Fields): Fields =>
  Object.fromEntries(
    Object.entries(alone).map(([key, field]) => {
      const excused = !field.optional && field.default === undefined && acting[key]?.optional === true;
      const notes = [field.help, turnsIntoName(field, acting[key]) && byName, excused && neededAlone];
      const help = joined(
        notes.flatMap((note) => note || []),
        ' ',
      );
      return [key, { ...field, help, optional: field.optional || excused }];
    }),
  );

const numberWanted = {
  es: 'Aquí va un número. Para leerlo de una ficha, añade --as con el personaje.',
  en: 'A number goes here. To read it from a sheet, add --as and the character.',
};

/** A command that stands alone without `--as` and acts in a campaign with it. Each form points to the other. */
export function eitherForm(alone: Command, acting: Command, isActing: boolean, { help }: Globals): Command {
  const [aloneOnly, actingOnly] = [without(alone.fields, acting.fields), without(acting.fields, alone.fields)];
  const example = joined(acting.examples.slice(0, 1));
  if (help) {
    const fields = {
      ...(isActing ? acting.fields : contrasted(alone.fields, acting.fields)),
      ...marked(aloneOnly, { es: 'sin --as', en: 'without --as' }),
      ...marked(actingOnly, { es: 'con --as', en: 'with --as' }),
    };
    return { ...alone, fields, examples: [...alone.examples, ...acting.examples] };
  }
  if (isActing) {
    const { ruleset, ...terms } = aloneOnly;
    return guarded(acting, {
      ...refusing(terms, {
        es: `En una campaña los números salen de la ficha, como en «${example.es}». Quita --as para dar tú las cifras, o quita esta opción.`,
        en: `In a campaign the numbers come from the sheet, as in "${example.en}". Drop --as to give the figures yourself, or drop this option.`,
      }),
      ...refusing(ruleset ? { ruleset } : {}, {
        es: 'Con --as rige el reglamento de la campaña. Cámbialo con «tirada campaign adopt <archivo>».',
        en: 'With --as, the campaign\'s ruleset applies. Change it with "tirada campaign adopt <file>".',
      }),
    });
  }
  const takesNames = Object.entries(alone.fields).filter(([key, field]) => turnsIntoName(field, acting.fields[key]));
  return guarded(
    { ...alone, examples: [...alone.examples, ...acting.examples] },
    {
      ...refusing(actingOnly, {
        es: `Para usar una ficha hace falta --as, como en «${example.es}». Añádelo, o quita esta opción.`,
        en: `Using a sheet takes --as, as in "${example.en}". Add it, or drop this option.`,
      }),
      ...refusing(Object.fromEntries(takesNames), numberWanted, (value) => /^\p{L}/u.test(`${value}`)),
    },
  );
}
