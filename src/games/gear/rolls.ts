import { defineRoll } from '../../kit/action.ts';
import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import { optional, type Values } from '../../kit/field.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, quoted, verbatim } from '../../words/text.ts';
import { checkInFight } from '../csystem/health.ts';
import { ratingFields, ratingOf, skillsWith } from '../csystem/rating.ts';
import { characterField } from '../others.ts';
import { rollFields } from './roll.ts';
import { check, difficultyField, repair, shot } from './rules.ts';
import { settings } from './settings.ts';
import { carried, conditionNote, findItem, magazinesCounted, magazinesOf, sheet } from './sheet.ts';
import { afterRepair, afterUse, type Condition, canFire } from './steps.ts';
import { checkRepairable, checkUsable } from './wear.ts';

const choiceFields = { ...ratingFields, modifier: rollFields.modifier, read: optional(rollFields.read) };
type Traits = Partial<Values<typeof ratingFields>>;

/** The group may know the usual skill by another name, so one that nobody has is not rolled at 0 unasked. */
function checkKnown(book: Book, skill: string): void {
  if (skillsWith(book, book.actor, skill)) return;
  const text = {
    es: `Esta tirada usa ${skill}, que no está en ninguna ficha. Indica otra habilidad, o esa misma para tirarla a nivel 0.`,
    en: `This roll uses ${skill}, which is on no sheet. Name another skill, or that same one to roll it at level 0.`,
  };
  throw invalid('unknown-name', text, { path: ['skill'] });
}

/** The acting character's side of a roll. Each trait is the one chosen, or else the first of `usual` that is named. */
function rollerOf(book: Book, chosen: Values<typeof choiceFields>, ...usual: (Traits | undefined)[]) {
  const trait = (key: keyof Traits) => [chosen, ...usual].map((traits) => traits?.[key]).find(Boolean);
  const traits = { characteristic: trait('characteristic'), skill: trait('skill') };
  if (chosen.skill === undefined && traits.skill) checkKnown(book, traits.skill);
  const expected = usual.flatMap((each) => each?.skill ?? []);
  const { total, unscaled, skill, working } = ratingOf(book, book.actor, traits, expected);
  const read = chosen.read ?? (skill?.level === 0 ? 'low' : 'middle');
  // On a d100 sheet the traits do not add up to the rating, so they would only confuse.
  return { rating: unscaled, modifier: chosen.modifier, read, traits: total === unscaled ? working : undefined };
}

/** One of a character's items, unbroken, with the magazines that feed it. */
export function takeUp(owner: Character, typed: string) {
  const [name, item] = findItem(owner, typed);
  checkUsable(item.wear, quoted(name));
  const [ammo, magazines] = magazinesOf(sheet.of(owner), item.ammo ?? name);
  return { owner, name, item, ammo, condition: { wear: item.wear, floor: item.floor, magazines } };
}
type InHand = ReturnType<typeof takeUp>;

/** Writes an item's new condition on the sheet, and says what changed. */
function putAway(book: Book, { owner, name, item, ammo, condition }: InHand, { wear, floor, magazines }: Condition) {
  if (wear !== condition.wear || floor !== condition.floor) {
    Object.assign(item, { wear, floor });
    const note = conditionNote(item);
    book.say(inBoth((language) => `${owner.name}, ${quoted(name)[language]}: ${note[language]}.`));
  }
  if (magazines === condition.magazines) return;
  sheet.of(owner).magazines[ammo] = magazines;
  const [left, { es, en }] = [magazinesCounted(magazines), quoted(ammo)];
  book.say(
    magazines === 0
      ? { es: `${owner.name} se queda sin munición de ${es}.`, en: `${owner.name} is out of ${en} ammunition.` }
      : {
          es: `A ${owner.name} le ${magazines === 1 ? 'queda' : 'quedan'} ${left.es} de ${es}.`,
          en: `${owner.name} has ${left.en} of ${en} left.`,
        },
  );
}

export const checkRoll = defineRoll({
  rule: check,
  example: verbatim('--as Íñigo --item herramientas --difficulty 15'),
  fields: { item: optional(carried()), difficulty: difficultyField, ...choiceFields },
  prepare(book, input) {
    const tool = input.item === undefined ? undefined : takeUp(book.actor, input.item);
    const given = { ...rollerOf(book, input, tool?.item), difficulty: input.difficulty, wear: tool?.item.wear };
    return { terms: check.terms(given, book.ruleset), tool };
  },
  record(book, { outcome }, { tool }) {
    if (tool) putAway(book, tool, afterUse(tool.condition, outcome));
  },
});

export const shotRoll = defineRoll({
  rule: shot,
  example: verbatim('--as Ana --item rifle --difficulty 15'),
  fields: { item: carried({ es: 'Arma', en: 'Weapon' }), difficulty: difficultyField, ...choiceFields },
  prepare(book, input) {
    const weapon = takeUp(book.actor, input.item);
    checkInFight(book.ruleset, book.actor);
    if (!canFire(weapon.condition)) {
      const { es, en } = quoted(weapon.ammo);
      throw invalid('no-magazines', {
        es: `${book.actor.name} no puede disparar: no tiene cargadores de ${es}.`,
        en: `${book.actor.name} cannot fire, having no magazines of ${en}.`,
      });
    }
    const roller = rollerOf(book, input, weapon.item, settings.of(book.ruleset).shotTraits);
    return {
      terms: shot.terms({ ...roller, difficulty: input.difficulty, wear: weapon.item.wear }, book.ruleset),
      weapon,
    };
  },
  record: (book, { outcome }, { weapon }) => putAway(book, weapon, afterUse(weapon.condition, outcome)),
});

export const repairRoll = defineRoll({
  rule: repair,
  example: verbatim('--as Ana --item rifle'),
  fields: {
    item: carried(),
    tool: optional(carried({ es: 'Herramienta', en: 'Tool kit' })),
    owner: optional(
      characterField(
        { es: 'De quién es', en: 'Owner' },
        {
          es: 'Para reparar lo de otro personaje. Si lo lleva otra persona, debe pasártelo antes, o tirar el máster.',
          en: "To repair another character's item. Another player's must be handed over first, or a referee rolls.",
        },
      ),
    ),
    ...choiceFields,
  },
  prepare(book, input) {
    const patient = takeUp(input.owner === undefined ? book.actor : book.character(input.owner), input.item);
    checkRepairable(patient.item, quoted(patient.name));
    const tool = input.tool === undefined ? undefined : takeUp(book.actor, input.tool);
    if (tool?.item === patient.item) {
      throw invalid('own-tool', {
        es: 'Una herramienta no sirve para repararse a sí misma.',
        en: 'A tool kit cannot be used to repair itself.',
      });
    }
    const roller = rollerOf(book, input, settings.of(book.ruleset).repairTraits);
    const { wear, floor } = patient.item;
    return { terms: repair.terms({ ...roller, wear, floor, toolWear: tool?.item.wear }, book.ruleset), patient, tool };
  },
  record(book, { outcome }, { patient, tool }) {
    putAway(book, patient, afterRepair(patient.condition, outcome));
    if (tool) putAway(book, tool, afterUse(tool.condition, { wear: outcome.toolWear }));
  },
});
