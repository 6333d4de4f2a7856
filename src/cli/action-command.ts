import { type Action, isRoll } from '../kit/action.ts';
import type { Field } from '../kit/field.ts';
import { invalid } from '../words/refusal.ts';
import { inBoth } from '../words/text.ts';
import { mapFields, requestFields } from './action-fields.ts';
import { type Call, type Command, type Entry, titled } from './command.ts';
import { previewFields } from './commands/rule.ts';
import { type Globals, globalFields } from './globals.ts';

/** `gear.shot` as it is typed after its game. */
export const wordOf = (id: string) => id.slice(id.indexOf('.') + 1);

/** What a bare word after the command stands for, as in `seat add Marta`, `character hide Guarda` or `cliche award 8`. */
function subjectOf(action: Action): [string, Field] | undefined {
  const { fields, cast } = action;
  const [first] = Object.entries(fields);
  if (!first)
    return cast === 'one' ? ['as', { ...globalFields.as, label: { es: 'Personaje', en: 'Character' } }] : first;
  const [, { kind, optional, default: usual }] = first;
  const needed = !optional && usual === undefined;
  // A roll's first flag is one among equals, as a characteristic is beside a skill.
  const fits = isRoll(action) ? kind === 'name' && needed : kind === 'name' || (kind === 'integer' && needed);
  return fits ? first : undefined;
}

function withSubject(call: Call, key: string): Call {
  const { words, typed, globals } = call;
  const [word] = words;
  if (word === undefined) return call;
  if ((key === 'as' ? globals.as : typed[key]) !== undefined) {
    throw invalid('stray-argument', {
      es: `Sobra «${word}». Si es parte de un valor con espacios, ponlo entre comillas.`,
      en: `"${word}" is left over. If it is part of a value with spaces, put that in quotes.`,
    });
  }
  return key === 'as' ? { ...call, globals: { ...globals, as: word } } : { ...call, typed: { ...typed, [key]: word } };
}

/** An action as a command. Its flags are its fields. */
export function actionCommand(action: Action, { help }: Pick<Globals, 'help'>): Command {
  const [key, subject] = subjectOf(action) ?? [];
  // What is missing is for the campaign to say: a called roll brings terms of its own.
  const own = help ? action.fields : mapFields(action.fields, (field) => ({ ...field, optional: true }));
  return {
    summary: titled(action),
    examples: [action.example],
    words: subject && { label: inBoth((language) => subject.label[language].toLowerCase()), least: 0, most: 1 },
    fields: { ...own, ...requestFields(action), ...(isRoll(action) && previewFields) },
    run: async (call) => (await import('./act.ts')).act(action, key ? withSubject(call, key) : call),
  };
}

export const actionEntry = (action: Action): Entry => ({
  code: wordOf(action.id),
  label: action.title,
  load: (globals) => actionCommand(action, globals),
});
