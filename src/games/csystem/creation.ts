import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Character, newcomerFields } from '../../kit/character.ts';
import { flag } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { findNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined, type Text, verbatim } from '../../words/text.ts';
import { enrol, sayEntries } from '../others.ts';
import { checkLimit, nothingToDo, sayStandIns } from './books.ts';
import { countField, creationBudget, pointsField } from './budget.ts';
import { allCharacteristics, type Characteristic, checkSet, labelOf } from './characteristics.ts';
import {
  BASE_STAND_IN,
  balanceText,
  balanceWith,
  baseLevel,
  moveSheet,
  pcBalance,
  pcSpent,
  setBalance,
} from './moving.ts';
import { characteristicNamed, characteristicsIn } from './rating.ts';
import { settings } from './settings.ts';
import { levels, sheet, sheetFields } from './sheet.ts';

const { label } = sheetFields.characteristics;
const typedLevels = levels(label, { among: ({ ruleset }) => characteristicsIn(ruleset) });

type Levels = Record<string, number>;

function byCode(typed: Levels, codeOf: (typed: string) => Characteristic): Levels {
  const coded: Levels = {};
  for (const [key, level] of Object.entries(typed)) {
    const code = within('characteristics', () => within(key, () => codeOf(key)));
    const { es, en } = labelOf(code);
    if (code in coded)
      throw invalid('repeated-name', { es: `Hay dos valores para ${es}.`, en: `${en} is given two values.` });
    coded[code] = level;
  }
  return coded;
}

const inCampaign = (ruleset: Ruleset, typed: Levels) => byCode(typed, (key) => characteristicNamed(ruleset, key));

function checkLimits(ruleset: Ruleset, character: Character, characteristics: Levels, skills: Levels = {}) {
  for (const [code, level] of Object.entries(characteristics)) {
    checkLimit(ruleset, character, 'characteristic', labelOf(code as Characteristic), level);
  }
  for (const [skill, level] of Object.entries(skills)) checkLimit(ruleset, character, 'skill', verbatim(skill), level);
}

function checkBalance({ name }: Character, balance: number): void {
  if (balance >= 0) return;
  throw invalid('not-enough-pc', {
    es: `Con ese reparto, ${name} se pasa en ${-balance} PC.`,
    en: `That would put ${name} ${-balance} PC over.`,
  });
}

const levelsText = (characteristics: Levels): Text =>
  joined(
    Object.entries(characteristics).map(([code, level]) =>
      inBoth((language) => `${labelOf(code as Characteristic)[language]} ${level}`),
    ),
  );

/**
 * Characteristics that were left out start at the base level. A referee's whole sheet, or a non-player's, is taken
 * as it is; any other is held to the budget. It answers whether the base level counted.
 */
function startLevels(book: Book, character: Character, typed: Levels): boolean {
  const { ruleset } = book;
  const set = settings.of(ruleset).characteristics;
  const held = sheet.of(character);
  const given = inCampaign(ruleset, typed);
  const partial = Object.keys(given).length < set.length;
  held.characteristics = Object.fromEntries(set.map((code) => [code, given[code] ?? baseLevel(ruleset)]));
  if (character.npc || (book.byReferee && !partial)) return partial;
  const { pc, pg } = creationBudget(ruleset);
  const balance = pc - pcSpent(ruleset, held.characteristics);
  // A debt stops nobody from playing, so only a referee may start a sheet with one.
  if (!book.byReferee) checkBalance(character, balance);
  setBalance(held, balance);
  held.pg = pg;
  held.reassigning = pcBalance(held) !== 0;
  book.say(balanceText(held));
  return true;
}

function bringOver(book: Book, character: Character, typed: Levels): boolean {
  const characteristics = byCode(typed, (key) => findNamed(key, allCharacteristics, label).code);
  const set = Object.keys(characteristics) as Characteristic[];
  if (set.length === 0) {
    throw nothingToDo({
      es: 'Indica las características que tenía en el otro juego.',
      en: 'Give the characteristics from the other game.',
    });
  }
  checkSet(set);
  sheet.of(character).characteristics = characteristics;
  moveSheet(book, character, set.length);
  return true;
}

const { skills, weapons, armour, advantages, disadvantages, powers, fixedHealth } = sheetFields;

