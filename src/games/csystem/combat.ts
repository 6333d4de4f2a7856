import { defineAction } from '../../kit/action.ts';
import { type Character, characters } from '../../kit/character.ts';
import { flag, integer, list, name, optional } from '../../kit/field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { findEntry, storedName } from '../../words/names.ts';
import { inBoth, joined, type Text, verbatim } from '../../words/text.ts';
import { characterNames } from './awards.ts';
import { nothingToDo } from './books.ts';
import { holderOf } from './characteristics.ts';
import { pointsOf, type Track, takeDamage, tracks } from './health.ts';
import { settings } from './settings.ts';
import { amountIn, sheet, sheetFields } from './sheet.ts';

export function initiativeOf(ruleset: Ruleset, character: Character): number {
  const { characteristics: set, initiative } = settings.of(ruleset);
  const { characteristics, derived } = sheet.of(character);
  return amountIn(characteristics, holderOf(set, initiative) ?? initiative) + amountIn(derived, 'initiative');
}

/** Those in the fight, highest first. Characters who tie share a place. */
export function orderOf(ruleset: Ruleset, present: readonly Character[]) {
  const fighters = present
    .filter((character) => sheet.find(character)?.fighting)
    .map((character) => ({ character, score: initiativeOf(ruleset, character) }))
    .sort((one, other) => other.score - one.score);
  return fighters.map((fighter) => ({
    ...fighter,
    place: 1 + fighters.findIndex(({ score }) => score === fighter.score),
  }));
}

function orderText(heading: Text, order: ReturnType<typeof orderOf>): Text {
  const line = order.map(({ place, character, score }) => `${place}. ${character.name} (${score})`).join(', ');
  return inBoth((language) => `${heading[language]}: ${line}.`);
}

const initiative = defineAction({
  id: 'csystem.initiative',
  title: { es: 'Orden de iniciativa', en: 'Initiative order' },
  summary: {
    es: 'Ordena a quienes combaten por la característica de iniciativa de la campaña.',
    en: "Orders those who fight by the campaign's initiative characteristic.",
  },
  example: verbatim('--join "Ana, Íñigo, Bandido"'),
  role: 'referee',
  cast: 'none',
  fields: {
    join: characterNames({ es: 'Entran en combate', en: 'Joining the fight' }),
    leave: characterNames({ es: 'Salen del combate', en: 'Leaving the fight' }),
    end: flag({ label: { es: 'Terminar el combate', en: 'End the fight' } }),
  },
  apply(book, { join, leave, end }) {
    if (!end && join.length + leave.length === 0) {
      throw nothingToDo({
        es: 'Indica quién entra en combate o quién sale.',
        en: 'Say who joins the fight or who leaves it.',
      });
    }
    const all = () => book.list(characters).map(({ value }) => value);
    const leaving = end ? orderOf(book.ruleset, all()).map(({ character }) => character.id) : leave;
    for (const typed of leaving) sheet.of(book.character(typed)).fighting = false;
    for (const typed of join) sheet.of(book.character(typed)).fighting = true;
    const inSight = all().filter((character) => !book.isHidden(character));
    const [seen, whole] = [orderOf(book.ruleset, inSight), orderOf(book.ruleset, all())];
    const nobody = { es: 'No hay nadie a la vista en combate.', en: 'Nobody in sight is fighting.' };
    const concernsTable = end || [...join, ...leave].some((typed) => !book.isHidden(book.find(typed)));
    const order = seen.length > 0 ? orderText({ es: 'Iniciativa', en: 'Initiative' }, seen) : nobody;
    book.say(order, concernsTable ? 'table' : 'referees');
    if (whole.length > seen.length)
      book.say(orderText({ es: 'Con los ocultos', en: 'With the hidden ones' }, whole), 'referees');
  },
});

const trackCodes = Object.keys(tracks) as Track[];
const points = (label: Text) => optional(integer({ label, min: 1 }));
const trackFields = { health: points(tracks.health), stun: points(tracks.stun) };

const damage = defineAction({
  id: 'csystem.damage',
  errand: 'health',
  title: { es: 'Causar daño', en: 'Deal damage' },
  summary: {
    es: 'Quita salud o aturdimiento sin tirada ni armadura: una caída, un veneno.',
    en: 'Takes health or stun with no roll and no armour: a fall, a poison.',
  },
  example: verbatim('--as Ana --health 4'),
  role: 'referee',
  cast: 'one',
  fields: trackFields,
  apply(book, input) {
    if (trackCodes.every((track) => input[track] === undefined)) {
      throw nothingToDo({
        es: 'Indica cuánta salud o cuánto aturdimiento pierde.',
        en: 'Say how much health or stun is lost.',
      });
    }
    for (const track of trackCodes) takeDamage(book, book.actor, input[track] ?? 0, track);
  },
});

const heal = defineAction({
  id: 'csystem.heal',
  errand: 'health',
  title: { es: 'Curar', en: 'Heal' },
  summary: {
    es: 'Devuelve salud o aturdimiento, hasta el máximo. Sin cifras, lo devuelve todo.',
    en: 'Gives health or stun back, up to the maximum. With no figures, it gives all of both.',
  },
  example: verbatim('--as Ana --health 5'),
  role: 'referee',
  cast: 'one',
  fields: trackFields,
  apply(book, input) {
    const { actor, ruleset } = book;
    const asked = trackCodes.filter((track) => input[track] !== undefined);
    const hurt = (asked.length > 0 ? asked : trackCodes).filter((track) => sheet.of(actor)[`${track}Lost`] > 0);
    if (hurt.length === 0)
      throw nothingToDo({
        es: `${actor.name} no tiene ese daño que curar.`,
        en: `${actor.name} has no such damage to heal.`,
      });
    for (const track of hurt) takeDamage(book, actor, -(input[track] ?? pointsOf(ruleset, actor, track).most), track);
  },
});

const weaponLabel = { es: 'Arma', en: 'Weapon' };

const equip = defineAction({
  id: 'csystem.equip',
  title: { es: 'Armas y armadura', en: 'Weapons and armour' },
  summary: { es: 'Da o quita armas y cambia la armadura.', en: 'Gives or takes weapons, and changes armour.' },
  example: verbatim('--as Ana --weapons "Espada=6" --armour 2'),
  role: 'referee',
  cast: 'one',
  fields: {
    weapons: sheetFields.weapons,
    drop: list(name({ label: weaponLabel }), { label: { es: 'Armas que pierde', en: 'Weapons lost' }, default: [] }),
    armour: optional(sheetFields.armour),
  },
  apply(book, { weapons, drop, armour }) {
    const { actor } = book;
    const held = sheet.of(actor);
    for (const typed of drop) delete held.weapons[findEntry(typed, held.weapons, weaponLabel)[0]];
    for (const [typed, harm] of Object.entries(weapons)) held.weapons[storedName(typed, held.weapons) ?? typed] = harm;
    held.armour = armour ?? held.armour;
    const carried = Object.entries(held.weapons).map(([weapon, harm]) => verbatim(`${weapon} (${harm})`));
    const { es, en } = carried.length > 0 ? joined(carried) : { es: 'sin armas', en: 'no weapons' };
    book.say({
      es: `${actor.name}: ${es}; armadura ${held.armour}.`,
      en: `${actor.name}: ${en}; armour ${held.armour}.`,
    });
  },
});

export const combat = [initiative, damage, heal, equip];
