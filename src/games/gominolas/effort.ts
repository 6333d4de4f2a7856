import { integer, modifier, type Values } from '../../kit/field.ts';
import { invalid } from '../../words/refusal.ts';
import { counted, figure, inBoth, type Text } from '../../words/text.ts';
import type { Figures } from './settings.ts';

const level = (label: Text) => integer({ label, default: 0, max: 10_000 });

/** What one character puts into a roll. */
export const effortFields = {
  characteristic: level({ es: 'Característica', en: 'Characteristic' }),
  skill: level({ es: 'Habilidad', en: 'Skill' }),
  talents: integer({ label: { es: 'Talentos', en: 'Talents' }, default: 0, min: -10_000, max: 10_000 }),
  modifier: modifier({
    label: { es: 'Modificador', en: 'Modifier' },
    help: {
      es: 'Todo lo demás, como la ayuda de otros fuera del combate.',
      en: "Everything else, such as others' help outside combat.",
    },
  }),
  sweets: {
    ...level({ es: 'Gominolas', en: 'Sweets' }),
    help: { es: 'Todas las que se come, con las de cansancio.', en: 'All that are eaten, those for fatigue included.' },
  },
  fatigue: {
    ...level({ es: 'Cansancio', en: 'Fatigue' }),
    help: { es: 'Cuántas son obligatorias y no suman.', en: 'How many of them are compulsory and add nothing.' },
  },
};

const circumstanceLabels = {
  wounds: { es: 'heridas', en: 'wounds' },
  unskilled: { es: 'sin habilidad', en: 'no skill' },
  outnumbering: { es: 'superioridad', en: 'outnumbering' },
  surprise: { es: 'sorpresa', en: 'surprise' },
};
type Circumstances = Partial<Record<keyof typeof circumstanceLabels, number>>;

export interface Effort extends Values<typeof effortFields> {
  /** Modifiers that the rules themselves bring, kept apart so that the working can name them. */
  circumstances: Circumstances;
  /** What the traits are called, when they come from a sheet. */
  names?: { characteristic: Text; skill?: string; talents?: string };
}

export const sweetsCounted = (count: number): Text => ({
  es: counted(count, 'gominola', 'gominolas'),
  en: counted(count, 'sweet', 'sweets'),
});

/** Checks the sweets against fatigue and the cap, and brings in the penalty for having no skill. */
export function effortOf(given: Values<typeof effortFields>, figures: Figures, defending = false): Effort {
  const { characteristic, skill, talents, modifier, sweets, fatigue } = given;
  if (sweets < fatigue) {
    const due = sweetsCounted(fatigue);
    throw invalid('too-few-sweets', {
      es: `El cansancio obliga a comerse al menos ${due.es}, y has indicado ${sweets}.`,
      en: `Fatigue means eating at least ${due.en}, and you gave ${sweets}.`,
    });
  }
  if (!defending && figures.sweetsCap > 0 && sweets - fatigue > figures.sweetsCap) {
    const cap = sweetsCounted(figures.sweetsCap);
    throw invalid('too-many-sweets', {
      es: `El tope es de ${cap.es} por tirada, aparte de las de cansancio.`,
      en: `The cap is ${cap.en} a roll, besides those for fatigue.`,
    });
  }
  const effort = { characteristic, skill, talents, modifier, sweets, fatigue, circumstances: {} };
  return under(effort, { unskilled: skill === 0 ? -figures.unskilledPenalty : 0 });
}

/** The same effort with more circumstances. Those worth nothing are left out. */
export const under = (effort: Effort, more: Circumstances): Effort => ({
  ...effort,
  circumstances: { ...effort.circumstances, ...Object.fromEntries(Object.entries(more).filter(([, by]) => by !== 0)) },
});

export const modifiersOf = ({ modifier, circumstances }: Effort) =>
  Object.values(circumstances).reduce((sum, by) => sum + by, modifier);

export const totalOf = (effort: Effort) =>
  effort.characteristic + effort.skill + effort.talents + modifiersOf(effort) + effort.sweets - effort.fatigue;

/** "característica 2 + habilidad 1 + gominolas 3 − cansancio 2 = 4" */
export function working(effort: Effort): Text {
  const { names } = effort;
  const word = (label: Text, name?: string) => inBoth((language) => name ?? label[language].toLowerCase());
  const parts: [Text, number][] = [
    [word(effortFields.skill.label, names?.skill), effort.skill],
    [word(effortFields.talents.label, names?.talents), effort.talents],
    [word(effortFields.modifier.label), effort.modifier],
    ...Object.entries(effort.circumstances).map(([key, by]): [Text, number] => [
      circumstanceLabels[key as keyof Circumstances],
      by,
    ]),
    [word(effortFields.sweets.label), effort.sweets],
    [word(effortFields.fatigue.label), -effort.fatigue],
  ];
  return inBoth((language) => {
    const steps = parts
      .filter(([, by]) => by !== 0)
      .map(([label, by]) => ` ${by < 0 ? '−' : '+'} ${label[language]} ${Math.abs(by)}`);
    const start = (names?.characteristic ?? word(effortFields.characteristic.label))[language];
    return `${start} ${effort.characteristic}${steps.join('')} = ${figure(totalOf(effort))}`;
  });
}
