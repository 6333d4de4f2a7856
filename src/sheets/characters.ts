import { type Character, characters, newcomerFields, type Sheet } from '../kit/character.ts';
import {
  type Column,
  changedIn,
  columnsFor,
  type Layout,
  type Planned,
  parted,
  type Reading,
  type Row,
  type SheetColumns,
} from '../kit/columns.ts';
import type { Game } from '../kit/game.ts';
import { copyJson, type JsonObject, sameJson } from '../kit/json.ts';
import { readField } from '../kit/read-field.ts';
import type { Ruleset } from '../kit/ruleset.ts';
import type { Held } from '../kit/view.ts';
import { folded } from '../words/names.ts';
import { invalid } from '../words/refusal.ts';
import { inBoth, quoted, type Text } from '../words/text.ts';
import { checkLimit } from './limits.ts';
import { placed } from './place.ts';

const identity = columnsFor(newcomerFields, {
  name: { aliases: ['Personaje', 'Character', 'PJ', 'Nombre del personaje', 'Character name'] },
  npc: { label: { es: 'PNJ', en: 'NPC' }, aliases: ['Non-player character'] },
  hidden: { aliases: ['Oculta'] },
});

type Rows = [Row, ...Row[]];

function refuse(row: Row, code: string, column: string, text: Text): never {
  return row.locate(() => {
    throw invalid(code, text, { path: [column] });
  });
}

/** Each character's rows. Only a row about one of their things may repeat the name. */
function grouped(rows: readonly Row[], things: readonly string[]): Rows[] {
  const groups = new Map<string, Rows>();
  for (const row of rows) {
    const name = row.values.name as string;
    const group = groups.get(folded(name));
    if (!group) groups.set(folded(name), [row]);
    else if (things.some((code) => code in row.values)) checkLimit('things', group.push(row));
    else {
      refuse(row, 'repeated-name', 'name', {
        es: `${quoted(name).es} ya está en la fila ${group[0].number}.`,
        en: `${quoted(name).en} is already in row ${group[0].number}.`,
      });
    }
  }
  checkLimit('records', groups.size);
  return [...groups.values()];
}

/** What is about the character itself may stand on any of their rows, or on all alike. */
function ownValues(rows: Rows, things: readonly string[]): JsonObject {
  const values: JsonObject = {};
  for (const row of rows) {
    for (const [code, value] of Object.entries(parted(row.values, [...things, 'name'])[1])) {
      values[code] ??= value;
      if (sameJson(values[code], value)) continue;
      refuse(row, 'conflicting-values', code, {
        es: 'una fila anterior del mismo personaje tiene otro valor.',
        en: 'an earlier row of the same character has another value.',
      });
    }
  }
  return values;
}

/** "Ana." beside Ana is a slip that would split her in two. */
function checkNewNames(groups: readonly Rows[], stored: ReadonlyMap<string, unknown>): void {
  const names = new Set([...stored.keys(), ...groups.map(([{ values }]) => folded(values.name as string))]);
  for (const [row] of groups) {
    const name = row.values.name as string;
    const bare = name.replace(/(?<=\p{L}{2})[.,;:]$/u, '');
    if (bare === name || stored.has(folded(name)) || !names.has(folded(bare))) continue;
    refuse(row, 'repeated-name', 'name', {
      es: `${quoted(name).es} solo se distingue de ${quoted(bare).es} por el signo final. Quítalo, o usa otro nombre.`,
      en: `${quoted(name).en} differs from ${quoted(bare).en} only by its last mark. Remove it, or use another name.`,
    });
  }
}

const staysHidden = {
  es: 'sigue sin verse. Una importación no saca a nadie a escena: usa «character reveal».',
  en: 'still hidden. An import never reveals anyone: use "character reveal".',
};

/** The spreadsheet of one game's characters. */
export function characterLayout({ name, title }: Game, sheet: Sheet, shape: SheetColumns): Layout {
  const blank = readField(sheet.field, {});
  const thingsIn = (columns: readonly Column[]) => columns.filter(({ each }) => each).map(({ code }) => code);

  function rowsOf(character: Character, hidden: boolean, ruleset: Ruleset): JsonObject[] {
    const { name, description, npc } = character;
    const [first, ...rest] = sheet.find(character) ? shape.write(character, ruleset) : [];
    return [{ name, description, npc, hidden, ...first }, ...rest.map((row) => ({ name, ...row }))];
  }

  function planOne(rows: Rows, values: JsonObject, held: Held<Character> | undefined, reading: Reading) {
    const [first, { ruleset }] = [rows[0], reading.view];
    const before = held?.value ?? { id: '', name: first.values.name as string, description: '', npc: false };
    const [wasHidden, familiar] = [held?.audience === 'referees', sheet.find(before) !== undefined];
    const warn = (warning: Text) =>
      reading.warn(
        placed(
          { row: first.number },
          inBoth((language) => `${before.name}: ${warning[language]}`),
        ),
      );
    const after: Character = { ...copyJson(before), ...parted(values, ['description', 'npc'])[0] };
    const hides = values.hidden === true && !wasHidden;
    if (hides) after.npc = true;
    if (wasHidden && values.hidden === false) warn(staysHidden);
    sheet.start(after);
    const own = parted(values, Object.keys(newcomerFields))[1];
    const filled = first.locate(() => {
      shape.read(after, { values: own, rows, isNew: !familiar, ruleset, warn });
      return readField(sheet.field, sheet.of(after)) as JsonObject;
    });
    const changes = changedIn(sheet.find(before) ?? blank, filled);
    const patch = {
      ...changedIn(before, { description: after.description, npc: after.npc }),
      ...(hides && { hidden: true }),
      ...((!familiar || Object.keys(changes).length > 0) && { sheets: { [name]: changes } }),
    };
    const record = { name: before.name, row: first.number, familiar };
    const planned: Planned =
      Object.keys(patch).length === 0
        ? { ...record, status: 'unchanged' }
        : held
          ? {
              ...record,
              status: 'updated',
              before: rowsOf(before, wasHidden, ruleset),
              after: rowsOf(after, wasHidden || hides, ruleset),
            }
          : { ...record, status: 'created' };
    return { planned, patch: { name: before.name, ...patch } };
  }

  return {
    name,
    title,
    columns: (ruleset) => [...identity, ...shape.columns(ruleset)],
    spread: shape.spread,
    doubt: shape.doubt,
    plan(rows, reading) {
      const things = thingsIn(shape.columns(reading.view.ruleset));
      const stored = new Map(reading.view.list(characters).map((held) => [folded(held.value.name), held]));
      const groups = grouped(rows, things);
      checkNewNames(groups, stored);
      const plans = groups.map((group) =>
        planOne(group, ownValues(group, things), stored.get(folded(group[0].values.name as string)), reading),
      );
      const changed = plans.filter(({ planned }) => planned.status !== 'unchanged').map(({ patch }) => patch);
      return {
        records: plans.map(({ planned }) => planned),
        request: { action: 'character.import', input: { characters: changed } },
      };
    },
    write: (view) => ({
      rows: view
        .list(characters)
        .flatMap(({ value, audience }) =>
          sheet.find(value) ? rowsOf(value, audience === 'referees', view.ruleset) : [],
        ),
    }),
  };
}
