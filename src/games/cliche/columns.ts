import {
  columnsFor,
  fieldsOf,
  type GameColumns,
  type Given,
  layOver,
  parted,
  repeated,
  type SheetColumns,
} from '../../kit/columns.ts';
import { type Field, type Fields, flag, map } from '../../kit/field.ts';
import type { JsonObject } from '../../kit/json.ts';
import { readField } from '../../kit/read-field.ts';
import { reworded } from '../../kit/reword.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { storedName } from '../../words/names.ts';
import { invalid, Refusal } from '../../words/refusal.ts';
import { levelField } from './attempt.ts';
import { checkCliches, checkCreation, newCliche } from './creation.ts';
import { title } from './settings.ts';
import { type Cliche, clicheField, sheet } from './sheet.ts';

const { cliches: clichesField, ...purseFields } = fieldsOf(sheet);
const heldField = (clichesField as Field & { kind: 'map' }).value as Field<Cliche> & { fields: Fields };

const veteran = flag({ label: { es: 'Veterano', en: 'Veteran' } });
const goodDescription = flag({ label: { es: 'Buena descripción', en: 'Good description' } });

const allColumns = [
  ...columnsFor<Fields>(
    { cliches: map(levelField, { label: title, default: {} }), ...purseFields, goodDescription, veteran },
    {
      hazard: { label: { es: 'Peligro', en: 'Hazard' } },
      px: { aliases: ['XP', 'Experiencia', 'Experience'] },
      veteran: { aliases: ['Veterana'] },
    },
  ),
  ...columnsFor({ cliche: clicheField, ...heldField.fields }).map((column) => ({
    ...column,
    aliases: column.code === 'vigour' ? ['Vigor'] : [],
    each: true,
  })),
];

const lacking = (code: string, es: string, en: string) => invalid('missing-value', { es, en }, { path: [code] });

/** Adds or changes one cliché, and gives its name as the sheet spells it. */
function setCliche(cliches: Record<string, Cliche>, typed: string, given: Partial<Cliche>, ruleset: Ruleset) {
  const known = storedName(typed, cliches);
  const before = known === undefined ? undefined : cliches[known];
  const level = given.level ?? before?.level;
  if (level === undefined) throw lacking('level', `falta el nivel de ${typed}.`, `${typed} needs a level.`);
  const held = { ...(before ?? newCliche(level, ruleset)), ...given };
  held.vigour = given.vigour ?? Math.min(before?.vigour ?? held.fullVigour, held.fullVigour);
  cliches[known ?? typed] = readField(heldField, held);
  return known ?? typed;
}

/** Reads clichés from one cell, from a column each or from a row each, and gives those that the file names. */
function setCliches(cliches: Record<string, Cliche>, { values, rows, ruleset }: Given): Set<string> {
  const named = new Set<string>();
  function set(typed: string, given: JsonObject) {
    const name = setCliche(cliches, typed, given, ruleset);
    if (named.has(name)) throw repeated(typed, ['cliche']);
    named.add(name);
  }
  for (const [typed, level] of Object.entries(values.cliches ?? {})) set(typed, { level });
  for (const row of rows) {
    const [given] = parted(row.values, Object.keys(heldField.fields));
    row.locate(() => {
      if (row.values.cliche !== undefined) return set(row.values.cliche as string, given);
      if (Object.keys(given).length > 0) throw lacking('cliche', 'falta el cliché.', 'the cliché is missing.');
    });
  }
  return named;
}

/** Gear is bought with money, so the budget leaves it out. */
const budgeted = (cliches: Record<string, Cliche>) =>
  Object.fromEntries(Object.entries(cliches).flatMap(([name, held]) => (held.isGear ? [] : [[name, held.level]])));

const exemption = {
  es: ' Si no es un personaje nuevo, pon «sí» en una columna «Veterano» o «Peligro».',
  en: ' If this is not a new character, put "yes" in a "Veteran" or "Hazard" column.',
};

function budgetFault(cliches: Record<string, Cliche>, described: boolean, ruleset: Ruleset): Refusal | undefined {
  try {
    checkCreation(budgeted(cliches), described, ruleset);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return reworded(error, (words, language) => words + exemption[language], { path: ['cliches'] });
  }
}

const sheetColumns: SheetColumns = {
  columns: () => allColumns,
  spread: 'cliches',
  read(character, given) {
    const { values, isNew, ruleset } = given;
    const held = sheet.of(character);
    const before = new Map(Object.entries(held.cliches));
    layOver(held, parted(values, Object.keys(purseFields))[0]);
    if (isNew && held.hazard) character.npc = true;
    const named = setCliches(held.cliches, given);
    const listed = Object.entries(held.cliches).filter(([name]) => named.has(name));
    const changed = listed.filter(([name, { level }]) => before.get(name)?.level !== level);
    if (!isNew && changed.length === 0) return;
    checkCliches(Object.fromEntries(changed.map(([name, { level }]) => [name, level])), ruleset);
    if (held.hazard || values.veteran) return;
    const described = values.goodDescription === true;
    if (described && character.description === '') {
      throw lacking('goodDescription', 'falta la descripción.', 'the description is missing.');
    }
    const fault = budgetFault(Object.fromEntries(listed), described, ruleset);
    if (fault) throw fault;
  },
  write(character, ruleset) {
    const { cliches, ...purse } = sheet.of(character);
    const own = { ...purse, veteran: !purse.hazard && budgetFault(cliches, false, ruleset) !== undefined };
    const [first, ...rest] = Object.entries(cliches).map(([cliche, held]) => ({ cliche, ...held }));
    return [{ ...own, ...first }, ...rest];
  },
};

export const columns: GameColumns = { sheet: sheetColumns };
