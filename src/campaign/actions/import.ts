import { type Character, characters, newcomerFields } from '../../kit/character.ts';
import { group, json, list, optional } from '../../kit/field.ts';
import { isObject, own } from '../../kit/json.ts';
import { readField, within } from '../../kit/read-field.ts';
import { findNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { counted } from '../../words/text.ts';
import { settingsIn } from '../attempt.ts';
import type { Ledger } from '../ledger.ts';
import { defineCore } from '../request.ts';

/** `over` laid on `base` at every depth, so that what a spreadsheet leaves out stays as play left it. */
function laidOver(base: unknown, over: unknown): unknown {
  if (!isObject(base) || !isObject(over)) return over;
  const laid = Object.entries(over).map(([key, value]) => [key, laidOver(own(base, key), value)]);
  return { ...base, ...Object.fromEntries(laid) };
}

function fill(ledger: Ledger, character: Character, sheets: unknown) {
  const { games } = settingsIn(ledger);
  const named = ledger.occasion.catalogue.games.flatMap(({ name, title, sheet }) =>
    sheet && games.includes(name) ? [{ code: name, label: title, sheet }] : [],
  );
  if (!isObject(sheets))
    throw invalid('bad-value', {
      es: 'Cada ficha va bajo el nombre de su juego.',
      en: "Each sheet goes under its game's name.",
    });
  for (const [game, values] of Object.entries(sheets)) {
    const { sheet } = findNamed(game, named, { es: 'Juegos de la campaña', en: "The campaign's games" });
    character[sheet.game] = within(game, () => readField(sheet.field, laidOver(sheet.start(character), values)));
  }
}

const row = group(
  { ...newcomerFields, sheets: optional(json({ label: { es: 'Fichas', en: 'Sheets' } })) },
  { label: characters.field.label },
);

export const importCharacters = defineCore({
  id: 'character.import',
  title: { es: 'Importar personajes', en: 'Import characters' },
  summary: {
    es: 'Crea o pone al día varios personajes: todos o ninguno.',
    en: 'Creates or updates several characters: all of them or none.',
  },
  example: { es: 'grupo.csv', en: 'party.csv' },
  role: 'referee',
  cast: 'none',
  fields: { characters: list(row, { label: { es: 'Personajes', en: 'Characters' } }) },
  apply(ledger, input) {
    const hidden = input.characters.filter(({ sheets = {}, ...newcomer }, index) =>
      within('characters', () =>
        within(index, () => {
          const character = ledger.enlist(newcomer);
          fill(ledger, character, sheets);
          return ledger.isHidden(character);
        }),
      ),
    );
    // The table is told of its own characters alone.
    const shown = input.characters.length - hidden.length;
    const line = (count: number) => ({
      es: `Importación de ${counted(count, 'personaje', 'personajes')}.`,
      en: `Import of ${counted(count, 'character', 'characters')}.`,
    });
    if (shown > 0) ledger.say(line(shown), 'table');
    if (hidden.length > 0) ledger.say(line(hidden.length), 'referees');
  },
});
