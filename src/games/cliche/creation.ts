import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Newcomer, newcomerFields } from '../../kit/character.ts';
import { flag, map } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { invalid } from '../../words/refusal.ts';
import { counted, verbatim } from '../../words/text.ts';
import { enrol } from '../others.ts';
import { checkLevel, levelField } from './attempt.ts';
import { settings, title } from './settings.ts';
import { type Cliche, sheet } from './sheet.ts';

/** Levels by the clichés' names. */
type Levels = Readonly<Record<string, number>>;

/** A cliché at full vigour, with its ordinary gear. */
export function newCliche(level: number, ruleset: Ruleset): Cliche {
  const { vigour } = settings.of(ruleset);
  return { level, vigour, fullVigour: vigour, gearBonus: 0, gearLost: false, isGear: false };
}

/** What holds for any set of clichés, new or seasoned. */
export function checkCliches(levels: Levels, ruleset: Ruleset): void {
  const entries = Object.entries(levels);
  if (entries.length === 0) {
    throw invalid('no-cliches', { es: 'Hace falta al menos un cliché.', en: 'At least one cliché is needed.' });
  }
  const { highestLevel } = settings.of(ruleset);
  for (const [name, level] of entries) within(name, () => checkLevel(level, highestLevel, verbatim(name)));
}

/** The points that these levels take, and those that a new character has. */
export function budgetOf(levels: Levels, goodDescription: boolean, ruleset: Ruleset) {
  const { points, descriptionBonus } = settings.of(ruleset).creation;
  const spent = Object.values(levels).reduce((sum, level) => sum + level, 0);
  return { spent, budget: points + (goodDescription ? descriptionBonus : 0) };
}

/** Holds a new character to the budget, and gives the points that are left over. */
export function checkCreation(levels: Levels, goodDescription: boolean, ruleset: Ruleset): number {
  const { points, descriptionBonus, highestLevel } = settings.of(ruleset).creation;
  for (const [name, level] of Object.entries(levels)) {
    if (level <= highestLevel) continue;
    const text = {
      es: `${name}: ningún cliché pasa de ${highestLevel} al empezar.`,
      en: `${name}: no cliché starts over ${highestLevel}.`,
    };
    throw invalid('level-too-high', text, { path: [name] });
  }
  checkCliches(levels, ruleset);
  const { spent, budget } = budgetOf(levels, goodDescription, ruleset);
  if (spent <= budget) return budget - spent;
  const most = goodDescription || descriptionBonus === 0 ? undefined : points + descriptionBonus;
  throw invalid('over-budget', {
    es: `Los clichés suman ${spent} puntos, y el límite es ${budget}${most ? ` (${most} con una buena descripción)` : ''}.`,
    en: `The clichés add up to ${spent} points, and the budget is ${budget}${most ? ` (${most} with a good description)` : ''}.`,
  });
}

function giveCliches(book: Book, newcomer: Newcomer, levels: Levels) {
  const [character, held] = enrol(book, newcomer, sheet);
  const entries = Object.entries(levels);
  held.cliches = Object.fromEntries(entries.map(([name, level]) => [name, newCliche(level, book.ruleset)]));
  book.say(verbatim(`${character.name}: ${entries.map(([name, level]) => `${name} (${level})`).join(', ')}.`));
  return held;
}

const cliches = map(levelField, {
  label: title,
  help: { es: 'Cada uno con su nivel.', en: 'Each with its level.' },
});

export const create = defineAction({
  id: 'cliche.create',
  title: { es: 'Crear un personaje con clichés', en: 'Create a character with clichés' },
  summary: {
    es: 'Reparte 18 puntos, o 20 con una buena descripción, sin pasar de 8 en ningún cliché.',
    en: 'Shares out 18 points, or 20 with a good description, with no cliché over 8.',
  },
  example: {
    es: '--name Nik-Ar --cliches "Marinero=8, Jugador=6, Líder=4"',
    en: '--name Nik-Ar --cliches "Sailor=8, Gambler=6, Leader=4"',
  },
  role: 'player',
  cast: 'none',
  fields: {
    ...newcomerFields,
    cliches,
    goodDescription: flag({
      label: { es: 'Buena descripción', en: 'Good description' },
      help: {
        es: 'A juicio del máster, vale 2 puntos más.',
        en: 'If the game master agrees, it is worth 2 more points.',
      },
      discretion: 'modifier',
    }),
  },
  apply(book, { cliches, goodDescription, ...newcomer }) {
    const left = within('cliches', () => checkCreation(cliches, goodDescription, book.ruleset));
    if (goodDescription && newcomer.description === '') {
      const text = {
        es: 'Para ganar los puntos de una buena descripción, escríbela.',
        en: 'To earn the points for a good description, write one.',
      };
      throw invalid('missing-value', text, { path: ['description'] });
    }
    giveCliches(book, newcomer, cliches);
    if (left === 0) return;
    book.say({
      es: `Deja ${counted(left, 'punto', 'puntos')} sin repartir.`,
      en: `That leaves ${counted(left, 'point', 'points')} unused.`,
    });
  },
});

export const hazard = defineAction({
  id: 'cliche.hazard',
  title: { es: 'Crear un peligro', en: 'Create a hazard' },
  summary: {
    es: 'Un peligro, un lugar, un objeto o un adversario: clichés sin presupuesto.',
    en: 'A hazard, a place, a thing or an adversary: clichés with no budget.',
  },
  example: {
    es: '--name Tormenta --cliches "Vientos huracanados=8, Rayos=6"',
    en: '--name Storm --cliches "Gales=8, Lightning=6"',
  },
  role: 'referee',
  cast: 'none',
  fields: {
    name: newcomerFields.name,
    description: newcomerFields.description,
    hidden: newcomerFields.hidden,
    cliches,
  },
  apply(book, { cliches, ...newcomer }) {
    within('cliches', () => checkCliches(cliches, book.ruleset));
    giveCliches(book, { ...newcomer, npc: true }, cliches).hazard = true;
  },
});
