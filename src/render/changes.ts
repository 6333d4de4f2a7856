import type { Catalogue } from '../campaign/catalogue.ts';
import { rulesets, settings } from '../campaign/records.ts';
import type { Field } from '../kit/field.ts';
import { isObject } from '../kit/json.ts';
import { defaultRuleset, rulesetField } from '../kit/ruleset.ts';
import type { Change } from '../proof/entry.ts';
import { figure, inBoth, joined, type Text, verbatim } from '../words/text.ts';

const isEmpty = (value: unknown) =>
  (value ?? '') === '' || (typeof value === 'object' && Object.keys(value as object).length === 0);

/** A field's value as a person reads it. */
export function valueText(field: Field | undefined, value: unknown): Text {
  if (isEmpty(value)) return verbatim('—');
  if (typeof value === 'number') return verbatim(figure(value));
  if (typeof value === 'boolean') return value ? { es: 'sí', en: 'yes' } : verbatim('no');
  if (Array.isArray(value))
    return joined(value.map((item) => valueText(field?.kind === 'list' ? field.item : undefined, item)));
  if (!isObject(value))
    return nameIn(field?.kind === 'choice' || field?.kind === 'name' ? field : undefined, `${value}`);
  // A new sheet is mostly defaults, which would bury what it does say.
  const telling = Object.entries(value).filter(
    ([key, member]) => field?.kind !== 'group' || !(isEmpty(member) || member === stepInto(field, key).inner?.default),
  );
  const members = (telling.length > 0 ? telling : Object.entries(value)).map(([key, member]) => {
    const { label, inner } = stepInto(field, key);
    return joined([label, valueText(inner, member)], ' ');
  });
  return inBoth((language) => `(${joined(members)[language]})`);
}

function nameIn(field: Field | undefined, code: string): Text {
  const known =
    field?.kind === 'choice'
      ? field.choices
      : field && 'among' in field
        ? field.among?.({ ruleset: defaultRuleset })
        : [];
  return known?.find((each) => each.code === code)?.label ?? verbatim(code);
}

function stepInto(field: Field | undefined, key: string): { label: Text; inner?: Field } {
  if (field?.kind === 'map') return { label: nameIn(field, key), inner: field.value };
  const inner = field?.kind === 'group' && Object.hasOwn(field.fields, key) ? field.fields[key] : undefined;
  return { label: inner?.label ?? verbatim(key), inner };
}

/** An event in words: `Ana › Items › rifle › Wear: −1 → −2`. Nothing for the campaign's own machinery. */
export function changeText(
  { collections, games }: Catalogue,
  { collection: name, key, name: called = key, path, from, to }: Change,
): Text | undefined {
  const collection = collections.get(name);
  // A setting's new value is worth telling, though its record is machinery.
  if (!collection || (collection.quiet && !(name === settings.name && path.length > 0))) return undefined;
  const isRuleset = collection === rulesets;
  if (path.length === 0) {
    if (isRuleset) return undefined;
    return inBoth((language) => `${to === undefined ? '−' : '+'} ${collection.field.label[language]}: ${called}`);
  }
  let field: Field | undefined = isRuleset ? rulesetField(games) : collection.field;
  const steps = [isRuleset ? collection.field.label : verbatim(called)];
  for (const step of path) {
    const { label, inner } = stepInto(field, step);
    steps.push(label);
    field = inner;
  }
  const [place, before, after] = [joined(steps, ' › '), valueText(field, from), valueText(field, to)];
  return inBoth((language) => `${place[language]}: ${before[language]} → ${after[language]}`);
}
