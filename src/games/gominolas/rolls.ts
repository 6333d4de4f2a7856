import { defineContest, defineRoll } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { choice, list, name, optional, type Scene, type Side, type Values } from '../../kit/field.ts';
import { membersOf } from '../../kit/read-field.ts';
import { sides } from '../../kit/sides.ts';
import type { View } from '../../kit/view.ts';
import { asNamed, findEntry } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { type Text, verbatim } from '../../words/text.ts';
import { checkBag, eat } from './bag.ts';
import { bodyOf, checkAlive, checkStanding, wound } from './body.ts';
import { check, checkTerms, difficultyField } from './check.ts';
import { attack, attackTerms, blowFields, opposed } from './contests.ts';
import { type Effort, effortFields, effortOf, under } from './effort.ts';
import { attackersOn, joinFight, sayOrder, takeAim } from './fight.ts';
import { attemptAt, difficultyFaced, findObstacle, obstacleField } from './obstacles.ts';
import { settings } from './settings.ts';
import { characteristicFields, sheet, traitFields } from './sheet.ts';

type Table = 'skills' | 'talents' | 'weapons';

const nameFrom = (table: Table, label: Text, help?: Text) =>
  name({
    label,
    help,
    among: ({ character }: Scene) => asNamed(Object.keys((character && sheet.find(character)?.[table]) ?? {})),
  });

function entryOf(character: Character, table: Table, typed: string) {
  const { es, en } = traitFields[table].label;
  const what = { es: `${es} de ${character.name}`, en: `${character.name}'s ${en.toLowerCase()}` };
  return findEntry(typed, sheet.of(character)[table], what);
}

const characteristics = membersOf(characteristicFields).map(({ code, label }) => ({
  code: code as keyof typeof characteristicFields,
  label,
}));

export const choiceFields = {
  ...effortFields,
  characteristic: choice(characteristics, { label: effortFields.characteristic.label }),
  skill: optional(
    nameFrom('skills', effortFields.skill.label, {
      es: 'Si el personaje no la tiene, no indiques ninguna: cuenta como 0.',
      en: 'If the character lacks it, name none: it counts as 0.',
    }),
  ),
  talents: list(nameFrom('talents', effortFields.talents.label), { label: effortFields.talents.label, default: [] }),
};
type Chosen = Values<typeof choiceFields>;

/** What a character on their feet puts into a roll, from the sheet and the bag. */
export function effortFrom(book: View, character: Character, chosen: Chosen, defending = false): Effort {
  checkStanding(book.ruleset, character);
  checkBag(character, chosen.sweets);
  // A talent named twice counts once.
  const talents = new Map(chosen.talents.map((typed) => entryOf(character, 'talents', typed)));
  const [skillName, skill] = chosen.skill === undefined ? [undefined, 0] : entryOf(character, 'skills', chosen.skill);
  const levels = {
    characteristic: sheet.of(character).characteristics[chosen.characteristic],
    skill,
    talents: [...talents.values()].reduce((sum, bonus) => sum + bonus, 0),
  };
  const effort = effortOf({ ...chosen, ...levels }, settings.of(book.ruleset), defending);
  const names = {
    characteristic: characteristicFields[chosen.characteristic].label,
    ...(skillName !== undefined && { skill: skillName }),
    ...(talents.size > 0 && { talents: [...talents.keys()].join(', ') }),
  };
  return under({ ...effort, names }, { wounds: -bodyOf(book.ruleset, character).penalty });
}

/** The difficulty that the acting character faces, and the obstacle that it comes from. */
function challengeOf(book: Book, { obstacle, difficulty }: { obstacle?: string; difficulty?: number }) {
  if (obstacle === undefined && difficulty !== undefined) return { difficulty };
  if (obstacle === undefined || difficulty !== undefined) {
    throw invalid('obstacle-or-difficulty', {
      es: 'Indica un obstáculo o una dificultad: solo una de las dos cosas.',
      en: 'Give an obstacle or a difficulty: just one of the two.',
    });
  }
  const { key, code } = findObstacle(book, obstacle);
  const base = book.unseal(key).difficulty as number;
  return { obstacle: code, difficulty: difficultyFaced(book, base, attemptAt(sheet.of(book.actor), code)) };
}

