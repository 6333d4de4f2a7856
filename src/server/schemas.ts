import type { Field, Fields } from '../kit/field.ts';

type Schema = Record<string, unknown>;

const isRequired = (field: Field): boolean =>
  !field.optional &&
  field.default === undefined &&
  (field.kind !== 'group' || Object.values(field.fields).some(isRequired));

/** With `partial`, nothing is required: a called roll brings some of its terms with it. */
export function schemaOfFields(fields: Fields, partial = false): Schema {
  const members = Object.entries(fields);
  return {
    type: 'object',
    properties: Object.fromEntries(members.map(([key, field]) => [key, schemaOf(field)])),
    required: members.flatMap(([key, field]) => (!partial && isRequired(field) ? [key] : [])),
    additionalProperties: false,
  };
}

function shapeOf(field: Field): Schema {
  switch (field.kind) {
    case 'integer':
      return { type: 'integer', minimum: field.min, maximum: field.max };
    case 'flag':
      return { type: 'boolean' };
    case 'choice':
      return { type: 'string', enum: field.choices.map(({ code }) => code) };
    case 'name':
      return { type: field.numbers ? ['string', 'integer'] : 'string' };
    case 'text':
      return { type: 'string', maxLength: field.maxLength };
    case 'list':
      return { type: 'array', items: schemaOf(field.item) };
    case 'map':
      return { type: 'object', additionalProperties: schemaOf(field.value) };
    case 'group':
      return schemaOfFields(field.fields, field.default !== undefined);
    case 'json':
      return {};
  }
}

/** A field's plain form as JSON Schema. The server also takes what people type, such as `Marinero=8, Líder=4`. */
const schemaOf = (field: Field): Schema => ({
  title: field.label.en,
  description: field.help?.en,
  ...shapeOf(field),
  default: field.default,
});
