import { type Character, characters, newcomerFields } from '../../kit/character.ts';
import { laidOver, repeated } from '../../kit/columns.ts';
import { group, json, list, optional, type ValueOf } from '../../kit/field.ts';
import { isObject } from '../../kit/json.ts';
import { readField, within } from '../../kit/read-field.ts';
import { findNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { counted } from '../../words/text.ts';
import { settingsIn } from '../attempt.ts';
import { findAction } from '../catalogue.ts';
import type { Ledger } from '../ledger.ts';
import { type CoreAction, defineCore, type Extras } from '../request.ts';
import { heldIn } from '../state.ts';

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
    // Laid over, so that what a spreadsheet leaves out stays as play left it.
    character[sheet.game] = within(game, () => readField(sheet.field, laidOver(sheet.start(character), values)));
  }
}

const row = group(
  {
    ...newcomerFields,
    npc: optional(newcomerFields.npc),
    sheets: optional(json({ label: { es: 'Fichas', en: 'Sheets' } })),
  },
  { label: characters.field.label },
);

/** One whom the table already knows leaves its sight as by `character.hide`, with the same refusals. */
function hide(ledger: Ledger, character: Character, extras: Extras) {
  const { state, catalogue } = ledger.occasion;
  character.npc = true;
  if (!heldIn(state, characters, character.id)) return ledger.hide(character);
  ledger.cast.as = character;
  (findAction(catalogue, 'character.hide') as CoreAction).apply(ledger, {}, extras);
  delete ledger.cast.as;
}

function take(ledger: Ledger, { sheets = {}, npc, hidden, ...identity }: ValueOf<typeof row>, extras: Extras) {
  const character = ledger.enlist({ ...identity, npc: false, hidden: false });
  character.npc = npc ?? character.npc;
  if (hidden && !ledger.isHidden(character)) hide(ledger, character, extras);
  fill(ledger, character, sheets);
  return character;
}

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
  apply(ledger, input, extras) {
    const taken = new Map<string, Character>();
    for (const [index, given] of input.characters.entries()) {
      within('characters', () =>
        within(index, () => {
          const character = take(ledger, given, extras);
          if (taken.has(character.id)) throw repeated(given.name, ['name']);
          taken.set(character.id, character);
        }),
      );
    }
    if (ledger.drafts.changes().next().done)
      throw invalid('no-change', { es: 'La importación no cambia nada.', en: 'The import changes nothing.' });
    // The table is told of its own characters alone.
    const hidden = [...taken.values()].filter((character) => ledger.isHidden(character)).length;
    const line = (count: number) => ({
      es: `Importación de ${counted(count, 'personaje', 'personajes')}.`,
      en: `Import of ${counted(count, 'character', 'characters')}.`,
    });
    if (taken.size > hidden) ledger.say(line(taken.size - hidden), 'table');
    if (hidden > 0) ledger.say(line(hidden), 'referees');
  },
});
