import { columnsFor, type GameColumns, layOver, parted, type SheetColumns } from '../../kit/columns.ts';
import { integer } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import { type Ruleset, standInAt, standInLine } from '../../kit/ruleset.ts';
import { matches } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { joined, type Text, verbatim } from '../../words/text.ts';
import { checkLimit } from './books.ts';
import { allCharacteristics, type Characteristic, labelOf } from './characteristics.ts';
import { BASE_STAND_IN, baseLevel } from './moving.ts';
import { characteristicsIn } from './rating.ts';
import { settings } from './settings.ts';
import { amountIn, sheet, sheetFields } from './sheet.ts';
import { HIGHEST_LEVEL } from './trait-settings.ts';

const { characteristics: _, ...otherFields } = sheetFields;

const otherColumns = columnsFor(otherFields, {
  fixedHealth: { aliases: ['Salud', 'Health'] },
  weapons: { aliases: ['Armas', 'Arma', 'Weapons', 'Weapon'] },
  armour: { aliases: ['Armor'] },
  gear: { aliases: ['Equipo', 'Gear'] },
  advantages: { aliases: ['Ventajas', 'Advantages'] },
  disadvantages: { aliases: ['Desventajas', 'Disadvantages'] },
  px: { aliases: ['XP', 'Experiencia', 'Experience'] },
  pc: { aliases: ['PC'] },
});

const listOf = (codes: readonly Characteristic[]) => joined(codes.map(labelOf));

/** Magia may well be a skill. Beside gaps among the campaign's own characteristics, it is another game's sheet. */
function doubt(header: string, present: readonly string[], ruleset: Ruleset): Text | undefined {
  const [foreign] = matches(header, allCharacteristics);
  if (!foreign) return undefined;
  const { es, en } = foreign.label;
  const missing = settings.of(ruleset).characteristics.filter((code) => !present.includes(code));
  if (missing.length === 0) {
    return {
      es: `esta campaña no usa la característica ${es}: se lee como habilidad.`,
      en: `this campaign does not use the characteristic ${en}, so it is read as a skill.`,
    };
  }
  const lacked = listOf(missing);
  throw invalid('characteristic-not-used', {
    es: `esta campaña no usa la característica ${es}, y al archivo le falta: ${lacked.es}. Ajusta las columnas o las características de la campaña.`,
    en: `this campaign does not use the characteristic ${en}, and the file lacks: ${lacked.en}. Change the columns, or the campaign's characteristics.`,
  });
}

function startedAt(missing: readonly Characteristic[], ruleset: Ruleset): Text {
  const [{ es, en }, level] = [listOf(missing), baseLevel(ruleset)];
  const standIn = standInAt([{ settings }], ruleset, BASE_STAND_IN);
  const note = standInLine(standIn ? [standIn] : []);
  const warning = {
    es: `sin valor, y por tanto a nivel ${level}: ${es}.`,
    en: `not given, and so at level ${level}: ${en}.`,
  };
  return joined(note ? [warning, note] : [warning], ' ');
}

const sheetColumns: SheetColumns = {
  columns: (ruleset) => [
    ...characteristicsIn(ruleset).map((named) => ({
      ...named,
      field: integer({ label: named.label, max: HIGHEST_LEVEL }),
      always: true,
    })),
    ...otherColumns,
  ],
  spread: 'skills',
  doubt,
  read(character, { values, isNew, ruleset, warn }) {
    const held = sheet.of(character);
    const before = { ...held };
    const set = settings.of(ruleset).characteristics;
    const [given, rest] = parted(values, set);
    if (isNew) {
      held.characteristics = Object.fromEntries(set.map((code) => [code, baseLevel(ruleset)]));
      const missing = set.filter((code) => given[code] === undefined);
      if (missing.length > 0) warn(startedAt(missing, ruleset));
    }
    layOver(held, { ...rest, characteristics: given });
    // A level that the sheet has already is not the file's fault.
    for (const code of set) {
      const level = amountIn(held.characteristics, code);
      if (level === amountIn(before.characteristics, code)) continue;
      within(code, () => checkLimit(ruleset, character, 'characteristic', labelOf(code), level));
    }
    for (const [skill, level] of Object.entries(held.skills)) {
      if (level === amountIn(before.skills, skill)) continue;
      within('skills', () => within(skill, () => checkLimit(ruleset, character, 'skill', verbatim(skill), level)));
    }
  },
  write(character) {
    const { characteristics, ...rest } = sheet.of(character);
    return [{ ...characteristics, ...rest }];
  },
};

export const columns: GameColumns = { sheet: sheetColumns };
