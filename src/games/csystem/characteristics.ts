import type { Named } from '../../words/names.ts';
import { invalid } from '../../words/refusal.ts';
import type { Text } from '../../words/text.ts';

// Keys are full names, since PER abbreviates both Percepción and Personalidad.
const names = {
  fuerza: ['Fuerza', 'Strength', 'FUE', 'STR'],
  destreza: ['Destreza', 'Dexterity', 'DES', 'DEX'],
  constitucion: ['Constitución', 'Constitution', 'CON'],
  percepcion: ['Percepción', 'Perception', 'PER'],
  habilidad: ['Habilidad', 'Deftness', 'HAB'],
  inteligencia: ['Inteligencia', 'Intelligence', 'INT'],
  carisma: ['Carisma', 'Charisma', 'CAR', 'CHA'],
  voluntad: ['Voluntad', 'Willpower', 'VOL', 'Will'],
  astucia: ['Astucia', 'Cunning', 'AST'],
  reflejos: ['Reflejos', 'Reflexes', 'REF'],
  tecnica: ['Técnica', 'Technique', 'TEC'],
  presencia: ['Presencia', 'Presence', 'PRE'],
  apariencia: ['Apariencia', 'Appearance', 'APA'],
  suerte: ['Suerte', 'Luck', 'SUE'],
  movimiento: ['Movimiento', 'Movement', 'MOV'],
  vitalidad: ['Vitalidad', 'Vitality', 'VIT'],
  magia: ['Magia', 'Magic', 'MAG'],
  rapidez: ['Rapidez', 'Speed', 'RAP'],
  psionica: ['Psiónica', 'Psionics', 'PSI'],
  fortaleza: ['Fortaleza', 'Might', 'FOR'],
  sabiduria: ['Sabiduría', 'Wisdom', 'SAB'],
  agilidad: ['Agilidad', 'Agility', 'AGL'],
  personalidad: ['Personalidad', 'Personality', 'PER'],
} as const;

export type Characteristic = keyof typeof names;

export const labelOf = (code: Characteristic): Text => ({ es: names[code][0], en: names[code][1] });

export const named = (code: Characteristic): Named & { code: Characteristic } => ({
  code,
  label: labelOf(code),
  aliases: names[code].slice(2),
});

const codes = Object.keys(names) as Characteristic[];

/** Standard, extra and merged. */
export const allCharacteristics = codes.map(named);

export const standard = codes.slice(0, 8);

type Related<Value> = Readonly<Partial<Record<Characteristic, Value>>>;

export const partsOf: Related<readonly Characteristic[]> = {
  fortaleza: ['vitalidad', 'fuerza', 'constitucion'],
  sabiduria: ['inteligencia', 'tecnica', 'astucia', 'percepcion'],
  agilidad: ['reflejos', 'destreza', 'habilidad'],
  personalidad: ['carisma', 'voluntad', 'suerte', 'apariencia', 'magia', 'psionica'],
};

/** The standard characteristic that an extra takes its uses from. */
export const splitFrom: Related<Characteristic> = {
  astucia: 'inteligencia',
  reflejos: 'destreza',
  tecnica: 'habilidad',
  presencia: 'carisma',
  apariencia: 'carisma',
  movimiento: 'destreza',
  vitalidad: 'constitucion',
};

/** What does a characteristic's work in a game: itself, the merged one that holds it, or the one it was split from. */
export function holderOf(set: readonly Characteristic[], code: Characteristic): Characteristic | undefined {
  if (set.includes(code)) return code;
  const origin = splitFrom[code];
  return set.find((each) => partsOf[each]?.includes(code)) ?? (origin && holderOf(set, origin));
}

function clashIn(set: readonly Characteristic[], code: Characteristic, index: number): Text | undefined {
  const { es, en } = labelOf(code);
  if (set.indexOf(code) < index) return { es: `${es} aparece dos veces.`, en: `${en} appears twice.` };
  if (code === 'rapidez' && set.includes('movimiento')) {
    return {
      es: 'Movimiento y Rapidez miden lo mismo: elige una de las dos.',
      en: 'Movement and Speed measure the same thing: choose one of them.',
    };
  }
  const part = partsOf[code]?.find((each) => set.includes(each));
  return (
    part && {
      es: `${es} ya incluye ${labelOf(part).es}: un juego no puede tener las dos.`,
      en: `${en} already holds ${labelOf(part).en}: a game cannot have both.`,
    }
  );
}

/** Refuses a set in which two characteristics would do the same work. */
export function checkSet(set: readonly Characteristic[]): void {
  for (const [index, code] of set.entries()) {
    const clash = clashIn(set, code, index);
    if (clash) throw invalid('characteristics-clash', clash, { path: [index] });
  }
}
