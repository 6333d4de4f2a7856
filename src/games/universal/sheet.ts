import { type Character, defineSheet } from '../../kit/character.ts';
import { integer, LARGEST, map, name, optional } from '../../kit/field.ts';
import { within } from '../../kit/read-field.ts';
import type { Ruleset } from '../../kit/ruleset.ts';
import type { Panel } from '../../kit/view.ts';
import { matches } from '../../words/names.ts';
import { figure, type Text, verbatim } from '../../words/text.ts';
import { initiativeLabel } from './initiative.ts';
import { findLevel, levelLabel, levelsOf, title } from './settings.ts';
import { victoryPointsLabel } from './table.ts';

export const skillsLabel = { es: 'Habilidades', en: 'Skills' };
export const stressLabel = { es: 'Estrés', en: 'Stress' };

const points = integer({ label: victoryPointsLabel, min: -LARGEST, default: 0 });

export const sheet = defineSheet('universal', title, {
  /** Each skill's level, by its code in the table. */
  skills: map(name({ label: levelLabel, among: ({ ruleset }) => levelsOf(ruleset) }), {
    label: skillsLabel,
    default: {},
  }),
  stress: integer({ label: stressLabel, default: 0 }),
  /** The running total of the rolls that named no task. */
  victoryPoints: points,
  tasks: map(points, { label: { es: 'Puntos de victoria por tarea', en: 'Victory points by task' }, default: {} }),
  initiative: optional(integer({ label: initiativeLabel, min: -1000, max: 1000 })),
});

/** Skills as a sheet holds them, from levels as people type them. Refuses a level that the table lacks. */
export const checkedSkills = (skills: Readonly<Record<string, string>>, ruleset: Ruleset) =>
  Object.fromEntries(
    Object.entries(skills).map(([skill, level]) => [skill, within(skill, () => findLevel(level, ruleset).code)]),
  );

/** A level that left the table when the group loaded theirs is shown as it was stored. */
export const levelWords = (code: string, ruleset: Ruleset): Text =>
  matches(code, levelsOf(ruleset))[0]?.label ?? verbatim(code);

export function showSheet(character: Character, ruleset: Ruleset): Panel[] {
  const { skills, stress, victoryPoints, tasks, initiative } = sheet.of(character);
  const counter = (label: Text, value: number) => ({ label, value: verbatim(figure(value)) });
  const rows = [
    ...Object.entries(skills).map(([skill, code]) => ({ label: verbatim(skill), value: levelWords(code, ruleset) })),
    counter(stressLabel, stress),
    counter(victoryPointsLabel, victoryPoints),
    ...Object.entries(tasks).map(([task, total]) =>
      counter({ es: `${victoryPointsLabel.es}: ${task}`, en: `${victoryPointsLabel.en}: ${task}` }, total),
    ),
    ...(initiative === undefined ? [] : [counter(initiativeLabel, initiative)]),
  ];
  return [{ title, rows }];
}

export function values(character: Character): Record<string, number> {
  const held = sheet.find(character);
  if (!held) return {};
  return { estrés: held.stress, stress: held.stress, victoria: held.victoryPoints, victory: held.victoryPoints };
}
