import { type Character, defineSheet } from '../../kit/character.ts';
import { integer, map, type Values } from '../../kit/field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import type { Panel, View } from '../../kit/view.ts';
import { asNamed } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import { inBoth, joined, type Text, verbatim } from '../../words/text.ts';
import { characteristicsIn, type ratingFields, ratingOf, type Trait } from '../csystem/rating.ts';
import { amountIn, sheet as cSheet } from '../csystem/sheet.ts';
import { pointsWords } from './combat.ts';
import { title } from './settings.ts';

const spent = (label: Text) => map(integer({ label }), { label, default: {} });

// What was spent rather than what is left, so that any C-System character starts with full pools.
export const sheet = defineSheet('diceless', title, {
  characteristics: spent({ es: 'Puntos gastados de características', en: 'Characteristic points spent' }),
  skills: spent({ es: 'Puntos gastados de habilidades', en: 'Skill points spent' }),
  rested: integer({ label: { es: 'Puntos recuperados sin asignar', en: 'Regained points to place' }, default: 0 }),
});

/** The action points of one characteristic or skill. */
export interface Pool extends Trait {
  kind: 'characteristics' | 'skills';
}

export type ChosenPools = Partial<Values<typeof ratingFields>>;

/** The pools that an action may draw on. The skill's comes first, since the characteristic's has more uses. */
export function poolsFor(view: View, character: Character, chosen: ChosenPools): Pool[] {
  const { skill, characteristic } = ratingOf(view, character, chosen);
  return [
    ...(skill ? [{ ...skill, kind: 'skills' as const }] : []),
    ...(characteristic ? [{ ...characteristic, kind: 'characteristics' as const }] : []),
  ];
}

export function allPools(character: Character, ruleset: Ruleset): Pool[] {
  const held = cSheet.of(character);
  const named = { characteristics: characteristicsIn(ruleset), skills: asNamed(Object.keys(held.skills)) };
  return (['characteristics', 'skills'] as const).flatMap((kind) =>
    named[kind].map((trait) => ({ ...trait, kind, level: amountIn(held[kind], trait.code) })),
  );
}

/** What a pool lacks to be full. */
export const missingFrom = (character: Character, { kind, code, level }: Pool) =>
  Math.min(level, amountIn(sheet.find(character)?.[kind] ?? {}, code));

export const leftIn = (character: Character, pool: Pool) => pool.level - missingFrom(character, pool);

export const totalLeft = (character: Character, pools: readonly Pool[]) =>
  pools.reduce((sum, pool) => sum + leftIn(character, pool), 0);

/** Spends points, or gives them back if negative. */
export function drain(character: Character, pool: Pool, points: number): void {
  if (points === 0) return;
  const total = missingFrom(character, pool) + points;
  const table = sheet.start(character)[pool.kind];
  if (total > 0) table[pool.code] = total;
  else delete table[pool.code];
}

const fraction = (character: Character, pool: Pool) => `${leftIn(character, pool)}/${pool.level}`;

/** "Pelea 0/8, Destreza 5/7". */
export const poolStates = (character: Character, pools: readonly Pool[]): Text =>
  joined(pools.map((pool) => inBoth((language) => `${pool.label[language]} ${fraction(character, pool)}`)));

/** Points to take from one pool. */
export interface Draw {
  pool: Pool;
  points: number;
}

/** Shares points among the pools, emptying each before the next, or refuses if they fall short. */
export function drawFrom(character: Character, pools: readonly Pool[], wanted: number): Draw[] {
  if (wanted > totalLeft(character, pools)) {
    const [needed, states] = [pointsWords(wanted), poolStates(character, pools)];
    throw invalid('not-enough-points', {
      es: `${character.name} no puede gastar ${needed.es}: ${states.es}.`,
      en: `${character.name} cannot spend ${needed.en}: ${states.en}.`,
    });
  }
  let owed = wanted;
  return pools.flatMap((pool) => {
    const points = Math.min(owed, leftIn(character, pool));
    owed -= points;
    return points > 0 ? [{ pool, points }] : [];
  });
}

/** Spends, and gives the sentence that says so. */
export function pay(character: Character, draws: readonly Draw[]): Text {
  for (const { pool, points } of draws) drain(character, pool, points);
  const parts = draws.map(({ pool, points }) => {
    const [{ es, en }, left] = [pointsWords(points), fraction(character, pool)];
    return { es: `${es} de ${pool.label.es} (${left})`, en: `${en} of ${pool.label.en} (${left})` };
  });
  return {
    es: `${character.name} gasta ${joined(parts, ' y ').es}.`,
    en: `${character.name} spends ${joined(parts, ' and ').en}.`,
  };
}

export const poolsInUse = (character: Character, ruleset: Ruleset) =>
  cSheet.find(character) ? allPools(character, ruleset).filter(({ level }) => level > 0) : [];

export function showSheet(character: Character, ruleset: Ruleset): Panel[] {
  const rows = poolsInUse(character, ruleset).map((pool) => ({
    label: pool.label,
    value: verbatim(fraction(character, pool)),
  }));
  const rested = sheet.find(character)?.rested ?? 0;
  if (rested > 0) rows.push({ label: { es: 'Sin asignar', en: 'To place' }, value: verbatim(rested) });
  return [{ title: { es: 'Puntos de acción', en: 'Action points' }, rows }];
}

/** What is left in each pool, as `@pa_destreza` or `@ap_dexterity`; the bare name is the level. */
export const values = (character: Character, ruleset: Ruleset) =>
  Object.fromEntries(
    poolsInUse(character, ruleset).flatMap((pool) =>
      [`pa_${pool.label.es}`, `ap_${pool.label.en}`].map((name) => [name, leftIn(character, pool)]),
    ),
  );
