import { defineContest } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { flag, integer, optional, type Values } from '../../kit/field.ts';
import { otherSide, sides } from '../../kit/sides.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { checkInFight, takeDamage, weaponDamage, weaponField } from '../csystem/health.ts';
import { ratingFields } from '../csystem/rating.ts';
import { sheet as cSheet } from '../csystem/sheet.ts';
import { combat, fighterFields, fighterUnder } from './combat.ts';
import { type Draw, drawFrom, pay, poolsFor } from './pools.ts';

const sideFields = {
  bid: fighterFields.bid,
  ...ratingFields,
  fromCharacteristic: optional(
    integer({
      label: { es: 'Puntos de la característica', en: 'Points from the characteristic' },
      help: {
        es: 'Qué parte de la puja sale de ella. Si no lo indicas, lo que no cubra la habilidad.',
        en: 'How much of the bid comes from it. Whatever the skill cannot cover, unless given.',
      },
    }),
  ),
  weapon: weaponField,
  damage: {
    ...fighterFields.damage,
    help: { es: 'Se suma al de un arma de la ficha.', en: 'Added to that of a weapon on the sheet.' },
  },
  stun: flag({ label: { es: 'Aturdir en vez de herir', en: 'Stun rather than wound' } }),
  armour: optional({
    ...fighterFields.armour,
    help: { es: 'Si no la indicas, la de la ficha.', en: "The sheet's unless given." },
  }),
};
type Chosen = Values<typeof sideFields>;

function drawsOf(book: Book, character: Character, chosen: Chosen): Draw[] {
  const { bid, fromCharacteristic, skill, characteristic } = chosen;
  if (bid === 0 && !fromCharacteristic && skill === undefined && characteristic === undefined) return [];
  const pools = poolsFor(book, character, chosen);
  if (fromCharacteristic === undefined) return drawFrom(character, pools, bid);
  const shares = { skills: bid - fromCharacteristic, characteristics: fromCharacteristic };
  const covered = pools.reduce((sum, { kind }) => sum + shares[kind], 0);
  if (shares.skills >= 0 && covered === bid)
    return pools.flatMap((pool) => drawFrom(character, [pool], shares[pool.kind]));
  const text =
    shares.skills < 0
      ? {
          es: 'De la característica no puede salir más que la puja.',
          en: 'The characteristic cannot give more than the bid.',
        }
      : {
          es: 'Para repartir la puja, indica la habilidad y la característica.',
          en: 'To split the bid, name both the skill and the characteristic.',
        };
  throw invalid('bad-split', text, { path: ['fromCharacteristic'] });
}

export const combatAction = defineContest({
  rule: combat,
  example: verbatim(
    '--as Ladrón --bid 10 --skill pelea --characteristic destreza --weapon espada --vs Guarda --vs-bid 5 --vs-skill pelea',
  ),
  sideFields,
  sharedFields: {},
  side(book, character, chosen) {
    checkInFight(book.ruleset, character);
    const damage = weaponDamage(character, chosen.weapon) + chosen.damage;
    const { bid, stun, armour = cSheet.of(character).armour } = chosen;
    return {
      fighter: fighterUnder(book.ruleset, { bid, damage, armour }),
      draws: drawsOf(book, character, chosen),
      stun,
    };
  },
  terms: (_, { first, second }) => ({ first: first.fighter, second: second.fighter }),
  record(book, { outcome: { winner, damage } }, stances) {
    const cast = { first: book.actor, second: book.opponent };
    for (const side of sides) if (stances[side].draws.length > 0) book.say(pay(cast[side], stances[side].draws));
    if (winner !== 'tie') takeDamage(book, cast[otherSide[winner]], damage, stances[winner].stun ? 'stun' : 'health');
  },
});
