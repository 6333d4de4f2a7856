import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Character, characters } from '../../kit/character.ts';
import { list, optional } from '../../kit/field.ts';
import { invalid } from '../../words/refusal.ts';
import { joined, type Text, verbatim } from '../../words/text.ts';
import { nothingToDo, sayStandIns } from './books.ts';
import { d100Factors } from './budget.ts';
import { type Characteristic, holderOf, labelOf, partsOf, standard } from './characteristics.ts';
import { BASE_STAND_IN, moveSheet } from './moving.ts';
import { settings, usualDie } from './settings.ts';
import { type CSheet, sheet } from './sheet.ts';
import { anyCharacteristic, traitSettings } from './trait-settings.ts';

/** Drafts of every character with a sheet. A hidden one among them must not hide the news, so lines name their audience. */
const everyone = (book: Book): Character[] =>
  book.list(characters).flatMap(({ key, value }) => (sheet.find(value) ? [book.edit(characters, key)] : []));

/** A merged characteristic takes the place of its parts, and gives the standard ones back when it goes. */
function changedSet(set: readonly Characteristic[], add: Characteristic[], remove: Characteristic[]): Characteristic[] {
  const absent = remove.find((code) => !set.includes(code));
  if (absent) {
    const { es, en } = labelOf(absent);
    throw nothingToDo({ es: `Esta campaña no tiene ${es}.`, en: `This campaign has no ${en}.` });
  }
  const absorbed = add.flatMap((code) => partsOf[code] ?? []);
  const kept = set.flatMap((code) => {
    if (remove.includes(code)) return partsOf[code]?.filter((part) => standard.includes(part)) ?? [];
    return absorbed.includes(code) ? [] : [code];
  });
  return [...new Set([...kept, ...add])];
}

const some = (label: Text, help: Text) => list(anyCharacteristic, { label, help, default: [] });

const changeCharacteristics = defineAction({
  id: 'csystem.characteristics',
  title: { es: 'Cambiar las características del juego', en: "Change the game's characteristics" },
  summary: {
    es: 'Añade características extra o agrupadas, o quita otras, y adapta todas las fichas.',
    en: 'Adds extra or merged characteristics, or removes others, and fits every sheet.',
  },
  example: { es: '--add "Reflejos, Fortaleza"', en: '--add "Reflexes, Might"' },
  role: 'master',
  cast: 'none',
  fields: {
    add: some(
      { es: 'Añadir', en: 'Add' },
      { es: 'Una agrupada sustituye a sus partes.', en: 'A merged one replaces its parts.' },
    ),
    remove: some(
      { es: 'Quitar', en: 'Remove' },
      { es: 'Una agrupada devuelve sus partes.', en: 'A merged one gives its parts back.' },
    ),
    initiative: optional({ ...traitSettings.initiative, provenance: undefined }),
  },
  apply(book, { add, remove, initiative }) {
    const before = settings.of(book.ruleset).characteristics;
    const set = changedSet(before, add, remove);
    const changed = set.length !== before.length || set.some((code) => !before.includes(code));
    if (!changed && !initiative) {
      throw nothingToDo({
        es: 'Así las características no cambian.',
        en: 'That leaves the characteristics as they are.',
      });
    }
    book.adopt({ csystem: { characteristics: set, initiative } });
    const chosen = settings.of(book.ruleset).initiative;
    const [all, first] = [joined(set.map(labelOf)), labelOf(holderOf(set, chosen) ?? chosen)];
    book.say(
      {
        es: `Características: ${all.es}. Iniciativa: ${first.es}.`,
        en: `Characteristics: ${all.en}. Initiative: ${first.en}.`,
      },
      'table',
    );
    if (!changed) return;
    for (const character of everyone(book)) moveSheet(book, character, before.length);
    sayStandIns(book, [BASE_STAND_IN], 'table');
  },
});

// Study hours are time, so they alone stay as they are.
const scaledTables = [
  'characteristics',
  'skills',
  'derived',
  'weapons',
  'gear',
  'advantages',
  'disadvantages',
  'powers',
  'practice',
] as const;
const scaledFigures = ['healthLost', 'stunLost', 'armour', 'px', 'pc', 'pcOwed', 'pg'] as const;

function scaleSheet(held: CSheet, factor: number) {
  for (const key of scaledFigures) held[key] *= factor;
  for (const key of scaledTables) {
    held[key] = Object.fromEntries(Object.entries(held[key]).map(([name, figure]) => [name, figure * factor]));
  }
  if (held.fixedHealth) held.fixedHealth *= factor;
  held.requests = held.requests.map((request) => ({
    ...request,
    points: request.points * factor,
    pg: request.pg * factor,
  }));
}

const toD100 = defineAction({
  id: 'csystem.to-d100',
  title: { es: 'Pasar la campaña a d100', en: 'Take the campaign to d100' },
  summary: {
    es: 'Multiplica fichas, límites, puntos y experiencia por 5 (desde d20) o por 10 (desde d10).',
    en: 'Multiplies sheets, limits, points and experience by 5 (from d20) or 10 (from d10).',
  },
  example: verbatim(''),
  role: 'master',
  cast: 'none',
  fields: {},
  apply(book) {
    const figures = settings.of(book.ruleset);
    const { type } = figures;
    const die = usualDie(figures, type);
    if (type === '3' || type === '4' || (die !== 'd20' && die !== 'd10')) {
      throw invalid('cannot-scale', {
        es: `Solo pasan a d100 los tipos 1 y 2 con d20 o d10, y esta campaña usa el tipo ${type} con ${die}.`,
        en: `Only types 1 and 2 on a d20 or d10 go to d100, and this campaign uses type ${type} with ${die}.`,
      });
    }
    const factor = d100Factors[die];
    book.adopt({ csystem: { die: 'd100', ...(type === '1' && { type1D100From: die }) } });
    for (const character of everyone(book)) scaleSheet(sheet.of(character), factor);
    book.say(
      {
        es: `La campaña pasa de ${die} a d100: las fichas se multiplican por ${factor}. Desde ahora, da a esa escala los modificadores, las dificultades numéricas y las recompensas.`,
        en: `The campaign goes from ${die} to d100: sheets are multiplied by ${factor}. From now on, give modifiers, numeric difficulties and awards on that scale.`,
      },
      'table',
    );
  },
});

export const campaignChanges = [changeCharacteristics, toD100];