const create = defineAction({
  id: 'csystem.create',
  title: { es: 'Crear una ficha', en: 'Create a sheet' },
  summary: {
    es: 'Con sus niveles ya decididos o, si faltan características, con los PC de la campaña por repartir.',
    en: "With its levels already chosen or, if characteristics are left out, with the campaign's PC to assign.",
  },
  example: verbatim('--name Guarda --npc --characteristics "DES=6" --skills "Pelea=7" --health 15'),
  role: 'player',
  cast: 'none',
  fields: {
    ...newcomerFields,
    characteristics: typedLevels,
    skills: {
      ...skills,
      help: { es: 'Cada una con su nivel.', en: 'Each with its level.' },
    },
    weapons,
    armour,
    health: {
      ...fixedHealth,
      help: { es: 'La pone el máster, en lugar de la fórmula.', en: 'Set by the game master, instead of the formula.' },
    },
    advantages,
    disadvantages,
    powers,
    moved: flag({
      label: { es: 'Viene de otro juego', en: 'Comes from another game' },
      help: {
        es: 'Da todas las características que tenía allí: se adaptan a las de esta campaña.',
        en: "Give all the characteristics that it had there: they are fitted to this campaign's.",
      },
    }),
  },
  apply(book, { name, description, npc, hidden, characteristics, health, moved, ...rest }) {
    if ((moved || health !== undefined) && !book.byReferee) {
      throw invalid('referee-only', {
        es: 'Fijar la salud o traer una ficha de otro juego es cosa del máster.',
        en: 'Only the game master fixes health, or brings a sheet from another game.',
      });
    }
    const [character, held] = enrol(book, { name, description, npc, hidden }, sheet);
    Object.assign(held, rest, health === undefined ? {} : { fixedHealth: health });
    book.say({ es: `Nueva ficha de C-System: ${character.name}.`, en: `New C-System sheet: ${character.name}.` });
    const usedBase = (moved ? bringOver : startLevels)(book, character, characteristics);
    checkLimits(book.ruleset, character, held.characteristics, held.skills);
    book.say(inBoth((language) => `${levelsText(held.characteristics)[language]}.`));
    const tables = ['skills', 'weapons', 'advantages', 'disadvantages', 'powers'] as const;
    sayEntries(
      book,
      tables.map((key) => [sheetFields[key].label, held[key]]),
    );
    if (held.armour > 0) book.say(inBoth((language) => `${armour.label[language]}: ${held.armour}.`));
    if (usedBase) sayStandIns(book, [BASE_STAND_IN]);
  },
});

const move = defineAction({
  id: 'csystem.move',
  title: { es: 'Traer una ficha de otro juego', en: 'Move a sheet from another game' },
  summary: {
    es: 'Adapta una ficha a las características de esta campaña y aplica la diferencia de PC y PG.',
    en: "Fits a sheet to this campaign's characteristics, and applies the difference in PC and PG.",
  },
  example: verbatim('--as Ana'),
  role: 'referee',
  cast: 'one',
  fields: {
    from: countField({
      es: 'Características del otro juego, si no son las de la ficha',
      en: "The other game's characteristics, if not as many as on the sheet",
    }),
    points: pointsField,
  },
  apply(book, { from, points }) {
    const { actor } = book;
    const had = Object.keys(sheet.of(actor).characteristics);
    const set = settings.of(book.ruleset).characteristics;
    if (from === undefined && had.length === set.length && set.every((code) => had.includes(code))) {
      throw nothingToDo({
        es: `${actor.name} ya tiene las características de esta campaña.`,
        en: `${actor.name} already has this campaign's characteristics.`,
      });
    }
    moveSheet(book, actor, from ?? had.length, points);
    book.say(inBoth((language) => `${actor.name}: ${levelsText(sheet.of(actor).characteristics)[language]}.`));
    sayStandIns(book, [BASE_STAND_IN]);
  },
});

const assign = defineAction({
  id: 'csystem.assign',
  title: { es: 'Repartir PC', en: 'Assign PC' },
  summary: {
    es: 'Fija características a un PC por nivel. Tras crear o trasladar la ficha también deja bajarlas, hasta cuadrar los PC.',
    en: 'Sets characteristics at one PC a level. After creating or moving a sheet it can lower them too, until the PC balance.',
  },
  example: {
    es: '--as Ana --characteristics "Fuerza=5, Destreza=7"',
    en: '--as Ana --characteristics "Strength=5, Dexterity=7"',
  },
  role: 'player',
  cast: 'one',
  fields: { characteristics: { ...typedLevels, default: undefined } },
  apply(book, input) {
    const { actor, ruleset } = book;
    const held = sheet.of(actor);
    const given = inCampaign(ruleset, input.characteristics);
    if (!held.reassigning && Object.entries(given).some(([code, level]) => level < (held.characteristics[code] ?? 0))) {
      throw invalid('not-reassigning', {
        es: 'Solo se puede bajar una característica al crear la ficha o al cambiar de juego.',
        en: 'A characteristic can be lowered only on creating the sheet or moving to another game.',
      });
    }
    checkLimits(ruleset, actor, given);
    const next = { ...held.characteristics, ...given };
    const balance = balanceWith(ruleset, held, next);
    checkBalance(actor, balance);
    held.characteristics = next;
    setBalance(held, balance);
    held.reassigning &&= balance > 0;
    book.say(inBoth((language) => `${actor.name}: ${levelsText(next)[language]}. ${balanceText(held)[language]}`));
  },
});

export const creation = [create, move, assign];
