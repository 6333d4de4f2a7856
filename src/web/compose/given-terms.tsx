import type { Fields } from '../../kit/field.ts';
import type { JsonObject } from '../../kit/json.ts';
import { valueText } from '../../render/changes.ts';
import { Facts } from '../ui/display.tsx';

interface GivenProps {
  fields: Fields;
  input: JsonObject;
  hidden?: readonly string[];
  note?: string;
}

/** The terms that somebody else has set. */
export function GivenTerms({ fields, input, hidden = [], note }: GivenProps) {
  const rows = Object.entries(fields).flatMap(([key, field]) => {
    if (hidden.includes(key)) return { label: field.label, value: { es: 'en secreto', en: 'secret' } };
    return key in input ? { label: field.label, value: valueText(field, input[key]) } : [];
  });
  return (
    <>
      {note && <p class="note">{note}</p>}
      {rows.length > 0 && <Facts rows={rows} />}
    </>
  );
}
