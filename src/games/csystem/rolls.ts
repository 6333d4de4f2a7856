import type { Played } from '../../dice/dice.ts';
import { defineContest, defineRoll } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { flag, integer, type Side, type Values } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import { otherSide, sides } from '../../kit/sides.ts';
import { invalid } from '../../words/refusal.ts';
import { verbatim } from '../../words/text.ts';
import { type Attempt, attemptOf, effortFields, methodOf, type Shared, sharedFields } from './attempt.ts';
import { check } from './check.ts';
import { armourThatCounts, checkInFight, takeDamage, weaponDamage, weaponField } from './health.ts';
import { attack, checksOf, isSide, type Opposed, opposed } from './opposed.ts';
import { ratingFields, ratingOf } from './rating.ts';
import { scaleOf, settings } from './settings.ts';
import { sheet } from './sheet.ts';
import { practise } from './training.ts';

const sideFields = { ...ratingFields, ...effortFields };

function attemptBy(
  book: Book,
  character: Character,
  chosen: Values<typeof sideFields>,
  shared: Shared,
  contested = true,
): Attempt {
  const { type, die, unit } = methodOf(settings.of(book.ruleset), shared);
  if (unit !== scaleOf(book.ruleset)) {
    throw invalid('wrong-scale', {
      es: `Las fichas de esta campaña no están a la escala del tipo ${type} con ${die}.`,
      en: `This campaign's sheets are not on the scale of type ${type} with ${die}.`,
    });
  }
  const { total, working, skill } = ratingOf(book, character, chosen);
  const attempt = attemptOf(book.ruleset, { ...chosen, rating: total }, shared, contested);
  return { ...attempt, source: { working, skill: skill?.code ?? null } };
}

const cast = (book: Book, side: Side) => (side === 'first' ? book.actor : book.opponent);

/** Only the winner's action succeeded, and by the margin; each side's own critical or fumble counts either way. */
function practiseBoth<Outcome extends Opposed>(book: Book, played: Played<unknown, Outcome>) {
  const { winner, successes } = played.outcome;
  for (const side of sides) {
    const { terms, outcome } = checksOf(played)[side];
    practise(book, cast(book, side), terms.source?.skill, { ...outcome, successes: side === winner ? successes : 0 });
  }
}

const checkRoll = defineRoll({
  rule: check,
  example: {
    es: '--as Ana --characteristic Destreza --skill Pelea --difficulty normal',
    en: '--as Ana --characteristic Dexterity --skill Pelea --difficulty normal',
  },
  fields: { ...ratingFields, ...sharedFields, ...effortFields },
  prepare: (book, input) => ({ terms: attemptBy(book, book.actor, input, input, false) }),
  // Practice points are the successes, which would give a hidden difficulty away.
  whenOpen: (book, { terms, outcome }) => practise(book, book.actor, terms.source?.skill, outcome),
});

const opposedRoll = defineContest({
  rule: opposed,
  example: verbatim('--as Ana --characteristic DES --skill Pelea --vs Íñigo --vs-characteristic FUE --vs-skill Pelea'),
  sideFields,
  sharedFields,
  side: (book, character, chosen, shared) => attemptBy(book, character, chosen, shared),
  terms: (_, attempts) => attempts,
  whenOpen: practiseBoth,
});

const attackRoll = defineContest({
  rule: attack,
  example: verbatim(
    '--as Ana --characteristic DES --skill Pelea --weapon Cuchillo --vs Bandido --vs-characteristic DES --vs-skill Pelea',
  ),
  sideFields: {
    ...sideFields,
    weapon: weaponField,
    damage: integer({
      label: { es: 'Daño adicional', en: 'Extra damage' },
      help: {
        es: 'Se suma al del arma; sirve para una que no esté en la ficha.',
        en: "Added to the weapon's; it serves for one that is not on the sheet.",
      },
      max: 100_000,
      default: 0,
      discretion: 'modifier',
    }),
    stun: flag({
      label: { es: 'Golpear para aturdir', en: 'Strike to stun' },
      help: { es: 'El daño quita aturdimiento en lugar de salud.', en: 'The damage takes stun rather than health.' },
    }),
  },
  sharedFields,
  side(book, character, chosen, shared) {
    checkInFight(book.ruleset, character);
    const damage = within('weapon', () => weaponDamage(character, chosen.weapon)) + chosen.damage;
    const arms = { damage, armour: armourThatCounts(book.ruleset, sheet.of(character).armour) };
    return { attempt: attemptBy(book, character, chosen, shared), arms, stun: chosen.stun };
  },
  terms: (_, { first, second }) => ({
    first: first.attempt,
    second: second.attempt,
    arms: { first: first.arms, second: second.arms },
  }),
  record(book, { outcome: { winner, damage } }, stances) {
    if (isSide(winner))
      takeDamage(book, cast(book, otherSide[winner]), damage, stances[winner].stun ? 'stun' : 'health');
  },
  whenOpen: practiseBoth,
});

export const rolls = [checkRoll, opposedRoll, attackRoll];
