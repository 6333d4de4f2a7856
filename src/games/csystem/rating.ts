import { type Character, characters } from '../../kit/character.ts';
import { name, optional, type Scene, type Values } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import { reworded } from '../../kit/reword.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import type { View } from '../../kit/view.ts';
import { asNamed, findNamed, folded, matches, type Named, storedName } from '../../words/names.ts';
import { invalid, Refusal } from '../../words/refusal.ts';
import { inBoth, joined, type Text } from '../../words/text.ts';
import { allCharacteristics, type Characteristic, holderOf, labelOf, named, splitFrom } from './characteristics.ts';
import { scaleOf, settings } from './settings.ts';
import { amountIn, sheet } from './sheet.ts';

/** A characteristic or a skill of one character. `code` is its key on the sheet. */
export interface Trait<Code extends string = string> {
  code: Code;
  label: Text;
  level: number;
}

const characteristicLabel = { es: 'Característica', en: 'Characteristic' };
const skillLabel = { es: 'Habilidad', en: 'Skill' };

/** The campaign's characteristics, as things to pick from. */
export const characteristicsIn = (ruleset: Ruleset) => settings.of(ruleset).characteristics.map(named);

/** The campaign's characteristic of that name, or the one that does its work. */
export function characteristicNamed(ruleset: Ruleset, typed: string): Characteristic {
  const set = settings.of(ruleset).characteristics;
  const own = set.map(named);
  // PER may be two things: the campaign's own come first, and then Perception, which Wisdom can stand in for.
  const [foreign] = matches(typed, own).length > 0 ? [] : matches(typed, allCharacteristics);
  const { code } = foreign ?? findNamed(typed, own, characteristicLabel);
  const holder = holderOf(set, code);
  if (holder) return holder;
  throw invalid('characteristic-not-used', {
    es: `En esta campaña no se usa ${labelOf(code).es}.`,
    en: `This campaign does not use ${labelOf(code).en}.`,
  });
}

function traitOf(character: Character, code: Characteristic): Trait<Characteristic> {
  const [level, label] = [sheet.of(character).characteristics[code], labelOf(code)];
  if (level !== undefined) return { code, label, level };
  throw invalid('no-characteristic', {
    es: `La ficha de ${character.name} no tiene ${label.es}.`,
    en: `${character.name}'s sheet has no ${label.en}.`,
  });
}

export const findCharacteristic = (ruleset: Ruleset, character: Character, typed: string) =>
  traitOf(character, characteristicNamed(ruleset, typed));

/** The skills on every sheet that the whole table sees, each in its first spelling: the same whoever asks. */
function skillsInPlay(view: View): Named[] {
  const spellings = new Map<string, string>();
  const inSight = view.list(characters).filter(({ audience }) => audience === 'table');
  for (const skill of inSight.flatMap(({ value }) => Object.keys(sheet.find(value)?.skills ?? {}))) {
    if (!spellings.has(folded(skill))) spellings.set(folded(skill), skill);
  }
  return asNamed(spellings.values());
}

/** The skills that the ruleset names. Its lists hold synonyms, and Esquivar must not read 0 for one who has Esquiva. */
const skillsInRuleset = (ruleset: Ruleset, skills: object) =>
  asNamed(
    Object.values(settings.of(ruleset).takeovers).flatMap((names) =>
      names.some((each) => storedName(each, skills)) ? [] : names,
    ),
  );

/** The nearest list of skills that has this one: the character's, the campaign's or the ruleset's. */
export function skillsWith(view: View, character: Character, typed: string): Named[] | undefined {
  const { skills } = sheet.of(character);
  const among = (known: Named[]) => (matches(typed, known).length > 0 ? known : undefined);
  return (
    among(asNamed(Object.keys(skills))) ?? among(skillsInPlay(view)) ?? among(skillsInRuleset(view.ruleset, skills))
  );
}

/**
 * A skill that the character lacks is at level 0 if the campaign knows it, or if it is `expected`. Any other name is
 * taken for a slip, and `advice` says what to do if it was not one.
 */
export function findSkill(
  view: View,
  character: Character,
  typed: string,
  advice: Text,
  expected: string[] = [],
): Trait {
  const known = skillsWith(view, character, typed);
  const strangers = expected.filter((skill) => !skillsWith(view, character, skill));
  try {
    const { code, label } = findNamed(
      typed,
      known ?? [...skillsInPlay(view), ...asNamed(new Set(strangers))],
      skillLabel,
    );
    return { code, label, level: amountIn(sheet.of(character).skills, code) };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'unknown-name') throw error;
    throw reworded(error, (words, language) => `${words} ${advice[language]}`);
  }
}

const unskilled = {
  es: 'Si el personaje no la tiene, indica solo la característica.',
  en: 'If the character lacks it, give only the characteristic.',
};

/** The extra characteristic that takes this skill's rolls over from `usual`, if the campaign has one. */
function takeover(ruleset: Ruleset, usual: Characteristic, skill: string): Characteristic | undefined {
  const { characteristics: set, takeovers } = settings.of(ruleset);
  for (const [extra, skills] of Object.entries(takeovers) as [Characteristic, string[]][]) {
    if (!skills.some((each) => folded(each) === folded(skill))) continue;
    const origin = splitFrom[extra];
    // Magic and Psionics replace nothing in particular: their skills always roll with them.
    if (!origin || holderOf(set, origin) === usual) return holderOf(set, extra);
  }
  return undefined;
}

const skillsOn = ({ character }: Scene) => asNamed(Object.keys((character && sheet.find(character)?.skills) ?? {}));

export const characteristicField = name({
  label: characteristicLabel,
  among: ({ ruleset }) => characteristicsIn(ruleset),
});
export const skillField = name({ label: skillLabel, among: skillsOn });

/** `--characteristic` and `--skill`, to pass on to `ratingOf`. */
export const ratingFields = { characteristic: optional(characteristicField), skill: optional(skillField) };

export interface Rating {
  characteristic?: Trait<Characteristic>;
  skill?: Trait;
  total: number;
  /** The total as it would be without d100 scaling, for games that throw other dice. */
  unscaled: number;
  /** "Destreza 6 + Pelea 5". */
  working: Text;
}

/** Characteristic + skill. Either may be left out, but not both. */
export function ratingOf(
  view: View,
  character: Character,
  chosen: Partial<Values<typeof ratingFields>>,
  expected?: string[],
): Rating {
  const { ruleset } = view;
  const { characteristic: typed, skill: typedSkill } = chosen;
  const skill =
    typedSkill === undefined
      ? undefined
      : within('skill', () => findSkill(view, character, typedSkill, unskilled, expected));
  const usual = typed === undefined ? undefined : within('characteristic', () => characteristicNamed(ruleset, typed));
  const characteristic = usual && traitOf(character, (skill && takeover(ruleset, usual, skill.code)) ?? usual);
  const traits = [characteristic, skill].filter((trait) => trait !== undefined);
  if (traits.length === 0) {
    throw invalid('missing-value', {
      es: `Indica una característica de ${character.name}, una habilidad o las dos.`,
      en: `Name a characteristic of ${character.name}'s, a skill, or both.`,
    });
  }
  const total = traits.reduce((sum, { level }) => sum + level, 0);
  const working = joined(traits.map(levelled), ' + ');
  return { characteristic, skill, total, unscaled: Math.floor(total / scaleOf(ruleset)), working };
}

const levelled = ({ label, level }: Trait) => inBoth((language) => `${label[language]} ${level}`);
