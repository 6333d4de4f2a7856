import type { Book } from '../../kit/book.ts';
import type { Character } from '../../kit/character.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import { invalid } from '../../words/refusal.ts';
import { figure, type Text } from '../../words/text.ts';
import { settings } from './settings.ts';
import { sheet } from './sheet.ts';

/** A character's hit points, and what follows from them. */
export function bodyOf(ruleset: Ruleset, character: Character) {
  const { hitPoints, death, woundPenalties } = settings.of(ruleset);
  const { characteristics, wounds } = sheet.of(character);
  const most = hitPoints.base + hitPoints.perConstitution * characteristics.con;
  const least = -(death.base + death.perConstitution * characteristics.con);
  const left = most - wounds;
  const penalty = Math.max(0, ...woundPenalties.filter(({ upTo }) => left <= upTo).map((band) => band.penalty));
  const state = left <= least ? 'dead' : left <= 0 ? 'unconscious' : 'standing';
  return { most, least, left, penalty, state } as const;
}

/** "7/18 (−1 a sus acciones)" */
export function health(ruleset: Ruleset, character: Character): Text {
  const { most, left, penalty, state } = bodyOf(ruleset, character);
  const points = `${figure(left)}/${most}`;
  if (state === 'dead') return { es: `${points} (ha muerto)`, en: `${points} (dead)` };
  if (state === 'unconscious') return { es: `${points} (inconsciente)`, en: `${points} (unconscious)` };
  if (penalty === 0) return { es: points, en: points };
  return { es: `${points} (−${penalty} a sus acciones)`, en: `${points} (−${penalty} to actions)` };
}

export function checkAlive(ruleset: Ruleset, character: Character): void {
  if (bodyOf(ruleset, character).state !== 'dead') return;
  throw invalid('dead', { es: `${character.name} ha muerto.`, en: `${character.name} is dead.` });
}

export function checkStanding(ruleset: Ruleset, character: Character): void {
  checkAlive(ruleset, character);
  if (bodyOf(ruleset, character).state === 'standing') return;
  throw invalid('unconscious', {
    es: `${character.name} está inconsciente: no puede actuar ni comer gominolas.`,
    en: `${character.name} is unconscious, and can neither act nor eat sweets.`,
  });
}

/** Damage, or healing if it is negative. Hit points stay between death and unhurt. */
export function wound(book: Book, character: Character, damage: number): void {
  const { most, least } = bodyOf(book.ruleset, character);
  const held = sheet.of(character);
  held.wounds = Math.max(0, Math.min(held.wounds + damage, most - least));
  const { es, en } = health(book.ruleset, character);
  book.say({ es: `Puntos de vida de ${character.name}: ${es}.`, en: `${character.name}'s hit points: ${en}.` });
}
