import { defineAction } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import { type Character, characters } from '../../kit/character.ts';
import { list, optional } from '../../kit/field.ts';
import type { Audience, View } from '../../kit/view.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { characterField, findOther } from '../others.ts';
import { bodyOf, checkAlive, checkStanding } from './body.ts';
import { editSheets, sheet } from './sheet.ts';

/** Those in the fight who can still act. */
export const fightersIn = (view: View) =>
  view
    .list(characters)
    .map(({ value }) => value)
    .filter((character) => sheet.find(character)?.fight && bodyOf(view.ruleset, character).state === 'standing');

/** Who strikes before anyone else, and then the turns from the highest Destreza down. Equals share a turn. */
export function turnOrder(fighters: readonly Character[]) {
  const dexterity = (character: Character) => sheet.of(character).characteristics.des;
  const namesOf = (wanted: (character: Character) => unknown) => fighters.filter(wanted).map(({ name }) => name);
  return {
    firstBlow: namesOf((character) => sheet.of(character).fight?.firstBlow),
    turns: [...new Set(fighters.map(dexterity))]
      .sort((one, other) => other - one)
      .map((des) => ({ des, names: namesOf((character) => dexterity(character) === des) })),
  };
}

/** Hidden fighters are left out, since the line may reach the table. Referees see them in the table's own panel. */
export function sayOrder(book: Book, audience?: Audience): void {
  const { firstBlow, turns } = turnOrder(fightersIn(book).filter((character) => !book.isHidden(character)));
  const first = firstBlow.join(', ');
  if (first) book.say({ es: `Primer golpe: ${first}.`, en: `First blow: ${first}.` }, audience);
  const order = turns.map(({ names }) => names.join(' = ')).join(', ');
  if (order) book.say({ es: `Orden del combate: ${order}.`, en: `Order of the fight: ${order}.` }, audience);
}

export function joinFight(character: Character) {
  const held = sheet.of(character);
  held.fight ??= { firstBlow: false, target: undefined };
  return held.fight;
}

/** Whether naming `other` on the character's sheet, or in its sums, would give a hidden character away. */
const wouldExpose = (book: Book, character: Character, other: Character) =>
  book.isHidden(other) && !book.isHidden(character);

export function takeAim(book: Book, attacker: Character, target: Character): void {
  const fight = joinFight(attacker);
  if (wouldExpose(book, attacker, target)) delete fight.target;
  else fight.target = target.name;
}

/** The attacker, and everyone else on their feet who is after the same target. */
export const attackersOn = (book: Book, attacker: Character, target: Character) =>
  1 +
  fightersIn(book).filter(
    (ally) =>
      ally.id !== attacker.id && sheet.of(ally).fight?.target === target.name && !wouldExpose(book, attacker, ally),
  ).length;

const audienceOf = (book: Book, named: readonly Character[]) =>
  named.every((character) => book.isHidden(character)) ? 'referees' : 'table';

const fighterLabel = { es: 'Combatientes', en: 'Fighters' };
const fightersField = list(characterField(fighterLabel), { label: fighterLabel, default: [] });

export const startFight = defineAction({
  id: 'gominolas.fight',
  title: { es: 'Empezar un combate', en: 'Start a fight' },
  summary: {
    es: 'Mete personajes en el combate y da el orden. Quien lo provoca golpea antes que nadie.',
    en: 'Brings characters into the fight and gives the order. Whoever starts it strikes before anyone else.',
  },
  example: verbatim('--instigator Narchla --fighters "Gule, Riocavi"'),
  role: 'referee',
  cast: 'none',
  fields: {
    instigator: optional(characterField({ es: 'Quien lo provoca', en: 'Instigator' })),
    fighters: fightersField,
  },
  apply(book, { instigator, fighters }) {
    const joining = [...fighters, ...(instigator === undefined ? [] : [instigator])].map((typed) =>
      book.character(typed),
    );
    if (joining.length === 0) {
      throw invalid('missing-value', { es: 'Indica quién entra en el combate.', en: 'Name who joins the fight.' });
    }
    for (const fighter of joining) {
      checkAlive(book.ruleset, fighter);
      joinFight(fighter);
    }
    if (instigator !== undefined) {
      checkStanding(book.ruleset, book.character(instigator));
      joinFight(book.character(instigator)).firstBlow = true;
    }
    sayOrder(book, audienceOf(book, joining));
  },
});

export const pickTarget = defineAction({
  id: 'gominolas.target',
  title: { es: 'Elegir objetivo', en: 'Pick a target' },
  summary: {
    es: 'Dice a por quién va un personaje, para que cuente en la superioridad numérica antes de atacar.',
    en: 'Says whom a character goes for, so that it counts towards outnumbering before they attack.',
  },
  example: verbatim('--as Riocavi --target Narchla'),
  role: 'player',
  cast: 'one',
  fields: { target: characterField({ es: 'Objetivo', en: 'Target' }) },
  apply(book, input) {
    const { actor } = book;
    const opponent = findOther(book, actor, input.target);
    checkStanding(book.ruleset, actor);
    checkAlive(book.ruleset, opponent);
    if (wouldExpose(book, actor, opponent)) {
      throw invalid('hidden-target', {
        es: `La ficha de ${actor.name} delataría a ${opponent.name}. Indica el número de atacantes en cada ataque.`,
        en: `${actor.name}'s sheet would give ${opponent.name} away. Give the number of attackers with each attack.`,
      });
    }
    takeAim(book, actor, opponent);
    book.say({ es: `${actor.name} va a por ${opponent.name}.`, en: `${actor.name} goes for ${opponent.name}.` });
  },
});

export const endFight = defineAction({
  id: 'gominolas.end-fight',
  title: { es: 'Terminar el combate', en: 'End the fight' },
  summary: {
    es: 'Saca del combate a todos, o solo a quienes indiques.',
    en: 'Takes everyone out of the fight, or only those that you name.',
  },
  example: verbatim('--fighters Riocavi'),
  role: 'referee',
  cast: 'none',
  fields: { fighters: fightersField },
  apply(book, { fighters }) {
    for (const leaver of fighters.map((typed) => book.character(typed))) {
      delete sheet.of(leaver).fight;
      for (const { fight } of editSheets(book, (held) => held.fight?.target === leaver.name)) delete fight?.target;
      book.say(
        { es: `${leaver.name} sale del combate.`, en: `${leaver.name} leaves the fight.` },
        audienceOf(book, [leaver]),
      );
    }
    if (fighters.length > 0) return;
    for (const held of editSheets(book, ({ fight }) => fight !== undefined)) delete held.fight;
    book.say({ es: 'Termina el combate.', en: 'The fight is over.' }, 'table');
  },
});