export const checkRoll = defineRoll({
  rule: check,
  example: verbatim('--as Riocavi --obstacle Balcón --characteristic DES --skill Atletismo --sweets 3'),
  fields: { obstacle: optional(obstacleField), ...choiceFields, difficulty: optional(difficultyField) },
  prepare(book, input) {
    const effort = effortFrom(book, book.actor, input);
    const { obstacle, difficulty } = challengeOf(book, input);
    return { terms: checkTerms(effort, difficulty, settings.of(book.ruleset)), obstacle };
  },
  record(book, { terms, outcome: { success, total } }, { obstacle }) {
    eat(book, book.actor, terms.effort.sweets);
    if (obstacle === undefined) return;
    const held = sheet.of(book.actor);
    const { rise, misses } = attemptAt(held, obstacle);
    if (success && rise === 0 && misses.length === 0) delete held.attempts[obstacle];
    else held.attempts[obstacle] = { rise, misses: success ? misses : [...misses, total], failed: !success };
  },
});

function eatBids(book: Book, efforts: Record<Side, Effort>): void {
  const eaters = { first: book.actor, second: book.opponent };
  for (const side of sides) eat(book, eaters[side], efforts[side].sweets);
}

export const opposedRoll = defineContest({
  rule: opposed,
  example: verbatim('--as Gule --characteristic DES --vs Narchla --vs-characteristic DES --vs-sweets 5'),
  sideFields: choiceFields,
  sharedFields: {},
  side: (book, character, chosen) => effortFrom(book, character, chosen),
  terms: (_book, efforts) => efforts,
  record: (book, { terms }) => eatBids(book, terms),
});

const helpless: Effort = {
  characteristic: 0,
  skill: 0,
  talents: 0,
  modifier: 0,
  sweets: 0,
  fatigue: 0,
  circumstances: {},
};

/** An unconscious character can be attacked, and defends with nothing. */
function defenceFrom(book: Book, character: Character, chosen: Chosen): Effort {
  checkAlive(book.ruleset, character);
  const unconscious = bodyOf(book.ruleset, character).state === 'unconscious';
  return unconscious && chosen.sweets === 0 ? helpless : effortFrom(book, character, chosen, true);
}

export const attackRoll = defineContest({
  rule: attack,
  example: verbatim('--as Gule --characteristic FUE --skill Pelea --sweets 2 --vs Narchla --vs-characteristic DES'),
  sideFields: choiceFields,
  sharedFields: {
    weapon: optional(nameFrom('weapons', { es: 'Arma', en: 'Weapon' })),
    multiplier: optional(blowFields.multiplier),
    attackers: optional(blowFields.attackers),
    surprise: blowFields.surprise,
  },
  side(book, character, chosen, { weapon }, side) {
    if (side === 'second') return { effort: defenceFrom(book, character, chosen), multiplier: 1 };
    const multiplier = weapon === undefined ? 1 : entryOf(character, 'weapons', weapon)[1];
    return { effort: effortFrom(book, character, chosen), multiplier };
  },
  terms(book, { first, second }, shared) {
    const blow = {
      multiplier: shared.multiplier ?? first.multiplier,
      attackers: shared.attackers ?? attackersOn(book, book.actor, book.opponent),
      surprise: shared.surprise,
    };
    return attackTerms({ first: first.effort, second: second.effort }, blow, settings.of(book.ruleset));
  },
  record(book, { terms, outcome }) {
    const { actor, opponent } = book;
    eatBids(book, terms);
    if (outcome.damage > 0) wound(book, opponent, outcome.damage);
    const joining = !sheet.of(actor).fight || !sheet.of(opponent).fight;
    joinFight(opponent);
    joinFight(actor).firstBlow = false;
    takeAim(book, actor, opponent);
    if (joining) sayOrder(book);
  },
});
